// Who has sat at the card table, and where. A review belongs to a seat, never to a person, so
// merging, erasing and undoing need do nothing to it.
import { statementOf } from '#db/prepared';
import type { Club } from '../club';
import { personLabels } from '../members/labels';

/** A person; or with null, whoever plays against the computer without giving a name. */
export interface PlayerRef {
  readonly personId: number | null;
}

export interface Player extends PlayerRef {
  readonly name: string | null;
  readonly matches: number;
}

/** An unnamed seat beside another person's could be anyone's, and an erased person keeps nothing. */
const SEATS = `
  SELECT match_id, side_id, person_id,
    sides.position + players.position * (
      SELECT count(*) FROM sides AS every WHERE every.match_id = sides.match_id) AS seat
  FROM (SELECT DISTINCT match_id FROM played_games CROSS JOIN games ON games.id = game_id)
  CROSS JOIN sides USING (match_id) CROSS JOIN players ON side_id = sides.id
  LEFT JOIN people ON people.id = person_id
  WHERE bot IS NULL AND iif(person_id IS NOT NULL, status <> 'anonymous', NOT EXISTS (
    SELECT 1 FROM sides AS every CROSS JOIN players AS other ON other.side_id = every.id
    WHERE every.match_id = sides.match_id AND other.bot IS NULL AND other.id <> players.id))`;

/**
 * Begins a query with the `seats` of `:personId`, and the `own_deals` played in them. A deal's
 * `review_id` is null until it has been reviewed as it now stands. The `+` keeps SQLite from
 * searching all of a person's seats again for each match.
 */
const WITH_OWN_DEALS = `
  WITH seats AS (SELECT * FROM (${SEATS}) WHERE +person_id IS :personId),
  own_deals AS (
    SELECT seats.match_id, seats.seat, date, games.number AS game_number,
      played_deals.id AS deal_id, played_deals.number AS deal_number, played_deals.record,
      played_games.rules, review.id AS review_id, lost
    FROM seats CROSS JOIN cached_matches USING (match_id) CROSS JOIN games USING (match_id)
    CROSS JOIN played_games ON game_id = games.id
    CROSS JOIN played_deals ON played_game_id = played_games.id
    LEFT JOIN cached_reviews AS review ON played_deal_id = played_deals.id
      AND review.seat = seats.seat AND review.record = played_deals.record)`;

export const NEWEST_FIRST = 'date DESC, match_id DESC, game_number DESC, deal_number DESC';

const PLAYERS = `
  SELECT person_id AS personId, count(*) AS matches FROM (${SEATS})
  GROUP BY 1 ORDER BY max(match_id) DESC, min(seat)`;

/** Whoever sat down last comes first. */
export function tablePlayers(club: Club): Player[] {
  const labelOf = personLabels(club);
  return statementOf<[], Omit<Player, 'name'>>(club.db.$client, PLAYERS)
    .all()
    .map((row) => ({ ...row, name: row.personId === null ? null : labelOf(row.personId).name }));
}

export function rowsOfPlayer<Row>(club: Club, query: string, { personId }: PlayerRef): Row[] {
  return statementOf<[PlayerRef], Row>(club.db.$client, `${WITH_OWN_DEALS} ${query}`).all({
    personId,
  });
}
