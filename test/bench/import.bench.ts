// Imports results into a new club file on disk, from the file's bytes to the commit.
// `npm run bench -- import 100000` times one size.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { closeClub, createClubFile, openClub } from '#club/club-file';
import { importSource } from '#club/exchange/importing/import';
import { readSource } from '#club/exchange/reading/source';
import { transact } from '#club/transaction';
import { resultsFile } from './waiting/results-file';

const SHAPES = {
  'evenings of 50 matches': { pairs: 20, rounds: () => 5 },
  'one tournament': { pairs: 2000, rounds: (results: number) => results / 1000 },
};
const sizes = process.argv[2] ? [Number(process.argv[2])] : [25_000, 50_000, 100_000];

async function timedImport(file: string, bytes: Buffer, results: number) {
  const club = openClub(file);
  const [started, cpu] = [performance.now(), process.cpuUsage()];
  let [lastSign, longestSilence] = [started, 0];
  const onProgress = () => {
    longestSilence = Math.max(longestSilence, performance.now() - lastSign);
    lastSign = performance.now();
  };
  const source = await readSource({ name: 'results.csv', bytes }, 'results');
  transact(club, () => importSource(club, { source, choices: {}, onProgress }));
  onProgress();

  const { user, system } = process.cpuUsage(cpu);
  const stored = club.db.$client.prepare('SELECT count(*) FROM cached_matches').pluck().get();
  if (stored !== results) throw new Error(`${stored} results were stored, not ${results}`);
  closeClub(club);
  const seconds = (milliseconds: number) => Number((milliseconds / 1000).toFixed(1));
  return {
    seconds: seconds(lastSign - started),
    'CPU s': seconds((user + system) / 1000),
    'CPU µs a result': Math.round((user + system) / results),
    'longest wait for progress, s': seconds(longestSilence),
    'peak MB so far': Math.round(process.resourceUsage().maxRSS / 1024),
  };
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-bench-'));
try {
  const rows = [];
  for (const [shape, { pairs, rounds }] of Object.entries(SHAPES)) {
    for (const results of sizes) {
      const file = path.join(folder, `${rows.length}.circolo`);
      createClubFile(file, { name: 'Bench', scoring: 'thirty-four', kind: 'club' });
      const bytes = resultsFile(results, pairs, rounds(results));
      rows.push({ shape, results, ...(await timedImport(file, bytes, results)) });
      if (results !== sizes.at(-1)) continue;
      rows.push({
        shape: '… imported again',
        results,
        ...(await timedImport(file, bytes, results)),
      });
    }
  }
  console.table(rows);
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}
