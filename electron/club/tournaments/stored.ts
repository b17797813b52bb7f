// Everything stored about one tournament, read in a handful of indexed queries. Views and use
// cases all start from this.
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
import { refuse, required } from '#engine/refusal';
import { QUERIES } from './stored-queries';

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
  return read(club, tournamentId, readPlayers);
}

/** For places, which are the entrants' whoever played. It is quicker. */
export function readWithoutPlayers(club: ClubData, tournamentId: number): StoredTournament {
  return read(club, tournamentId, () => new Map());
}

function read(
  club: ClubData,
  tournamentId: number,
  playersOf: typeof readPlayers,
): StoredTournament {
  const tournament =
    QUERIES.tournament(club.db).get({ id: tournamentId }) ?? refuse('tournament.gone');
  const held = QUERIES.evenings(club.db).all({ id: tournamentId });
  const entered = readEntrants(club, tournamentId, held.at(-1));

  return {
    ...tournament,
    evenings: held,
    entrants: entered,
    stages: readStages(club, tournamentId, playersOf(club, tournamentId, entered)),
  };
}

function readEntrants(
  { db }: ClubData,
  id: number,
  evening: EveningRow | undefined,
): Map<number, StoredEntrant> {
  const lineUps = Map.groupBy(QUERIES.lineUps(db).all({ id }), (row) => row.entrantId);
  const checkedIn = evening && QUERIES.checkIns(db).all({ id: evening.id });
  const present = checkedIn && new Set(checkedIn.map((row) => row.entrantId));
  const rows = QUERIES.entrants(db).all({ id });

  return new Map(
    rows.map((entrant) => [
      entrant.id,
      {
        ...entrant,
        people: lineUps.get(entrant.id)?.map(({ entrantId: _entrant, ...person }) => person) ?? [],
        present: present?.has(entrant.id) ?? true,
      },
    ]),
  );
}

type PlayersBySide = ReadonlyMap<number, readonly Player[]>;

function readPlayers(
  { db }: ClubData,
  id: number,
  entered: StoredTournament['entrants'],
): PlayersBySide {
  const everyone = [...entered.values()].flatMap((entrant) => entrant.people);
  const known = new Map(everyone.map((person) => [person.id, person]));
  const seated: [sideId: number, personId: number][] = JSON.parse(
    required(QUERIES.players(db).get(id)),
  );

  const bySide = new Map<number, Player[]>();
  for (const [sideId, personId] of seated) {
    // Whoever has been substituted is in no line-up now.
    const person = known.get(personId) ?? required(QUERIES.person(db).get({ id: personId }));
    bySide.set(sideId, [...(bySide.get(sideId) ?? []), person]);
  }
  return bySide;
}

function readStages(club: ClubData, tournamentId: number, players: PlayersBySide): StoredStage[] {
  const { db } = club;
  const matchesByRound = Map.groupBy(
    readMatches(club, tournamentId, players),
    (match) => match.roundId,
  );
  const rows = QUERIES.stages(db).all({ id: tournamentId });

  const roundsByStage = rows.map((stage) => QUERIES.rounds(db).all({ id: stage.id }));

  return rows.map((stage, index) => ({
    ...stage,
    roundsBefore: roundsByStage.slice(0, index).flat().length,
    participants: QUERIES.participants(db).all({ id: stage.id }),
    penalties: QUERIES.penalties(db).all({ id: stage.id }),
    rounds: required(roundsByStage[index]).map((round) => ({
      ...round,
      matches: matchesByRound.get(round.id) ?? [],
    })),
  }));
}

function readMatches({ db }: ClubData, id: number, playersBySide: PlayersBySide): StoredMatch[] {
  const sidesByMatch = Map.groupBy(
    QUERIES.sides(db)
      .all({ id })
      .map((side) => ({
        ...side,
        gamesWon: side.gamesWon ?? 0,
        players: playersBySide.get(side.id) ?? [],
      })),
    (side) => side.matchId,
  );

  return QUERIES.matches(db)
    .all({ id })
    .map((match) => ({
      ...match,
      state: match.state ?? 'blank',
      currentGame: match.currentGame ?? 1,
      sides: sidesByMatch.get(match.id) ?? [],
    }));
}

/** For the desk's own changes, which a finished tournament does not take. */
export function readOpenTournament(club: Club, tournamentId: number): StoredTournament {
  const tournament = readTournament(club, tournamentId);
  if (tournament.finished) refuse('tournament.finished');
  return tournament;
}
