// Which pages of the file a transaction changes, by the formats at sqlite.org/fileformat2.html.
import fs from 'node:fs';

/** Offsets in the journal's header. Its count of records is 0 until some have been written out. */
const JOURNAL = { records: 8, sectorSize: 20, pageSize: 24, end: 28 };
/** Offsets in the database's header. */
const HEADER = { firstTrunk: 32, autoVacuum: 52 };
/** Offsets in a trunk, which is a page that lists free ones. */
const TRUNK = { next: 0, leafCount: 4, leaves: 8 };
const NUMBER_BYTES = 4;

export interface ChangedPages {
  readonly pageSize: number;
  /** From 1. Pages added at the end are not among them. */
  readonly numbers: readonly number[];
}

/**
 * Call it just before the commit, with the file as it was `before` the transaction. Gives nothing
 * where it cannot tell, as for a transaction too large for SQLite's cache.
 */
export function changedPages(journalFile: string, before: Buffer): ChangedPages | undefined {
  const journal = readJournal(journalFile);
  if (!journal || before.readUInt32BE(HEADER.autoVacuum) !== 0) return undefined;
  const pageSize = journal.readUInt32BE(JOURNAL.pageSize);

  // The commit itself changes the first page.
  const journalled = new Set([1]);
  const recordSize = NUMBER_BYTES + pageSize + NUMBER_BYTES;
  const first = journal.readUInt32BE(JOURNAL.sectorSize);
  for (let at = first; at + recordSize <= journal.length; at += recordSize) {
    journalled.add(journal.readUInt32BE(at));
  }
  // The end of a journal that a crash left behind may be blank.
  journalled.delete(0);

  // A free page is used again without being journalled, but the trunk that listed it is.
  const numbers = [...journalled];
  for (let trunk = before.readUInt32BE(HEADER.firstTrunk); trunk !== 0;) {
    const page = before.subarray((trunk - 1) * pageSize, trunk * pageSize);
    const leafCount = journalled.has(trunk) ? page.readUInt32BE(TRUNK.leafCount) : 0;
    for (let leaf = 0; leaf < leafCount; leaf++) {
      numbers.push(page.readUInt32BE(TRUNK.leaves + leaf * NUMBER_BYTES));
    }
    trunk = page.readUInt32BE(TRUNK.next);
  }
  return { pageSize, numbers };
}

function readJournal(file: string): Buffer | undefined {
  try {
    const journal = fs.readFileSync(file);
    const isWhole = journal.length >= JOURNAL.end && journal.readUInt32BE(JOURNAL.records) === 0;
    return isWhole ? journal : undefined;
  } catch {
    return undefined;
  }
}
