// The one table that the screen, the hall, print, export and the command line all show.
import type { Club } from '#club/club';
import { directionOf, measureOf } from '#engine/games/rules';
import { message, required, type Message } from '#engine/refusal';
import { groupTables } from '#engine/tournament/groups';
import { decidingStages } from '#engine/tournament/overall';
import { placesAmong } from '#engine/tournament/prizes';
import { neverCame, withLotsShown } from '#engine/tournament/qualifiers';
import { leadOf, standings, type StandingsRow } from '#engine/tournament/standings';
import { toTwoDecimals } from '#engine/tournament/tiebreaks';
import {
  leadingCriterion,
  type LeadingCriterion,
  type Tiebreak,
} from '#engine/tournament/standings-rules';
import type { StageFormat } from '#engine/tournament/vocabulary';
import { engineStage, resultsOf } from '../engine-input';
import { categoriesOf, entrantsInCategory } from '../entry-rules';
import { hasKeptPlaces, isFinalOrder } from '../final-order';
import { qualifiedAgain, qualifiedFrom } from '../going-on';
import type { TournamentRef } from '../lookup';
import { rankingOf } from '../places';
import { drawnStages, isBegun, isOpen, matchesOf, stageAfter } from '../progress';
import { readTournament, type StoredStage, type StoredTournament } from '../stored';
import { describeEntrantIn, headingOf, type EntrantName, type Heading } from './heading';
import { hasTable, reasonsOver, stagesWithTables, tableTitle } from './stages';

export interface StandingsLine extends StandingsRow, Omit<EntrantName, 'id'> {
  /** The figure that the ranking goes by first. */
  readonly lead: number;
  /** Has gone on to the next stage or, before its draw, would as things stand. */
  readonly qualifies: boolean;
  /** What the figures do not show: a lot between groups, a side passed over, a rest made up. */
  readonly remark: Message | null;
}

export interface StandingsTable {
  readonly stageId: number;
  readonly format: StageFormat;
  /** Null in a stage without groups. */
  readonly group: number | null;
  readonly title: Message;
  readonly rows: readonly StandingsLine[];
}

export interface StandingsView {
  readonly tournament: Heading;
  readonly rankBy: LeadingCriterion;
  readonly tiebreaks: readonly Tiebreak[];
  /** Everyone, by their place in the whole tournament. Empty before the start. */
  readonly rows: readonly StandingsLine[];
  /** Each group or table, those of the latest stage first. Empty where `rows` says it all. */
  readonly tables: readonly StandingsTable[];
  /** Each category's own ranking: its entrants, in the order of `rows`. */
  readonly categories: readonly {
    readonly name: string;
    readonly rows: readonly StandingsLine[];
  }[];
  /** The places come from how far each went, and not from one table. */
  readonly byBracket: boolean;
  /** Only the places are known, and perhaps their points. */
  readonly isFinalOrder: boolean;
}

export function standingsView(club: Club, { tournamentId }: TournamentRef): StandingsView {
  const tournament = readTournament(club, tournamentId);
  const drawn = drawnStages(tournament).map((stage) => ({ stage, matches: resultsOf(stage) }));
  const stages = decidingStages(drawn, tournament.finished).map(({ stage }) => stage);
  const shown = stagesWithTables(stages);
  const tables = shown.flatMap((stage) => tablesOf(tournament, shown, stage));
  const byBracket = shown.length > 1 || !stages.every(hasTable);
  const only = !byBracket && tables.length === 1 ? tables[0] : undefined;
  const rows = inOrderOfPlaces(tournament, only?.rows ?? totals(tournament, stages));

  return {
    tournament: headingOf(tournament),
    rankBy: leadingCriterion(tournament.standingsRules),
    tiebreaks: tournament.standingsRules.tiebreaks,
    rows,
    categories: categoryRankings(tournament, rows),
    tables: only ? [] : tables,
    byBracket,
    isFinalOrder: isFinalOrder(tournament),
  };
}

function categoryRankings(
  tournament: StoredTournament,
  rows: readonly StandingsLine[],
): StandingsView['categories'] {
  const lines = new Map(rows.map((row) => [row.entrant, row]));
  const ranking = rows.map(({ entrant, rank }) => ({ entrant, place: rank }));
  return categoriesOf(tournament).flatMap((name) => {
    const members = new Set(entrantsInCategory(tournament, name).map(({ id }) => id));
    const own = placesAmong(ranking, (id) => members.has(id)).map(({ entrant, place }) => {
      const line = required(lines.get(entrant));
      const reason = message('ranking.overallPlace', { place: line.rank });
      return { ...line, rank: place, reason, decidedBy: null };
    });
    return own.length > 0 ? { name, rows: own } : [];
  });
}

function tablesOf(
  tournament: StoredTournament,
  shown: readonly StoredStage[],
  stage: StoredStage,
): StandingsTable[] {
  const input = engineStage(tournament, stage);
  const drawn = new Set(tournament.stages[stage.number]?.participants.map((p) => p.entrantId));
  const { through, remarks } = qualifying(tournament, stage, drawn);
  const isShown = drawn.size > 0 && tournament.origin === 'app';
  const isCut = stage.qualifiers !== null || tournament.origin !== 'app';
  return groupTables(isShown ? withLotsShown(input, drawn) : input).map(({ group, rows }) => ({
    stageId: stage.id,
    format: stage.format,
    group,
    title: tableTitle(shown, stage, group),
    rows: rows.map((row) =>
      lineOf(tournament, row, isCut && through.has(row.entrant), remarks.get(row.entrant)),
    ),
  }));
}

