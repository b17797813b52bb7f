// Drawn partners, and tables of three to five: everyone is seated afresh each round.
import { chunks, range } from '../../lists';
import { seededRandom, shuffled } from '../../random';
import { placesByStandings } from '../groups';
import { companyKey } from '../meetings';
import { entrantsIn, lastRound, type EntrantId, type MatchResult } from '../results';
import {
  activeEntrants,
  drawnMatch,
  NOTHING_TO_DRAW,
  ownMatches,
  type Draw,
  type Format,
  type FormatOf,
  type Stage,
} from '../stage';
import { checkRounds, evenRounds, MAX_ROUNDS, tooFew } from './limits';
import { mixedSeating, type Mixing } from './mixing';
import { whistCycle } from './whist';

const USUAL_ROUNDS = 4;

const shared = {
  schedule: 'round-by-round',
  defaultTiebreaks: ['difference', 'scored', 'wins'],
  restsInTurn: true,
  roundSizes: evenRounds,
  places: placesByStandings,
} as const;

export const drawnPartners: Format<FormatOf<'drawn-partners'>> = {
  ...shared,
  fits: (field) => field.entrantsPerSide === 2,
  suggest: ({ entrants }) => ({
    kind: 'drawn-partners',
    rounds: entrants <= 5 ? fullCycle(entrants) : USUAL_ROUNDS,
  }),
  check: (format, field) =>
    tooFew(field) ??
    checkRounds(format, field, fullCycle(field.entrants), 'formats.too-many-partner-rounds'),
  draw: (stage) => drawRound(stage, 2, (mixing) => whistSeating(mixing) ?? mixedSeating(mixing)),
};

export const tables: Format<FormatOf<'tables'>> = {
  ...shared,
  fits: (field) => field.sidesPerMatch > 2,
  suggest: () => ({ kind: 'tables', rounds: USUAL_ROUNDS }),
  check: (format, field) => tooFew(field) ?? checkRounds(format, field, MAX_ROUNDS),
  draw: (stage) => drawRound(stage, 1, mixedSeating),
};

/** The most rounds in which nobody has a partner twice. */
function fullCycle(players: number): number {
  return players % 4 === 1 ? players : Math.max(1, players - 1);
}

function drawRound(
  stage: Stage<FormatOf<'drawn-partners' | 'tables'>>,
  sideSize: number,
  seat: (mixing: Mixing) => readonly EntrantId[],
): Draw {
  const { seed, format } = stage;
  const matches = ownMatches(stage);
  const round = lastRound(matches) + 1;
  const players = activeEntrants(stage.entrants);
  const tableSize = stage.sidesPerMatch * sideSize;
  if (round > format.rounds || players.length < tableSize) return NOTHING_TO_DRAW;

  const plan = { players, matches, tableSize, sideSize, round, lastRound: format.rounds, seed };
  const drawn = chunks(seat(plan), tableSize).flatMap((table) =>
    table.length === tableSize
      ? [drawnMatch('contest', chunks(table, sideSize))]
      : table.map((id) => drawnMatch('rest', [[id]])),
  );
  const earlier = new Set(
    matches.flatMap(({ sides }) => sides.map((side) => companyKey(side.entrants))),
  );
  const rematches = drawn
    .flatMap((match) => match.sides)
    .flatMap(({ entrants: [a, b] }) =>
      a !== undefined && b !== undefined && earlier.has(companyKey([a, b]))
        ? [[a, b] as const]
        : [],
    );
  return { rounds: [{ number: round, matches: drawn }], rematches };
}

/** Any first round begins a perfect cycle, which holds for as long as the field stays the same. */
function whistSeating({ players, matches, round, seed }: Mixing): EntrantId[] | undefined {
  const played = range(round - 1).map((index) => seatsIn(matches, index + 1));
  const first = played[0] ?? shuffled(players, seededRandom(seed));
  if (companyKey(first) !== companyKey(players)) return undefined;
  const cycle = whistCycle(first);
  const partnerships = (seats: readonly EntrantId[] = []): string =>
    chunks(seats, 2).map(companyKey).sort().join(' ');
  const isOnCourse = played.every((seats, at) => partnerships(seats) === partnerships(cycle[at]));
  return isOnCourse ? cycle[round - 1] : undefined;
}

function seatsIn(matches: readonly MatchResult[], round: number): EntrantId[] {
  return matches
    .filter((match) => match.round === round)
    .sort((a, b) => b.sides.length - a.sides.length)
    .flatMap((match) => entrantsIn(match.sides));
}
