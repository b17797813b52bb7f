// What the main process and the ratings worker spend on a large club's standings.
// `--club FILE` keeps the club there for the next run.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { closeClub, openClub } from '#club/club-file';
import { createExample } from '#club/example/example';
import { profileOf } from '#club/profiles/profile';
import { Rater } from '#club/ratings/rater';
import { ratingsTables } from '#club/ratings/views';
import { listSeasons } from '#club/seasons/lookup';
import { seasonLeaders, seasonView } from '#club/seasons/view';
import { formatsOf } from '#language/vocabulary';
import { buildClub } from './scale/history';

const ENGLISH = formatsOf('en');

const SCALE = 10;
const RUNS = 9;
const GOAL_MS = 100;

function cpuSince(start) {
  const { user, system } = process.threadCpuUsage(start);
  return (user + system) / 1000;
}

function cpuOf(work) {
  const start = process.threadCpuUsage();
  work();
  return cpuSince(start);
}

const report = (name, ms) => console.log(`${name.padEnd(44)}${ms.toFixed(0).padStart(6)} ms`);

function reportView(name, work) {
  const times = Array.from({ length: RUNS }, (_, run) => cpuOf(() => structuredClone(work(run))));
  const median = times.toSorted((a, b) => a - b)[RUNS >> 1];
  report(`${name} (first ${times[0].toFixed(0)})`, median);
  if (median > GOAL_MS) process.exitCode = 1;
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-seasons-'));
const [flag, kept] = process.argv.slice(2);
const file = flag === '--club' ? kept : path.join(folder, 'large.circolo');

try {
  const start = process.threadCpuUsage();
  createExample(path.join(folder, 'example.circolo'), 'Example', new Date());
  report('Making the example club', cpuSince(start));

  if (!fs.existsSync(file)) buildClub(file, SCALE);
  const club = openClub(file);
  const [open, closed] = listSeasons(club);
  reportView('Leaders on the home screen', () => seasonLeaders(club, ENGLISH));
  reportView('Open season', () => seasonView(club, { seasonId: open.id }, ENGLISH));
  reportView('Closed season', () => seasonView(club, { seasonId: closed.id }, ENGLISH));
  reportView('Member’s page', (run) => profileOf(club, { personId: 1500 + run }));

  const rater = new Rater();
  report(
    'Ratings from nothing, in the worker',
    cpuOf(() => rater.answer({ file, revision: 1 })),
  );
  const ratings = rater.answer({ file, revision: 1 });
  reportView('Ratings table', () => ratingsTables(club, ratings));
  closeClub(club);
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}
