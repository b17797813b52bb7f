// The secretary's register: how to reach each member, and the years for which they have paid.
import { and, eq, ne } from 'drizzle-orm';
import { z } from 'zod';
import { dues, memberDetails } from '#db/schema/register';
import { refuse } from '#engine/refusal';
import {
  DETAILS,
  type Detail,
  type Details,
  type Dues,
  type RegisterEntry,
} from '#engine/register/vocabulary';
import { today, type Club } from '../club';
import { askFirst, note } from '../history/notes';
import { optionalName } from '../names';
import { formerNamesOf } from './former-names';
import { namedPerson, personById } from './people';

export { DETAILS, type Detail, type Details, type Dues, type RegisterEntry };

export const EMPTY_ENTRY: RegisterEntry = {
  cardNumber: null,
  phone: null,
  email: null,
  bornOn: null,
  memberSince: null,
  dues: [],
};

export const DUES_YEARS = { first: 1800, last: 2200 };
export const MAX_DUES_CENTS = 100_000_000;

/** By person, for those who have any detail or dues. */
export function readRegister(club: Club): Map<number, RegisterEntry> {
  const register = new Map<number, RegisterEntry>();
  for (const row of club.db.select().from(memberDetails).all()) {
    register.set(row.personId, { ...detailsIn(row), dues: [] });
  }
  const paid = club.db.select().from(dues).orderBy(dues.year).all();
  for (const [personId, rows] of Map.groupBy(paid, (row) => row.personId)) {
    register.set(personId, { ...(register.get(personId) ?? EMPTY_ENTRY), dues: rows.map(duesIn) });
  }
  return register;
}

export function entryOf(club: Club, personId: number): RegisterEntry {
  const paid = club.db.select().from(dues).where(eq(dues.personId, personId)).orderBy(dues.year);
  return { ...detailsOf(club, personId), dues: paid.all().map(duesIn) };
}

export interface RegisterView extends RegisterEntry {
  readonly spellings: readonly string[];
  /** Whether anyone's dues are noted. */
  readonly keepsDues: boolean;
}

export function registerView(club: Club, { personId }: { personId: number }): RegisterView {
  return {
    ...entryOf(club, personId),
    spellings: formerNamesOf(club, personId),
    keepsDues: club.db.select().from(dues).limit(1).get() !== undefined,
  };
}

/** A detail that is left out stays as it is. */
export function writeDetails(club: Club, personId: number, given: Partial<Details>): void {
  const details = { ...detailsOf(club, personId) };
  for (const detail of DETAILS) {
    if (given[detail] !== undefined) details[detail] = given[detail];
  }
  if (DETAILS.every((detail) => details[detail] === null)) {
    club.db.delete(memberDetails).where(eq(memberDetails.personId, personId)).run();
    return;
  }
  club.db
    .insert(memberDetails)
    .values({ personId, ...details })
    .onConflictDoUpdate({ target: memberDetails.personId, set: details })
    .run();
}

/** Marks the year as paid. With no amount, one that is already noted stays. */
export function writeDues(club: Club, personId: number, { year, cents }: Dues): void {
  const insert = club.db.insert(dues).values({ personId, year, cents });
  const target = [dues.personId, dues.year];
  if (cents === null) insert.onConflictDoNothing().run();
  else insert.onConflictDoUpdate({ target, set: { cents } }).run();
}

/** An empty detail is taken away. */
export function setDetails(club: Club, input: Partial<Details> & { personId: number }): void {
  const person = namedPerson(club, input.personId).id;
  const before = detailsOf(club, person);
  const given = DETAILS.flatMap((detail) =>
    input[detail] === undefined ? [] : [[detail, checkedDetail(detail, input[detail])]],
  );
  writeDetails(club, person, Object.fromEntries(given));
  const after = detailsOf(club, person);
  checkDates(club, before, after);
  if (after.cardNumber !== before.cardNumber) askIfCardIsTaken(club, person, after.cardNumber);
  // Which of them changed, and never to what, lets two copies of the club be merged.
  const changed = DETAILS.filter((detail) => before[detail] !== after[detail]).join(' ');
  note(club, 'members.log.details', { person }, { changed });
}

export function setDues(
  club: Club,
  input: { personId: number; year: number; isPaid: boolean; cents?: number | null },
): void {
  const { personId, year, isPaid, cents = null } = input;
  note(club, 'members.log.dues', { person: namedPerson(club, personId).id }, { year: `${year}` });
  const isIt = and(eq(dues.personId, personId), eq(dues.year, year));
  if (isPaid) {
    writeDues(club, personId, { year, cents });
    if (input.cents === null) club.db.update(dues).set({ cents }).where(isIt).run();
  } else {
    club.db.delete(dues).where(isIt).run();
  }
}

/**
 * The members who have not paid for `year`. A club keeps dues while anyone has paid for that year or
 * the one before; in any other, nobody owes anything.
 */
export function unpaidMembers(club: Club, year: number): Set<number> {
  const query = `
    SELECT id FROM people WHERE status = 'member'
      AND EXISTS (SELECT 1 FROM dues WHERE year IN (:year, :year - 1))
      AND id NOT IN (SELECT person_id FROM dues WHERE year = :year)`;
  return new Set(club.db.$client.prepare<object, number>(query).pluck().all({ year }));
}

/** What the duplicate has and the other lacks. */
export function takeOverEntry(club: Club, personId: number, duplicateId: number): void {
  const [kept, duplicate] = [entryOf(club, personId), entryOf(club, duplicateId)];
  const lacking = DETAILS.filter((detail) => kept[detail] === null);
  writeDetails(club, personId, Object.fromEntries(lacking.map((one) => [one, duplicate[one]])));
  for (const paid of [...duplicate.dues, ...kept.dues]) writeDues(club, personId, paid);
}

function checkDates(club: Club, before: Details, { bornOn, memberSince }: Details): void {
  if (!bornOn || (bornOn === before.bornOn && memberSince === before.memberSince)) return;
  if (bornOn > today(club)) refuse('members.not-born-yet', {}, 'bornOn');
  if (memberSince && parseInt(memberSince) < parseInt(bornOn)) {
    refuse('members.before-birth', {}, 'memberSince');
  }
}

function askIfCardIsTaken(club: Club, personId: number, card: string | null): void {
  if (card === null) return;
  const isOther = and(eq(memberDetails.cardNumber, card), ne(memberDetails.personId, personId));
  const holder = club.db.select().from(memberDetails).where(isOther).get();
  if (!holder) return;
  askFirst(club, 'members.card-taken', { card, name: personById(club, holder.personId).name });
}

const dayOrYear = z
  .union([z.iso.date(), z.string().regex(/^\d{4}$/)])
  .refine((text) => /^(1[89]|2[01])/.test(text));

function checkedDetail(detail: Detail, text: string | null): string | null {
  const value = optionalName(text, detail);
  const isDate = detail === 'bornOn' || detail === 'memberSince';
  if (value !== null && isDate && !dayOrYear.safeParse(value).success) {
    refuse('members.not-a-date', {}, detail);
  }
  return value;
}

function detailsOf(club: Club, personId: number): Details {
  const row = club.db.select().from(memberDetails).where(eq(memberDetails.personId, personId));
  return detailsIn(row.get() ?? EMPTY_ENTRY);
}

function detailsIn({ cardNumber, phone, email, bornOn, memberSince }: Details): Details {
  return { cardNumber, phone, email, bornOn, memberSince };
}

function duesIn({ year, cents }: Dues): Dues {
  return { year, cents };
}
