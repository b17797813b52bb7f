import { desc, eq } from 'drizzle-orm';
import { changeLog, type ChangeAction } from '#db/schema/club';
import type { Message } from '#engine/refusal';
import type { Club } from '../club';
import { labelOf, type Note } from './notes';

export interface LogEntry {
  readonly id: number;
  readonly at: string;
  readonly action: ChangeAction;
  readonly what: Message;
}

export function writeLog(club: Club, action: ChangeAction, note: Note): void {
  const at = club.now().toISOString();
  club.db
    .insert(changeLog)
    .values({ at, action, ...note })
    .run();
}

/** The latest entries, newest first. */
export function readLog(club: Club, input: { tournamentId?: number; limit: number }): LogEntry[] {
  const { tournamentId, limit } = input;
  return club.db
    .select()
    .from(changeLog)
    .where(tournamentId === undefined ? undefined : eq(changeLog.tournamentId, tournamentId))
    .orderBy(desc(changeLog.id))
    .limit(limit)
    .all()
    .map((row) => ({ id: row.id, at: row.at, action: row.action, what: labelOf(club, row) }));
}
