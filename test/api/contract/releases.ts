// A release's folder holds `inputs.jsonl`, a line to a command, and a transcript for each scenario.
import fs from 'node:fs';
import path from 'node:path';

export const RELEASES = path.join(import.meta.dirname, '../releases');
export const INPUTS = 'inputs.jsonl';

export function readLines(release: string, file: string) {
  const text = fs.readFileSync(path.join(RELEASES, release, file), 'utf8');
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function writeLines(release: string, file: string, lines: unknown[]) {
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  fs.mkdirSync(path.join(RELEASES, release), { recursive: true });
  fs.writeFileSync(path.join(RELEASES, release, file), text);
}

export function transcriptsOf(release: string) {
  return fs.readdirSync(path.join(RELEASES, release)).filter((file) => file !== INPUTS);
}
