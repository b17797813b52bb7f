// What follows from a write, in the same transaction. Triggers say what it touched.
import { expectRows } from '#db/long-writes';
import { statementOf } from '#db/prepared';
import { takeStaleMatches, takeStaleTournaments } from '#db/stale-caches';
import { Refusal } from '#engine/refusal';
import { refreshNight } from './answers/cached-nights';
import type { Club, ClubChange, ClubData } from './club';
import { joinTwinPictures } from './pictures/twins';
import { refreshMatches } from './sheets/refresh';
import { followResults } from './tournaments/follow-results';
import { cachePlaces, expectRanking, placesOf } from './tournaments/places';
import { readWithoutPlayers } from './tournaments/stored';

/** Following results must come to rest: each pass may write only what has really changed. */
const MAX_PASSES = 100;

/** Scoring a match takes about as long as writing so many rows. */
const ROWS_A_MATCH = 5;

/** After a command: results move through brackets and queues, and the caches follow. */
export function settle(club: Club): ClubChange {
  const touchedMatches = new Set<number>();
  const touchedTournaments = new Set<number>();

  for (let pass = 0; pass < MAX_PASSES; pass++) {
    for (const matchId of refreshStaleMatches(club)) touchedMatches.add(matchId);
    const stale = takeStaleTournaments(club.db.$client);
    if (stale.length === 0) {
      for (const tournamentId of touchedTournaments) {
        joinTwinPictures(club, tournamentId);
        refreshTournament(club, tournamentId);
      }
      return { endedRound: completesRound(club, [...touchedMatches]) };
    }
    for (const tournamentId of stale) {
      touchedTournaments.add(tournamentId);
      followResults(club, tournamentId);
    }
  }
  throw new Error('The results do not come to rest');
}

/** After an undo or a redo, whose rows already hold all that followed from the step. */
export function refreshCaches(club: Club): void {
  refreshStaleMatches(club);
  for (const id of takeStaleTournaments(club.db.$client)) refreshTournament(club, id);
}

/** From the facts alone. A tournament that cannot be read is left without places. */
export function rebuildCaches(club: ClubData): void {
  const sqlite = club.db.$client;
  const idsOf = (table: string): number[] =>
    statementOf<[], number>(sqlite, `SELECT id FROM ${table} ORDER BY id`).pluck().all();

  const matchIds = idsOf('matches');
  expectRows(sqlite, matchIds.length * ROWS_A_MATCH);
  // Reviews come back when a record is next looked at.
  for (const cache of ['mistakes', 'reviews', 'nights', 'places', 'sides', 'matches'])
    sqlite.exec(`DELETE FROM cached_${cache}`);
  refreshMatches(club, matchIds);
  for (const tournamentId of idsOf('tournaments')) {
    try {
      refreshTournament(club, tournamentId);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}

/** For a use case that needs the results of what it has just written. */
export function refreshStaleMatches(club: Club): number[] {
  const stale = takeStaleMatches(club.db.$client);
  expectRows(club.db.$client, stale.length * ROWS_A_MATCH);
  refreshMatches(club, stale);
  return stale;
}

function refreshTournament(club: ClubData, tournamentId: number): void {
  const tournament = readWithoutPlayers(club, tournamentId);
  if (tournament.finished) expectRanking(club, tournament);
  // Until then they change with every result, and ranking everyone would cost more than all else.
  const places = tournament.finished ? placesOf(tournament) : [];
  cachePlaces(club, tournamentId, places);
  refreshNight(club, tournament, places);
}

const COMPLETE_ROUND = `
  SELECT 1 FROM rounds
  WHERE id IN (SELECT round_id FROM matches WHERE id IN (SELECT value FROM json_each(?)))
    AND NOT EXISTS (
      SELECT 1 FROM matches JOIN cached_matches ON match_id = matches.id
      WHERE round_id = rounds.id AND kind = 'contest' AND state <> 'finished')
  LIMIT 1`;

function completesRound(club: Club, matchIds: readonly number[]): boolean {
  if (matchIds.length === 0) return false;
  return statementOf(club.db.$client, COMPLETE_ROUND).get(JSON.stringify(matchIds)) !== undefined;
}
