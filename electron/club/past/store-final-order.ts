// Writes a tournament that has places and no matches, whether it was typed or came in a file.
import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { sideKey, type Competitor } from '#club/seasons/finishers';
import { updateTournament } from '#club/tournaments/rows';
import type { TournamentRow } from '#club/tournaments/stored';
import { statementOf } from '#db/prepared';
import { matches } from '#db/schema/matches';
import { entrants, stages, tournaments } from '#db/schema/tournaments';
import { IMPORTED_RANKING } from '#engine/exchange/vocabulary';

export interface PlacedSide extends Competitor {
  readonly place: number;
  /** As written beside the place. They decide nothing. */
  readonly points: number | null;
}

export interface FinalOrder extends Pick<TournamentRow, 'name' | 'date' | 'rules' | 'fieldSize'> {
  /** The best first. */
  readonly sides: readonly PlacedSide[];
}

const ENTERED = `
  SELECT id, name, (
    SELECT json_group_array(person_id ORDER BY position) FROM entrant_people
    WHERE entrant_id = entrants.id)
  FROM entrants WHERE tournament_id = ? ORDER BY seed`;
const ENTER = 'INSERT INTO entrants (tournament_id, seed) VALUES (?, 0)';
const PLACE =
  'UPDATE entrants SET name = ?, seed = ?, final_place = ?, final_points = ? WHERE id = ?';
const UNSEAT = 'DELETE FROM entrant_people WHERE entrant_id = ?';
const SEAT = 'INSERT INTO entrant_people (entrant_id, person_id, position) VALUES (?, ?, ?)';

/** One that is `replaced` keeps its id, and with it its pictures and its place in seasons. */
export function storeFinalOrder(club: Club, order: FinalOrder, replaced?: number): number {
  const { sides, ...heading } = order;
  const details = {
    ...heading,
    kind: 'evening',
    origin: 'import',
    length: { kind: 'one-game' },
    standingsRules: { ...IMPORTED_RANKING, tiebreaks: [], placePoints: null, unplayedScore: null },
    entrantSize: sides.reduce((size, { personIds }) => Math.max(size, personIds.length), 1),
    finished: true,
  } as const;

  if (replaced === undefined) {
    const row = { ...details, drawSeed: club.newSeed() };
    const { id } = club.db.insert(tournaments).values(row).returning({ id: tournaments.id }).get();
    storeSides(club, id, sides);
    return id;
  }
  for (const table of [matches, stages]) {
    club.db.delete(table).where(eq(table.tournamentId, replaced)).run();
  }
  updateTournament(club, replaced, details);
  storeSides(club, replaced, sides);
  return replaced;
}

/** A side that stays keeps its entry, from which a later tournament may have taken it. */
function storeSides(club: Club, tournamentId: number, sides: readonly PlacedSide[]): void {
  const sqlite = club.db.$client;
  const entered = statementOf<[number], [number, string | null, string]>(sqlite, ENTERED)
    .raw()
    .all(tournamentId);
  const leaving = Map.groupBy(entered, ([, teamName, people]) =>
    sideKey({ teamName, personIds: JSON.parse(people) }),
  );

  sides.forEach((side, index) => {
    const [keptId, , seated] = leaving.get(sideKey(side))?.shift() ?? [];
    const id = keptId ?? statementOf(sqlite, ENTER).run(tournamentId).lastInsertRowid;
    statementOf(sqlite, PLACE).run(side.teamName, index + 1, side.place, side.points, id);
    if (seated === JSON.stringify(side.personIds)) return;
    statementOf(sqlite, UNSEAT).run(id);
    side.personIds.forEach((personId, at) => statementOf(sqlite, SEAT).run(id, personId, at));
  });
  for (const [id] of [...leaving.values()].flat()) {
    club.db.delete(entrants).where(eq(entrants.id, id)).run();
  }
}
