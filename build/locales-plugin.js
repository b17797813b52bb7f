import fs from 'node:fs';
import path from 'node:path';

const LOCALES = path.join(import.meta.dirname, '../renderer/locales');

/**
 * Gives the main process each language as a file of its own, read when it is first spoken. Inside
 * the bundle, all four would be read at every launch and would stay in memory twice over.
 * @type {import('vite').Plugin}
 */
export const localesApart = {
  name: 'locales-apart',
  load: {
    filter: { id: /electron[\\/]language[\\/]messages\.ts$/ },
    handler: () => `
      import fs from 'node:fs';
      import path from 'node:path';
      const folder = import.meta.dirname.replace(/chunks$/, '');
      export const messagesOf = (language) =>
        JSON.parse(fs.readFileSync(path.join(folder, 'locales', language + '.json'), 'utf8'));`,
  },
  buildStart() {
    const files = fs.readdirSync(LOCALES, { recursive: true, encoding: 'utf8' });
    /** @type {Record<string, Record<string, unknown>>} */
    const languages = {};
    for (const file of files.filter((name) => name.endsWith('.json'))) {
      const { dir, name } = path.parse(file);
      this.addWatchFile(path.join(LOCALES, file));
      (languages[dir] ??= {})[name] = JSON.parse(fs.readFileSync(path.join(LOCALES, file), 'utf8'));
    }
    for (const [language, messages] of Object.entries(languages)) {
      this.emitFile({
        type: 'asset',
        fileName: `locales/${language}.json`,
        source: JSON.stringify(messages),
      });
    }
  },
};
