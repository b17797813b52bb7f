import type { Club } from '#club/club';
import { personLabels, type PersonLabel } from '#club/members/labels';
import { listPeople } from '#club/members/people';
import type { PlayerRating, RatingPoint } from '#engine/league/ratings';
import { tiersBy, withRanks } from '#engine/lists';
import type { GameName } from '#engine/vocabulary';
import type { GameRatings } from './rater';

export interface RatingRow extends PlayerRating, PersonLabel {
  /** Null while provisional, and for those who have left the roster. */
  readonly rank: number | null;
}

export interface RatingsTable {
  readonly game: GameName;
  readonly rows: readonly RatingRow[];
}

export interface MemberRating extends PlayerRating, Pick<RatingRow, 'rank'> {
  readonly game: GameName;
  readonly history: readonly RatingPoint[];
}

/** The present members, for each game that any of them has played. */
export function ratingsTables(club: Club, ratings: readonly GameRatings[]): RatingsTable[] {
  const labelOf = personLabels(club);
  const roster = listPeople(club).filter(({ status }) => status === 'member');
  const members = new Set(roster.map(({ id }) => id));

  const tables = ratings.map(({ game, table }) => {
    const listed = table.filter(({ personId }) => members.has(personId));
    const settled = listed.filter(({ provisional }) => !provisional);
    const ranked = withRanks(tiersBy(settled, ({ rating }) => rating));
    const ranks = new Map(ranked.map(({ item, rank }) => [item, rank]));
    const rows = listed.map((row) => ({
      ...row,
      ...labelOf(row.personId),
      rank: ranks.get(row) ?? null,
    }));
    return { game, rows };
  });
  return tables.filter(({ rows }) => rows.length > 0);
}

export function memberRatings(
  club: Club,
  ratings: readonly GameRatings[],
  personId: number,
): MemberRating[] {
  const tables = ratingsTables(club, ratings);
  const isOwn = (row: PlayerRating): boolean => row.personId === personId;
  return ratings.flatMap(({ game, table, history }) => {
    const own = table.find(isOwn);
    const rank = tables.find((listed) => listed.game === game)?.rows.find(isOwn)?.rank ?? null;
    return own ? [{ ...own, game, rank, history }] : [];
  });
}
