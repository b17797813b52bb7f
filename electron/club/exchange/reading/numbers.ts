import { parseThirds } from '#engine/thirds';
import { parseSigned } from '#engine/typed-number';
import { MAX_SCORE } from '#engine/vocabulary';
import { isError } from './cell-errors';
import { looksLikeDate } from './dates';
import { refuseCell, type Cell } from './grid';

/** How a game's scores stand in a column. */
export interface ScoreForm {
  /** What is kept in thirds is written in `points` or in `thirds`. */
  readonly unit: 'points' | 'thirds' | 'whole-points';
  /** Its scores are whole numbers of any size that a sheet takes. */
  readonly isUnbounded: boolean;
  readonly mayBeNegative: boolean;
  /** The game's targets run into thousands, so that `1.000` is a thousand. */
  readonly hasThousands: boolean;
}

export const LAST_ROUND = 9999;

/** Above any real score of most games, and below the numbers by which spreadsheets count days. */
export const HIGHEST_SMALL_SCORE = 9999;
const WHOLE = /^\d+([.,]0+)?$/;
/** `3`, `3.0`, `3°`, `Turno 3`, `3rd round`, `R3`. */
const ORDINAL = /^[\p{L}#°. ]{0,20}(\d{1,4})(?:[.,]0+)?[\p{L}°^. ]{0,20}$/u;

export function readScore(cell: Cell, form: ScoreForm): number {
  const { unit } = form;
  if (!cell.text) refuseCell('exchange.score-missing', cell);
  const text = plainNumber(cell.text);
  if (form.isUnbounded) return readLargeScore(cell, text, form);
  const thirds = parseThirds(text, 'points');
  if (thirds === undefined || parseInt(text) > HIGHEST_SMALL_SCORE) {
    refuseCell(looksLikeDate(text) ? 'exchange.score-is-a-date' : 'exchange.not-a-score', cell);
  }

  if (unit === 'points') return thirds;
  if (WHOLE.test(text)) return parseInt(text);
  refuseCell(unit === 'thirds' ? 'exchange.thirds-not-whole' : 'exchange.points-not-whole', cell);
}

function readLargeScore(
  cell: Cell,
  text: string,
  { mayBeNegative, hasThousands }: ScoreForm,
): number {
  const whole = text.replace(/[.,]0+$/, '');
  const isGrouped = /[.,]/.test(whole);
  const score = hasThousands
    ? (parseSigned(text) ?? parseSigned(whole))
    : isGrouped
      ? undefined
      : parseSigned(whole);
  if (score === undefined) {
    if (looksLikeDate(text)) refuseCell('exchange.score-is-a-date', cell);
    refuseCell(/\d[.,]\d/.test(text) ? 'exchange.points-not-whole' : 'exchange.not-a-score', cell);
  }
  if (score < 0 && !mayBeNegative) refuseCell('exchange.negative-score', cell);
  if (Math.abs(score) > MAX_SCORE)
    refuseCell('exchange.score-too-large', cell, { limit: MAX_SCORE });
  return score;
}

export function readTableNumber(cell: Cell): number | null {
  if (!/[\p{L}\d]/u.test(cell.text) || isError(cell.text)) return null;
  return parseOrdinal(cell.text) ?? refuseCell('exchange.not-a-table-number', cell);
}

export function parseOrdinal(text: string): number | undefined {
  const number = Number(ORDINAL.exec(plainNumber(text))?.[1]);
  return number > 0 && !looksLikeDate(text) ? number : undefined;
}

/** Takes wide digits, and the `2,1E+01` of a cell in scientific format, back to plain ones. */
export function plainNumber(text: string): string {
  return text
    .replace(/[０-９．，／]/g, (wide) => wide.normalize('NFKC'))
    .replace(/^\d([.,]\d+)?e[+-]\d\d?$/i, (number) => String(Number(number.replace(',', '.'))));
}
