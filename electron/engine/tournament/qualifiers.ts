// Who goes on from one stage to the next, and with which seed.
import { chunks, tiersBy } from '../lists';
import { isEntrant, lastSlots } from './bracket';
import { formatOf, isBracketFormat } from './formats';
import { groupTables, placesByStandings, tiersAcrossGroups } from './groups';
import { freeWins } from './meetings';
import { survivorsOf } from './plan';
import { entrantsIn, sidesPresent, type EntrantId, type MatchResult } from './results';
import { seedApart } from './seeding';
import { seedOrder } from './slots';
import { activeEntrants, type Stage } from './stage';
import type { Layout, StageFormat } from './vocabulary';

export interface Qualifiers {
  /** In order of their seeds in the stage that follows. */
  readonly seeded: readonly EntrantId[];
  /** They count from 1, but a bracket laid out by hand may leave any of them empty. */
  readonly seeds: ReadonlyMap<EntrantId, number>;
  /** Level on everything, and only their lots say who goes through, or plays for which places. */
  readonly tiedAtCut: readonly EntrantId[];
  /** Level with a side of another group, so that a lot has decided their seed, or who goes on. */
  readonly tiedAcrossGroups: readonly EntrantId[];
}

/** By seed, with a gap for each that nobody holds. */
type Lines = readonly (EntrantId | undefined)[];

const KNOCKOUT: StageFormat = { kind: 'knockout', thirdPlace: false };
const NO_TIES = { tiedAtCut: [], tiedAcrossGroups: [] };

/**
 * The best `count` who are still there: the group winners, then the runners-up, and so on. With no
 * count, all of them.
 */
export function qualifiers(stage: Stage, count: number | null, next = KNOCKOUT): Qualifiers {
  const { format } = stage;
  if (isBracketFormat(format)) {
    const active = new Set(activeEntrants(stage.entrants));
    const left = lastSlots({ ...stage, format, entrants: stage.entrants.map(stillThere) }).flatMap(
      ({ winner }) => (isEntrant(winner) ? winner : []),
    );
    const bySeed = [...active].filter((id) => left.includes(id));
    return { ...seatsOf(bySeed), ...NO_TIES };
  }
  if (count === null && takesEveryone(next)) {
    return { ...seatsOf(placesByStandings(withLot(stage)).map((p) => p.entrant)), ...NO_TIES };
  }
  return fromTables(stage, count ?? Infinity, next);
}

/** Its rounds are paired among those who are there, so one who has left may still come back. */
function takesEveryone(next: StageFormat): boolean {
  const { schedule, eliminates, seatsBySeed } = formatOf(next);
  return schedule === 'round-by-round' && !eliminates && !seatsBySeed;
}

function stillThere(entrant: Stage['entrants'][number]): Stage['entrants'][number] {
  return { ...entrant, withdrawn: false };
}

function seatsOf(lines: Lines): Pick<Qualifiers, 'seeded' | 'seeds'> {
  const seeds = new Map(lines.flatMap((id, index) => (id === undefined ? [] : [[id, index + 1]])));
  return { seeded: [...seeds.keys()], seeds };
}

