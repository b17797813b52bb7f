import { checkFile, readWithoutWriting, type FileSummary } from '#db/check';
import { withDrizzle, type Db } from '#db/connection';
import { formatVersionOf, MIGRATIONS } from '#db/migrate';
import { matches } from '#db/schema/matches';
import { countUnreadableValues } from '#db/unreadable-values';
import { chunks } from '#engine/lists';
import { refuse } from '#engine/refusal';
import { readSheets, SHEETS_AT_ONCE } from './sheets/stored';

export { checkFile, type FileSummary };

/** Checks the file, and then each entry in it. A club with a damaged entry still opens. */
export function checkClub(file: string): FileSummary {
  const summary = checkFile(file);
  const count = readWithoutWriting(file, (sqlite) => {
    // The entries of an older format can only be read once it has been migrated.
    if (formatVersionOf(sqlite) < MIGRATIONS.length) return 0;
    const db = withDrizzle(sqlite);
    return Math.max(countUnreadableValues(db), countDamagedSheets(db));
  });
  return count === 0 ? summary : refuse('file.damaged-entries', { count });
}

function countDamagedSheets(db: Db): number {
  const rows = db.select({ id: matches.id }).from(matches).all();
  return chunks(rows, SHEETS_AT_ONCE)
    .map((batch) => batch.map(({ id }) => id))
    .flatMap((ids) => readSheets({ db }, ids).filter((sheet) => sheet.damaged)).length;
}
