import { PACK, suitOf, type Card } from '#engine/cards/card';
import { playOf, type Move, type View } from '#engine/games/played';
import { rankOf } from '#engine/games/tresette/vocabulary';
import { rankOf as trucoRankOf } from '#engine/games/truco/vocabulary';
import { CLASS_OF_RANK, toSlot } from './tresette/core/masks';

/**
 * Whether two moves are one decision: they differ at most in a signal, in the order of
 * declarations, or between cards that take the same tricks and count the same.
 */
export function areAlike(view: View, a: Move, b: Move): boolean {
  if (a.kind === 'declare' && b.kind === 'declare') return true;
  if (a.kind !== 'play' || b.kind !== 'play') {
    return playOf(view.rules).formatMove(a) === playOf(view.rules).formatMove(b);
  }
  if (view.game === 'truco') return trucoRankOf(a.card) === trucoRankOf(b.card);
  if (suitOf(a.card) !== suitOf(b.card) || classOf(a.card) !== classOf(b.card)) return false;

  const gone = view.tricks.flatMap(({ plays }) => plays.map(({ card }) => card));
  const isBetween = (card: Card): boolean =>
    suitOf(card) === suitOf(a.card) &&
    (rankOf(card) - rankOf(a.card)) * (rankOf(card) - rankOf(b.card)) < 0;
  return PACK.filter(isBetween).every((card) => view.hand.includes(card) || gone.includes(card));
}

function classOf(card: Card): number | undefined {
  return CLASS_OF_RANK[toSlot(card) & 15];
}
