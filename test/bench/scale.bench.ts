// The real app on a usual club and on one ten times as large, beside a bare Electron window.
// Linux only, since memory is read from /proc.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { range } from '#engine/lists';
import { buildClub, buildSwiss } from './scale/history';
import {
  firstScreenTime,
  routesLeftOut,
  timesToEnterDeals,
  timeToAnswer,
  timeToShow,
} from './scale/in-page';
import { percentile, settledApp, startApp, writeBareApp } from './scale/running-app';
import { screensOf } from './scale/screens';

// `-- scale screens --only=archive` runs one part, and of its screens those that are so named.
const { values: flags, positionals } = parseArgs({
  options: { quick: { type: 'boolean' }, only: { type: 'string', default: '' } },
  allowPositionals: true,
});
const only = new RegExp(flags.only);
const LAUNCHES = flags.quick ? 1 : 5;
const VISITS = flags.quick ? 6 : 20;

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-scale-'));
const dataFolderOf = (name) => path.join(folder, `${name}-data`);

const BUILDERS = {
  usual: (file) => buildClub(file, 1),
  large: (file) => buildClub(file, 10),
  swiss: (file) => buildSwiss(file, 1000, 10),
};
const built = {};

function club(name) {
  if (built[name]) return built[name];
  const open = path.join(folder, `${name}.circolo`);
  built[name] = { name, open, ...BUILDERS[name](open) };
  console.log(`${name} club: ${Math.round(fs.statSync(open).size / 1e6)} MB`);
  return built[name];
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

const spread = (times) => ({
  first: Math.round(times[0]),
  median: percentile(times, 0.5),
  p95: percentile(times, 0.95),
});

async function inSettledApp(club, work) {
  const { app } = await settledApp(dataFolderOf(club.name), club);
  try {
    return await work(await app.attach(), app);
  } finally {
    await app.stop();
  }
}

/** Each in a launch of its own, as soon as the home screen is there. */
async function timeFirstRatings(club) {
  const timeIn = async (screen) => {
    const app = startApp(dataFolderOf(club.name), club);
    const page = await app.attach();
    await page.getByText('Tonight').first().waitFor();
    const time = await page.evaluate(timeToShow, screen);
    await app.stop();
    return time;
  };
  const medianIn = async (screen) => {
    const times = [];
    while (times.length < LAUNCHES) times.push(await timeIn(screen));
    return percentile(times, 0.5);
  };
  const table = { route: '/standings/ratings', expected: 'tbody tr' };
  const member = { route: `/members/${club.regulars[0]}`, expected: '.chart' };
  console.log('The first rating after launch, in ms');
  console.table({
    'the ratings': await medianIn(table),
    "a member's page": await medianIn(member),
  });
}

async function timeDeals(page, { tournamentId }) {
  const route = `/tournament/${tournamentId}/standings`;
  await page.evaluate(timeToShow, { route, expected: 'tbody tr' });
  return spread(await page.evaluate(timesToEnterDeals, { tournamentId, rows: 10 }));
}

async function timeScreens(page, club) {
  const send = async (name, input) => {
    const reply = await page.evaluate((asked) => circolo.invoke(...asked, true), [name, input]);
    if (!reply.ok) throw new Error(`${name}: ${reply.refusal.code}`);
    return reply.value;
  };
  const screens = await screensOf(send, club);
  const figures = {};
  for (const { name, routeAt, expected } of screens.filter(({ name }) => only.test(name))) {
    const times = [];
    for (const visit of range(VISITS)) {
      times.push(await page.evaluate(timeToShow, { route: routeAt(visit), expected }));
    }
    figures[name] = spread(times);
  }
  const leftOut = await page.evaluate(
    routesLeftOut,
    screens.flatMap(({ routeAt }) => range(VISITS).map(routeAt)),
  );
  console.log('Screens of the large club, in ms');
  console.table(figures);
  console.log(`Routes not visited: ${leftOut.join(' ')}`);
}

/** Memory is the highest seen while it is made, over what the app had before. */
async function timeCrossTable(page, app, { tournamentId }) {
  const figures = {};
  const record = async (name, ...evaluated) => {
    const before = app.megabytes();
    const time = page.evaluate(...evaluated);
    let peak = before;
    for (let isDone = false; !isDone;) {
      isDone = await Promise.race([time.then(() => true), pause(100, false)]);
      peak = Math.max(peak, app.megabytes());
    }
    figures[name] = { ms: Math.round(await time), 'MB more': Math.round(peak - before) };
  };
  const route = `/tournament/${tournamentId}/cross-table`;
  await record('the screen, with the first reading of the tournament', timeToShow, {
    route,
    expected: 'tbody tr',
  });
  await record('the screen, once the tournament is open', timeToShow, {
    route,
    expected: 'tbody tr',
  });
  await record('tournaments.crossTable', timeToAnswer, {
    name: 'tournaments.crossTable',
    input: { tournamentId },
  });
  await record('its print preview', timeToShow, {
    route: `/paper/tournament/${tournamentId}?paper=crossTable`,
    expected: 'tbody tr',
  });
  console.log('The cross table of a Swiss of 1,000, after 10 rounds');
  console.table(figures);
}

const PARTS = {
  launch() {
    const bare = { name: 'bare', app: writeBareApp(path.join(folder, 'bare')) };
    return compareLaunches([bare, club('large')]);
  },
  ratings: () => timeFirstRatings(club('large')),
  async deals() {
    const figures = {};
    for (const name of ['usual', 'large']) {
      figures[name] = await inSettledApp(club(name), (page) => timeDeals(page, club(name)));
    }
    console.log('A deal entered, in ms');
    console.table(figures);
  },
  screens: () => inSettledApp(club('large'), (page) => timeScreens(page, club('large'))),
  'cross-table': () =>
    inSettledApp(club('swiss'), (page, app) => timeCrossTable(page, app, club('swiss'))),
};

try {
  for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
    if (!(part in PARTS)) throw new Error(`Choose from ${Object.keys(PARTS).join(', ')}`);
    await PARTS[part]();
  }
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}
