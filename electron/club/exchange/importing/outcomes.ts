// What words say of a match: in a column of outcomes, or in the place of its scores.
import { nameKey } from '#engine/text';
import { translatorFor } from '#language/translator';
import { LANGUAGES } from '#language/vocabulary';
import { refuseCell, type Cell } from '../reading/grid';
import { isWord, WORDS } from '../reading/words';

const OUTCOMES = ['played', 'bye', 'forfeit', 'excused', 'rest', 'unplayed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Said {
  readonly outcome: Outcome;
  /** By name, or by their place in the match. */
  readonly winner?: string | number;
  readonly absent?: string;
}

export const NOTHING = /^[\p{Pd}./: ]*$/u;
/** What programs write for a score that there is not. */
export const NO_SCORE = /^([\p{Pd}./:? ]*|n\/?a|n\.?d\.?|null|nan)$/iu;
const HOLE = '\u2423';

/** As Circolo's own exports word a result that has no scores. */
const EXPORTED: readonly (readonly [MessageKey, (name: string) => Said])[] = [
  ['exchange.report.bye', () => ({ outcome: 'bye' })],
  ['exchange.report.rest', () => ({ outcome: 'rest' })],
  ['exchange.report.excused', () => ({ outcome: 'excused' })],
  ['exchange.report.forfeit', (absent) => ({ outcome: 'forfeit', absent })],
  ['exchange.report.wonBy', (winner) => ({ outcome: 'played', winner })],
  ['exchange.report.due', () => ({ outcome: 'unplayed' })],
  ['exchange.report.unfinished', () => ({ outcome: 'unplayed' })],
  ['exchange.columns.won', () => ({ outcome: 'played', winner: 0 })],
  ['exchange.columns.lost', () => ({ outcome: 'played', winner: 1 })],
  ['archive.underWay', () => ({ outcome: 'unplayed' })],
  ['archive.damaged', () => ({ outcome: 'unplayed' })],
  ['archive.forfeit', () => ({ outcome: 'forfeit' })],
  ['archive.noScore', () => ({ outcome: 'played' })],
];

/** Undefined for an empty cell. */
export function readOutcome(cell: Cell): Outcome | undefined {
  if (NOTHING.test(cell.text)) return undefined;
  return outcomeOf(cell.text) ?? refuseCell('exchange.not-an-outcome', cell);
}

export function readResultWords(cell: Cell): Said {
  const { text } = cell;
  if (NO_SCORE.test(text) || /^vs?\.?$/i.test(text)) return { outcome: 'unplayed' };
  for (const [key, said] of EXPORTED) {
    for (const language of LANGUAGES) {
      const [start = '', end] = translatorFor(language)
        .t(key, { name: HOLE, date: HOLE })
        .split(HOLE);
      if (end === undefined ? text === start : text.startsWith(start) && text.endsWith(end)) {
        return said(text.slice(start.length, text.length - (end?.length ?? 0)));
      }
    }
  }
  return { outcome: outcomeOf(text) ?? refuseCell('exchange.not-a-result', cell) };
}

/** In a column that says whether a match has been played. Other words there mean nothing. */
export function saysUnplayed(text: string): boolean {
  return isWord(text, WORDS.unplayed) || isWord(text, WORDS.no) || text === '0';
}

/** The side that `named` means: by its name, or as `A`, `2` or `home`. */
export function sideNamed(named: string, sides: readonly Cell[]): number | undefined {
  const keyOf = (text: string): string =>
    String(
      text
        .split(/[/|&+]/)
        .map(nameKey)
        .sort(),
    );
  const found = [
    sides.findIndex(({ text }) => keyOf(text) === keyOf(named)),
    sides.findIndex((_, at) => [String(at + 1), 'abcde'[at]].includes(named.toLowerCase())),
    [WORDS.home, WORDS.away].findIndex((words) => isWord(named, words)),
  ];
  return found.find((position) => position >= 0);
}

/** Whether the archive's list says that a match belongs to no tournament. */
export function namesFriendly(text: string): boolean {
  return LANGUAGES.some((language) => translatorFor(language).t('sheet.friendly.title') === text);
}

function outcomeOf(text: string): Outcome | undefined {
  return OUTCOMES.find((known) => isWord(text, WORDS[known]));
}
