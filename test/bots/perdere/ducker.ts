// The fixed baseline of a perdere. It never changes, so that figures stay comparable.
import { SUITS, suitOf } from '#engine/cards/card';
import { cardThirds } from '#engine/games/tresette/scoring';
import { winningPlay } from '#engine/games/tresette/tricks';
import { rankOf } from '#engine/games/tresette/vocabulary';

const suitIndex = (card) => SUITS.indexOf(suitOf(card));
const most = (cards, merit) =>
  cards.toSorted((a, b) => merit(b) - merit(a) || suitIndex(a) - suitIndex(b))[0];
const lowest = (cards) => most(cards, (card) => -rankOf(card));

export function ducker({ hand, trick, handSizes }) {
  return { kind: 'play', card: cardOf(hand, trick, trick.length === handSizes.length - 1) };
}

function cardOf(hand, trick, isLast) {
  if (trick.length === 0) return lowest(hand);
  const best = winningPlay(trick).card;
  const following = hand.filter((card) => suitOf(card) === suitOf(best));
  if (following.length === 0)
    return most(hand, (card) => cardThirds(card, 'classic') * 10 + rankOf(card));
  const losers = following.filter((card) => rankOf(card) < rankOf(best));
  if (losers.length > 0) return most(losers, rankOf);
  return isLast ? most(following, rankOf) : lowest(following);
}
