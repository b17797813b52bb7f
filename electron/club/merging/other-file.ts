// The file that a merge reads from. It is never written to, whatever its format.
import Sqlite, { type Database } from 'better-sqlite3';
import { readWithoutWriting } from '#db/check';
import { refuseIfDamaged, using, withDrizzle } from '#db/connection';
import { formatVersionOf, migrate, MIGRATIONS } from '#db/migrate';
import { TABLES } from '#db/tables';
import { refuse } from '#engine/refusal';
import { rebuildCaches } from '../caches';
import type { Club } from '../club';

/** Gives `read` the other file as a club of the present format, as it stands at one moment. */
export function withOtherClub<T>(club: Club, file: string, read: (other: Club) => T): T {
  const readFrom = (sqlite: Database): T => {
    sqlite.exec('BEGIN');
    refuseMissingParts(sqlite);
    if (sqlite.prepare('SELECT 1 FROM pragma_foreign_key_check').get()) refuse('file.damaged');
    return read({ ...club, path: file, db: withDrizzle(sqlite) });
  };

  return readWithoutWriting(file, (sqlite) => {
    sqlite.pragma('trusted_schema = OFF');
    refuseIfDamaged(sqlite);
    if (formatVersionOf(sqlite) === 0) refuse('file.no-format');
    if (formatVersionOf(sqlite) === MIGRATIONS.length) return readFrom(sqlite);

    return using(new Sqlite(sqlite.serialize()), (image) => {
      image.pragma('trusted_schema = OFF');
      const db = withDrizzle(image);
      migrate(image, MIGRATIONS, { rebuildCaches: () => rebuildCaches({ db }) });
      return readFrom(image);
    });
  });
}

function refuseMissingParts(sqlite: Database): void {
  const columnsOf = sqlite.prepare<[string], string>('SELECT name FROM pragma_table_info(?)');
  for (const { name, columns } of TABLES) {
    const present = columnsOf.pluck().all(name);
    const missing = columns.find((column) => !present.includes(column.name));
    if (missing) refuse('file.part-missing', { where: `${name}.${missing.name}` });
  }
}
