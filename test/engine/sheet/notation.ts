// A sheet in a line of text: `20-14` is a deal in thirds, `0:three-1` a declaration.
import { seatCount, sideCount } from '#engine/games/rules';
import { Refusal } from '#engine/refusal';
import { gameTerms } from '#engine/sheet/terms';

export function matchTerms(rules, { length = { kind: 'one-game' }, mustDecide = false } = {}) {
  return { rules, length, mustDecide, sides: sideCount(rules), seats: seatCount(rules) };
}

export function firstGame(rules, options?) {
  return gameTerms(matchTerms(rules, options), 1);
}

export function deal(text) {
  const words = text.split(' ');
  const declarations = words
    .filter((word) => word.includes(':'))
    .map((word) => ({ side: Number(word[0]), name: word.slice(2) }));
  const count = words.find((word) => !word.includes(':'));
  return { kind: 'tresette', declarations, taken: count?.split('-').map(Number) ?? null };
}

export function game(deals, ending = null) {
  const entries = deals.map((entry) => (typeof entry === 'string' ? deal(entry) : entry));
  return { firstDealer: 0, deals: entries, ending };
}

/** The result, or the refusal as `cause@field`. */
export function outcome(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [error.code.replace('sheet.', ''), error.data.field].filter(Boolean).join('@');
  }
}
