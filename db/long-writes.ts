// How long a write takes is known only once it runs. So the app tries it where it is, and rolls
// back one that comes to many rows, to run it again where it holds up no window.
import type { Database } from 'better-sqlite3';

/** About a tenth of a second's writing. */
export const MOST_BRIEF_ROWS = 5000;

class TooLong extends Error {}

const inHaste = new WeakSet<Database>();

/** Runs the transaction `write`. Gives nothing if it turned out long, and stored nothing. */
export function ifBrief<T>(sqlite: Database, write: () => T): { result: T } | undefined {
  inHaste.add(sqlite);
  try {
    return { result: write() };
  } catch (error) {
    if (isTooLong(error)) return undefined;
    throw error;
  } finally {
    inHaste.delete(sqlite);
  }
}

/** The undo journal says this by itself. Say it before work that the journal does not see. */
export function expectRows(sqlite: Database, rows: number): void {
  if (rows > MOST_BRIEF_ROWS && inHaste.has(sqlite)) throw new TooLong();
}

function isTooLong(error: unknown): boolean {
  return error instanceof TooLong || (error instanceof Error && isTooLong(error.cause));
}
