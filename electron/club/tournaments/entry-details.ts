// An entry's home club and categories.
import { desc, isNotNull, max } from 'drizzle-orm';
import type { Club } from '#club/club';
import { note } from '#club/history/notes';
import { optionalName } from '#club/names';
import { entrants } from '#db/schema/tournaments';
import { nameKey } from '#engine/text';
import { admitCategories, distinctNames, orNull } from './entry-rules';
import { findEntrant, type EntrantRef } from './lookup';
import { updateEntrant } from './rows';
import { readTournament, type StoredTournament } from './stored';

export interface EntryDetails {
  readonly homeClub?: string | null;
  readonly categories?: readonly string[] | null;
}

const CLUBS_OFFERED = 200;

/** Also once the tournament is finished, since a category is often missed until the prizes. */
export function describeEntry(club: Club, input: EntrantRef & EntryDetails): void {
  const { tournament, entrant } = findEntrant(club, input.entrantId, readTournament);
  storeDetails(club, tournament, entrant.id, input);
  note(club, 'entrants.log.described', { entrant: entrant.id });
}

/** What is left out stays as it is. A club is spelt as the other entries spell it. */
export function storeDetails(
  club: Club,
  tournament: StoredTournament,
  entrantId: number,
  details: EntryDetails,
): void {
  if (details.homeClub !== undefined) {
    const typed = optionalName(details.homeClub, 'homeClub');
    const mate = [...tournament.entrants.values()].find(
      ({ id, homeClub }) =>
        id !== entrantId && typed && homeClub && nameKey(homeClub) === nameKey(typed),
    );
    updateEntrant(club, entrantId, { homeClub: mate?.homeClub ?? typed });
  }
  if (details.categories !== undefined) {
    const categories = admitCategories(club, tournament, details.categories ?? []);
    updateEntrant(club, entrantId, { categories: orNull(categories) });
  }
}

/** Those that entries have had, the latest first. */
export function homeClubs(club: Club): string[] {
  const rows = club.db
    .select({ name: entrants.homeClub })
    .from(entrants)
    .where(isNotNull(entrants.homeClub))
    .groupBy(entrants.homeClub)
    .orderBy(desc(max(entrants.id)))
    .limit(CLUBS_OFFERED)
    .all();
  return distinctNames(rows.flatMap(({ name }) => name ?? []));
}
