// Everything stored about one tournament, read in a handful of indexed queries. Views and use
// cases all start from this record.
import { asc, eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { people } from '#db/schema/club';
import { matches, sides } from '#db/schema/matches';
import { cachedMatches, cachedSides, type MatchState } from '#db/schema/sheets';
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
import { refuse } from '#engine/refusal';
import type { Feats } from '#engine/sheet/feats';

export type TournamentRow = typeof tournaments.$inferSelect;
export type PersonRow = typeof people.$inferSelect;
export type EveningRow = typeof evenings.$inferSelect;
export type PenaltyRow = typeof penalties.$inferSelect;
export type Participant = typeof stageEntrants.$inferSelect;

export type EntrantRecord = typeof entrants.$inferSelect & {
  readonly people: readonly PersonRow[];
  /** Checked in for the latest evening. Where no evenings are kept, everyone is. */
  readonly present: boolean;
};

export type SideRecord = typeof sides.$inferSelect &
  Omit<typeof cachedSides.$inferSelect, 'sideId' | keyof Feats>;

export type MatchRecord = typeof matches.$inferSelect & {
  readonly state: MatchState;
  readonly sides: readonly SideRecord[];
};

export type RoundRecord = typeof rounds.$inferSelect & { readonly matches: readonly MatchRecord[] };

export type StageRecord = typeof stages.$inferSelect & {
  /** In order of seed; empty until the stage is drawn. */
  readonly participants: readonly Participant[];
  readonly rounds: readonly RoundRecord[];
  readonly penalties: readonly PenaltyRow[];
};

export type TournamentRecord = TournamentRow & {
  /** By id, in order of seed. */
  readonly entrants: ReadonlyMap<number, EntrantRecord>;
  readonly stages: readonly StageRecord[];
  readonly evenings: readonly EveningRow[];
};

export function readTournament(club: Club, tournamentId: number): TournamentRecord {
  const tournament =
    club.db.select().from(tournaments).where(eq(tournaments.id, tournamentId)).get() ??
    refuse('tournament.gone');
  const held = club.db
    .select()
    .from(evenings)
    .where(eq(evenings.tournamentId, tournamentId))
    .orderBy(asc(evenings.id))
    .all();

  return {
    ...tournament,
    evenings: held,
    entrants: readEntrants(club, tournamentId, held.at(-1)),
    stages: readStages(club, tournamentId),
  };
}

function readEntrants(
  club: Club,
  tournamentId: number,
  evening: EveningRow | undefined,
): Map<number, EntrantRecord> {
  const entered = eq(entrants.tournamentId, tournamentId);
  const lineUps = Map.groupBy(
    club.db
      .select({ entrantId: entrants.id, person: people })
      .from(entrants)
      .innerJoin(entrantPeople, eq(entrantPeople.entrantId, entrants.id))
      .innerJoin(people, eq(people.id, entrantPeople.personId))
      .where(entered)
      .orderBy(asc(entrantPeople.position))
      .all(),
    (row) => row.entrantId,
  );
  const present = evening && checkedIn(club, evening);
  const rows = club.db
    .select()
    .from(entrants)
    .where(entered)
    .orderBy(asc(entrants.seed), asc(entrants.id))
    .all();

  return new Map(
    rows.map((entrant) => [
      entrant.id,
      {
        ...entrant,
        people: lineUps.get(entrant.id)?.map((row) => row.person) ?? [],
        present: present?.has(entrant.id) ?? true,
      },
    ]),
  );
}

function checkedIn(club: Club, evening: EveningRow): Set<number> {
  const rows = club.db.select().from(checkIns).where(eq(checkIns.eveningId, evening.id)).all();
  return new Set(rows.map((row) => row.entrantId));
}

function readStages(club: Club, tournamentId: number): StageRecord[] {
  const matchesByRound = Map.groupBy(readMatches(club, tournamentId), (match) => match.roundId);
  const rows = club.db
    .select()
    .from(stages)
    .where(eq(stages.tournamentId, tournamentId))
    .orderBy(asc(stages.number))
    .all();

  return rows.map((stage) => ({
    ...stage,
    participants: club.db
      .select()
      .from(stageEntrants)
      .where(eq(stageEntrants.stageId, stage.id))
      .orderBy(asc(stageEntrants.seed))
      .all(),
    penalties: club.db.select().from(penalties).where(eq(penalties.stageId, stage.id)).all(),
    rounds: club.db
      .select()
      .from(rounds)
      .where(eq(rounds.stageId, stage.id))
      .orderBy(asc(rounds.number))
      .all()
      .map((round) => ({ ...round, matches: matchesByRound.get(round.id) ?? [] })),
  }));
}

function readMatches(club: Club, tournamentId: number): MatchRecord[] {
  const played = eq(matches.tournamentId, tournamentId);
  const sidesByMatch = Map.groupBy(
    club.db
      .select({ side: sides, result: cachedSides })
      .from(matches)
      .innerJoin(sides, eq(sides.matchId, matches.id))
      .leftJoin(cachedSides, eq(cachedSides.sideId, sides.id))
      .where(played)
      .orderBy(asc(sides.position))
      .all()
      .map(({ side, result }) => ({
        ...side,
        place: result?.place ?? null,
        score: result?.score ?? null,
        runningScore: result?.runningScore ?? null,
        gamesWon: result?.gamesWon ?? 0,
      })),
    (side) => side.matchId,
  );

  return club.db
    .select({ match: matches, state: cachedMatches.state })
    .from(matches)
    .leftJoin(cachedMatches, eq(cachedMatches.matchId, matches.id))
    .where(played)
    .orderBy(asc(matches.position), asc(matches.id))
    .all()
    .map(({ match, state }) => ({
      ...match,
      state: state ?? 'blank',
      sides: sidesByMatch.get(match.id) ?? [],
    }));
}

/** For the desk's own changes, which a finished tournament does not take. */
export function readOpenTournament(club: Club, tournamentId: number): TournamentRecord {
  const tournament = readTournament(club, tournamentId);
  if (tournament.finished) refuse('tournament.finished');
  return tournament;
}
