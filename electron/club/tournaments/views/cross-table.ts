// Who has met whom, and how it ended.
import type { Club } from '#club/club';
import { required, type Message } from '#engine/refusal';
import { groupTables } from '#engine/tournament/groups';
import { leadOf } from '#engine/tournament/standings';
import { leadingCriterion, type LeadingCriterion } from '#engine/tournament/standings-rules';
import { engineStage, stagesCountedIn } from '../engine-input';
import type { TournamentRef } from '../lookup';
import { drawnStages, entrantsOfSide, shownNumber } from '../progress';
import {
  readTournament,
  type StoredSide,
  type StoredStage,
  type StoredTournament,
} from '../stored';
import { describeEntrantIn, headingOf, type EntrantName, type Heading } from './heading';
import { outcomeOf, StageDescriber, type MatchView, type SideView } from './match';
import { stagesWithTables, tableTitle } from './stages';

/** One meeting, from the side of the row. */
export interface Meeting {
  readonly matchId: number;
  readonly round: number;
  readonly status: MatchView['status'];
  readonly outcome: SideView['outcome'];
  /** Null where only the winner is known, or nothing yet. */
  readonly scores: readonly [own: number, other: number] | null;
}

interface Line {
  readonly entrant: EntrantName;
  readonly rank: number;
  readonly points: number;
  /** The figure that the ranking goes by first. */
  readonly lead: number;
}

export interface MeetingsLine extends Line {
  /** In the order of play. `opponent` is an index into the table's rows. */
  readonly meetings: readonly (Meeting & { readonly opponent: number })[];
  /** The rounds that it won by a bye. */
  readonly byes: readonly number[];
}

interface GridLine extends Line {
  /** In the same order as the rows. */
  readonly cells: readonly (readonly Meeting[])[];
}

export interface CrossTable<Row = MeetingsLine> {
  readonly group: number | null;
  /** Null where it is the only one. */
  readonly title: Message | null;
  /** In the order of the standings. */
  readonly rows: readonly Row[];
}

export interface CrossTableView<Row = MeetingsLine> {
  readonly tournament: Heading;
  readonly rankBy: LeadingCriterion;
  readonly tables: readonly CrossTable<Row>[];
}

/** Only those who have met, so it grows with the matches and not with the square of the entrants. */
export function meetingsView(club: Club, { tournamentId }: TournamentRef): CrossTableView {
  const tournament = readTournament(club, tournamentId);
  const shown = stagesWithTables(drawnStages(tournament));
  const tables = shown.flatMap((stage) => crossTablesOf(tournament, shown, stage));
  const rankBy = leadingCriterion(tournament.standingsRules);
  return { tournament: headingOf(tournament), rankBy, tables };
}

/** One list for all the empty cells, which are a million in a Swiss of a thousand. */
const NEVER_MET: readonly Meeting[] = [];

/** A cell for every two entrants. */
export function crossTableView(club: Club, input: TournamentRef): CrossTableView<GridLine> {
  const view = meetingsView(club, input);
  const tables = view.tables.map((table) => ({
    ...table,
    rows: table.rows.map(({ meetings, ...line }) => {
      const cells = table.rows.map(() => NEVER_MET);
      for (const { opponent, ...meeting } of meetings) {
        cells[opponent] = [...required(cells[opponent]), meeting];
      }
      return { ...line, cells };
    }),
  }));
  return { ...view, tables };
}

function crossTablesOf(
  tournament: StoredTournament,
  shown: readonly StoredStage[],
  stage: StoredStage,
): CrossTable[] {
  const byEntrant = Map.groupBy(encountersIn(tournament, stage), ({ own }) => own);
  const byes = Map.groupBy(byesIn(tournament, stage), ({ entrant }) => entrant);
  return groupTables(engineStage(tournament, stage)).map(({ group, rows }) => {
    const lineOf = new Map(rows.map(({ entrant }, line) => [entrant, line]));
    return {
      group,
      title: group === null && shown.length === 1 ? null : tableTitle(shown, stage, group),
      rows: rows.map(({ entrant, rank, ...totals }) => ({
        entrant: describeEntrantIn(tournament, entrant),
        rank,
        points: totals.points,
        lead: leadOf(totals, { rules: tournament.standingsRules }),
        byes: byes.get(entrant)?.map(({ round }) => round) ?? [],
        meetings: (byEntrant.get(entrant) ?? []).flatMap(({ other, meeting }) => {
          const opponent = lineOf.get(other);
          return opponent === undefined ? [] : { ...meeting, opponent };
        }),
      })),
    };
  });
}

/** By the ids of two entrants. With those of the stages whose points `last` carries on. */
function* encountersIn(
  tournament: StoredTournament,
  last: StoredStage,
): Generator<{ own: number; other: number; meeting: Meeting }> {
  for (const stage of stagesCountedIn(tournament, last)) {
    const describer = new StageDescriber(tournament, stage);
    for (const round of stage.rounds) {
      const number = shownNumber(stage, round.number);
      for (const match of round.matches) {
        const status = describer.statusOf(round, match);
        for (const [ours, theirs] of opposed(match.sides)) {
          const outcome = outcomeOf(match, ours.position);
          const scores = status === 'finished' ? scoresOf(ours, theirs) : null;
          const meeting = { matchId: match.id, round: number, status, outcome, scores };
          for (const own of entrantsOfSide(ours)) {
            for (const other of entrantsOfSide(theirs)) yield { own, other, meeting };
          }
        }
      }
    }
  }
}

function byesIn(
  tournament: StoredTournament,
  last: StoredStage,
): { entrant: number; round: number }[] {
  return stagesCountedIn(tournament, last).flatMap((stage) =>
    stage.rounds.flatMap(({ number, matches }) =>
      matches
        .filter(({ kind }) => kind === 'bye')
        .flatMap(({ sides }) => sides.flatMap(entrantsOfSide))
        .map((entrant) => ({ entrant, round: shownNumber(stage, number) })),
    ),
  );
}

function opposed(sides: readonly StoredSide[]): (readonly [StoredSide, StoredSide])[] {
  return sides.flatMap((own) =>
    sides.filter((other) => other !== own).map((other) => [own, other] as const),
  );
}

function scoresOf(own: StoredSide, other: StoredSide): Meeting['scores'] {
  return own.score === null || other.score === null ? null : [own.score, other.score];
}
