// The matches behind the tables: all of them, one entrant's, or as a cross table.
import type { Club } from '#club/club';
import { required, type Message } from '#engine/refusal';
import { groupTables } from '#engine/tournament/groups';
import { leadOf } from '#engine/tournament/standings';
import { leadingCriterion, type LeadingCriterion } from '#engine/tournament/standings-rules';
import { engineStage, stagesCountedIn } from '../engine-input';
import type { TournamentRef } from '../lookup';
import { drawnStages, entrantsOf, entrantsOfSide, shownNumber } from '../progress';
import {
  readTournament,
  type StoredSide,
  type StoredStage,
  type StoredTournament,
} from '../stored';
import { describeEntrantIn, headingOf, type EntrantName, type Heading } from './heading';
import { StageDescriber, type MatchView, type SideView } from './match';
import { stagesWithTables, tableTitle } from './stages';

export interface ResultsView {
  readonly tournament: Heading;
  readonly rounds: readonly {
    readonly id: number;
    readonly name: Message;
    readonly date: string | null;
    /** Byes and rests too. */
    readonly matches: readonly MatchView[];
  }[];
}

/** One meeting, from the side of the row. */
export interface Meeting {
  readonly matchId: number;
  readonly round: number;
  readonly status: MatchView['status'];
  readonly outcome: SideView['outcome'];
  /** Null where only the winner is known, or nothing yet. */
  readonly scores: readonly [own: number, other: number] | null;
}

export interface CrossTable {
  readonly group: number | null;
  /** Null where it is the only one. */
  readonly title: Message | null;
  /** In the order of the standings; the columns are in the same order. */
  readonly rows: readonly {
    readonly entrant: EntrantName;
    readonly rank: number;
    readonly points: number;
    /** The figure that the ranking goes by first. */
    readonly lead: number;
    readonly cells: readonly (readonly Meeting[])[];
  }[];
}

export interface CrossTableView {
  readonly tournament: Heading;
  readonly rankBy: LeadingCriterion;
  readonly tables: readonly CrossTable[];
}

/** Every round's matches or, given an entrant, only theirs. */
export function resultsView(
  club: Club,
  { tournamentId, entrantId }: TournamentRef & { entrantId?: number },
): ResultsView {
  const tournament = readTournament(club, tournamentId);
  const rounds = drawnStages(tournament).flatMap((stage) => {
    const describer = new StageDescriber(tournament, stage);
    return stage.rounds.map((round) => ({
      id: round.id,
      name: describer.roundName(round),
      date: round.date,
      matches: round.matches
        .filter((match) => entrantId === undefined || entrantsOf(match).includes(entrantId))
        .map((match) => describer.match(round, match)),
    }));
  });
  return {
    tournament: headingOf(tournament),
    rounds: rounds.filter((round) => round.matches.length > 0),
  };
}

export function crossTableView(club: Club, { tournamentId }: TournamentRef): CrossTableView {
  const tournament = readTournament(club, tournamentId);
  const shown = stagesWithTables(drawnStages(tournament));
  const tables = shown.flatMap((stage) => crossTablesOf(tournament, shown, stage));
  const rankBy = leadingCriterion(tournament.standingsRules);
  return { tournament: headingOf(tournament), rankBy, tables };
}

function crossTablesOf(
  tournament: StoredTournament,
  shown: readonly StoredStage[],
  stage: StoredStage,
): CrossTable[] {
  const meetings = meetingsIn(tournament, stage);
  return groupTables(engineStage(tournament, stage)).map(({ group, rows }) => ({
    group,
    title: group === null && shown.length === 1 ? null : tableTitle(shown, stage, group),
    rows: rows.map(({ entrant, rank, ...totals }) => ({
      entrant: describeEntrantIn(tournament, entrant),
      rank,
      points: totals.points,
      lead: leadOf(totals, { rules: tournament.standingsRules }),
      cells: rows.map((other) => meetings.get(`${entrant} ${other.entrant}`) ?? []),
    })),
  }));
}

/** By "own opponent", with those of the stages whose points it carries on. */
function meetingsIn(tournament: StoredTournament, last: StoredStage): Map<string, Meeting[]> {
  const meetings = new Map<string, Meeting[]>();
  const rounds = stagesCountedIn(tournament, last).flatMap((stage) => {
    const describer = new StageDescriber(tournament, stage);
    return stage.rounds.map((round) => ({
      round,
      number: shownNumber(stage, round.number),
      describer,
    }));
  });
  for (const { round, number, describer } of rounds) {
    for (const match of round.matches) {
      const { status, sides } = describer.match(round, match);
      for (const own of match.sides) {
        for (const other of match.sides.filter((side) => side !== own)) {
          const { outcome } = required(sides[own.position]);
          const scores = status === 'finished' ? scoresOf(own, other) : null;
          const meeting = { matchId: match.id, round: number, status, outcome, scores };
          for (const key of keysOf(entrantsOfSide(own), entrantsOfSide(other))) {
            meetings.set(key, [...(meetings.get(key) ?? []), meeting]);
          }
        }
      }
    }
  }
  return meetings;
}

function keysOf(own: readonly number[], others: readonly number[]): string[] {
  return own.flatMap((id) => others.map((other) => `${id} ${other}`));
}

function scoresOf(own: StoredSide, other: StoredSide): Meeting['scores'] {
  return own.score === null || other.score === null ? null : [own.score, other.score];
}
