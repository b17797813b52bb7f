// The one table that the screen, the hall, print, export and the command line all show.
import type { Club } from '#club/club';
import { required, type Message } from '#engine/refusal';
import { isEntrant } from '#engine/tournament/bracket';
import { groupTables } from '#engine/tournament/groups';
import { standings, type StandingsRow } from '#engine/tournament/standings';
import type { StageFormat, Tiebreak } from '#engine/tournament/vocabulary';
import { engineStage, resultsOf } from '../engine-input';
import { slotsOf } from '../follow-bracket';
import type { TournamentRef } from '../lookup';
import { qualifiedFrom } from '../next-draw';
import { placesOf } from '../places';
import { drawnStages, isBegun, matchesOf, scheduleOf } from '../progress';
import { readTournament, type StoredStage, type StoredTournament } from '../stored';
import { describeEntrantIn, headingOf, type EntrantName, type Heading } from './heading';

export interface StandingsLine extends StandingsRow, Omit<EntrantName, 'id'> {
  /** Has gone on to the next stage or, before its draw, would as things stand. */
  readonly qualifies: boolean;
}

export interface StandingsTable {
  readonly stageId: number;
  readonly format: StageFormat;
  /** Null in a stage without groups. */
  readonly group: number | null;
  readonly rows: readonly StandingsLine[];
}

export interface StandingsView {
  readonly tournament: Heading;
  readonly tiebreaks: readonly Tiebreak[];
  /** Everyone, by their place in the whole tournament. Empty before the start. */
  readonly rows: readonly StandingsLine[];
  /** Each group, or the table before a knockout. Empty where `rows` says it all. */
  readonly tables: readonly StandingsTable[];
  /** The places come from a bracket, and not from table points. */
  readonly byBracket: boolean;
}

export function standingsView(club: Club, { tournamentId }: TournamentRef): StandingsView {
  const tournament = readTournament(club, tournamentId);
  const stages = drawnStages(tournament);
  const tables = stages
    .filter((stage) => scheduleOf(stage) !== 'bracket')
    .flatMap((stage) => tablesOf(tournament, stage));
  const bracket = stages.find((stage) => scheduleOf(stage) === 'bracket');
  const only = !bracket && tables.length === 1 ? tables[0] : undefined;

  return {
    tournament: headingOf(tournament),
    tiebreaks: tournament.standingsRules.tiebreaks,
    rows: inOrderOfPlaces(tournament, only?.rows ?? totals(tournament, stages, bracket)),
    tables: only ? [] : tables,
    byBracket: bracket !== undefined,
  };
}

function tablesOf(tournament: StoredTournament, stage: StoredStage): StandingsTable[] {
  const through = new Set(goingThrough(tournament, stage));
  return groupTables(engineStage(tournament, stage)).map(({ group, rows }) => ({
    stageId: stage.id,
    format: stage.format,
    group,
    rows: rows.map((row) => lineOf(tournament, row, through.has(row.entrant))),
  }));
}

function goingThrough(tournament: StoredTournament, stage: StoredStage): readonly number[] {
  const drawn = tournament.stages[stage.number]?.participants ?? [];
  if (drawn.length > 0) return drawn.map(({ entrantId }) => entrantId);
  if (stage.qualifiers === null || !matchesOf(stage).some(isBegun)) return [];
  return qualifiedFrom(tournament, stage, stage.qualifiers).seeded;
}

/** Every stage added together. The reason for a place is then how far the entrant went. */
function totals(
  tournament: StoredTournament,
  stages: readonly StoredStage[],
  bracket: StoredStage | undefined,
): StandingsLine[] {
  const [first] = stages;
  if (!first) return [];
  const input = engineStage(tournament, first);
  const entrants = [...new Map(input.entrants.map((entrant) => [entrant.id, entrant])).values()];
  const matches = stages
    .flatMap(resultsOf)
    .filter(({ sides }) => sides.every((side) => side.entrants[0]));
  const reasons = bracket ? bracketReasons(tournament, bracket) : undefined;
  const otherwise: Message = {
    key: `tournament.why.${bracket ? 'notQualified' : 'byGroup'}`,
    params: {},
  };

  return standings({ ...input, entrants, matches }).map((row) => {
    const reason = reasons?.get(row.entrant) ?? otherwise;
    return lineOf(tournament, { ...row, decidedBy: null, reason }, false);
  });
}

function bracketReasons(tournament: StoredTournament, stage: StoredStage): Map<number, Message> {
  const reasons = new Map<number, Message>();
  for (const slot of slotsOf(engineStage(tournament, stage)).values()) {
    for (const side of slot.state === 'bye' ? [] : slot.sides) {
      if (!isEntrant(side)) continue;
      const how = slot.winner === 'undecided' ? 'toPlay' : slot.winner === side ? 'won' : 'lost';
      const isLast = slot.section === 'final' || slot.name.key.endsWith('.final');
      const where = slot.section === 'third-place' ? 'ThirdPlace' : isLast ? 'Final' : 'Round';
      reasons.set(side, { key: `tournament.why.${how}${where}`, params: { round: slot.round } });
    }
  }
  return reasons;
}

function inOrderOfPlaces(
  tournament: StoredTournament,
  lines: readonly StandingsLine[],
): StandingsLine[] {
  const byEntrant = new Map(lines.map((line) => [line.entrant, line]));
  const shared = { decidedBy: null, reason: { key: 'tournament.why.joint', params: {} } } as const;
  return placesOf(tournament).map(({ entrant, place }) => ({
    ...required(byEntrant.get(entrant)),
    ...(tournament.entrants.get(entrant)?.jointWinner && shared),
    rank: place,
  }));
}

function lineOf(
  tournament: StoredTournament,
  row: StandingsRow,
  qualifies: boolean,
): StandingsLine {
  const { name, teamName, people, withdrawn } = describeEntrantIn(tournament, row.entrant);
  return { ...row, name, teamName, people, withdrawn, qualifies };
}
