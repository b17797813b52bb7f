import type { Club } from '#club/club';
import type { EventKind, DataTable } from '#engine/exchange/vocabulary';
import type { Translator } from '#language/translator';
import type { Report } from './report';
import { seasonReport } from './season';
import { resultsTable, tournamentReport } from './tournament';
import { crossTables, entrantsTable } from './tournament-pages';

type Reader<T> = (club: Club, id: number, words: Translator) => T;

interface EventReader {
  /** What is sent to the members: always the whole event. */
  readonly report: Reader<Report>;
  /** What a spreadsheet gets, where that is not the report's own tables. */
  readonly tables?: Reader<DataTable[]>;
}

export const EVENTS: Record<EventKind, EventReader> = {
  season: { report: seasonReport },
  tournament: { report: tournamentReport },
  results: { report: tournamentReport, tables: (...event) => [resultsTable(...event)] },
  entrants: { report: tournamentReport, tables: (...event) => [entrantsTable(...event)] },
  'cross-table': { report: tournamentReport, tables: crossTables },
};
