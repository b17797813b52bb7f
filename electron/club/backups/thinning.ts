// Thinning never asks what time it is. It counts the days and months on which backups were made,
// so a clock that jumps ahead only begins one more of each. One that goes back begins a new count.
import type { Backup } from './catalogue';

const ALWAYS_KEPT = 10;
const IMPORTS_KEPT = 30;

/** Of so many periods, the last backup is kept. A period's dates share so many characters. */
const DAYS = { count: 32, prefix: 'YYYY-MM-DD'.length };
const MONTHS = { count: 25, prefix: 'YYYY-MM'.length };
const YEARS = { count: Infinity, prefix: 'YYYY'.length };

type Dated = Pick<Backup, 'at' | 'reason'> & Partial<Pick<Backup, 'era' | 'isKept'>>;

/** Of one file's backups, last made first, those that are no longer worth their space. */
export function surplusOf<T extends Dated>(backups: readonly T[]): T[] {
  const eras = [...Map.groupBy(backups, ({ era }) => era).values()];
  const latest = ({ count, prefix }: typeof DAYS): T[][] =>
    eras.flatMap((era) =>
      [...Map.groupBy(era, ({ at }) => at.slice(0, prefix)).values()].slice(0, count),
    );
  const recent = latest(DAYS).flat();

  const kept = new Set([
    ...backups.slice(0, ALWAYS_KEPT),
    ...[DAYS, MONTHS, YEARS].flatMap(latest).map(([last]) => last),
    ...backups.filter(({ isKept }) => isKept),
    // These are the only way back from what followed them.
    ...recent.filter(({ reason }) => reason === 'restore' || reason === 'migration'),
    ...recent.filter(({ reason }) => reason === 'import').slice(0, IMPORTS_KEPT),
  ]);
  return backups.filter((backup) => !kept.has(backup));
}
