// Swiss and Danish: each round is paired from the standings so far.
import { chunks } from '../../lists';
import { seededRandom, shuffled } from '../../random';
import { placesByStandings } from '../groups';
import { freeWins, opponentMeetings } from '../meetings';
import { lastRound, type EntrantId } from '../results';
import {
  activeEntrants,
  drawnMatch,
  hasTwoSides,
  NOTHING_TO_DRAW,
  type DrawnRound,
  type Field,
  type Format,
  type FormatOf,
} from '../stage';
import { standings } from '../standings';
import { checkRounds, evenRounds, MAX_ROUNDS, tooFew } from './limits';
import { swissRound } from './swiss-round';

const shared = {
  schedule: 'round-by-round',
  defaultTiebreaks: ['buchholz', 'difference', 'scored'],
  idleKind: 'bye',
  fits: hasTwoSides,
  roundSizes: evenRounds,
  places: placesByStandings,
} as const;

export const swiss: Format<FormatOf<'swiss'>> = {
  ...shared,
  suggest: (field) => ({ kind: 'swiss', rounds: roundsToFindAWinner(field) }),
  check: (format, field) =>
    tooFew(field) ??
    checkRounds(format, field, field.entrants - 1, 'formats.too-many-swiss-rounds'),

  draw(stage) {
    const number = lastRound(stage.matches) + 1;
    const active = activeEntrants(stage.entrants);
    if (number > stage.format.rounds || active.length < 2) return NOTHING_TO_DRAW;

    const rows = standings({ ...stage, rules: { ...stage.rules, tiebreaks: [] } });
    const points = new Map(rows.map((row) => [row.entrant, row.points]));
    const byesOf = freeWins(stage.matches);
    const meetings = opponentMeetings(stage.matches);
    const { tables, bye } = swissRound(
      active.map((id) => ({ id, points: points.get(id) ?? 0, byes: byesOf(id) })),
      meetings,
      stage.format.rounds - number + 1,
      seededRandom(stage.seed, number),
    );
    return {
      rounds: [roundOf(number, tables, bye)],
      rematches: tables.filter((table) => meetings.between(...table) > 0),
    };
  },
};

export const danish: Format<FormatOf<'danish'>> = {
  ...shared,
  expectsRematches: true,
  suggest: (field) => ({ kind: 'danish', rounds: roundsToFindAWinner(field) }),
  check: (format, field) => tooFew(field) ?? checkRounds(format, field, MAX_ROUNDS),

  draw(stage) {
    const number = lastRound(stage.matches) + 1;
    const active = new Set(activeEntrants(stage.entrants));
    if (number > stage.format.rounds || active.size < 2) return NOTHING_TO_DRAW;

    const entrants = shuffled(stage.entrants, seededRandom(stage.seed, number));
    const order = standings({ ...stage, entrants })
      .map((row) => row.entrant)
      .filter((id) => active.has(id));
    const byesOf = freeWins(stage.matches);
    const fewestByes = Math.min(...order.map(byesOf));
    const bye = order.length % 2 ? order.findLast((id) => byesOf(id) === fewestByes) : undefined;
    const playing = order.filter((id) => id !== bye);
    return { rounds: [roundOf(number, chunks(playing, 2), bye ?? null)], rematches: [] };
  },
};

function roundsToFindAWinner({ entrants }: Field): number {
  return Math.max(1, Math.min(entrants - 1, Math.max(3, Math.ceil(Math.log2(entrants)))));
}

function roundOf(
  number: number,
  tables: readonly (readonly EntrantId[])[],
  bye: EntrantId | null,
): DrawnRound {
  const contests = tables.map((table) => drawnMatch('contest', chunks(table, 1)));
  return { number, matches: bye === null ? contests : [...contests, drawnMatch('bye', [[bye]])] };
}
