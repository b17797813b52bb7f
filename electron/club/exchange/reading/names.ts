import { MAX_NAME_LENGTH } from '#engine/text';
import { splitSide, type SideRules } from '#engine/typed-names';
import { MAX_SIDE_SIZE } from '#engine/vocabulary';
import { isError, refuseIfError } from './cell-errors';
import { refuseCell, type Cell } from './grid';

const LONGEST_SIDE = MAX_SIDE_SIZE * (MAX_NAME_LENGTH + ' / '.length);

export function readName(cell: Cell, name = cell.text): string {
  if (name.length > MAX_NAME_LENGTH) {
    refuseCell('exchange.name-too-long', cell, { limit: MAX_NAME_LENGTH });
  }
  refuseIfError({ ...cell, text: name });
  if (name.includes('\ufffd')) refuseCell('exchange.garbled-name', cell);
  return name;
}

/** The names of a side's people, in the order written. */
export function readSide(cell: Cell, rules: SideRules): string[] {
  const isBeyondSplitting = cell.text.length > LONGEST_SIDE || isError(cell.text);
  const names = isBeyondSplitting ? [cell.text] : splitSide(cell.text, rules);
  if (names.includes('')) refuseCell('exchange.half-a-side', cell);
  return names.map((name) => readName(cell, name));
}
