// The matches that ratings follow, read over a connection of the worker's own: a finished
// tournament's from its cached night, and the others' from the matches themselves.
import Sqlite, { type Database } from 'better-sqlite3';
import { readNight } from '#club/answers/read-night';
import { wasMemberOn } from '#club/date-sql';
import { lastDayOf } from '#engine/dates';
import type { GameId } from '#engine/games/rules';
import type { RatedMatch, RatedSide } from '#engine/league/ratings';
import { chunks } from '#engine/lists';
import { contestsOn, playOf, type Contest, type Day, type Play } from '#engine/records/night';
import { required } from '#engine/refusal';

type NightRow = [tournamentId: number, figures: string];
type GamePlay = Play & { readonly game: GameId };
type GameMatch = RatedMatch & { readonly id: number; readonly game: GameId };
type Row = [
  matchId: number,
  date: string | null,
  game: GameId,
  place: number,
  people: string | null,
];

/** A reader holds up the club's writes, so it lets go after this many matches. */
const MATCHES_PER_READ = 1000;

const NIGHTS = 'SELECT tournament_id, figures FROM cached_nights';
const OF_TOURNAMENT = 'SELECT id FROM matches WHERE tournament_id = ?';

const UNCACHED = `
  SELECT id FROM matches WHERE tournament_id IS NULL
  UNION ALL
  SELECT id FROM matches WHERE tournament_id IN (
    SELECT id FROM tournaments WHERE id NOT IN (SELECT tournament_id FROM cached_nights))`;

/** All who are members or have been, with the day from which they count. */
const MEMBERS = `SELECT id, joined_on FROM people WHERE ${wasMemberOn('joined_on')}`;

/** A side of a finished contest. Its people are null if it forfeited or has a bot. */
const SIDES = `
  SELECT matches.id, cached_matches.date, cached_matches.game, place, (
    SELECT iif(forfeited OR count(bot), NULL,
      json_group_array(person_id) FILTER (WHERE person_id IS NOT NULL))
    FROM players WHERE side_id = sides.id)
  FROM matches
  JOIN cached_matches ON cached_matches.match_id = matches.id
  JOIN sides ON sides.match_id = matches.id
  JOIN cached_sides ON side_id = sides.id
  WHERE matches.id IN (SELECT value FROM json_each(?)) AND kind = 'contest' AND +state = 'finished'
  ORDER BY matches.id, sides.position`;

/** Gives each in the order in which they were played. Those without a date come first. */
export function eachRatedMatch(file: string, use: (game: GameId, match: RatedMatch) => void): void {
  const { plays, joinedOn } = read(file);
  const days = plays.flatMap((play) => play.days.map((day) => ({ play, day })));
  const byDate = Map.groupBy(days, ({ day: [date] }) => date ?? '');

  for (const date of [...byDate.keys()].sort()) {
    const onDate = required(byDate.get(date));
    const matches: GameMatch[] = [];
    for (const { play, day } of onDate) addMatches(matches, play, day, joinedOn);
    if (onDate.length > 1) matches.sort((a, b) => a.id - b.id);
    for (const match of matches) use(match.game, match);
  }
}

/** A match says something of its members only if it set them against other members. */
function addMatches(
  matches: GameMatch[],
  { game, lineUps }: GamePlay,
  day: Day,
  joinedOn: ReadonlyMap<number, string | null>,
): void {
  const [date] = day;
  const lastDay = date === null ? '' : lastDayOf(date);
  const wasMember = (personId: number): boolean => {
    const since = joinedOn.get(personId);
    return since === null || (since !== undefined && since <= lastDay);
  };
  const members: (readonly number[] | undefined)[] = [];
  const sideOf = (lineUp: number, place: number): RatedSide => ({
    place,
    members: (members[lineUp] ??= required(lineUps[lineUp]).filter(wasMember)),
  });
  for (const { id, sides } of contestsOn(day, sideOf)) {
    let withMembers = 0;
    for (const side of sides) withMembers += Math.sign(side.members.length);
    if (withMembers >= 2) matches.push({ id, game, date, sides });
  }
}

function read(file: string): { plays: GamePlay[]; joinedOn: Map<number, string | null> } {
  const sqlite = new Sqlite(file, { readonly: true, fileMustExist: true });
  try {
    // At one moment, so that a tournament that finishes meanwhile counts once.
    const { nights, uncached, members } = sqlite.transaction(() => ({
      nights: sqlite.prepare<[], NightRow>(NIGHTS).raw().all(),
      uncached: sqlite.prepare<[], number>(UNCACHED).pluck().all(),
      members: sqlite.prepare<[], [number, string | null]>(MEMBERS).raw().all(),
    }))();
    const plays = [
      ...nights.flatMap((row) => playsOfNight(sqlite, row)),
      ...playsOf(sqlite, uncached),
    ];
    return { plays, joinedOn: new Map(members) };
  } finally {
    sqlite.close();
  }
}

/** A damaged cache costs nobody their rating. */
function playsOfNight(sqlite: Database, [tournamentId, figures]: NightRow): GamePlay[] {
  try {
    return [readNight(figures)];
  } catch {
    return playsOf(
      sqlite,
      sqlite.prepare<[number], number>(OF_TOURNAMENT).pluck().all(tournamentId),
    );
  }
}

function playsOf(sqlite: Database, matchIds: readonly number[]): GamePlay[] {
  const query = sqlite.prepare<[string], Row>(SIDES).raw();
  const rows = chunks(matchIds, MATCHES_PER_READ).flatMap((ids) => query.all(JSON.stringify(ids)));
  return [...Map.groupBy(rows, ([, , game]) => game)].map(([game, ofGame]) => {
    const matches = [...Map.groupBy(ofGame, ([matchId]) => matchId).values()];
    return { game, ...playOf(matches.flatMap(contestOf)) };
  });
}

function contestOf(rows: readonly Row[]): Contest | [] {
  if (rows.some(([, , , , people]) => people === null)) return [];
  const [id, date] = required(rows[0]);
  return {
    id,
    date,
    sides: rows.map(([, , , place, people]) => ({ place, people: JSON.parse(required(people)) })),
  };
}
