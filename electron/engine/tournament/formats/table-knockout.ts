// A knockout at tables of three to five. The best of each table go on, until one table is left.
import { allPairs, chunks, range, sum, tiersBy } from '../../lists';
import { seededRandom, shuffled, type Random } from '../../random';
import { required } from '../../refusal';
import { merit } from '../../vocabulary';
import { opponentMeetings, type Meetings } from '../meetings';
import {
  entrantsIn,
  isFinished,
  lastRound,
  sidesPresent,
  wasPlayed,
  type EntrantId,
  type MatchResult,
} from '../results';
import {
  activeEntrants,
  drawnMatch,
  NOTHING_TO_DRAW,
  placesByTier,
  type Field,
  type Format,
  type FormatOf,
  type Place,
  type Stage,
} from '../stage';
import { tooFew } from './limits';

type TableKnockout = FormatOf<'table-knockout'>;

/** The slot of the last match. No other has one. */
const FINAL_TABLE = 'final-table';

export const tableKnockout: Format<TableKnockout> = {
  schedule: 'round-by-round',
  defaultTiebreaks: ['difference', 'scored', 'wins'],
  idleKind: 'bye',
  eliminates: true,
  expectsRematches: true,
  fits: (field) => field.sidesPerMatch > 2,
  suggest: (field) => ({ kind: 'table-knockout', advance: mostAdvancing(field) }),
  places,

  check(format, field) {
    const most = mostAdvancing(field);
    if (format.advance >= 1 && format.advance <= most) return tooFew(field);
    return {
      code: 'formats.too-many-advance',
      params: { sides: field.sidesPerMatch, most },
      field: 'advance',
      nearest: { ...format, advance: most },
    };
  },

  roundSizes({ advance }, { entrants, sidesPerMatch: size }) {
    const sizes: number[] = [];
    for (let left = entrants; left > size;) {
      const tables = Math.floor(left / size);
      const out = tables * (size - advance);
      sizes.push(tables);
      left += emptySeats(left - out, out, size) - out;
    }
    return [...sizes, 1];
  },

  hasNextRound(stage) {
    const round = matchesIn(stage, lastRound(stage.matches));
    if (round.some(isFinalTable)) return false;
    return !round.every(isFinished) || goingOn(stage, round).length >= stage.sidesPerMatch;
  },

  draw(stage) {
    const number = lastRound(stage.matches) + 1;
    const before = matchesIn(stage, number - 1);
    const left = number === 1 ? activeEntrants(stage.entrants) : goingOn(stage, before);
    const size = stage.sidesPerMatch;
    if (before.some(isFinalTable) || left.length < size) return NOTHING_TO_DRAW;

    const byes = left.slice(0, left.length % size);
    const random = seededRandom(stage.seed, number);
    const tables = dealOut(left.slice(byes.length), size, opponentMeetings(before), random);
    const isFinal = left.length === size;
    const contests = tables.map((table) => ({
      ...drawnMatch('contest', chunks(table, 1)),
      slot: isFinal ? FINAL_TABLE : null,
      mustDecide: isFinal || stage.format.advance === 1,
    }));
    const matches = [...contests, ...byes.map((id) => drawnMatch('bye', [[id]]))];
    return { rounds: [{ number, matches }], rematches: [] };
  },
};

function mostAdvancing({ sidesPerMatch }: Field): number {
  return Math.floor(sidesPerMatch / 2);
}

export function isFinalTable({ slot }: Pick<MatchResult, 'slot'>): boolean {
  return slot === FINAL_TABLE;
}

export function matchesIn({ matches }: Stage, round: number): MatchResult[] {
  return matches.filter((match) => match.round === round);
}

/** How many of the `beaten` fill the last table: none, unless there are enough to fill it. */
function emptySeats(through: number, beaten: number, size: number): number {
  const empty = (size - (through % size)) % size;
  return empty <= beaten ? empty : 0;
}

/**
 * The tables' winners first, and last the best of the beaten, by place, score and lot. At a table
 * that was not played, all who came go on.
 */
