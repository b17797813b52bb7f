// Mitchell: North–South stay at their table, and East–West move up one after each round.
import { range } from '../../lists';
import { placesByStandings } from '../groups';
import { opponentMeetings } from '../meetings';
import { lastRound, type EntrantId } from '../results';
import {
  drawnMatch,
  hasTwoSides,
  NOTHING_TO_DRAW,
  ownMatches,
  type Format,
  type FormatOf,
} from '../stage';
import { checkRounds, evenRounds, tooFew } from './limits';

const USUAL_ROUNDS = 3;

export const mitchell: Format<FormatOf<'mitchell'>> = {
  schedule: 'round-by-round',
  defaultTiebreaks: ['difference', 'scored'],
  idleKind: 'bye',
  seatsBySeed: true,
  fits: hasTwoSides,
  suggest: ({ entrants }) => ({
    kind: 'mitchell',
    rounds: Math.min(USUAL_ROUNDS, mostRounds(tablesFor(entrants))),
  }),
  check: (format, field) =>
    tooFew(field) ??
    checkRounds(
      format,
      field,
      mostRounds(tablesFor(field.entrants)),
      'formats.too-many-mitchell-rounds',
    ),
  roundSizes: evenRounds,
  places: placesByStandings,

  draw(stage) {
    const played = ownMatches(stage);
    const number = lastRound(played) + 1;
    const here = stage.entrants.filter(({ withdrawn }) => !withdrawn);
    if (number > stage.format.rounds || here.length < 2) return NOTHING_TO_DRAW;

    const count = tablesFor(Math.max(...stage.entrants.map(({ seed }) => seed)));
    const staying = here.toSorted((a, b) => Number(stays(b.seed)) - Number(stays(a.seed)));
    const byTable = Map.groupBy(staying, ({ seed }) => tableOf(seed, number, count));
    const tables = range(count).map((at) => byTable.get(at + 1)?.map(({ id }) => id) ?? []);
    const full = tables.filter((table): table is [EntrantId, EntrantId] => table.length === 2);
    const matches = [
      ...full.map(([northSouth, eastWest]) => drawnMatch('contest', [[northSouth], [eastWest]])),
      ...tables.flatMap((table) => (table.length === 1 ? drawnMatch('bye', [table]) : [])),
    ];
    const met = opponentMeetings(played);
    return {
      rounds: [{ number, matches }],
      rematches: full.filter((table) => met.between(...table) > 0),
    };
  },
};

/** In an odd field the last has no North–South, and whoever comes to it has a bye. */
export function tablesFor(seeds: number): number {
  return Math.ceil(seeds / 2);
}

/** Seeds 1 and 2 begin at table 1, 3 and 4 at table 2. The even ones are North–South. */
export function stays(seed: number): boolean {
  return seed % 2 === 0;
}

export function seedStayingAt(table: number): number {
  return 2 * table;
}

export function tableOf(seed: number, round: number, tables: number): number {
  const skip = skipAfter(tables);
  const moved = stays(seed) ? 0 : round - 1 + (skip !== null && round > skip ? 1 : 0);
  return ((tablesFor(seed) - 1 + moved) % tables) + 1;
}

/** With an even number of tables, East–West pass one over when they have gone half way round. */
export function skipAfter(tables: number): number | null {
  return tables % 2 === 0 ? tables / 2 : null;
}

function mostRounds(tables: number): number {
  return Math.max(1, skipAfter(tables) === null ? tables : tables - 1);
}
