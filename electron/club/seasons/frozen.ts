// The rows of a closed season's table.
import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { frozenRows, frozenSidePeople, frozenSides } from '#db/schema/seasons';
import type { Total } from '#engine/league/table';
import { chunks } from '#engine/lists';
import { required } from '#engine/refusal';
import type { Ranked } from './finishers';
import type { Season } from './lookup';

export type FrozenRow = Ranked & Total;

type Frozen = Pick<Season, 'id' | 'ranks'>;

const ROWS_PER_INSERT = 1000;

export function freeze(club: Club, season: Frozen, rows: readonly FrozenRow[]): void {
  const figures = ({ rank, hundredths, results }: FrozenRow) =>
    ({ seasonId: season.id, rank, hundredths, results }) as const;

  if (season.ranks === 'members') {
    const values = rows.map((row) => ({ ...figures(row), personId: required(row.personIds[0]) }));
    for (const batch of chunks(values, ROWS_PER_INSERT)) {
      club.db.insert(frozenRows).values(batch).run();
    }
    return;
  }
  for (const row of rows) {
    const side = { ...figures(row), name: row.teamName };
    const sideId = club.db.insert(frozenSides).values(side).returning().get().id;
    const people = row.personIds.map((personId, position) => ({ sideId, personId, position }));
    if (people.length > 0) club.db.insert(frozenSidePeople).values(people).run();
  }
}

export function thaw(club: Club, seasonId: number): void {
  club.db.delete(frozenRows).where(eq(frozenRows.seasonId, seasonId)).run();
  club.db.delete(frozenSides).where(eq(frozenSides.seasonId, seasonId)).run();
}

export function readFrozen(club: Club, { id, ranks }: Frozen): FrozenRow[] {
  if (ranks === 'members') {
    const rows = club.db.select().from(frozenRows).where(eq(frozenRows.seasonId, id)).all();
    return rows.map(({ personId, rank, hundredths, results }) => {
      return { teamName: null, personIds: [personId], rank, hundredths, results };
    });
  }

  const isOwn = eq(frozenSides.seasonId, id);
  const { sideId, personId, position } = frozenSidePeople;
  const seated = club.db
    .select({ sideId, personId })
    .from(frozenSidePeople)
    .innerJoin(frozenSides, eq(frozenSides.id, sideId))
    .where(isOwn)
    .orderBy(position)
    .all();
  const bySide = Map.groupBy(seated, (row) => row.sideId);
  const sides = club.db.select().from(frozenSides).where(isOwn).all();
  return sides.map(({ id: side, name, rank, hundredths, results }) => {
    const personIds = (bySide.get(side) ?? []).map((row) => row.personId);
    return { teamName: name, personIds, rank, hundredths, results };
  });
}
