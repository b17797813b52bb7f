// Finds the entrant, round or match that a command names, in its tournament's record.
import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { matches } from '#db/schema/matches';
import { entrants, rounds, stages } from '#db/schema/tournaments';
import { refuse, required } from '#engine/refusal';
import {
  readOpenTournament,
  type StoredEntrant,
  type StoredMatch,
  type StoredRound,
  type StoredStage,
  type StoredTournament,
} from './stored';

export interface TournamentRef {
  readonly tournamentId: number;
}

export interface EntrantRef {
  readonly entrantId: number;
}

export interface RoundInPlace {
  readonly tournament: StoredTournament;
  readonly stage: StoredStage;
  readonly round: StoredRound;
}

export function entrantIn(tournament: StoredTournament, entrantId: number): StoredEntrant {
  return tournament.entrants.get(entrantId) ?? refuse('tournament.entrant-gone');
}

export function findEntrant(
  club: Club,
  entrantId: number,
  read = readOpenTournament,
): { tournament: StoredTournament; entrant: StoredEntrant } {
  const { tournamentId } =
    club.db.select().from(entrants).where(eq(entrants.id, entrantId)).get() ??
    refuse('tournament.entrant-gone');
  const tournament = read(club, tournamentId);
  return { tournament, entrant: entrantIn(tournament, entrantId) };
}

export function findRound(club: Club, roundId: number, read = readOpenTournament): RoundInPlace {
  const owner =
    club.db
      .select({ stageId: stages.id, tournamentId: stages.tournamentId })
      .from(rounds)
      .innerJoin(stages, eq(stages.id, rounds.stageId))
      .where(eq(rounds.id, roundId))
      .get() ?? refuse('tournament.round-gone');
  const tournament = read(club, owner.tournamentId);
  const stage = required(tournament.stages.find(({ id }) => id === owner.stageId));
  return { tournament, stage, round: required(stage.rounds.find(({ id }) => id === roundId)) };
}

export function findMatch(
  club: Club,
  matchId: number,
  read = readOpenTournament,
): RoundInPlace & { match: StoredMatch } {
  const row = club.db.select().from(matches).where(eq(matches.id, matchId)).get();
  const place = findRound(club, row?.roundId ?? refuse('tournament.match-gone'), read);
  return { ...place, match: required(place.round.matches.find(({ id }) => id === matchId)) };
}
