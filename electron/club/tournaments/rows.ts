// Writes a tournament's rows. A draw becomes rounds, matches, sides and players.
import { eq, inArray } from 'drizzle-orm';
import type { Club } from '#club/club';
import { writeJson } from '#db/json';
import { statementOf } from '#db/prepared';
import { matches, players, sides } from '#db/schema/matches';
import { games } from '#db/schema/sheets';
import { entrants, rounds, stageEntrants, tournaments } from '#db/schema/tournaments';
import { range } from '#engine/lists';
import { required } from '#engine/refusal';
import type { DrawnMatch, DrawnRound } from '#engine/tournament/stage';
import type { MatchKind } from '#engine/tournament/vocabulary';
import { entrantsOfSide, hasLeft } from './progress';
import type {
  StoredMatch,
  StoredSide,
  StoredStage,
  StoredTournament,
  TournamentRow,
} from './stored';

type PlayerRow = typeof players.$inferInsert;

/** A draw writes thousands of rows, and Drizzle takes longer to build an insert than SQLite to run it. */
const INSERT = {
  match: `INSERT INTO matches (tournament_id, round_id, position, kind, "group", slot, must_decide)
    VALUES (?, ?, ?, ?, ?, ?, ?)`,
  side: `INSERT INTO sides (match_id, position, entrant_id, partner_id, source, forfeited, withdrawn)
    VALUES (?, ?, ?, ?, ?, ?, ?)`,
  player: 'INSERT INTO players (side_id, position, person_id) VALUES (?, ?, ?)',
};

export const NO_FORFEIT = { forfeited: false, withdrawn: false, abandoned: false };

/** Adds to the stage's rounds of the same numbers, making those that are missing. */
export function storeRounds(
  club: Club,
  tournament: StoredTournament,
  stage: StoredStage,
  drawn: readonly DrawnRound[],
): void {
  for (const { number, matches: list } of drawn) {
    const known = stage.rounds.find((round) => round.number === number);
    const { id } =
      known ?? club.db.insert(rounds).values({ stageId: stage.id, number }).returning().get();
    storeMatches(club, tournament, { id, matches: known?.matches ?? [] }, list);
  }
}

export function storeMatches(
  club: Club,
  tournament: StoredTournament,
  round: { readonly id: number; readonly matches: readonly StoredMatch[] },
  drawn: readonly DrawnMatch[],
): void {
  const insert = (what: keyof typeof INSERT, values: (string | number | null)[]): number =>
    Number(statementOf(club.db.$client, INSERT[what]).run(...values).lastInsertRowid);
  let position = (round.matches.at(-1)?.position ?? -1) + 1;
  for (const match of drawn) {
    const { kind, group, slot, mustDecide } = match;
    const matchId = insert('match', [
      tournament.id,
      round.id,
      position++,
      kind,
      group,
      slot,
      Number(mustDecide),
    ]);
    for (const [column, { entrants, source }] of match.sides.entries()) {
      const [entrantId = null, partnerId = null] = entrants;
      const from = source && writeJson('slotSource', source);
      const gone = Number(startingForfeit(tournament, match, entrants).forfeited);
      const sideId = insert('side', [matchId, column, entrantId, partnerId, from, gone, gone]);
      for (const player of playersOf(tournament, sideId, entrants)) {
        insert('player', [sideId, player.position, player.personId ?? null]);
      }
    }
  }
}

/** Puts these entrants on a side of a match that is yet to be played. */
export function seatSide(
  club: Club,
  tournament: StoredTournament,
  sideId: number,
  entrantIds: readonly number[],
): void {
  const [entrantId = null, partnerId = null] = entrantIds;
  updateSide(club, sideId, { entrantId, partnerId });

  const { matchId, kind } = required(
    club.db
      .select({ matchId: matches.id, kind: matches.kind })
      .from(sides)
      .innerJoin(matches, eq(matches.id, sides.matchId))
      .where(eq(sides.id, sideId))
      .get(),
  );
  const all = club.db.select().from(sides).where(eq(sides.matchId, matchId)).all();
  const match = { kind, sides: all.map((side) => ({ entrants: entrantsOfSide(side) })) };
  for (const side of all) {
    updateSide(club, side.id, startingForfeit(tournament, match, entrantsOfSide(side)));
  }
  lineUpAfresh(club, tournament, all);
}

/**
 * Give it every side of a match: one that kept an older line-up could hold the same person. A
 * squad keeps the line-up that was named, as long as all of it is on the roster.
 */
