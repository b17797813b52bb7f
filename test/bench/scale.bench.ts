// The real app on a usual club and on one ten times as large, beside a bare Electron window.
// Linux only, since memory is read from /proc.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { range } from '#engine/lists';
import { buildClub } from './scale/history';
import { firstScreenTime, timesToEnterDeals, timeToShow } from './scale/in-page';
import { percentile, settledApp, writeBareApp } from './scale/running-app';

const isQuick = process.argv.includes('--quick');
const skipsLaunches = process.argv.includes('--screens');
const LAUNCHES = isQuick ? 1 : 5;
const VISITS = isQuick ? 5 : 20;

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-scale-'));
const dataFolderOf = (name) => path.join(folder, `${name}-data`);

function prepare(name, scale) {
  const open = path.join(folder, `${name}.circolo`);
  const built = buildClub(open, scale);
  console.log(`${name} club: ${Math.round(fs.statSync(open).size / 1e6)} MB`);
  return { name, open, ...built };
}

async function launch(subject) {
  const { app, peak } = await settledApp(dataFolderOf(subject.name), subject);
  const memory = app.megabytes();
  const page = await app.attach();
  if (subject.open) await page.getByText('Tonight').first().waitFor({ timeout: 1000 });
  const time = (await page.evaluate(firstScreenTime)) - app.startedAt;
  await app.stop();
  return { time, memory, peak: Math.max(peak, memory) };
}

async function compareLaunches(subjects) {
  const runs = subjects.map(() => []);
  // The first round fills the caches of the system and of Chromium, and is not counted.
  for (const round of range(LAUNCHES + 1)) {
    for (const [index, subject] of subjects.entries()) {
      const run = await launch(subject);
      if (round > 0) runs[index]!.push(run);
    }
  }
  const median = (index, figure) =>
    percentile(
      runs[index]!.map((run) => run[figure]),
      0.5,
    );
  const ratio = (index, figure) => Number((median(index, figure) / median(0, figure)).toFixed(2));
  console.table(
    subjects.map(({ name }, index) => ({
      name,
      'launch, ms': median(index, 'time'),
      'launch / bare': ratio(index, 'time'),
      'memory, MB': median(index, 'memory'),
      'memory / bare': ratio(index, 'memory'),
      'during the backup, MB': median(index, 'peak'),
    })),
  );
}

function screensOf({ tournamentId, veterans, regulars }) {
  const searches = ['rossi', 'nicolo gallo', 'venerdi 2019', 'a', 'ferri 13', 'nobody'];
  const search = (shown) => (visit) => `/archive?shown=${shown}&text=${searches[visit % 6]}`;
  return [
    ['home', () => '/', 'h3'],
    ['roster', () => '/members', 'li a'],
    ['member', (visit) => `/members/${(visit % 2 ? veterans : regulars)[2 * visit]}`, 'tbody tr'],
    ['ratings', () => '/standings/ratings', 'tbody tr'],
    ['new tournament', () => '/tournament/new', '[role=group] button'],
    ['tables', () => `/tournament/${tournamentId}`, 'a[href*="/sheet/"]'],
    ['season table', () => '/standings', 'tbody tr'],
    ['tournament standings', () => `/tournament/${tournamentId - 1}/standings`, 'tbody tr'],
    ['records', () => '/standings/records', 'section li'],
    ['trophies', () => '/standings/trophies', 'tbody tr'],
    ['roll of honour on paper', () => '/paper/honours', 'tbody tr'],
    ['archive, tournaments', search('tournaments'), '.ledger, .empty'],
    ['archive, matches', search('matches'), '.ledger, .empty'],
  ];
}

async function use(club) {
  const { app } = await settledApp(dataFolderOf(club.name), club);
  const page = await app.attach();
  const { tournamentId } = club;
  const figures = {};
  const record = (name, times) =>
    (figures[name] = `${percentile(times, 0.5)}, ${percentile(times, 0.95)}`);

  await page.evaluate(timeToShow, {
    route: `/tournament/${tournamentId}/standings`,
    expected: 'tbody tr',
  });
  record('a deal entered', await page.evaluate(timesToEnterDeals, { tournamentId, rows: 10 }));
  for (const [name, routeOf, expected] of screensOf(club)) {
    const times = [];
    for (const visit of range(VISITS)) {
      times.push(await page.evaluate(timeToShow, { route: routeOf(visit), expected }));
    }
    record(name, times);
    // It adds up every night once, and again only when a finished tournament has changed.
    if (name === 'records') figures['records, first visit'] = `${Math.round(times[0])}`;
  }
  await app.stop();
  return figures;
}

try {
  const clubs = [prepare('usual', 1), prepare('large', 10)];
  if (!skipsLaunches)
    await compareLaunches([
      { name: 'bare', app: writeBareApp(path.join(folder, 'bare')) },
      ...clubs,
    ]);

  const [usual, large] = [await use(clubs[0]), await use(clubs[1])];
  console.log('Median and 95th percentile, in ms');
  console.table(
    Object.keys(usual).map((name) => ({ name, usual: usual[name], large: large[name] })),
  );
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}
