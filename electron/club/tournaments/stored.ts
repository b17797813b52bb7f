// Everything stored about one tournament. Views and use cases all start from this, and change
// nothing in it.
import type { Club, ClubData } from '#club/club';
import type { Person } from '#club/members/people';
import type { matches, sides } from '#db/schema/matches';
import type { cachedSides, MatchState } from '#db/schema/sheets';
import type {
  entrants,
  evenings,
  penalties,
  rounds,
  stageEntrants,
  stages,
  tournaments,
} from '#db/schema/tournaments';
import type { Feats } from '#engine/game/sheet';
import { refuse } from '#engine/refusal';
import { keptTournament } from './kept';
import { byRound, joined, readMatches, readOutline } from './reading';

export type TournamentRow = typeof tournaments.$inferSelect;
export type EveningRow = typeof evenings.$inferSelect;
export type PenaltyRow = typeof penalties.$inferSelect;
export type Participant = typeof stageEntrants.$inferSelect;

export type Player = Pick<Person, 'id' | 'name' | 'status'>;

export type StoredEntrant = typeof entrants.$inferSelect & {
  readonly people: readonly Person[];
  /** Checked in for the latest evening. Where no evenings are kept, everyone is. */
  readonly present: boolean;
};

export type StoredSide = typeof sides.$inferSelect &
  Omit<typeof cachedSides.$inferSelect, 'sideId' | keyof Feats> & {
    /** Who sat there. A substitute has taken the place only in matches that were still to play. */
    readonly players: readonly Player[];
  };

export type StoredMatch = typeof matches.$inferSelect & {
  readonly state: MatchState;
  readonly currentGame: number;
  readonly sides: readonly StoredSide[];
};

export type StoredRound = typeof rounds.$inferSelect & { readonly matches: readonly StoredMatch[] };

export type StoredStage = typeof stages.$inferSelect & {
  /** In order of seed; empty until the stage is drawn. */
  readonly participants: readonly Participant[];
  readonly rounds: readonly StoredRound[];
  /** How many rounds the stages before it have. */
  readonly roundsBefore: number;
  readonly penalties: readonly PenaltyRow[];
};

export type StoredTournament = TournamentRow & {
  /** By id, in order of seed. */
  readonly entrants: ReadonlyMap<number, StoredEntrant>;
  readonly stages: readonly StoredStage[];
  readonly evenings: readonly EveningRow[];
};

export function readTournament(club: ClubData, tournamentId: number): StoredTournament {
  return read(club, tournamentId, true);
}

/** For places, which are the entrants' whoever played. It is quicker, where it must be read. */
export function readWithoutPlayers(club: ClubData, tournamentId: number): StoredTournament {
  return read(club, tournamentId, false);
}

function read({ db }: ClubData, tournamentId: number, withPlayers: boolean): StoredTournament {
  const kept = keptTournament(db, tournamentId);
  if (kept) return kept;
  const outline = readOutline(db, tournamentId);
  return joined(outline, byRound(readMatches(db, outline, { withPlayers })));
}

/** For the desk's own changes, which a finished tournament does not take. */
export function readOpenTournament(club: Club, tournamentId: number): StoredTournament {
  const tournament = readTournament(club, tournamentId);
  if (tournament.finished) refuse('tournament.finished');
  return tournament;
}
