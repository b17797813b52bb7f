// `npm run db:generate -- NAME` writes the migration from the last one to the schema as it stands.
// Where only the JSON values have changed it is empty, and raises the format all the same.
// Given the last one's own name it rewrites that one, which is right only while it is unreleased.
import fs from 'node:fs';
import { run } from './runtime/launch.js';
import { exitWith, SetupError } from './runtime/report.js';

const FOLDER = 'db/migrations';
const JOURNAL = `${FOLDER}/meta/_journal.json`;

/**
 * @param {string} name
 * @returns {void}
 */
function dropIfLast(name) {
  if (!fs.existsSync(JOURNAL)) return;
  /** @type {{ entries: { tag: string }[] }} */
  const journal = JSON.parse(fs.readFileSync(JOURNAL, 'utf8'));
  const [number, ...words] = journal.entries.at(-1)?.tag.split('_') ?? [];
  if (words.join('_') !== name) return;

  fs.rmSync(`${FOLDER}/${number}_${name}.sql`);
  fs.rmSync(`${FOLDER}/meta/${number}_snapshot.json`);
  fs.writeFileSync(JOURNAL, JSON.stringify({ ...journal, entries: journal.entries.slice(0, -1) }));
}

await exitWith(async () => {
  const name = process.argv[2];
  if (!name) throw new SetupError('name the migration: npm run db:generate -- NAME');
  dropIfLast(name);
  const generate = ['generate', '--config', 'build/drizzle.config.js', '--name', name];
  const command = [process.execPath, 'node_modules/drizzle-kit/bin.cjs', ...generate];
  const before = fs.readdirSync(FOLDER).length;
  const status = await run(command, process.env);
  const isUnchanged = status === 0 && fs.readdirSync(FOLDER).length === before;
  return isUnchanged ? run([...command, '--custom'], process.env) : status;
});
