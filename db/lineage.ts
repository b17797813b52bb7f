// Whether one copy of a club holds all that another does. The log of changes only grows, so a file
// that has another's last entry has all the earlier ones too. No clock is compared with another.
import type { Database } from 'better-sqlite3';

/** How far a club's file has come. */
export interface Mark {
  readonly uid: string;
  /** The last entry of the log; 0 and empty where there is none. */
  readonly change: number;
  readonly at: string;
  /** Card play, which the log leaves out. */
  readonly moves: number;
}

/** Also read from files that are not migrated yet: it may use only what every format has. */
const MARK = `
  SELECT uid, coalesce(last.id, 0) AS change, coalesce(last.at, '') AS at,
    (SELECT total(version) FROM played_games) AS moves
  FROM club LEFT JOIN (SELECT id, at FROM change_log ORDER BY id DESC LIMIT 1) AS last`;

export function markOf(sqlite: Database): Mark {
  return sqlite.prepare<[], Mark>(MARK).get() ?? { uid: '', change: 0, at: '', moves: 0 };
}

/** Whether the file is the one that had this mark, or grew out of it. */
export function holds(sqlite: Database, mark: Mark): boolean {
  const own = markOf(sqlite);
  const at = sqlite.prepare('SELECT at FROM change_log WHERE id = ?').pluck().get(mark.change);
  const hasPlay = own.change > mark.change || own.moves >= mark.moves;
  return own.uid === mark.uid && (at ?? '') === mark.at && hasPlay;
}

/**
 * For whoever would destroy the file that had this mark. Fewer cards may mean that a game was
 * deleted on purpose, or that it was never here.
 */
export function surelyHolds(sqlite: Database, mark: Mark): boolean {
  return holds(sqlite, mark) && markOf(sqlite).moves >= mark.moves;
}
