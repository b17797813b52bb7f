// Matches that would count twice.
import { tournaments } from '#db/schema/tournaments';
import { nameKey } from '#engine/text';
import type { Findings } from '../reading/findings';
import type { Edition } from './editions';
import type { ImportContext } from './plan';
import { refuseRow, type ResultRow } from './result-row';

const FEWEST_ROWS = 4;

/** Some lists give every match once from each side. */
export function eachOnce(rows: readonly ResultRow[], findings: Findings): readonly ResultRow[] {
  const contests = rows.filter(({ kind }) => kind === 'contest');
  const [first] = contests;
  const isTurned = ({ sides }: ResultRow): boolean =>
    sides[0]?.key === first?.sides[1]?.key && sides[1]?.key === first?.sides[0]?.key;
  if (contests.length < FEWEST_ROWS || !contests.some(isTurned)) return rows;

  const waiting = new Map<string, ResultRow[]>();
  const pairs: [ResultRow, ResultRow][] = [];
  for (const row of contests) {
    const earlier = waiting.get(keyOf(row, row.sides.toReversed()))?.shift();
    const key = keyOf(row, row.sides);
    if (earlier) pairs.push([earlier, row]);
    else if (!waiting.get(key)?.push(row)) waiting.set(key, [row]);
  }
  const differing = pairs.filter(
    ([one, other]) => !one.scores || String(one.scores) !== String(other.scores?.toReversed()),
  );
  if (pairs.length * 2 < contests.length || differing.length * 2 >= pairs.length) return rows;

  findings.readEach(differing, ([one, other]) =>
    refuseRow('exchange.other-view', other, { earlier: one.row }),
  );
  findings.notice('exchange.notices.both-views');
  const repeats = new Set(pairs.map(([, other]) => other));
  return rows.filter((row) => !repeats.has(row));
}

/** With a round it would be refused. Without one, the same result may really have come twice. */
export function remarkOnRepeats(rows: readonly ResultRow[], findings: Findings): void {
  const seen = new Set<string>();
  for (const row of rows.filter(({ round, scores }) => round === null && scores)) {
    const isNew = seen.size < seen.add(`${keyOf(row, row.sides)} ${row.scores}`).size;
    if (!isNew) findings.noticeRow('exchange.notices.same-result', row.row, row.sheet);
  }
}

/** A tournament is known by its first day, so one that gains an earlier evening would be added again. */
export function remarkOnLaterStarts(
  editions: readonly Edition[],
  { club, findings }: ImportContext,
): void {
  const stored = club.db
    .select({ name: tournaments.name, date: tournaments.date })
    .from(tournaments)
    .all();
  const byName = Map.groupBy(stored, ({ name }) => nameKey(name));
  for (const { name, date, rows } of editions) {
    const last = rows.reduce(
      (latest, row) => (row.date && row.date > latest ? row.date : latest),
      '',
    );
    if (!date || last <= date) continue;
    const dates = (byName.get(nameKey(name)) ?? []).flatMap((one) => one.date ?? []);
    const otherDate = !dates.includes(date) && dates.find((one) => one > date && one <= last);
    if (otherDate) findings.notice('exchange.notices.begun-later', { name, otherDate });
  }
}

function keyOf(
  { tournament, part, date, round, isReturn }: ResultRow,
  sides: ResultRow['sides'],
): string {
  return JSON.stringify([tournament, part, date, round, isReturn, sides.map(({ key }) => key)]);
}
