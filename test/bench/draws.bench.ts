// Each draw of a tournament of 256 in the real window: from the command until it is stored, and
// its tables have been drawn on the screen.
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { seededRandom } from '#engine/random';
import { groupPlaces, usualLayout } from '#engine/tournament/layout';
import { withApp, type DrivenApp } from './waiting/driven-app';
import { emptyClub, enterField, groups, PAIRS, play, stage, writeTo } from './waiting/fields';

const ENTRANTS = 256;
const GOAL_MS = 200;

const rounds = (kind, count) => ({ kind, rounds: count });
const knockout = (more) => ({ kind: 'knockout', thirdPlace: true, ...more });
const AT_FOUR = { kind: 'perdere', sides: 4, size: 1, target: 31 };
const layout = usualLayout(groupPlaces(groups(64), ENTRANTS).slice(0, 192), 3);

const EVENTS = [
  ['Swiss, 5 rounds', [stage(rounds('swiss', 5))]],
  ['Mitchell, then Danish', [stage(rounds('mitchell', 2)), stage(rounds('danish', 2), null, true)]],
  ['drawn partners', [stage(rounds('drawn-partners', 3))], { ...PAIRS, size: 1 }],
  ['tables of four', [stage(rounds('tables', 3))], AT_FOUR],
  ['knockout by tables', [stage({ kind: 'table-knockout', advance: 2 })], AT_FOUR],
  ['knockout', [stage(knockout())]],
  ['knockout with a consolation', [stage(knockout({ consolation: true }))]],
  ['double elimination', [stage({ kind: 'double-elimination', secondFinal: true })]],
  ['play-offs in 64s', [stage({ kind: 'play-offs', size: 64 })]],
  ['32 groups, then knockout', [stage(groups(32), 128), stage(knockout())]],
  ['64 groups, then play-offs', [stage(groups(64)), stage({ kind: 'play-offs', size: 4 })]],
  [
    '64 groups, a layout, a table',
    [stage(groups(64), 192), stage(knockout({ survivors: 3, layout })), stage(groups(1))],
  ],
  ['2 groups of 128', [stage(groups(2))]],
];

/** As the button does it. The key only starts the clock. */
async function drawInPage({ tournamentId, roundsDrawn }) {
  dispatchEvent(new KeyboardEvent('keydown'));
  const reply = await circolo.invoke('tournaments.draw', { tournamentId, roundsDrawn }, true);
  if (!reply.ok) throw new Error(reply.refusal.code);
  location.hash = `/tournament/${tournamentId}`;
}

/** The time of each draw, and how many rounds it made. */
async function timeDraws({ page, send, show, timeUntilDrawn }: DrivenApp, file, plan, game) {
  const random = seededRandom(1);
  const tournamentId = writeTo(file, (club) =>
    enterField(club, { entrants: ENTRANTS, plan, game }),
  );
  await show(`/tournament/${tournamentId}`);
  const draws = [];
  for (;;) {
    const { roundsDrawn } = await send('tournaments.overview', { tournamentId });
    await pause(300);
    const { ms } = await timeUntilDrawn(() =>
      page.evaluate(drawInPage, { tournamentId, roundsDrawn }),
    );
    const after = await send('tournaments.overview', { tournamentId });
    draws.push({ ms, rounds: after.roundsDrawn - roundsDrawn });
    if (after.stage === plan.length && after.next.kind !== 'pair') return draws;
    while (writeTo(file, (club) => play(club, tournamentId, random, { game })) > 0);
  }
}

await withApp(async (app) => {
  const file = emptyClub(path.join(app.folder, 'draws.circolo'));
  await app.open(file);
  // The first loads the screen's code, which a desk has done long before.
  await timeDraws(app, file, [stage(rounds('swiss', 1))], PAIRS);

  console.log(`Drawing, storing and showing for ${ENTRANTS} entrants, by the clock`);
  console.log(`${''.padEnd(30)} slowest draw (its rounds)   slowest a round (goal: ${GOAL_MS} ms)`);
  for (const [name, plan, game = PAIRS] of EVENTS) {
    const draws = await timeDraws(app, file, plan, game);
    const [slowest] = draws.toSorted((a, b) => b.ms - a.ms);
    const aRound = Math.max(...draws.map(({ ms, rounds: count }) => ms / count));
    const whole = `${slowest.ms.toFixed(0).padStart(6)} ms (${slowest.rounds})`;
    const verdict = aRound < GOAL_MS ? '' : '  GOAL MISSED';
    console.log(
      `${name.padEnd(30)} ${whole.padEnd(27)} ${aRound.toFixed(0).padStart(4)} ms${verdict}`,
    );
  }
});
