import type { Club } from '#club/club';
import { personLabels, type PersonLabel } from '#club/members/labels';
import { memberIds } from '#club/members/people';
import { compareGames, type GameId } from '#engine/games/rules';
import type { PlayerRating, RatingPoint } from '#engine/league/ratings';
import { tiersBy, withRanks } from '#engine/lists';
import type { GameRatings } from './rater';

export interface RatingRow extends PlayerRating, PersonLabel {
  /** Null while provisional, and for those who have left the roster. */
  readonly rank: number | null;
}

export interface RatingsTable {
  readonly game: GameId;
  readonly rows: readonly RatingRow[];
}

export interface MemberRating extends PlayerRating, Pick<RatingRow, 'rank'> {
  readonly game: GameId;
  readonly history: readonly RatingPoint[];
}

/** The present members, for each game that any of them has played. */
export function ratingsTables(club: Club, ratings: readonly GameRatings[]): RatingsTable[] {
  const labelOf = personLabels(club);
  const members = memberIds(club);

  const tables = inOrder(ratings).map(({ game, table }) => {
    const listed = table.filter(({ personId }) => members.has(personId));
    const ranks = ranksOf(listed);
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
  const members = memberIds(club);
  return inOrder(ratings).flatMap(({ game, table, history }) => {
    const own = table.find((row) => row.personId === personId);
    if (!own) return [];
    const rank = ranksOf(table.filter((row) => members.has(row.personId))).get(own) ?? null;
    return [{ ...own, game, rank, history }];
  });
}

function inOrder(ratings: readonly GameRatings[]): GameRatings[] {
  return ratings.toSorted((a, b) => compareGames(a.game, b.game));
}

function ranksOf(listed: readonly PlayerRating[]): Map<PlayerRating, number> {
  const settled = listed.filter(({ provisional }) => !provisional);
  const ranked = withRanks(tiersBy(settled, ({ rating }) => rating));
  return new Map(ranked.map(({ item, rank }) => [item, rank]));
}
