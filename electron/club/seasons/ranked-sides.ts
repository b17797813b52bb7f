import type { Club } from '#club/club';
import { statementOf } from '#db/prepared';
import { sideKey, type Competitor } from './finishers';
import { seasonById, type SeasonRef } from './lookup';
import { standingsOf } from './standings';

export interface RankedSide extends Competitor {
  /** Shared by those level on points. */
  readonly rank: number;
  /** A pair's or a team's entries in the season's nights, the earliest first. */
  readonly entrantIds: readonly number[];
}

const ENTRIES = `
  SELECT id, name, (SELECT json_group_array(person_id) FROM entrant_people WHERE entrant_id = entrants.id)
  FROM entrants WHERE tournament_id = ?`;

/** The members, pairs or teams of an open or a closed season, the best first. */
export function rankedSides(club: Club, { seasonId }: SeasonRef): RankedSide[] {
  const season = seasonById(club, seasonId);
  const { nights, table } = standingsOf(club, season);
  const query = statementOf<[number], [number, string | null, string]>(club.db.$client, ENTRIES);
  const entries = Map.groupBy(
    season.ranks === 'members'
      ? []
      : nights.flatMap((night) => query.raw().all(night.tournamentId)),
    ([, name, people]) =>
      sideKey({ teamName: season.ranks === 'teams' ? name : null, personIds: JSON.parse(people) }),
  );
  return table.map(({ rank, contender: { teamName, personIds } }) => {
    const own = entries.get(sideKey({ teamName, personIds })) ?? [];
    return { rank, teamName, personIds, entrantIds: own.map(([id]) => id) };
  });
}
