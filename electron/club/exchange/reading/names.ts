import { MAX_NAME_LENGTH } from '#engine/text';
import { hasLetter, refuseCell, type Cell } from './grid';

export const MOST_PEOPLE_A_SIDE = 3;

export interface SideRules {
  /** Whether somebody already goes by exactly this name, which is then never split. */
  isKnown(name: string): boolean;
  /** Whether the user said that `Rossi-Bianchi` is two people. */
  splitsAtHyphen(name: string): boolean;
}

const LONGEST_SIDE = MOST_PEOPLE_A_SIDE * (MAX_NAME_LENGTH + ' / '.length);
const SPREADSHEET_ERROR = /^#(N\/[AD]|NV|[¡¿]?[A-Z/0]+[!?])$/;
/** The slash of `</b>` and the sign in `&nbsp;` join nobody. */
const BARE_SIGN = /(?<!<)\/|\+|&(?!#?\w+;)/;
/** From the surest to the least sure. */
const JOINERS = [/ [/&+] /, BARE_SIGN, / [ey\p{Pd}−] /iu];
const HYPHEN = /[\p{Pd}−]/u;

export function readName(cell: Cell, name = cell.text): string {
  if (name.length > MAX_NAME_LENGTH) {
    refuseCell('exchange.name-too-long', cell, { limit: MAX_NAME_LENGTH });
  }
  if (SPREADSHEET_ERROR.test(name)) refuseCell('exchange.spreadsheet-error', cell);
  if (name.includes('\ufffd')) refuseCell('exchange.garbled-name', cell);
  return name;
}

/** The names of a side's people, in the order written. */
export function readSide(cell: Cell, rules: SideRules): string[] {
  const isBeyondSplitting = cell.text.length > LONGEST_SIDE || SPREADSHEET_ERROR.test(cell.text);
  const names = isBeyondSplitting ? [cell.text] : splitSide(cell.text, rules);
  if (names.includes('')) refuseCell('exchange.half-a-side', cell);
  return names.map((name) => readName(cell, name));
}

export function splitSide(text: string, rules: SideRules): string[] {
  const split = (names: string[], joiner: RegExp): string[] =>
    names.flatMap((name) => {
      const parts = name.split(joiner).map((part) => part.trim());
      if (parts.length === 1 || rules.isKnown(name)) return name;
      // Without spaces, the sign in `=1+1` or `12/13` is part of the name.
      const isOneName = /^[=+@-]/.test(name) || parts.some((part) => part && !hasLetter(part));
      return joiner === BARE_SIGN && isOneName ? name : parts;
    });
  return JOINERS.reduce(split, [text]).flatMap((name) =>
    rules.splitsAtHyphen(name) ? (hyphenatedParts(name) ?? name) : name,
  );
}

/** The people that `Rossi-Bianchi` would be, were it not one person's name. */
export function hyphenatedParts(name: string): string[] | undefined {
  const parts = name.split(HYPHEN).map((part) => part.trim());
  const couldBeASide = parts.length > 1 && parts.length <= MOST_PEOPLE_A_SIDE;
  return couldBeASide && parts.every(hasLetter) ? parts : undefined;
}
