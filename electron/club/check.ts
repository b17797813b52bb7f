// Whether a club's file makes sense. All that needs writing is done to a copy in memory.
import path from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { checkFile, readWithoutWriting, type FileSummary } from '#db/check';
import { openImage, readFormatVersion, refuseIfDamaged, using, type Db } from '#db/connection';
import { leanImageOf } from '#db/lean-copy';
import { migrate, MIGRATIONS } from '#db/migrate';
import { digestOf, hasPictures, pictureBytes, shownDigests } from '#db/picture-files';
import { matches } from '#db/schema/matches';
import { countUnreadableValues } from '#db/unreadable-values';
import { chunks, sum } from '#engine/lists';
import { refuse, type RefusalData } from '#engine/refusal';
import { sharedPicture } from './backups/shared-pictures';
import { rebuildCaches } from './caches';
import { readSheets, SHEETS_AT_ONCE } from './sheets/stored';

export { checkFile, type FileSummary };

export interface Inspection {
  readonly summary: FileSummary;
  /** What is wrong in a file that still opens. */
  readonly faults: readonly RefusalData[];
  /** Whether rebuilding the caches would mend some of it. */
  readonly hasStaleCaches: boolean;
}

const MOST_NAMED = 10;

/** Each cache, and the way from a row of it to its match and its tournament. */
const CACHES = {
  cached_matches: 'SELECT id, tournament_id FROM matches WHERE id IN (SELECT match_id FROM ROWS)',
  cached_sides: `
    SELECT matches.id, tournament_id FROM matches JOIN sides ON match_id = matches.id
    WHERE sides.id IN (SELECT side_id FROM ROWS)`,
  cached_places: `
    SELECT NULL, tournament_id FROM entrants WHERE id IN (SELECT entrant_id FROM ROWS)`,
  cached_nights: 'SELECT NULL, tournament_id FROM ROWS',
};

/** Reads every page, entry and cache, and changes nothing. A file that would not open is refused. */
export function inspectClub(file: string): Inspection {
  if (readFormatVersion(file) === 0) refuse('file.no-format');
  const { db, pictureFaults } = readWithoutWriting(file, (sqlite) => {
    refuseIfDamaged(sqlite);
    const image = hasPictures(sqlite) ? leanImageOf(sqlite.name) : sqlite.serialize();
    return { db: openImage(image), pictureFaults: faultsOfPictures(sqlite, path.dirname(file)) };
  });
  return using(db.$client, (sqlite) => {
    migrate(sqlite, MIGRATIONS, { rebuildCaches: () => rebuildCaches({ db }) });
    refuseMissingTables(sqlite);
    const summary = checkFile(file);
    const stale = staleCaches(db);
    const faults = [...damagedEntries(db), ...pictureFaults, ...stale];
    return { summary, faults, hasStaleCaches: stale.length > 0 };
  });
}

/** A backup's pictures lie in its `folder`. */
function faultsOfPictures(sqlite: Database, folder: string): RefusalData[] {
  const found = { damaged: 0, missing: 0 };
  for (const digest of shownDigests(sqlite)) {
    const bytes = pictureBytes(sqlite, digest) ?? sharedPicture(folder, digest);
    if (!bytes) found.missing++;
    else if (digestOf(bytes) !== digest) found.damaged++;
  }
  return (['damaged', 'missing'] as const)
    .filter((fault) => found[fault] > 0)
    .map((fault) => ({ code: `pictures.${fault}`, params: { count: found[fault] } }));
}

function refuseMissingTables(sqlite: Database): void {
  const columnsOf = (each: Database): string[] =>
    each
      .prepare<[], string>(
        `SELECT tables.name || '.' || columns.name
         FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
         WHERE tables.type = 'table'`,
      )
      .pluck()
      .all();
  const needed = using(new Sqlite(':memory:'), (empty) => {
    migrate(empty, MIGRATIONS);
    return columnsOf(empty);
  });
  const present = new Set(columnsOf(sqlite));
  const where = needed.find((column) => !present.has(column));
  if (where) refuse('file.part-missing', { where });
}

function damagedEntries(db: Db): RefusalData[] {
  const unreadable = countUnreadableValues(db);
  const count = Math.max(sum([...unreadable.values()]), countDamagedSheets(db));
  const where = [...unreadable.keys()].join(', ') || 'deals';
  return count === 0 ? [] : [{ code: 'file.damaged-entries', params: { count, where } }];
}

function countDamagedSheets(db: Db): number {
  const rows = db.select({ id: matches.id }).from(matches).all();
  return chunks(rows, SHEETS_AT_ONCE)
    .map((batch) => batch.map(({ id }) => id))
    .flatMap((ids) => readSheets({ db }, ids).filter((sheet) => sheet.damaged)).length;
}

/** Works the caches out afresh, and says where they then differ. */
function staleCaches(db: Db): RefusalData[] {
  const sqlite = db.$client;
  sqlite.exec('PRAGMA temp_store = MEMORY; CREATE TEMP TABLE stale (match_id, tournament_id)');
  for (const cache of Object.keys(CACHES)) {
    sqlite.exec(`CREATE TEMP TABLE found_${cache} AS SELECT * FROM ${cache}`);
  }
  sqlite.transaction(() => rebuildCaches({ db }))();
  for (const [cache, owners] of Object.entries(CACHES)) {
    const only = (a: string, b: string): string =>
      `SELECT * FROM (SELECT * FROM ${a} EXCEPT SELECT * FROM ${b})`;
    const rows = `(${only(cache, `found_${cache}`)} UNION ALL ${only(`found_${cache}`, cache)})`;
    sqlite.exec(`INSERT INTO stale ${owners.replace('ROWS', rows)}`);
  }

  const column = <Value>(query: string): Value[] => sqlite.prepare<[], Value>(query).pluck().all();
  const names = column<string>(
    'SELECT name FROM tournaments WHERE id IN (SELECT tournament_id FROM stale) ORDER BY date, id',
  );
  const friendlies = column('SELECT DISTINCT match_id FROM stale WHERE tournament_id IS NULL');
  const named = names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? '…' : '');
  const found = [
    { code: 'file.stale-tournaments', params: { count: names.length, names: named } },
    { code: 'file.stale-friendlies', params: { count: friendlies.length } },
  ] as const;
  return found.filter(({ params }) => params.count > 0);
}