export function goingOn(stage: Stage<TableKnockout>, round: readonly MatchResult[]): EntrantId[] {
  const lots = new Map(stage.entrants.map(({ id, lot }) => [id, lot ?? 0]));
  const active = new Set(activeEntrants(stage.entrants));
  const finishers = round
    .filter(wasPlayed)
    .flatMap(({ sides }) =>
      sides
        .map(({ entrants, place, score }) => ({
          id: required(entrants[0]),
          place: Number(place),
          merit: score === null ? -Number.MAX_VALUE : merit(score, stage.direction),
          lot: lots.get(required(entrants[0])) ?? 0,
        }))
        .sort((a, b) => a.place - b.place || b.lot - a.lot)
        .map((finisher, turn) => ({ ...finisher, turn })),
    )
    .filter(({ id }) => active.has(id));

  const { advance } = stage.format;
  const unplayed = round.filter((match) => !wasPlayed(match)).flatMap(sidesPresent);
  const through = [
    ...range(advance).flatMap((turn) => finishers.flatMap((f) => (f.turn === turn ? f.id : []))),
    ...entrantsIn(unplayed).filter((id) => active.has(id)),
  ];
  const beaten = finishers
    .filter(({ turn }) => turn >= advance)
    .sort((a, b) => a.place - b.place || b.merit - a.merit || b.lot - a.lot);
  const spare = emptySeats(through.length, beaten.length, stage.sidesPerMatch);
  return [...through, ...beaten.slice(0, spare).map(({ id }) => id)];
}

/** Those who would go on with the best lot of all, and not with the worst. */
export function leftToLot(stage: Stage<TableKnockout>, round: readonly MatchResult[]): EntrantId[] {
  const reversed = stage.entrants.map((each) => ({ ...each, lot: -(each.lot ?? 0) }));
  const one = new Set(goingOn(stage, round));
  const other = new Set(goingOn({ ...stage, entrants: reversed }, round));
  const active = new Set(activeEntrants(stage.entrants));
  const sides = round.filter(wasPlayed).flatMap((match) => match.sides);
  const swayed = sides.filter(({ entrants }) =>
    entrants.some((id) => one.has(id) !== other.has(id)),
  );
  // Of three who are level, the one with the middle lot fares the same either way.
  const results = new Set(swayed.map(({ place, score }) => `${place} ${score}`));
  const goesOnWith = (id: EntrantId, lot: number): boolean => {
    const entrants = stage.entrants.map((each) => (each.id === id ? { ...each, lot } : each));
    return goingOn({ ...stage, entrants }, round).includes(id);
  };
  const sure = new Set(entrantsIn(swayed));
  return entrantsIn(sides.filter(({ place, score }) => results.has(`${place} ${score}`))).filter(
    (id) =>
      active.has(id) &&
      (sure.has(id) ||
        goesOnWith(id, Number.MAX_SAFE_INTEGER) !== goesOnWith(id, Number.MIN_SAFE_INTEGER)),
  );
}

/** A pot at a time, one to each table, so that the best are spread and table mates are parted. */
function dealOut(
  ranked: readonly EntrantId[],
  size: number,
  met: Meetings,
  random: Random,
): EntrantId[][] {
  const count = ranked.length / size;
  const repeats = (tables: readonly EntrantId[][]): number =>
    sum(tables.flatMap(allPairs).map((pair) => met.between(...pair)));
  let tables = range(count).map((): EntrantId[] => []);
  for (const pot of chunks(ranked, count)) {
    const drawn = shuffled(pot, random);
    let best = { tables, repeats: Infinity };
    for (let turn = 0; turn < count && best.repeats > 0; turn++) {
      const tried = tables.map((table, at) => [...table, required(drawn[(at + turn) % count])]);
      if (repeats(tried) < best.repeats) best = { tables: tried, repeats: repeats(tried) };
    }
    tables = best.tables;
  }
  return tables;
}

/** Those who go on from the last round drawn, or may yet. */
export function stillIn(stage: Stage<TableKnockout>): Set<EntrantId> {
  const round = matchesIn(stage, lastRound(stage.matches));
  return new Set([...goingOn(stage, round), ...leftToLot(stage, round)]);
}

/** The final table by its result; below it, those who went out in the same round share a place. */
function places(stage: Stage<TableKnockout>): Place[] {
  const step = 1 / (stage.sidesPerMatch + 1);
  const reach = new Map<EntrantId, number>();
  const hasFinal = stage.matches.some(isFinalTable);
  const going = hasFinal ? new Set() : stillIn(stage);
  for (const match of stage.matches) {
    for (const { entrants, place, forfeited } of match.sides) {
      const inFinal = isFinalTable(match) && !forfeited ? 1 - step * (place ?? 1) : 0;
      for (const id of entrants) reach.set(id, match.round + inFinal + (going.has(id) ? step : 0));
    }
  }
  const bySeed = stage.entrants.toSorted((a, b) => a.seed - b.seed).map(({ id }) => id);
  return placesByTier(tiersBy(bySeed, (id) => reach.get(id) ?? 0));
}
