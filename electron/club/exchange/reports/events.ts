import type { Club } from '#club/club';
import type { EventKind, DataTable } from '#engine/exchange/vocabulary';
import type { Translator } from '#language/translator';
import type { Report } from './report';
import { seasonReport, seasonTables } from './season';
import { tournamentReport } from './tournament';
import { crossTables, entrantsTable, importableResults } from './tournament-pages';

type Reader<T> = (club: Club, id: number, words: Translator) => T;

interface EventReader {
  /** What is sent to the members: always the whole event. */
  readonly report: Reader<Report>;
  /** What a spreadsheet gets, where that is not the report's own tables. */
  readonly tables?: Reader<DataTable[]>;
}

export const EVENTS: Record<EventKind, EventReader> = {
  season: { report: seasonReport, tables: seasonTables },
  tournament: {
    report: tournamentReport,
    tables: (...event) => [
      ...tournamentReport(...event).sections.slice(0, -1),
      importableResults(...event),
    ],
  },
  results: { report: tournamentReport, tables: (...event) => [importableResults(...event)] },
  entrants: { report: tournamentReport, tables: (...event) => [entrantsTable(...event)] },
  'cross-table': { report: tournamentReport, tables: crossTables },
};
