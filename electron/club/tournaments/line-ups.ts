// Who plays for an entrant. Finished matches keep those who really played them.
import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { askFirst } from '#club/history/notes';
import { personName } from '#club/names';
import { entrantPeople } from '#db/schema/tournaments';
import { required } from '#engine/refusal';
import { entrantName } from './names';
import { placesOf } from './places';
import { currentStage, entrantsOf, isBegun, isOpen } from './progress';
import { lineUpAfresh, updateEntrant } from './rows';
import { readTournament, type StoredTournament } from './stored';
import { roundsAhead } from './walkovers';

export function changeLineUp(
  club: Club,
  tournamentId: number,
  entrantId: number,
  personIds: readonly number[],
): void {
  club.db.delete(entrantPeople).where(eq(entrantPeople.entrantId, entrantId)).run();
  const rows = personIds.map((personId, position) => ({ entrantId, personId, position }));
  if (rows.length > 0) club.db.insert(entrantPeople).values(rows).run();

  const tournament = readTournament(club, tournamentId);
  const stage = currentStage(tournament);
  for (const match of stage ? roundsAhead(stage).flatMap((round) => round.matches) : []) {
    const isToCome = isOpen(match) || !isBegun(match);
    if (isToCome && entrantsOf(match).includes(entrantId)) {
      lineUpAfresh(club, tournament, match.sides);
    }
  }
}

/**
 * Two entries of a finished tournament may have been merged into one person. Before play goes on,
 * that person leaves all but the best placed. Whether it changed anything.
 */
export function partDoubleEntries(club: Club, tournament: StoredTournament): boolean {
  const entries = [...tournament.entrants.values()].flatMap((entrant) =>
    entrant.people.map((person) => ({ entrant, person })),
  );
  const byPerson = Map.groupBy(entries, ({ person }) => person.id);
  const double = [...byPerson.values()].find((own) => own.length > 1);
  if (!double) return false;

  const order = placesOf(tournament).map(({ entrant }) => entrant);
  const rankOf = (id: number): number => (order.includes(id) ? order.indexOf(id) : order.length);
  const worstFirst = double.toSorted((a, b) => rankOf(b.entrant.id) - rankOf(a.entrant.id));
  const { entrant, person } = required(worstFirst[0]);
  const name = personName(person);
  askFirst(club, 'tournament.entered-twice', { name, team: entrantName(entrant) });

  const others = entrant.people.map(({ id }) => id).filter((id) => id !== person.id);
  if (others.length === 0) updateEntrant(club, entrant.id, { name: entrant.name ?? name });
  changeLineUp(club, tournament.id, entrant.id, others);
  return true;
}
