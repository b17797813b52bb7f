// What the home screen says about how safe the club is.
import { desc, gt, max } from 'drizzle-orm';
import { holds, type Mark } from '#db/lineage';
import { changeLog } from '#db/schema/club';
import { matches } from '#db/schema/matches';
import { DAY_MS } from '#engine/dates';
import type { RefusalData } from '#engine/refusal';
import type { Club } from '../club';
import { detailsOf } from '../club-file';
import type { PreferenceStore } from '../preferences';
import type { Session } from '../session';

export const WARNINGS = ['clock', 'fuller-backup', 'fuller-copy'] as const;
export type Warning = (typeof WARNINGS)[number];

export interface SafetyView {
  /** The second place, and the file that is copied there. */
  readonly place: { readonly folder: string; readonly home: string } | null;
  readonly lastCopyAt: string | null;
  /** When the first entry was made that is in no copy off this computer. */
  readonly uncopiedSince: string | null;
  readonly isOverdue: boolean;
  readonly trouble: RefusalData | null;
  /**
   * Each with its time: the club's latest entry, which the clock is behind; a backup with entries
   * that the file has lost; the last entry of another computer's second copy.
   */
  readonly warnings: Partial<Record<Warning, string>>;
}

const OVERDUE_MS = 30 * DAY_MS;
/** More than a wrong time zone would explain. */
const CLOCK_SLACK_MS = DAY_MS;
/** Entries made under a wrong clock must not hide the ones before them. */
const ENTRIES_COMPARED = 5000;
const MOST_DISMISSED = 20;

export function safetyOf(session: Session, preferences: PreferenceStore): SafetyView {
  const club = session.club();
  const {
    place,
    lastCopy,
    fullerCopy,
    dismissed = [],
  } = preferences.keepingOf(detailsOf(club).uid);
  const uncopiedSince = firstEntryAfter(club, lastCopy?.mark);
  const now = club.now().getTime();
  const hasResults = club.db.select({ id: matches.id }).from(matches).get() !== undefined;

  const latest = latestEntryOf(club);
  const warnings = Object.entries({
    clock: latest && Date.parse(latest) - now > CLOCK_SLACK_MS ? latest : undefined,
    'fuller-backup': session.fullerBackup?.at,
    'fuller-copy':
      fullerCopy && !holds(club.db.$client, fullerCopy.mark) ? fullerCopy.mark.at : undefined,
  }).filter(([warning, at]) => at && !dismissed.includes(`${warning} ${at}`));

  return {
    place: place ?? null,
    lastCopyAt: lastCopy?.at ?? null,
    uncopiedSince,
    isOverdue: hasResults && uncopiedSince !== null && now - Date.parse(uncopiedSince) > OVERDUE_MS,
    trouble: session.secondCopies.trouble ?? null,
    warnings: Object.fromEntries(warnings),
  };
}

export function dismiss(session: Session, preferences: PreferenceStore, warning: Warning): void {
  const { uid } = detailsOf(session.club());
  const at = safetyOf(session, preferences).warnings[warning];
  if (!at) return;
  const dismissed = [`${warning} ${at}`, ...(preferences.keepingOf(uid).dismissed ?? [])];
  preferences.changeKeeping(uid, { dismissed: dismissed.slice(0, MOST_DISMISSED) });
  session.announce();
}

function firstEntryAfter({ db }: Club, mark: Mark | undefined): string | null {
  // After a restore the two have parted somewhere, and only the times can say where.
  const isLater =
    mark && (holds(db.$client, mark) ? gt(changeLog.id, mark.change) : gt(changeLog.at, mark.at));
  const first = db
    .select({ at: changeLog.at })
    .from(changeLog)
    .where(isLater)
    .orderBy(changeLog.id)
    .limit(1)
    .get();
  return first?.at ?? null;
}

function latestEntryOf({ db }: Club): string | null {
  const recent = db
    .select({ at: changeLog.at })
    .from(changeLog)
    .orderBy(desc(changeLog.id))
    .limit(ENTRIES_COMPARED)
    .as('recent');
  return (
    db
      .select({ at: max(recent.at) })
      .from(recent)
      .get()?.at ?? null
  );
}
