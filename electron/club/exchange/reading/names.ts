import { MAX_NAME_LENGTH } from '#engine/text';
import { MOST_PEOPLE_A_SIDE, splitSide, type SideRules } from '#engine/typed-names';
import { refuseCell, type Cell } from './grid';

const LONGEST_SIDE = MOST_PEOPLE_A_SIDE * (MAX_NAME_LENGTH + ' / '.length);
const SPREADSHEET_ERROR = /^#(N\/[AD]|NV|[¡¿]?[A-Z/0]+[!?])$/;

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