function fromTables(stage: Stage, count: number, next: StageFormat): Qualifiers {
  const isAbsent = neverCame(stage.matches);
  const eligible = new Set(activeEntrants(stage.entrants).filter((id) => !isAbsent(id)));
  const layout = 'layout' in next ? next.layout : undefined;
  const bestOf = (entrants: Stage['entrants']): Lines => {
    const lotted = withLot({ ...stage, entrants });
    if (layout) return laidOut(lotted, layout, eligible);
    return placesByStandings(lotted)
      .flatMap(({ entrant }) => (eligible.has(entrant) ? entrant : []))
      .slice(0, count);
  };
  // Play-offs cut the field again at each bracket.
  const fatesOf = (lines: Lines): Map<EntrantId | undefined, number> =>
    new Map(lines.map((id, at) => [id, 'size' in next ? Math.floor(at / next.size) : 0]));
  const ranked = bestOf(stage.entrants);
  const fates = fatesOf(ranked);

  const thatMatter = (sets: readonly EntrantId[][]): EntrantId[][] =>
    sets
      .map((set) => set.filter((id) => eligible.has(id)))
      .filter((set) => set.length > 1 && set.some((id) => fates.has(id)));
  const isParted = (set: readonly EntrantId[]): boolean =>
    new Set(set.map((id) => fates.get(id))).size > 1;
  const across = layout ? [] : thatMatter(tiersAcrossGroups(withLot(stage)));
  const parted = [...thatMatter(levelInTables(stage)), ...across].filter(isParted);
  // A lot drawn against a side that cannot go on still sets a place in the group, and so the cut.
  const extremes = eligible.size < stage.entrants.length ? [-1, Number.MAX_SAFE_INTEGER] : [];
  const swayed = extremes.flatMap((lot) => {
    const other = fatesOf(
      bestOf(stage.entrants.map((each) => (eligible.has(each.id) ? each : { ...each, lot }))),
    );
    return [...eligible].filter((id) => fates.get(id) !== other.get(id));
  });
  const isSeeded = isBracketFormat(next);
  return {
    ...seatsOf(isSeeded && !layout ? groupsApart(stage, ranked, next) : ranked),
    tiedAtCut: [...new Set([...parted.flat(), ...swayed])],
    tiedAcrossGroups: (isSeeded ? across : across.filter(isParted)).flat(),
  };
}

/** Whoever cannot go on leaves their place to the next of their group. */
function laidOut(stage: Stage, layout: Layout, eligible: ReadonlySet<EntrantId>): Lines {
  const tables = new Map(
    groupTables(stage).map(({ group, rows }) => [
      group ?? 1,
      rows.filter(({ entrant }) => eligible.has(entrant)),
    ]),
  );
  return seedOrder(layout.length)
    .map((seed, at) => ({ seed, slot: layout[at] }))
    .sort((a, b) => a.seed - b.seed)
    .map(({ slot }) => (slot ? tables.get(slot.group)?.[slot.place - 1]?.entrant : undefined));
}

function groupsApart(stage: Stage, lines: Lines, next: StageFormat): EntrantId[] {
  const groups = new Map(stage.entrants.map(({ id, group }) => [id, group ?? null]));
  const ranked = lines.flatMap((entrant) =>
    entrant === undefined ? [] : { entrant, group: groups.get(entrant) ?? null },
  );
  const brackets = 'size' in next ? chunks(ranked, next.size) : [ranked];
  return brackets.flatMap((bracket) => seedApart(bracket, survivorsOf(next)));
}

/** Whether an entrant forfeited every match that it had, or had neither a match nor a bye. */
export function neverCame(matches: readonly MatchResult[]): (entrant: EntrantId) => boolean {
  const contests = matches.filter((match) => match.kind === 'contest');
  const drawn = new Set(entrantsIn(contests.flatMap((match) => match.sides)));
  const came = new Set(entrantsIn(contests.flatMap(sidesPresent)));
  const byesOf = freeWins(matches);
  return (entrant) => !came.has(entrant) && (drawn.has(entrant) || byesOf(entrant) === 0);
}

/** The stage with its tables showing each lot that has a bearing on those who went `through`. */
export function withLotsShown(stage: Stage, through: ReadonlySet<EntrantId>): Stage {
  if (stage.rules.tiebreaks.includes('lot')) return stage;
  const drew = new Set(
    levelInTables(stage).flatMap((set) => (set.some((id) => through.has(id)) ? set : [])),
  );
  const entrants = stage.entrants.map((each) =>
    drew.has(each.id) ? each : { ...each, lot: null },
  );
  return withLot({ ...stage, entrants });
}

function withLot(stage: Stage): Stage {
  return { ...stage, rules: { ...stage.rules, tiebreaks: [...stage.rules.tiebreaks, 'lot'] } };
}

function levelInTables(stage: Stage): EntrantId[][] {
  return groupTables(stage).flatMap(({ rows }) =>
    tiersBy(rows, (row) => -row.rank).map((level) => level.map((row) => row.entrant)),
  );
}
