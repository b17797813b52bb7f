// Who plays for an entrant. Finished matches keep those who really played them.
import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { askFirst } from '#club/history/notes';
import { personName } from '#club/names';
import { entrantPeople } from '#db/schema/tournaments';
import { required } from '#engine/refusal';
import { entrantName } from './names';
import { placesOf } from './places';
import { currentStage, entrantsOfSide, isBegun, isOpen } from './progress';
import { lineUpAfresh, seatPeople, updateEntrant } from './rows';
import { readTournament, type StoredEntrant, type StoredTournament } from './stored';
import { roundsAhead } from './walkovers';

export function changeLineUp(
  club: Club,
  before: StoredTournament,
  { id: entrantId, people }: StoredEntrant,
  personIds: readonly number[],
): void {
  club.db.delete(entrantPeople).where(eq(entrantPeople.entrantId, entrantId)).run();
  const rows = personIds.map((personId, position) => ({ entrantId, personId, position }));
  if (rows.length > 0) club.db.insert(entrantPeople).values(rows).run();

  const formerIds = people.map(({ id }) => id);
  const tournament = readTournament(club, before.id);
  const stage = currentStage(tournament);
  for (const match of stage ? roundsAhead(stage).flatMap((round) => round.matches) : []) {
    const side = match.sides.find((each) => entrantsOfSide(each).includes(entrantId));
    if (!side || (isBegun(match) && !isOpen(match))) continue;
    if (personIds.length > tournament.entrantSize) {
      // Until now they had no choice, so those seated were never named.
      const wasNamed = formerIds.length > tournament.entrantSize || isBegun(match);
      const seated = wasNamed ? side.players.map(({ id }) => id) : [];
      seatPeople(club, tournament, side.id, withSubstitute(seated, formerIds, personIds));
    }
    lineUpAfresh(club, tournament, match.sides);
  }
}

/** Where one person has replaced one other on a roster, they do so in a named line-up too. */
function withSubstitute(
  seated: readonly number[],
  before: readonly number[],
  after: readonly number[],
): readonly number[] {
  const [gone, ...moreGone] = before.filter((id) => !after.includes(id));
  const [come, ...moreCome] = after.filter((id) => !before.includes(id));
  if (come === undefined || moreGone.length + moreCome.length > 0) return seated;
  return seated.map((id) => (id === gone ? come : id));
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
  changeLineUp(club, tournament, entrant, others);
  return true;
}
