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
import { parseDate, parseDateOrYear } from '../reading/dates';
import { shortened, type Row } from '../reading/grid';
import { columnsOf, filledCells, type Layout } from '../reading/layout';
import { duesYear, readPaid } from '../reading/people-headings';
import { mentions, WORDS } from '../reading/words';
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
  const card = reader('card', (text) => text.replace(/^(\d+)\.0$/, '$1'));
  const phone = reader('phone');
  const email = reader('email', (text) => (text.includes('@') ? text : undefined));
  const birthOf = dayFirstIn(layout, 'birth');
  const born = reader('birth', (text) => inThePast(birthOf(text), now));
  const joined = layout.roles.includes('since') ? 'since' : 'joined';
  const joiningOf = dayFirstIn(layout, joined);
  const since = reader(joined, (text) => parseDateOrYear(joiningOf(text)));
  for (const [column, heading] of (layout.headings?.cells ?? []).entries()) {
    const isOfDues = !layout.roles[column] && mentions(heading, WORDS.dues);
    if (isOfDues)
      findings.notice('exchange.notices.dues-of-no-year', { column: shortened(heading) });
  }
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

/** Turns the dates of a column round, where some have the month first and none the day. */
export function dayFirstIn(layout: Layout, role: ColumnRole): (text: string) => string {
  const column = layout.roles.indexOf(role);
  const turned = (text: string): string => text.replace(/^(\d\d?)\/(\d\d?)\//, '$2/$1/');
  const texts = layout.rows.flatMap(({ cells }) => cells[column] || []);
  const isMonthFirst =
    texts.some((text) => !parseDate(text) && parseDate(turned(text))) &&
    !texts.some((text) => parseDate(text) && !parseDate(turned(text)));
  return isMonthFirst ? turned : (text) => text;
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

/** Says where a row and the register, or two rows, cannot both be right. */
export function remarkOnEntries(
  rows: readonly { row: Row; personId: number | undefined; entry: RegisterEntry }[],
  held: ReadonlyMap<number, RegisterEntry>,
  { layout, findings }: ImportContext,
): void {
  const cards = new Map([...held].map(([id, { cardNumber }]) => [id, cardNumber]));
  rows.forEach(({ personId, entry }, index) => {
    if (entry.cardNumber) cards.set(personId ?? -1 - index, entry.cardNumber);
  });
  const holders = Map.groupBy(cards.values(), (card) => card);
  const columns = columnsOf(layout, 'dues');
  for (const { row, personId, entry } of rows) {
    if (entry.cardNumber && Number(holders.get(entry.cardNumber)?.length) > 1) {
      findings.noticeRow('exchange.notices.same-card', row.number);
    }
    const unpaid = filledCells(row, columns).filter(({ text }) => readPaid(text) === false);
    const years = unpaid.map(({ column }) => duesYear(layout.headings?.cells[column] ?? ''));
    if (held.get(personId ?? 0)?.dues.some(({ year }) => years.includes(year))) {
      findings.noticeRow('exchange.notices.stays-paid', row.number);
    }
  }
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
