// The rounds of one tournament of a results file.
import { sum } from '#engine/lists';
import { required } from '#engine/refusal';
import { onSheet } from '../reading/grid';
import type { Findings } from '../reading/findings';
import { LAST_ROUND } from '../reading/numbers';
import type { Named } from './directory';
import type { Edition } from './editions';
import { refuseRow, type NumberedRow, type ResultRow } from './result-row';

export function roundsOf<Row extends NumberedRow>(rows: readonly Row[]): [number, Row[]][] {
  return [...Map.groupBy(rows, (row) => row.round)].sort(([a], [b]) => a - b);
}

export function keysIn(rows: readonly ResultRow[]): Set<string> {
  const keys = new Set<string>();
  for (const { sides } of rows) for (const { key } of sides) keys.add(key);
  return keys;
}

/** How often everyone met everyone, if that is all that was played. */
export function cyclesOf(rows: readonly ResultRow[]): 1 | 2 | undefined {
  const contests = rows.filter((row) => row.kind === 'contest');
  const { size } = keysIn(rows);
  const pairs = (size * (size - 1)) / 2;
  const cycles = ([1, 2] as const).find((times) => pairs > 0 && contests.length === times * pairs);
  const met =
    cycles &&
    new Set(contests.map(({ sides }) => String(sides.map(({ key }) => `(${key})`).sort())));
  return met && met.size === pairs ? cycles : undefined;
}

/** Into how many fields the entrants fall that never meet, once each has played enough to tell. */
export function fieldsApart(rows: readonly ResultRow[]): number {
  const fieldOf = new Map<string, string[]>();
  const contests = rows.filter(({ kind }) => kind === 'contest');
  for (const { sides } of contests) {
    const [larger, smaller] = sides
      .map(({ key }) => fieldOf.get(key) ?? required(fieldOf.set(key, [key]).get(key)))
      .sort((a, b) => b.length - a.length);
    if (!larger || !smaller || larger === smaller) continue;
    for (const key of smaller) fieldOf.set(key, larger);
    larger.push(...smaller);
  }
  const fields = [...new Set(fieldOf.values())];
  const allPlayAll = sum(fields.map(({ length }) => (length * (length - 1)) / 2));
  const isTelling = contests.length >= allPlayAll && fields.every(({ length }) => length > 2);
  return isTelling ? fields.length : 1;
}

/** A match with no round takes the first after the last one of any of its people. */
export function numberedRows({ rows, fixtures }: Edition, findings: Findings): NumberedRow[] {
  const isNumbered = (row: ResultRow): row is NumberedRow => row.round !== null;
  const given = rows.filter(isNumbered).filter(({ round }) => round <= LAST_ROUND);
  const before = given.reduce((last, { round }) => Math.max(last, round), 0);
  const lastRounds = new Map<Named, number>();
  const numbered = rows.map((row) => {
    if (isNumbered(row)) return row;
    const people = row.sides.flatMap((side) => side.people);
    const round = 1 + Math.max(...people.map((named) => lastRounds.get(named) ?? before));
    if (round > LAST_ROUND) refuseRow('exchange.too-many-rounds', row, { limit: LAST_ROUND });
    for (const named of people) lastRounds.set(named, round);
    return { ...row, round };
  });

  const toCome = new Set(fixtures.map(({ round }) => round));
  for (const [round, own] of roundsOf(numbered)) {
    const seatedIn = new Map<Named, NumberedRow>();
    findings.readEach(own, (row) => seat(row, seatedIn));
    if (own.some(({ kind }) => kind === 'contest')) toCome.delete(round);
  }
  // A bye in a round that is still to be played is no win yet.
  return numbered.filter(({ round, row, sheet }) => {
    if (toCome.has(round)) findings.noticeRow('exchange.notices.fixtures', row, sheet);
    return !toCome.has(round);
  });
}

/** Nobody sits twice in a round, whoever their partner is. */
function seat(row: NumberedRow, seatedIn: Map<Named, NumberedRow>): void {
  for (const side of row.sides) {
    for (const named of side.people) {
      const other = seatedIn.get(named);
      if (other) {
        const where = other === row ? 'a-match' : row.round > LAST_ROUND ? 'a-knockout' : 'a-round';
        const earlier = other.sheet === undefined ? other.row : onSheet(other.row, other.sheet);
        refuseRow(
          `exchange.twice-in-${where}`,
          row,
          { name: named.name, round: row.round, earlier },
          side,
        );
      }
      seatedIn.set(named, row);
    }
  }
}
