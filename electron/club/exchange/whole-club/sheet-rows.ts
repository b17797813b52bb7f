// Every match and deal of the club, a row a side, so that any number of sides fits.
import type { Club } from '#club/club';
import { NO_NAME } from '#club/names';
import { readSheets } from '#club/sheets/stored';
import type { TableCell } from '#engine/exchange/vocabulary';
import { scoreMatch } from '#engine/sheet/match';

export const MATCH_HEADINGS = [
  'match',
  'tournament',
  'date',
  'stage',
  'round',
  'table',
  'kind',
  'state',
  'measure',
  'side',
  'team',
  'players',
  'forfeited',
  'place',
  'score',
  'games_won',
  'game',
];

export const DEAL_HEADINGS = ['match', 'game', 'row', 'side', 'credit', 'total', 'entry'];

const PERSON_NAME = `iif(people.name = '', '${NO_NAME}', people.name)`;

const MATCH_ROWS = `
  SELECT matches.id, tournaments.name, coalesce(matches.date, rounds.date, tournaments.date),
    stages.number, rounds.number, matches."table", matches.kind, state, measure,
    sides.position + 1, coalesce(sides.name, entrants.name),
    coalesce(
      (SELECT group_concat(coalesce(${PERSON_NAME}, 'Bot (' || bot || ')'), ' / ' ORDER BY position)
       FROM players LEFT JOIN people ON people.id = person_id WHERE side_id = sides.id),
      (SELECT group_concat(${PERSON_NAME}, ' / ' ORDER BY entrant_id, position)
       FROM entrant_people JOIN people ON people.id = person_id
       WHERE entrant_id IN (sides.entrant_id, sides.partner_id))),
    forfeited, place, score, games_won,
    coalesce((SELECT name FROM own_games WHERE 'own-' || id = game), game)
  FROM matches
  JOIN sides ON sides.match_id = matches.id
  LEFT JOIN tournaments ON tournaments.id = matches.tournament_id
  LEFT JOIN rounds ON rounds.id = round_id
  LEFT JOIN stages ON stages.id = stage_id
  LEFT JOIN entrants ON entrants.id = sides.entrant_id
  LEFT JOIN cached_matches ON cached_matches.match_id = matches.id
  LEFT JOIN cached_sides ON side_id = sides.id
  WHERE matches.id IN (SELECT value FROM json_each(?))
  ORDER BY matches.id, sides.position`;

export function matchRows(club: Club, matchIds: readonly number[]): TableCell[][] {
  const query = club.db.$client.prepare<[string], TableCell[]>(MATCH_ROWS);
  return query.raw().all(JSON.stringify(matchIds));
}

/** The first side's row also holds the entry as stored: tricks, declarations, bids. */
export function dealRows(club: Club, matchIds: readonly number[]): TableCell[][] {
  return readSheets(club, matchIds).flatMap(({ matchId, games, terms }) => {
    if (!terms || games.every((game) => game.deals.length === 0)) return [];
    return scoreMatch(games, terms).games.flatMap(({ rows }, game) =>
      rows.flatMap(({ entry, credit, totals }, row) =>
        credit.map((credited, side) => [
          ...[matchId, game + 1, row + 1, side + 1],
          credited,
          totals[side] ?? null,
          side === 0 ? JSON.stringify(entry) : null,
        ]),
      ),
    );
  });
}
