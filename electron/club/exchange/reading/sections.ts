// Lines that stand alone above or between the matches: `Turno 2`, `Coppa di Natale - 20/12/2019`.
import { hasLetter } from '#engine/text';
import { parseDate } from './dates';
import type { Row } from './grid';
import { LAST_ROUND } from './numbers';
import { parseRoundName, type RoundLabel } from './rounds';
import { mentions, WORDS } from './words';

/** What such lines say of the matches below them. */
export interface Section {
  readonly round?: RoundLabel;
  readonly date?: string;
}

export interface Title extends Section {
  /** Whatever else they say. */
  readonly name?: string;
}

const BETWEEN_PARTS = / [\p{Pd}·] |[:,(] ?|\)| (?:del|vom|am|on) (?=\d)/u;

export function loneText({ cells }: Row): string | undefined {
  const [text, other] = cells.filter(Boolean);
  return other === undefined ? text : undefined;
}

export function titleIn(text: string): Title {
  if (mentions(text, WORDS.printed)) return {};
  const parts = text.split(BETWEEN_PARTS).map((part) => part.trim());
  const dayIn = (part: string): string | undefined =>
    /^\d+$/.test(part) ? undefined : parseDate(part);
  const whole = dayIn(text);
  if (whole) return { date: whole };
  const date = parts.map(dayIn).find(Boolean);
  const undated = date ? parts.filter((part) => part && !dayIn(part)).join(' ') : text;
  const round = hasLetter(undated) ? parseRoundName(undated) : undefined;
  return { ...(date && { date }), ...(round ? { round } : undated && { name: undated }) };
}

/** Of several lines, the one that names a tournament gives the name, or else the last. */
export function titleOf(lines: readonly string[]): Title {
  const titles = lines.map(titleIn);
  const names = titles.flatMap(({ name }) => name ?? []);
  return {
    ...titles.reduce(followedBy, {}),
    name: names.findLast(namesTournament) ?? names.at(-1),
  };
}

export function sectionOf(row: Row): Section | undefined {
  const text = loneText(row);
  if (text === undefined) return undefined;
  const { round, date } = titleIn(text);
  return round || date ? { round, date } : undefined;
}

/** `Girone A` holds for the numbered rounds below it, and `Turno 2` for the groups. */
export function followedBy(above: Section | undefined, below: Section | undefined): Section {
  const [outer, inner] = [above?.round, below?.round];
  const areNested = [outer, inner].every((label) => label && (label.round ?? 0) <= LAST_ROUND);
  const nested = areNested && {
    round: inner?.round ?? (inner?.group ? outer?.round : null) ?? null,
    group: inner?.group ?? outer?.group ?? null,
    isReturn: inner?.isReturn ?? outer?.isReturn,
  };
  return { round: nested || (inner ?? outer), date: below?.date ?? above?.date };
}

export function namesTournament(text: string): boolean {
  return mentions(text, WORDS.tournament, WORDS.trophy);
}

export function textsInMatches(rows: readonly Row[]): Set<string> {
  return new Set(rows.flatMap((row) => (loneText(row) === undefined ? row.cells : [])));
}
