import { count, eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { people } from '#db/schema/club';
import { matches } from '#db/schema/matches';
import type { ExportRequest } from './exported';

const MOST_ROWS = 500;

/** Whether its export takes no more than a moment, as an ordinary evening's does. */
export function isBriefExport({ db }: Club, subject: ExportRequest['subject']): boolean {
  if (subject.kind === 'table') return subject.table.rows.length <= MOST_ROWS;
  const counting = db.select({ rows: count() });
  const counted =
    subject.kind === 'season'
      ? counting.from(people).get()
      : counting.from(matches).where(eq(matches.tournamentId, subject.id)).get();
  return (counted?.rows ?? 0) <= MOST_ROWS;
}
