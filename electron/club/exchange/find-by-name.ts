import type { Club } from '#club/club';
import { listSeasons } from '#club/seasons/lookup';
import { tournaments } from '#db/schema/tournaments';
import { refuse } from '#engine/refusal';
import { nameKey } from '#engine/text';

const MOST_LISTED = 10;

/** The id of the one tournament of that name, whatever its case and spacing. */
export function findTournament(club: Club, wanted: { name: string; date?: string }): number {
  const { id, name, date } = tournaments;
  const all = club.db.select({ id, name, date }).from(tournaments).orderBy(date, id).all();
  const key = nameKey(wanted.name);
  const named = all.filter((each) => nameKey(each.name) === key);
  if (named.length === 0) {
    const known = listed([...new Set(all.map((each) => each.name))]);
    refuse(known ? 'exchange.no-such-tournament' : 'exchange.no-tournaments', {
      name: wanted.name,
      known,
    });
  }

  // One that has no date could not be asked for in any other way.
  const dated = named.filter((each) => each.date === (wanted.date ?? null));
  const found = wanted.date === undefined && named.length === 1 ? named[0] : dated.at(-1);
  const dates = listed(named.flatMap((each) => each.date ?? []));
  return found?.id ?? refuse('exchange.which-date', { name: wanted.name, dates });
}

export function findSeason(club: Club, name: string): number {
  const all = listSeasons(club);
  const found = all.find((season) => nameKey(season.name) === nameKey(name));
  const known = listed(all.map((season) => season.name).reverse());
  return (
    found?.id ?? refuse(known ? 'exchange.no-such-season' : 'exchange.no-seasons', { name, known })
  );
}

function listed(oldestFirst: readonly string[]): string {
  return oldestFirst.slice(-MOST_LISTED).join(', ');
}
