export interface Messages {
  [key: string]: string | Messages;
}

/** The text of each of a language's files, by its path. */
export type LocaleFiles = Readonly<Record<string, string>>;

/** Each file under its name: `members.json` holds the keys `members.…`. */
export function messagesIn(files: LocaleFiles): Messages {
  return Object.fromEntries(
    Object.entries(files).map(([file, text]) => [
      /([\w-]+)\.json$/.exec(file)?.[1],
      JSON.parse(text),
    ]),
  );
}
