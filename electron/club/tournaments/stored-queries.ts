// What reads a stored tournament. Each query takes the `id` of what its rows belong to.
import { and, eq, getTableColumns, sql, type Column, type SQL } from 'drizzle-orm';
import { preparedOnce, preparedRows } from '#db/prepared';
import { people } from '#db/schema/club';
import { matches, players, sides } from '#db/schema/matches';
import { cachedMatches, cachedSides } from '#db/schema/sheets';
import {
  checkIns,
  entrantPeople,
  entrants,
  evenings,
  penalties,
  rounds,
  stageEntrants,
  stages,
  tournaments,
} from '#db/schema/tournaments';
import { required } from '#engine/refusal';

const id = sql.placeholder('id');
const { place, score, runningScore, gamesWon } = cachedSides;

export const QUERIES = {
  tournament: preparedOnce((db) =>
    db.select().from(tournaments).where(eq(tournaments.id, id)).prepare(),
  ),
  evenings: preparedOnce((db) =>
    db.select().from(evenings).where(eq(evenings.tournamentId, id)).orderBy(evenings.id).prepare(),
  ),
  checkIns: preparedOnce((db) =>
    db.select().from(checkIns).where(eq(checkIns.eveningId, id)).prepare(),
  ),
  entrants: preparedRows(getTableColumns(entrants), (db, columns) =>
    db
      .select(columns)
      .from(entrants)
      .where(eq(entrants.tournamentId, id))
      .orderBy(entrants.seed, entrants.id)
      .prepare(),
  ),
  lineUps: preparedRows({ entrantId: entrants.id, ...getTableColumns(people) }, (db, columns) =>
    db
      .select(columns)
      .from(entrants)
      .innerJoin(entrantPeople, eq(entrantPeople.entrantId, entrants.id))
      .innerJoin(people, eq(people.id, entrantPeople.personId))
      .where(eq(entrants.tournamentId, id))
      .orderBy(entrantPeople.position)
      .prepare(),
  ),
  stages: preparedOnce((db) =>
    db.select().from(stages).where(eq(stages.tournamentId, id)).orderBy(stages.number).prepare(),
  ),
  participants: preparedRows(getTableColumns(stageEntrants), (db, columns) =>
    db
      .select(columns)
      .from(stageEntrants)
      .where(eq(stageEntrants.stageId, id))
      .orderBy(stageEntrants.seed)
      .prepare(),
  ),
  penalties: preparedOnce((db) =>
    db.select().from(penalties).where(eq(penalties.stageId, id)).prepare(),
  ),
  rounds: preparedOnce((db) =>
    db.select().from(rounds).where(eq(rounds.stageId, id)).orderBy(rounds.number).prepare(),
  ),
  matchIds: preparedOnce((db) =>
    db.$client.prepare<[number], number>('SELECT id FROM matches WHERE tournament_id = ?').pluck(),
  ),
  person: preparedOnce((db) => db.select().from(people).where(eq(people.id, id)).prepare()),
};

const matchIds = sql.placeholder('matchIds');

/** All the matches of the tournament `id`; those of them that are among `matchIds`. */
const SCOPES = [
  eq(matches.tournamentId, id),
  sql`${matches.id} IN (SELECT value FROM json_each(${matchIds})) AND +${matches.tournamentId} = ${id}`,
];

function listOf(column: Column): SQL<number[]> {
  return sql`json_group_array(${column})`.mapWith((json: string): number[] => JSON.parse(json));
}

const [all, some] = SCOPES.map((where) => ({
  matches: preparedRows(
    {
      ...getTableColumns(matches),
      state: cachedMatches.state,
      currentGame: cachedMatches.currentGame,
    },
    (db, columns) =>
      db
        .select(columns)
        .from(matches)
        .leftJoin(cachedMatches, eq(cachedMatches.matchId, matches.id))
        .where(where)
        .orderBy(matches.position, matches.id)
        .prepare(),
  ),
  sides: preparedRows(
    { ...getTableColumns(sides), place, score, runningScore, gamesWon },
    (db, columns) =>
      db
        .select(columns)
        .from(matches)
        .innerJoin(sides, eq(sides.matchId, matches.id))
        .leftJoin(cachedSides, eq(cachedSides.sideId, sides.id))
        .where(where)
        .prepare(),
  ),
  /** As three lists, which are read several times as fast as a row for each. */
  players: preparedOnce((db) =>
    db
      .select({
        sideIds: listOf(players.sideId),
        positions: listOf(players.position),
        personIds: listOf(players.personId),
      })
      .from(matches)
      .innerJoin(sides, eq(sides.matchId, matches.id))
      .innerJoin(players, eq(players.sideId, sides.id))
      .where(and(where, sql`+${players.personId} IS NOT NULL`))
      .prepare(),
  ),
}));

export const MATCH_QUERIES = { all: required(all), some: required(some) };
