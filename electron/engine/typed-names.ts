// Names as people write them, in a file or in a field.
import { hasLetter, matchesSearch, searchKey } from './text';
import { MAX_SIDE_SIZE } from './vocabulary';

export interface SideRules {
  /** Whether somebody already goes by exactly this name, which is then never split. */
  isKnown(name: string): boolean;
  /** Whether the user said that `Rossi-Bianchi` is two people. */
  splitsAtHyphen(name: string): boolean;
}

/** The slash of `</b>` and the sign in `&nbsp;` join nobody. */
const BARE_SIGN = /(?<!<)\/|\+|&(?!#?\w+;)/;
/** From the surest to the least sure. */
const JOINERS = [/ [/&+] |\|/, BARE_SIGN, / [ey\p{Pd}−] /iu];
/** These may join two people, or be part of one name, so only the user can say. */
const HYPHEN = /[\p{Pd}−]| (?:und|and) /u;

export function splitSide(text: string, rules: SideRules): string[] {
  const split = (names: string[], joiner: RegExp): string[] =>
    names.flatMap((name) => {
      if (!joiner.test(name) || rules.isKnown(name)) return name;
      const parts = name.split(joiner).map((part) => part.trim());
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
  const couldBeASide = parts.length > 1 && parts.length <= MAX_SIDE_SIZE;
  return couldBeASide && parts.every(hasLetter) ? parts : undefined;
}

/** The people on a line that was typed. A hyphen with no spaces is part of one name. */
export function namesOnLine(line: string, isKnown: SideRules['isKnown']): string[] {
  return splitSide(line, { isKnown, splitsAtHyphen: () => false }).filter(Boolean);
}

/**
 * From the surest: the `same` name in any order; one `word` of it; the `start` of it; and a
 * `doubtful` likeness, as of Mario Rossi to Mario Rossini, which may well be another person.
 */
export const LIKENESSES = ['same', 'word', 'start', 'doubtful'] as const;
export type Likeness = (typeof LIKENESSES)[number];

/** Null where what was typed does not find that person. */
export function likenessOf(
  typed: string,
  person: { name: string; nickname: string | null },
): Likeness | null {
  const { name, nickname } = person;
  const inFull = nickname ? `${name} (${nickname})` : name;
  if (!matchesSearch(inFull, typed)) return null;
  const [given, own, all] = [wordsOf(typed), wordsOf(name), wordsOf(inFull)];
  if ([own, all].some((words) => words.join(' ') === given.join(' '))) return 'same';

  const [first = '', ...others] = given;
  if (others.length === 0 && all.includes(first)) return 'word';
  const couldBeWhole = given.filter(({ length }) => length > 1).length >= Math.min(2, own.length);
  const isStart = given.every((part) => all.some((word) => word.startsWith(part)));
  return isStart && !couldBeWhole ? 'start' : 'doubtful';
}

function wordsOf(text: string): string[] {
  return (searchKey(text).match(/[\p{L}\d]+/gu) ?? []).sort();
}
