// A result typed into the real window, from Enter until it is stored and the screen has been drawn.
import path from 'node:path';
import { drawNext } from '#club/tournaments/draw';
import { seededRandom } from '#engine/random';
import { percentile } from './scale/running-app';
import { withApp, type DrivenApp } from './waiting/driven-app';
import { emptyClub, enterField, groups, play, stage, writeTo } from './waiting/fields';

const GOAL = { leagueMs: 100, ratio: 2 };
const RESULTS = 20;
const EVENTS = {
  'League of 40, home and away': { entrants: 40, kind: 'league', plan: [stage(groups(1, 2))] },
  'Round robin of 16': { entrants: 16, plan: [stage(groups(1))] },
  'Round robin of 200': { entrants: 200, plan: [stage(groups(1))] },
};

function halfPlayed(club, event) {
  const tournamentId = enterField(club, event);
  drawNext(club, { tournamentId, roundsDrawn: 0 });
  play(club, tournamentId, seededRandom(1), { share: 0.5 });
  return tournamentId;
}

async function timeResults({ page, send, show, timeUntilDrawn }: DrivenApp, tournamentId) {
  const stillOpen = async () => (await send('tournaments.overview', { tournamentId })).openMatches;
  await show(`/tournament/${tournamentId}`);
  const before = await stillOpen();
  const times = [];
  while (times.length < RESULTS) {
    await page.getByRole('button', { name: 'Result', exact: true }).first().click();
    const scores = page.locator('[role=dialog] .scores input');
    await scores.first().fill('21');
    await scores.last().fill('7');
    times.push(await timeUntilDrawn(() => page.keyboard.press('Enter')));
  }
  if ((await stillOpen()) !== before - RESULTS) throw new Error('Not every result was stored');
  const figure = (name, share) =>
    percentile(
      times.map((each) => each[name]),
      share,
    );
  return {
    'median, ms': figure('ms', 0.5),
    'p95, ms': figure('ms', 0.95),
    'CPU of the window, ms': figure('windowCpu', 0.5),
    'CPU of the main process, ms': figure('mainCpu', 0.5),
  };
}

await withApp(async (app) => {
  const file = emptyClub(path.join(app.folder, 'results.circolo'));
  const ids = Object.values(EVENTS).map((event) =>
    writeTo(file, (club) => halfPlayed(club, event)),
  );
  await app.open(file);
  const rows = {};
  for (const [at, name] of Object.keys(EVENTS).entries())
    rows[name] = await timeResults(app, ids[at]);

  console.table(rows);
  const [league, small, largest] = Object.values(rows).map((row) => row['median, ms']);
  const verdict = (isMet) => (isMet ? '' : '  GOAL MISSED');
  console.log(
    `The league: ${league} ms (goal: ${GOAL.leagueMs})${verdict(league <= GOAL.leagueMs)}`,
  );
  const ratio = largest / small;
  console.log(
    `200 over 16: ${ratio.toFixed(2)} (goal: ${GOAL.ratio})${verdict(ratio <= GOAL.ratio)}`,
  );
});
