import type { ColumnRole } from '#engine/exchange/vocabulary';
import { hasLetter } from '#engine/text';
import { isError } from './cell-errors';
import { parseDate } from './dates';
import type { Row } from './grid';
import { plainNumber } from './numbers';
import type { Roles } from './shape';
import { isWord, mentions, WORDS, wordsOf } from './words';

type Heading = 'name' | 'whole' | 'person' | 'partner' | 'given' | 'family' | 'nickname' | 'team';

const STATUSES = ['member', 'retired', 'guest'] as const;
export type ListedStatus = (typeof STATUSES)[number];

const MAY_REPEAT: Roles = ['family', 'phone', 'dues'];
const SAMPLED_ROWS = 200;
/** `Vorname(n)`, `Jugador/a`, `Spieler*innen`. */
const OTHER_ENDING = /(?<=\p{L})(\(\p{L}{1,2}\)|[/*:](as?|e|in|innen|tric[ei])(?!\p{L}))/giu;
const AMOUNT = /^[€$£]? ?(\d{1,3}[.,]\d{3}|\d{1,6})(?:[.,](\d\d?))? ?(?:[€$£]|euro?s?)?$/i;
const KNOWN = [
  WORDS.filler,
  WORDS.ordinal,
  WORDS.name,
  WORDS.whole,
  WORDS.person,
  WORDS.partner,
  WORDS.given,
  WORDS.family,
  WORDS.nickname,
  WORDS.team,
];

/** The roles of a roster's columns, or of a list of entries. */
export function peopleRoles(
  row: Row,
  below: readonly Row[],
  kind: 'members' | 'entries',
): (ColumnRole | null)[] {
  const headings = row.cells.map((text, column) => {
    const plain = text.replace(OTHER_ENDING, '');
    const heading = readHeading(plain);
    if (heading && isData(plain, below[0]?.cells[column] ?? '', row)) return null;
    // `Socio` may head card numbers, and `Coppia` the pairs' numbers.
    const mayHoldNumbers = heading === 'person' || heading === 'team';
    return mayHoldNumbers && holdsNumbers(below, column) ? null : heading;
  });
  const roleOf = meanings(new Set(headings), kind);
  const roles = headings.map((heading) => (heading && roleOf[heading]) ?? null);

  // An entry may have a column a player. A member has one name, though perhaps two family names.
  if (kind === 'entries') return roles;
  if (!roles.some(Boolean)) return roles;
  const detailed = roles.map((role, column) => role ?? detailRole(row, below, column));
  // Beside the day from which nights count, the register has its own record of joining.
  const hasBoth = detailed.filter((role) => role === 'joined').length > 1;
  return detailed
    .map((role, column) =>
      hasBoth && isWord(row.cells[column] ?? '', WORDS.since) ? 'since' : role,
    )
    .map((role, column, all) =>
      MAY_REPEAT.includes(role) || all.indexOf(role) === column ? role : null,
    );
}

export function readStatus(text: string): ListedStatus | undefined {
  return STATUSES.find((status) => isWord(text, WORDS[status]));
}

/** Of `Quota 2026`, or the first of `Dues 2025/26`. */
export function duesYear(heading: string): number | undefined {
  return Number(/(?<!\d)(19|20|21)\d\d(?!\d)/.exec(heading)?.[0]) || undefined;
}

/** The cents that were paid, or whether anything was; undefined where the cell does not say. */
export function readPaid(text: string): number | boolean | undefined {
  if (/^[✓✔☑√]/.test(text) || isWord(text, WORDS.yes) || isWord(text, WORDS.exempt)) return true;
  if (/^[\p{Pd}✗✘☐]*$/u.test(text) || isWord(text, WORDS.no)) return false;
  const [, whole, decimals = ''] = AMOUNT.exec(plainNumber(text)) ?? [];
  if (whole === undefined) return parseDate(text) ? true : undefined;
  return Number(whole.replace(/\D/g, '')) * 100 + Number(decimals.padEnd(2, '0')) || false;
}

/** `Stato` may head countries, or who has paid: the cells decide. */
function detailRole({ cells }: Row, below: readonly Row[], column: number): ColumnRole | null {
  const heading = cells[column] ?? '';
  if (heading.toLowerCase() === 'namesakes') return 'namesakes';
  if (isWord(heading, WORDS.joined)) return 'joined';
  if (isWord(heading, WORDS.card)) return 'card';
  const words = wordsOf(heading);
  const has = (known: ReadonlySet<string>): boolean => words.some((word) => known.has(word));
  if (has(WORDS.someoneElse)) return null;
  if (has(WORDS.phone)) return 'phone';
  if (has(WORDS.email)) return 'email';
  if (has(WORDS.birth) && !has(WORDS.birthplace)) return 'birth';
  if (has(WORDS.dues) && duesYear(heading)) return 'dues';
  // A year alone may as well head that year's points.
  if (/^\d{4}$/.test(heading) && duesYear(heading)) {
    const ticks = below.slice(0, SAMPLED_ROWS).flatMap((row) => row.cells[column] || []);
    const isTick = (text: string): boolean => !/\d/.test(text) && readPaid(text) !== undefined;
    return ticks.length > 0 && ticks.every(isTick) ? 'dues' : null;
  }
  if (!isWord(heading, WORDS.status)) return null;
  const sample = below.slice(0, SAMPLED_ROWS);
  return sample.some((row) => readStatus(row.cells[column] ?? '')) ? 'status' : null;
}

/** `Player 1` alone in its row, or `Socio` above another `Socio`, is no heading. */
function isData(text: string, textBelow: string, row: Row): boolean {
  const isNumbered = mentions(text, WORDS.ordinal);
  return text === textBelow || (isNumbered && row.cells.filter(hasLetter).length === 1);
}

export function holdsNumbers(rows: readonly Row[], column: number): boolean {
  const texts = rows
    .slice(0, SAMPLED_ROWS)
    .flatMap((row) => row.cells[column] || [])
    .filter((text) => !isError(text));
  return (
    texts.filter((text) => !hasLetter(text) && !text.startsWith('=')).length > texts.length / 2
  );
}

function readHeading(text: string): Heading | null {
  const words = wordsOf(text);
  if (!words.every((word) => KNOWN.some((known) => known.has(word)))) return null;
  const has = (known: ReadonlySet<string>): boolean => words.some((word) => known.has(word));
  const isJoined = /\s(e|y|und|and)\s|[,/&+]/i.test(text);

  if (has(WORDS.nickname)) return 'nickname';
  if (has(WORDS.team)) return 'team';
  if (has(WORDS.family)) {
    // `Last name` is a family name, but `Cognome Nome` and `Name and surname` are whole ones.
    const isEnglishPart = words.includes('last') || words.includes('family');
    const namesBoth = has(WORDS.given) || (has(WORDS.name) && !isEnglishPart);
    return namesBoth || isJoined ? 'whole' : 'family';
  }
  if (has(WORDS.given)) return isJoined ? 'whole' : 'given';
  if (has(WORDS.partner)) return 'partner';
  if (has(WORDS.name)) return has(WORDS.whole) ? 'whole' : 'name';
  return has(WORDS.person) ? 'person' : null;
}

/** `Nome` is a given name beside `Cognome`, and `Name` a family name beside `Vorname`. */
function meanings(
  present: ReadonlySet<Heading | null>,
  kind: 'members' | 'entries',
): Partial<Record<Heading, ColumnRole>> {
  const others: Partial<Record<Heading, ColumnRole>> =
    kind === 'members' ? { nickname: 'nickname' } : { team: 'team', partner: 'name' };

  if (present.has('family') && present.has('given')) {
    return { ...others, given: 'given', family: 'family' };
  }
  if (present.has('name') && present.has('family')) {
    return { ...others, name: 'given', family: 'family' };
  }
  if (present.has('name') && present.has('given')) {
    return { ...others, given: 'given', name: 'family' };
  }
  const alone = (['whole', 'name', 'person', 'family', 'given'] as const).find((heading) =>
    present.has(heading),
  );
  if (alone) return { ...others, [alone]: 'name' };
  return kind === 'entries' ? { team: 'name' } : {};
}
