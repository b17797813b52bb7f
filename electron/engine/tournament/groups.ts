import { range, tiersBy } from '../lists';
import { required } from '../refusal';
import { merit } from '../vocabulary';
import { entrantsIn, type EntrantId } from './results';
import { placesByTier, type Place, type Stage, type StageEntrant } from './stage';
import { standings, type StandingsRow } from './standings';

export interface GroupTable {
  /** Null in a stage without groups. */
  readonly group: number | null;
  readonly rows: readonly StandingsRow[];
}

/** Deals the seeds out back and forth: in three groups, 1 and 6 are together, 2 and 5, 3 and 4. */
export function groupOfSeed(seed: number, groups: number): number {
  const step = (seed - 1) % (2 * groups);
  return step < groups ? step + 1 : 2 * groups - step;
}

/** Where a late entry goes. */
export function smallestGroup(entrants: readonly StageEntrant[], groups: number): number {
  const sizes = range(groups).map(
    (index) => entrants.filter(({ group, withdrawn }) => group === index + 1 && !withdrawn).length,
  );
  return sizes.indexOf(Math.min(...sizes)) + 1;
}

export function entrantsByGroup(stage: Stage): [number | null, StageEntrant[]][] {
  const bySeed = stage.entrants.toSorted((a, b) => a.seed - b.seed);
  const groups = Map.groupBy(bySeed, (entrant) => entrant.group ?? null);
  return [...groups].sort(([a], [b]) => (a ?? 0) - (b ?? 0));
}

/** A stage's standings: a table a group, or one for everybody. */
export function groupTables(stage: Stage): GroupTable[] {
  return entrantsByGroup(stage).map(([group, entrants]) => {
    const ids = new Set(entrants.map((entrant) => entrant.id));
    // What was carried over stays whole, since it also says how strong each opponent was.
    const matches = stage.matches.filter(
      ({ round, sides }) => round < 1 || entrantsIn(sides).some((id) => ids.has(id)),
    );
    return { group, rows: standings({ ...stage, entrants, matches }) };
  });
}

/**
 * One order for several tables: by rank in the group, then, since groups differ in size, by table
 * points, difference and score per match.
 */
export function tiersAcrossGroups(stage: Stage): EntrantId[][] {
  const rows = groupTables(stage).flatMap((table) => table.rows);
  const criteria: ((row: StandingsRow) => number)[] = [
    (row) => row.points / (row.played || 1),
    (row) => merit(row.for - row.against, stage.direction) / (row.played || 1),
    (row) => merit(row.for, stage.direction) / (row.played || 1),
  ];
  const groups = new Map(stage.entrants.map(({ id, group }) => [id, group]));
  const groupOf = (row: StandingsRow | undefined): unknown => groups.get(required(row).entrant);
  return tiersBy(rows, (row) => -row.rank)
    .flatMap((level) => {
      if (level.every((row) => groupOf(row) === groupOf(level[0]))) return [level];
      return criteria.reduce(
        (tiers, criterion) => tiers.flatMap((tier) => tiersBy(tier, criterion)),
        [level],
      );
    })
    .map((tier) => tier.map((row) => row.entrant));
}

/** Those level across groups share a place, unless the tie-breaks hold a lot. */
export function placesByStandings(stage: Stage): Place[] {
  const lots = new Map(stage.entrants.map(({ id, lot }) => [id, lot ?? 0]));
  const byLot = (tier: EntrantId[]): EntrantId[][] => tiersBy(tier, (id) => lots.get(id) ?? 0);
  const tiers = tiersAcrossGroups(stage);
  return placesByTier(stage.rules.tiebreaks.includes('lot') ? tiers.flatMap(byLot) : tiers);
}
