// A season's table, from the places as they now stand or, once it is closed, from its frozen rows.
import { eq, max } from 'drizzle-orm';
import type { Club } from '#club/club';
import { wasMemberOn } from '#club/members/membership';
import { people } from '#db/schema/club';
import { frozenRows } from '#db/schema/seasons';
import { resultsByMember, type Finisher } from '#engine/league/points';
import { seasonTable, type Contender, type Standing } from '#engine/league/table';
import type { Season } from './lookup';
import { nightsOf, type SeasonNight } from './nights';

export interface Member extends Contender {
  readonly personId: number;
}

export interface SeasonStandings {
  /** Those with a result: the table's columns. */
  readonly nights: readonly SeasonNight[];
  readonly table: readonly Standing<Member>[];
}

/** Whether the entrant in `column` of a side was ever there to play. */
const cameAs = (column: string): string => `EXISTS (
  SELECT 1 FROM sides JOIN matches ON matches.id = match_id
  WHERE sides.${column} = cached_places.entrant_id
    AND NOT forfeited AND kind IN ('contest', 'bye'))`;

/** Of a league, or of several evenings. An undated night is taken to be on the season's last day. */
const LAST_DAY = `
  SELECT coalesce(max(date), :lastDate) FROM (
    SELECT date FROM evenings WHERE tournament_id = :tournamentId
    UNION ALL
    SELECT cached_matches.date FROM matches JOIN cached_matches ON match_id = matches.id
    WHERE tournament_id = :tournamentId AND kind = 'contest' AND +state = 'finished')`;

/** Those who were entered but never came take up their place and get nothing, as guests do. */
const FINISHERS = `
  SELECT place, iif(${cameAs('entrant_id')} OR ${cameAs('partner_id')}, (
    SELECT json_group_array(person_id) FROM entrant_people JOIN people ON people.id = person_id
    WHERE entrant_people.entrant_id = cached_places.entrant_id AND ${wasMemberOn(':day')}
  ), '[]')
  FROM cached_places WHERE tournament_id = :tournamentId`;

export function standingsOf(club: Club, season: Season): SeasonStandings {
  const { nights, members } = season.closedOn ? frozen(club, season) : live(club, season);
  return { nights, table: seasonTable(members, season.scheme.bestNights) };
}

interface Results {
  readonly nights: readonly SeasonNight[];
  readonly members: readonly Member[];
}

function live(club: Club, { id: seasonId, scheme, lastDate }: Season): Results {
  const nights = nightsOf(club, { seasonId }).filter(({ state }) => state !== 'waiting');
  const statement = club.db.$client.prepare<object, [number, string]>(FINISHERS).raw();
  const lastDay = club.db.$client.prepare<object, string>(LAST_DAY).pluck();
  const lastJoined =
    club.db
      .select({ day: max(people.joinedOn) })
      .from(people)
      .get()?.day ?? '';
  const finishersOf = ({ tournamentId, date }: SeasonNight): Finisher[] => {
    // Finding a night's last day costs as much as the rest, and matters only if someone joined later.
    const day =
      date !== null && date >= lastJoined ? date : lastDay.get({ tournamentId, lastDate });
    return statement
      .all({ tournamentId, day })
      .map(([place, ids]) => ({ place, members: JSON.parse(ids) }));
  };

  const placed = nights.map((night) => ({ ...night, finishers: finishersOf(night) }));
  const results = resultsByMember(placed, scheme);
  return { nights, members: [...results].map(([personId, own]) => ({ personId, results: own })) };
}

function frozen(club: Club, season: Season): Results {
  const { personId, results, seasonId } = frozenRows;
  return {
    nights: (season.frozenNights ?? []).map((night) => ({ ...night, state: 'finished' })),
    members: club.db
      .select({ personId, results })
      .from(frozenRows)
      .where(eq(seasonId, season.id))
      .all(),
  };
}
