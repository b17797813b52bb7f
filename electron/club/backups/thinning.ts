import { DAY_MS } from '#engine/dates';
import type { Backup } from './catalogue';

const ALWAYS_KEPT = 10;

/** Up to each age, the last backup is kept of those whose dates share so many characters. */
const PERIODS = [
  { maxAge: 31 * DAY_MS, prefix: 'YYYY-MM-DD'.length },
  { maxAge: 731 * DAY_MS, prefix: 'YYYY-MM'.length },
  { maxAge: Infinity, prefix: 'YYYY'.length },
];

type Dated = Pick<Backup, 'at' | 'reason'>;

/** Of one club's backups, newest first, those that are no longer worth their space. */
export function surplusOf<T extends Dated>(backups: readonly T[], now: Date): T[] {
  const covered = new Set<string>();
  return backups.filter((backup, index) => {
    const age = now.getTime() - Date.parse(backup.at);
    const period = backup.at.slice(0, PERIODS.find(({ maxAge }) => age <= maxAge)?.prefix);
    const isLastOfPeriod = !covered.has(period);
    covered.add(period);

    // These are the only way back from a restore or a new format.
    const isWayBack = ['restore', 'migration'].includes(backup.reason) && age <= 31 * DAY_MS;
    return index >= ALWAYS_KEPT && !isLastOfPeriod && !isWayBack;
  });
}
