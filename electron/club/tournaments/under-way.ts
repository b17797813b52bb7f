// The tournaments and leagues that are not finished. One that cannot be read hides no other.
import { and, desc, eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { tournaments } from '#db/schema/tournaments';
import { Refusal } from '#engine/refusal';
import type { TournamentKind } from '#engine/tournament/vocabulary';
import { readTournament, type StoredTournament, type TournamentRow } from './stored';

type Listed = Pick<TournamentRow, 'id' | 'name' | 'kind'>;

/** The latest first. */
export function readUnderWay(club: Club, kind?: TournamentKind): StoredTournament[] {
  return listUnderWay(club)
    .filter((listed) => listed.kind === (kind ?? listed.kind))
    .flatMap(({ id }) => readUnlessDamaged(club, id) ?? []);
}

export function damagedUnderWay(club: Club): Listed[] {
  return listUnderWay(club).filter(({ id }) => !readUnlessDamaged(club, id));
}

function listUnderWay(club: Club): Listed[] {
  return club.db
    .select({ id: tournaments.id, name: tournaments.name, kind: tournaments.kind })
    .from(tournaments)
    .where(and(eq(tournaments.finished, false), eq(tournaments.origin, 'app')))
    .orderBy(desc(tournaments.date), desc(tournaments.id))
    .all();
}

function readUnlessDamaged(club: Club, tournamentId: number): StoredTournament | undefined {
  try {
    return readTournament(club, tournamentId);
  } catch (error) {
    if (error instanceof Refusal && error.code === 'file.damaged-row') return undefined;
    throw error;
  }
}
