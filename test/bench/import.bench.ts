// Imports results into a new club file on disk, from the file's bytes to the commit.
// `npm run bench -- import 100000` times one size.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { closeClub, createClubFile, openClub } from '#club/club-file';
import { importSource } from '#club/exchange/importing/import';
import { readSource } from '#club/exchange/reading/source';
import { transact } from '#club/transaction';
import { chunks, range } from '#engine/lists';
import { seededRandom, shuffled } from '#engine/random';
import { formatThirds } from '#engine/thirds';

const SHAPES = {
  'evenings of 50 matches': { pairs: 20, rounds: () => 5 },
  'one tournament': { pairs: 2000, rounds: (results: number) => results / 1000 },
};
const sizes = process.argv[2] ? [Number(process.argv[2])] : [25_000, 50_000, 100_000];

function resultsFile(results: number, pairs: number, rounds: number) {
  const random = seededRandom(1);
  const members = range(Math.max(2000, 2 * pairs)).map((index) => `Nicolò Esposito ${index}`);
  const lines = ['Torneo;Data;Turno;Coppia A;Punti A;Punti B;Coppia B'];
  for (let night = 0; lines.length <= results; night++) {
    const date = new Date(Date.UTC(1990, 0, 1 + 7 * night)).toLocaleDateString('it', {
      timeZone: 'UTC',
    });
    const sides = chunks(shuffled(members, random).slice(0, 2 * pairs), 2).map((two) =>
      two.join(' / '),
    );
    for (const round of range(rounds)) {
      for (const [a, b] of chunks(shuffled(sides, random), 2)) {
        const scores = shuffled([63 + random.below(20), random.below(63)], random).map(
          formatThirds,
        );
        lines.push(['Torneo del venerdì', date, round + 1, a, ...scores, b].join(';'));
      }
    }
  }
  return Buffer.from(lines.join('\r\n'));
}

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
