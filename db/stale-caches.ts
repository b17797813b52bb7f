// Notes which matches and tournaments a transaction touches, so that no use case has to remember
// which caches to rebuild.
import type { Database } from 'better-sqlite3';
import { statementOf } from './prepared';

interface Dependency {
  readonly table: string;
  /** A query for the ids that a changed `ROW` of the table makes stale. */
  readonly ids: string;
  /** Where given, only an update of these columns matters. */
  readonly columns?: string;
  /** Its rows only ever come with another change that is noted, and an import has very many. */
  readonly skipsInserts?: true;
}

const ownTournament = 'SELECT ROW.tournament_id';
const stageTournament = 'SELECT tournament_id FROM stages WHERE id = ROW.stage_id';
const entrantTournament = 'SELECT tournament_id FROM entrants WHERE id = ROW.entrant_id';
const sideTournament = `
  SELECT tournament_id FROM sides JOIN matches ON matches.id = match_id WHERE sides.id = ROW.side_id`;

const DEPENDENCIES = {
  matches: [
    { table: 'matches', ids: 'SELECT ROW.id' },
    { table: 'sides', ids: 'SELECT ROW.match_id' },
    { table: 'games', ids: 'SELECT ROW.match_id' },
    { table: 'deals', ids: 'SELECT match_id FROM games WHERE id = ROW.game_id' },
    {
      table: 'rounds',
      columns: 'length, date',
      ids: 'SELECT id FROM matches WHERE round_id = ROW.id',
    },
    {
      table: 'tournaments',
      columns: 'rules, length, date',
      ids: 'SELECT id FROM matches WHERE tournament_id = ROW.id',
    },
  ],
  tournaments: [
    { table: 'tournaments', ids: 'SELECT ROW.id' },
    { table: 'stages', ids: ownTournament },
    { table: 'entrants', ids: ownTournament },
    { table: 'matches', ids: ownTournament },
    { table: 'rounds', ids: stageTournament },
    { table: 'stage_entrants', ids: stageTournament },
    { table: 'entrant_people', ids: entrantTournament },
    { table: 'players', ids: sideTournament, skipsInserts: true },
    { table: 'evenings', ids: ownTournament },
    { table: 'check_ins', ids: entrantTournament },
    { table: 'penalties', ids: entrantTournament },
  ],
} satisfies Record<string, Dependency[]>;

type Cached = keyof typeof DEPENDENCIES;

const EVENTS = [
  ['INSERT', 'new'],
  ['UPDATE', 'new'],
  ['DELETE', 'old'],
] as const;

export function watchCaches(sqlite: Database): void {
  for (const [cached, dependencies] of Object.entries<Dependency[]>(DEPENDENCIES)) {
    sqlite.exec(`CREATE TEMP TABLE stale_${cached} (id INTEGER)`);

    for (const { table, ids, columns, skipsInserts } of dependencies) {
      for (const [event, row] of EVENTS) {
        if (columns ? event !== 'UPDATE' : skipsInserts && event === 'INSERT') continue;
        sqlite.exec(`
          CREATE TEMP TRIGGER stale_${cached}_${event}_${table}
          AFTER ${event} ${columns ? `OF ${columns}` : ''} ON ${table} BEGIN
            INSERT INTO stale_${cached} ${ids.replaceAll('ROW', row)};
          END`);
      }
    }
  }
}

/** The matches touched since the last call that still exist. Their tournaments become stale. */
export function takeStaleMatches(sqlite: Database): number[] {
  sqlite.exec(`
    INSERT INTO stale_tournaments
    SELECT DISTINCT tournament_id FROM matches WHERE id IN stale_matches`);
  return takeStale(sqlite, 'matches');
}

export function takeStaleTournaments(sqlite: Database): number[] {
  return takeStale(sqlite, 'tournaments');
}

function takeStale(sqlite: Database, cached: Cached): number[] {
  const query = `SELECT id FROM ${cached} WHERE id IN stale_${cached} ORDER BY id`;
  const ids = statementOf<[], number>(sqlite, query).pluck().all();
  sqlite.exec(`DELETE FROM stale_${cached}`);
  return ids;
}
