// Each draw of a tournament of 256, as the desk makes it: worked out, stored and on the disk.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { closeClub, createClubFile, openClub } from '#club/club-file';
import { usualRules } from '#club/games/rules';
import { insertPerson } from '#club/members/people';
import { setFinalScore } from '#club/sheets/endings';
import { createTournament } from '#club/tournaments/creating';
import { drawNext } from '#club/tournaments/draw';
import { enter } from '#club/tournaments/entries';
import { choosePlan } from '#club/tournaments/plan';
import {
  currentStage,
  hasBothSides,
  nextStep,
  openMatches,
  roundsDrawn,
} from '#club/tournaments/progress';
import { readTournament } from '#club/tournaments/stored';
import { transact } from '#club/transaction';
import { range } from '#engine/lists';
import { seededRandom, shuffled } from '#engine/random';
import { groupPlaces, usualLayout } from '#engine/tournament/layout';

const ENTRANTS = 256;
const GOAL_MS = 200;
const RUNS = 3;

const stage = (format, qualifiers = null, carried = false) => ({ format, qualifiers, carried });
const rounds = (kind, count) => ({ kind, rounds: count });
const groups = (count) => ({ kind: 'round-robin', cycles: 1, groups: count });
const knockout = (more) => ({ kind: 'knockout', thirdPlace: true, ...more });
const PAIRS = { kind: 'scopone', size: 2, target: 21 };
const AT_FOUR = { kind: 'perdere', sides: 4, size: 1, target: 31 };
const layout = usualLayout(groupPlaces(groups(64), ENTRANTS).slice(0, 192), 3);

const EVENTS = [
  ['Swiss, 8 rounds', [stage(rounds('swiss', 8))]],
  ['Mitchell, then Danish', [stage(rounds('mitchell', 4)), stage(rounds('danish', 4), null, true)]],
  ['drawn partners', [stage(rounds('drawn-partners', 8))], { ...PAIRS, size: 1 }],
  ['tables of four', [stage(rounds('tables', 8))], AT_FOUR],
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

function playWhatIsDrawn(club, tournamentId, { target }, random) {
  for (;;) {
    const open = openMatches(readTournament(club, tournamentId)).filter(hasBothSides);
    if (open.length === 0) return;
    transact(club, () => {
      for (const { id, sides } of open) {
        const scores = sides.map((_, at) => String(at === 0 ? target : 4 * at + random.below(4)));
        const slip = { game: 1, unit: 'points', stopped: false, scores: shuffled(scores, random) };
        setFinalScore(club, { matchId: id, ...slip });
      }
    });
  }
}

/** The time of each draw, and how many rounds it made. */
function timeDraws(file, plan, game) {
  createClubFile(file, { name: 'Bench', scoring: 'thirty-four', kind: 'club' });
  const random = seededRandom(1);
  const club = openClub(file, { now: () => new Date(), newSeed: () => random.below(2 ** 31) });
  const tournamentId = transact(club, () => {
    const rules = usualRules(club, { kind: game.kind, sides: game.sides });
    const id = createTournament(club, { name: 'Bench', rules, entrantSize: game.size });
    for (const entrant of range(ENTRANTS)) {
      const personIds = range(game.size).map((at) =>
        insertPerson(club, `P${entrant}.${at}`, 'member'),
      );
      enter(club, { tournamentId: id, personIds });
    }
    choosePlan(club, { tournamentId: id, plan });
    return id;
  });

  const draws = [];
  for (let before = 0; ;) {
    const started = performance.now();
    transact(club, () => drawNext(club, { tournamentId, roundsDrawn: before }), {
      confirmed: true,
    });
    const ms = performance.now() - started;
    const tournament = readTournament(club, tournamentId);
    draws.push({ ms, rounds: roundsDrawn(tournament) - before });
    before = roundsDrawn(tournament);
    const isLast =
      currentStage(tournament).number === plan.length && nextStep(tournament).kind !== 'pair';
    if (isLast) break;
    playWhatIsDrawn(club, tournamentId, game, random);
  }
  closeClub(club);
  return draws;
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-bench-'));
try {
  console.log(`Drawing and storing for ${ENTRANTS} entrants: elapsed time, median of ${RUNS}`);
  console.log(`${''.padEnd(30)} slowest draw (its rounds)   slowest a round (goal: ${GOAL_MS} ms)`);
  for (const [index, [name, plan, game = PAIRS]] of EVENTS.entries()) {
    const runs = range(RUNS).map((run) =>
      timeDraws(path.join(folder, `${index}-${run}.circolo`), plan, game),
    );
    const draws = runs[0].map(
      (_, at) => runs.map((run) => run[at]).sort((a, b) => a.ms - b.ms)[RUNS >> 1],
    );
    const [slowest] = draws.toSorted((a, b) => b.ms - a.ms);
    const aRound = Math.max(...draws.map(({ ms, rounds: count }) => ms / count));
    if (aRound >= GOAL_MS) process.exitCode = 1;
    const whole = `${slowest.ms.toFixed(0).padStart(6)} ms (${slowest.rounds})`;
    const verdict = aRound < GOAL_MS ? '' : '  GOAL MISSED';
    console.log(
      `${name.padEnd(30)} ${whole.padEnd(27)} ${aRound.toFixed(0).padStart(4)} ms${verdict}`,
    );
  }
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}