export function lineUpAfresh(
  club: Club,
  tournament: StoredTournament,
  seated: readonly Pick<StoredSide, 'id' | 'entrantId' | 'partnerId'>[],
): void {
  const ids = seated.map(({ id }) => id);
  const before = club.db.delete(players).where(inArray(players.sideId, ids)).returning().all();
  const rows = seated.flatMap((side) => {
    const named = before
      .filter(({ sideId }) => sideId === side.id)
      .sort((a, b) => a.position - b.position)
      .flatMap(({ personId }) => personId ?? []);
    return playersOf(tournament, side.id, entrantsOfSide(side), named);
  });
  if (rows.length > 0) club.db.insert(players).values(rows).run();
}

/** Names a squad's line-up or, with nobody, leaves it unnamed. */
export function seatPeople(
  club: Club,
  tournament: StoredTournament,
  sideId: number,
  personIds: readonly number[],
): void {
  club.db.delete(players).where(eq(players.sideId, sideId)).run();
  club.db
    .insert(players)
    .values(squadSeats(tournament, sideId, personIds))
    .run();
}

/** Whoever has withdrawn forfeits a match as soon as all its sides are known. */
function startingForfeit(
  tournament: StoredTournament,
  match: { kind: MatchKind; sides: readonly { entrants: readonly number[] }[] },
  entrantIds: readonly number[],
): typeof NO_FORFEIT {
  const isSet = match.kind === 'contest' && match.sides.every((side) => side.entrants.length > 0);
  const forfeited = isSet && hasLeft(tournament, entrantIds);
  return { ...NO_FORFEIT, forfeited, withdrawn: forfeited };
}

export function wipeResult(club: Club, matchId: number): void {
  club.db.delete(games).where(eq(games.matchId, matchId)).run();
  club.db.update(sides).set(NO_FORFEIT).where(eq(sides.matchId, matchId)).run();
}

export function updateMatch(
  club: Club,
  matchId: number,
  values: Partial<typeof matches.$inferInsert>,
): void {
  club.db.update(matches).set(values).where(eq(matches.id, matchId)).run();
}

export function deleteMatches(club: Club, unwanted: readonly StoredMatch[]): void {
  const ids = unwanted.map(({ id }) => id);
  if (ids.length > 0) club.db.delete(matches).where(inArray(matches.id, ids)).run();
}

export function updateRound(
  club: Club,
  roundId: number,
  values: Partial<typeof rounds.$inferInsert>,
): void {
  club.db.update(rounds).set(values).where(eq(rounds.id, roundId)).run();
}

export function deleteRounds(club: Club, unwanted: readonly { readonly id: number }[]): void {
  for (const { id } of unwanted) club.db.delete(rounds).where(eq(rounds.id, id)).run();
}

function playersOf(
  tournament: StoredTournament,
  sideId: number,
  entrantIds: readonly number[],
  named: readonly number[] = [],
): PlayerRow[] {
  const personIds = entrantIds
    .flatMap((id) => required(tournament.entrants.get(id)).people)
    .map(({ id }) => id);
  const { entrantSize } = tournament;
  if (personIds.length <= entrantSize * entrantIds.length) {
    return personIds.map((personId, position) => ({ sideId, position, personId }));
  }
  const stands = named.length === entrantSize && named.every((id) => personIds.includes(id));
  return squadSeats(tournament, sideId, stands ? named : []);
}

/** Until a line-up is named its seats hold nobody, so that nobody is credited by a guess. */
function squadSeats(
  { entrantSize }: StoredTournament,
  sideId: number,
  personIds: readonly number[],
): PlayerRow[] {
  return range(entrantSize).map((position) => ({
    sideId,
    position,
    personId: personIds[position] ?? null,
  }));
}

export function updateTournament(
  club: Club,
  tournamentId: number,
  values: Partial<TournamentRow>,
): void {
  club.db.update(tournaments).set(values).where(eq(tournaments.id, tournamentId)).run();
}

export function updateEntrant(
  club: Club,
  entrantId: number,
  values: Partial<typeof entrants.$inferInsert>,
): void {
  club.db.update(entrants).set(values).where(eq(entrants.id, entrantId)).run();
}

export function updateSide(
  club: Club,
  sideId: number,
  values: Partial<typeof sides.$inferInsert>,
): void {
  club.db.update(sides).set(values).where(eq(sides.id, sideId)).run();
}

export function insertParticipant(club: Club, row: typeof stageEntrants.$inferInsert): void {
  club.db.insert(stageEntrants).values(row).run();
}
