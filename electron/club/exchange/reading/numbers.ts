import { parseThirds } from '#engine/thirds';
import { looksLikeDate } from './dates';
import { refuseCell, type Cell } from './grid';

/** Tresette is written in points or in thirds, and kept in thirds. Truco has whole points. */
export type WrittenUnit = 'points' | 'thirds' | 'whole-points';

const LAST_ROUND = 9999;

/** Above any real score, and below the numbers by which spreadsheets count days. */
const HIGHEST_SCORE = 9999;
const WHOLE = /^\d+([.,]0+)?$/;
/** `3`, `3.0`, `3°`, `Turno 3`, `3rd round`, `R3`. */
const ORDINAL = /^[\p{L}#°. ]{0,20}(\d{1,4})(?:[.,]0+)?[\p{L}°^. ]{0,20}$/u;

export function readScore(cell: Cell, unit: WrittenUnit): number {
  if (!cell.text) refuseCell('exchange.score-missing', cell);
  const text = plainNumber(cell.text);
  const thirds = parseThirds(text, 'points');
  if (thirds === undefined || parseInt(text) > HIGHEST_SCORE) {
    refuseCell(looksLikeDate(text) ? 'exchange.score-is-a-date' : 'exchange.not-a-score', cell);
  }

  if (unit === 'points') return thirds;
  if (WHOLE.test(text)) return parseInt(text);
  refuseCell(unit === 'thirds' ? 'exchange.thirds-not-whole' : 'exchange.points-not-whole', cell);
}

export function readRound(cell: Cell): number {
  if (!cell.text) refuseCell('exchange.round-missing', cell);
  return parseOrdinal(cell.text) ?? refuseCell('exchange.not-a-round', cell, { limit: LAST_ROUND });
}

export function readTableNumber(cell: Cell): number | null {
  if (!/[\p{L}\d]/u.test(cell.text)) return null;
  return parseOrdinal(cell.text) ?? refuseCell('exchange.not-a-table-number', cell);
}

function parseOrdinal(text: string): number | undefined {
  const number = Number(ORDINAL.exec(plainNumber(text))?.[1]);
  return number > 0 && !looksLikeDate(text) ? number : undefined;
}

/** Takes wide digits, and the `2,1E+01` of a cell in scientific format, back to plain ones. */
function plainNumber(text: string): string {
  return text
    .replace(/[０-９．，／]/g, (wide) => wide.normalize('NFKC'))
    .replace(/^\d([.,]\d+)?e[+-]\d\d?$/i, (number) => String(Number(number.replace(',', '.'))));
}
