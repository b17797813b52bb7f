// Which parts of the tournaments have changed since they were last read, so that a result in a
// tournament of 20,000 matches need not have the other 19,999 read again.
import type { Database } from 'better-sqlite3';
import { statementOf } from './prepared';

export interface Changes {
  readonly matchIds: ReadonlySet<number>;
  /** Anything of a tournament but its matches. */
  readonly isOutlineChanged: boolean;
}

const ofSide = 'SELECT match_id FROM sides WHERE id = ROW.side_id';

/** The way from a `ROW` to its match. */
const OF_A_MATCH = {
  matches: 'SELECT ROW.id',
  cached_matches: 'SELECT ROW.match_id',
  sides: 'SELECT ROW.match_id',
  cached_sides: ofSide,
  players: ofSide,
};
const OF_THE_OUTLINE = [
  'tournaments',
  'evenings',
  'check_ins',
  'entrants',
  'entrant_people',
  'stages',
  'stage_entrants',
  'penalties',
  'rounds',
];
const ROWS = { INSERT: ['new'], UPDATE: ['old', 'new'], DELETE: ['old'] };

/** More are read as quickly all together. */
const MOST_MATCHES = 1000;

const STATE = 'SELECT data_version, reading FROM pragma_data_version, last_reading';

export class TournamentChanges {
  private matchIds = new Set<number>();
  private isOutlineChanged = false;
  private isAllChanged = false;
  private dataVersion: number | undefined;
  /** Counts the readings inside a transaction. A rollback sets back its twin in the database. */
  private reading = 0;

  constructor(private readonly sqlite: Database) {
    sqlite.function('match_changed', (id: number | null) => {
      if (this.matchIds.size >= MOST_MATCHES) this.isAllChanged = true;
      else if (id !== null) this.matchIds.add(id);
    });
    sqlite.function('outline_changed', () => void (this.isOutlineChanged = true));
    sqlite.function('person_changed', () => void (this.isAllChanged = true));
    sqlite.exec('CREATE TEMP TABLE last_reading AS SELECT 0 AS reading');

    for (const [event, rows] of Object.entries(ROWS)) {
      const watch = (table: string, calls: string[]): unknown =>
        sqlite.exec(`
          CREATE TEMP TRIGGER changed_${event}_${table} AFTER ${event} ON ${table}
          BEGIN SELECT ${calls.join()}; END`);
      for (const [table, id] of Object.entries(OF_A_MATCH)) {
        watch(
          table,
          rows.map((row) => `match_changed((${id.replace('ROW', row)}))`),
        );
      }
      for (const table of OF_THE_OUTLINE) watch(table, ['outline_changed()']);
      if (event !== 'INSERT') watch('people', ['person_changed()']);
    }
  }

  /** Call it before each reading. Gives nothing where anything may have changed since the last. */
  take(): Changes | undefined {
    const { sqlite, matchIds, isOutlineChanged } = this;
    const [dataVersion, reading = 0] = statementOf<[], number[]>(sqlite, STATE).raw().get() ?? [];
    const isKnown = dataVersion === this.dataVersion && reading === this.reading;
    const changes = isKnown && !this.isAllChanged ? { matchIds, isOutlineChanged } : undefined;

    [this.dataVersion, this.reading] = [dataVersion, reading];
    [this.matchIds, this.isOutlineChanged, this.isAllChanged] = [new Set(), false, false];
    // What is read now may be rolled back, and no trigger would tell.
    if (sqlite.inTransaction && (!changes || isOutlineChanged || matchIds.size > 0)) {
      statementOf(sqlite, 'UPDATE last_reading SET reading = ?').run(++this.reading);
    }
    return changes;
  }
}