/** Who has gone on or, before the draw, is sure to as things stand; and what needs saying. */
function qualifying(
  tournament: StoredTournament,
  stage: StoredStage,
  drawn: ReadonlySet<number>,
): { through: ReadonlySet<number>; remarks: ReadonlyMap<number, Message> } {
  const remarks = new Map<number, Message>();
  const remark = (ids: readonly number[], key: KeyUnder<'tournament.remarks'>): void => {
    for (const id of ids) remarks.set(id, message(`tournament.remarks.${key}`));
  };
  const next = stageAfter(tournament, stage);
  const isDecisive = stage.qualifiers !== null || (next !== undefined && !hasTable(next));
  const hasCut = isDecisive && (drawn.size > 0 || matchesOf(stage).some(isBegun));
  if (!hasCut || tournament.origin !== 'app') return { through: drawn, remarks };

  const entered = stage.participants.map(({ entrantId }) => entrantId);
  const absent = entered.filter(neverCame(resultsOf(stage))).filter((id) => !drawn.has(id));
  remark(absent, 'passedOver');
  if (drawn.size > 0) {
    const { tiedAcrossGroups, tiedAtCut } = qualifiedAgain(tournament, stage, drawn);
    for (const id of tiedAcrossGroups) {
      remark(
        [id],
        !drawn.has(id) ? 'outByLot' : tiedAtCut.includes(id) ? 'inByLot' : 'seededByLot',
      );
    }
    return { through: drawn, remarks };
  }

  const { seeded, tiedAtCut } = qualifiedFrom(tournament, stage);
  if (!matchesOf(stage).some(isOpen) && !tournament.finished) remark(tiedAtCut, 'lotToCome');
  return { through: new Set(seeded.filter((id) => !tiedAtCut.includes(id))), remarks };
}

/** Every stage added together. The reason for a place is then how far the entrant went. */
function totals(tournament: StoredTournament, stages: readonly StoredStage[]): StandingsLine[] {
  const [first] = stages;
  if (!first) return isFinalOrder(tournament) ? linesAsTyped(tournament) : [];
  const input = engineStage(tournament, first);
  const entrants = [...new Map(input.entrants.map((entrant) => [entrant.id, entrant])).values()];
  const matches = stages
    .flatMap((stage) => resultsOf(stage, tournament.finished))
    .filter(({ sides }) => sides.every((side) => side.entrants[0]));
  const reasons = reasonsOver(tournament, stages);

  // A side that is knocked out, or is in a smaller group, has not missed the other rounds.
  const rules = { ...input.rules, scoresAsWritten: true };
  return standings({ ...input, rules, entrants, matches }).map((row) => {
    const reason = reasons.get(row.entrant) ?? null;
    return lineOf(tournament, { ...row, decidedBy: null, reason });
  });
}

function linesAsTyped(tournament: StoredTournament): StandingsLine[] {
  const { standingsRules: rules, entrants } = tournament;
  const game = { measure: measureOf(tournament.rules), direction: directionOf(tournament.rules) };
  return standings({ entrants: [...entrants.values()], matches: [], rules, ...game }).map((row) => {
    const points = entrants.get(row.entrant)?.finalPoints ?? 0;
    return lineOf(tournament, { ...row, points, decidedBy: null, reason: null });
  });
}

function inOrderOfPlaces(
  tournament: StoredTournament,
  lines: readonly StandingsLine[],
): StandingsLine[] {
  const byEntrant = new Map(lines.map((line) => [line.entrant, line]));
  const named = [...tournament.entrants.values()].filter((entrant) => entrant.jointWinner);
  const reason = message(`tournament.why.${named.length > 1 ? 'joint' : 'named'}`);
  const asExported = hasKeptPlaces(tournament) && {
    decidedBy: null,
    reason: message('exchange.report.asExported'),
  };
  return rankingOf(tournament).map(({ entrant, place, placed }) => ({
    ...required(byEntrant.get(entrant)),
    ...asExported,
    ...(named.some(({ id }) => id === entrant) && { decidedBy: null, reason }),
    ...(!placed && tournament.finished && { remark: message('tournament.remarks.neverPlayed') }),
    rank: place,
  }));
}

function lineOf(
  tournament: StoredTournament,
  row: StandingsRow,
  qualifies = false,
  remark = madeUpRemark(tournament, row),
): StandingsLine {
  const { name, teamName, people, homeClub, withdrawn } = describeEntrantIn(
    tournament,
    row.entrant,
  );
  const lead = leadOf(row, { rules: tournament.standingsRules });
  return { ...row, name, teamName, people, homeClub, withdrawn, lead, qualifies, remark };
}

/** What counts in a row without having been played for. */
function madeUpRemark(
  { standingsRules }: StoredTournament,
  { madeUp: { rests, points }, estimated: { average, worst } }: StandingsRow,
): Message | null {
  if (leadingCriterion(standingsRules) === 'points') {
    const params = { count: rests, points: toTwoDecimals(points) };
    return rests > 0 ? message('tournament.remarks.madeUp', params) : null;
  }
  const averaged = message('ranking.remarks.average', { count: rests + average });
  const missed = message('ranking.remarks.worst', { count: worst });
  if (rests + average === 0) return worst > 0 ? missed : null;
  return worst > 0 ? { ...message('ranking.remarks.both'), parts: { averaged, missed } } : averaged;
}
