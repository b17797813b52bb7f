// The register's columns of a roster: card, telephone, e-mail, dates and dues.
import { today, type Club } from '#club/club';
import {
  DETAILS,
  EMPTY_ENTRY,
  MAX_DUES_CENTS,
  writeDetails,
  writeDues,
  type Details,
  type Dues,
  type RegisterEntry,
} from '#club/members/register';
import { dues, memberDetails } from '#db/schema/register';
import type { ColumnRole } from '#engine/exchange/vocabulary';
import { MAX_NAME_LENGTH } from '#engine/text';
import { isError } from '../reading/cell-errors';
import { parseDateOrYear } from '../reading/dates';
import type { Row } from '../reading/grid';
import { columnsOf, filledCells } from '../reading/layout';
import { duesYear, readPaid } from '../reading/people-headings';
import type { BulkWriter } from './bulk-writer';
import type { ImportContext } from './plan';

const CENTURY = 100;

/** A cell that cannot be read is left out, and told: it must not keep a member out of the club. */
export function entryReader({
  club,
  layout,
  findings,
}: ImportContext): (row: Row) => RegisterEntry {
  const now = today(club);
  const reader = (role: ColumnRole, parse = (text: string): string | undefined => text) => {
    const columns = columnsOf(layout, role);
    return (row: Row): string | null => {
      const texts = filledCells(row, columns).flatMap(({ text }) =>
        /[\p{L}\d#]/u.test(text) ? text : [],
      );
      const text = texts.join(' / ');
      if (!text) return null;
      const value = texts.some(isError) || text.length > MAX_NAME_LENGTH ? undefined : parse(text);
      if (!value && role !== 'joined') findings.noticeRow('exchange.notices.no-detail', row.number);
      return value ?? null;
    };
  };
  const [card, phone, email] = [reader('card'), reader('phone'), reader('email')];
  const born = reader('birth', (text) => inThePast(text, now));
  const since = reader(layout.roles.includes('since') ? 'since' : 'joined', parseDateOrYear);
  const years = columnsOf(layout, 'dues').map((column) => ({
    column,
    year: duesYear(layout.headings?.cells[column] ?? '') ?? Number(now.slice(0, 4)),
  }));

  const paidIn = (row: Row): Dues[] => {
    const paid = new Map<number, number | null>();
    for (const { column, year } of years) {
      const said = readPaid(row.cells[column] ?? '');
      if (said === undefined || Number(said) > MAX_DUES_CENTS) {
        findings.noticeRow('exchange.notices.no-dues', row.number);
      } else if (said) paid.set(year, said === true ? (paid.get(year) ?? null) : said);
    }
    return [...paid].map(([year, cents]) => ({ year, cents }));
  };
  return (row) => ({
    cardNumber: card(row),
    phone: phone(row),
    email: email(row),
    bornOn: born(row),
    memberSince: since(row),
    dues: paidIn(row),
  });
}

/** `12/03/45` is of the last century. */
function inThePast(text: string, now: string): string | undefined {
  const date = parseDateOrYear(text);
  if (!date || date <= now) return date;
  return /\d{4}/.test(text) ? undefined : `${Number(date.slice(0, 4)) - CENTURY}${date.slice(4)}`;
}

/** What `given` adds to `held`, or says otherwise. An empty cell takes nothing away. */
export function changesTo(
  held: RegisterEntry,
  given: RegisterEntry,
): (Partial<Details> & Pick<RegisterEntry, 'dues'>) | undefined {
  const changed = DETAILS.filter(
    (detail) => given[detail] !== null && given[detail] !== held[detail],
  );
  const paid = given.dues.filter(({ year, cents }) =>
    held.dues.every((old) => old.year !== year || (cents !== null && cents !== old.cents)),
  );
  if (changed.length + paid.length === 0) return undefined;
  return { ...Object.fromEntries(changed.map((detail) => [detail, given[detail]])), dues: paid };
}

/** Of two rows about one person, the later counts. */
export function joinedEntries(earlier: RegisterEntry, later: RegisterEntry): RegisterEntry {
  const byYear = new Map([...earlier.dues, ...later.dues].map((paid) => [paid.year, paid]));
  return { ...earlier, ...changesTo(EMPTY_ENTRY, later), dues: [...byYear.values()] };
}

export function storeEntries(
  club: Club,
  writer: BulkWriter,
  entries: ReadonlyMap<number, RegisterEntry>,
  held: ReadonlyMap<number, RegisterEntry>,
): void {
  const fresh = [...entries].filter(([personId]) => !held.has(personId));
  writer.insert(
    memberDetails,
    fresh.flatMap(([personId, { dues: _paid, ...details }]) =>
      DETAILS.some((detail) => details[detail]) ? { personId, ...details } : [],
    ),
  );
  writer.insert(
    dues,
    fresh.flatMap(([personId, entry]) => entry.dues.map((paid) => ({ personId, ...paid }))),
  );

  for (const [personId, entry] of entries) {
    const before = held.get(personId);
    const changes = before && changesTo(before, entry);
    if (changes) writeDetails(club, personId, changes);
    for (const paid of changes?.dues ?? []) writeDues(club, personId, paid);
  }
}
