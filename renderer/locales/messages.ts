export interface Messages {
  [key: string]: string | Messages;
}

/** Kept as text, so that only the language in use is ever parsed. */
const FILES = import.meta.glob<string>('./*/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Each of the language's files, under its name: `members.json` holds the keys `members.…`. */
export function messagesOf(language: string): Messages {
  const areas: Messages = {};
  for (const [file, text] of Object.entries(FILES)) {
    const [, folder, area] = /(\w+)\/([\w-]+)\.json$/.exec(file) ?? [];
    if (folder === language && area) areas[area] = JSON.parse(text);
  }
  return areas;
}
