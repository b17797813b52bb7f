// The matches that ratings follow, read over a connection of the worker's own.
import Sqlite from 'better-sqlite3';
import { lastDayOf } from '#club/date-sql';
import { wasMemberOn } from '#club/members/membership';
import { using } from '#db/connection';
import type { GameId } from '#engine/games/rules';
import type { RatedMatch, RatedSide } from '#engine/league/ratings';
import { required } from '#engine/refusal';

type Json = string | null;
type Row = [matchId: number, date: string | null, game: GameId, place: number, members: Json];

/** A reader holds up the club's writes, so it lets go after this many matches. */
const MATCHES_PER_READ = 1000;

/** A side of a finished contest. Its members are null if it forfeited or has a bot. */
const SIDES = `
  SELECT matches.id, cached_matches.date, cached_matches.game, place, (
    SELECT iif(forfeited OR count(bot), NULL,
      json_group_array(people.id) FILTER (WHERE ${wasMemberOn(lastDayOf('cached_matches.date'))}))
    FROM players LEFT JOIN people ON people.id = person_id WHERE side_id = sides.id)
  FROM matches
  JOIN cached_matches ON cached_matches.match_id = matches.id
  JOIN sides ON sides.match_id = matches.id
  JOIN cached_sides ON side_id = sides.id
  WHERE matches.id > ? AND matches.id <= ? AND kind = 'contest' AND +state = 'finished'
  ORDER BY matches.id, sides.position`;

/** In the order in which they were played. Those without a date come first. */
export function readRatedMatches(file: string): Map<GameId, RatedMatch[]> {
  const byGame = new Map<GameId, RatedMatch[]>();
  using(new Sqlite(file, { readonly: true, fileMustExist: true }), (sqlite) => {
    const lastId = sqlite.prepare<[], number>('SELECT max(id) FROM matches').pluck().get() ?? 0;
    const read = sqlite.prepare<[number, number], Row>(SIDES).raw();
    for (let after = 0; after < lastId; after += MATCHES_PER_READ) {
      const rows = read.all(after, after + MATCHES_PER_READ);
      for (const sides of Map.groupBy(rows, ([matchId]) => matchId).values()) {
        const match = ratedMatch(sides);
        const [, , game] = required(sides[0]);
        if (!match) continue;
        if (!byGame.has(game)) byGame.set(game, []);
        byGame.get(game)?.push(match);
      }
    }
  });
  for (const matches of byGame.values()) matches.sort(byDate);
  return byGame;
}

/** A match says something of its members only if it set them against other members. */
function ratedMatch(rows: readonly Row[]): RatedMatch | undefined {
  const sides: RatedSide[] = [];
  for (const [, , , place, members] of rows) {
    if (members === null) return undefined;
    sides.push({ place, members: JSON.parse(members) });
  }
  const opposed = sides.filter(({ members }) => members.length > 0).length >= 2;
  const [, date] = required(rows[0]);
  return opposed ? { date, sides } : undefined;
}

function byDate(a: RatedMatch, b: RatedMatch): number {
  const [first, second] = [a.date ?? '', b.date ?? ''];
  return first < second ? -1 : first > second ? 1 : 0;
}
