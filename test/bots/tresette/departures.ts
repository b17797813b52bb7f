// Counts departures from the six conventions from a seat's view, with none of the bots' own code.
import { faceOf, PACK, suitOf } from '#engine/cards/card';
import { rankOf } from '#engine/games/tresette/vocabulary';

const isAce = (card) => faceOf(card) === 1;
const isSmall = (card) => faceOf(card) >= 4 && faceOf(card) <= 7;
const bySuit = (cards, suit) => cards.filter((card) => suitOf(card) === suit);

function factsOf({ seat, hand, trick, tricks, legalMoves, declarations }) {
  const played = [...tricks.flatMap(({ plays }) => plays), ...trick].map(({ card }) => card);
  const unseen = PACK.filter((card) => !hand.includes(card) && !played.includes(card));
  const above = (card) =>
    bySuit(unseen, suitOf(card)).filter((each) => rankOf(each) > rankOf(card));
  const head = trick
    .filter(({ card }) => suitOf(card) === suitOf(trick[0].card))
    .toSorted((a, b) => rankOf(b.card) - rankOf(a.card))[0];
  const partner = (seat + 2) % 4;
  const legal = [...new Set(legalMoves.flatMap((move) => move.card ?? []))];
  const isSure = head?.seat === partner && (trick.length === 3 || above(head.card).length === 0);
  return { hand, trick, tricks, declarations, unseen, above, head, partner, legal, isSure };
}

/** Each gives whether a move keeps it, or undefined where it asks nothing. */
const CONVENTIONS = {
  'return the knock'({ trick, tricks, partner, hand }, { card }) {
    const lead = tricks.at(-1)?.plays[0];
    if (trick.length > 0 || lead?.seat !== partner || lead.signal !== 'knock') return;
    if (bySuit(hand, suitOf(lead.card)).length > 0) return suitOf(card) === suitOf(lead.card);
  },
  'lead the napoletana'({ trick, declarations, partner, hand, unseen, above }, { card }) {
    const suits = declarations
      .filter(({ seat, kind }) => seat === partner && kind === 'napoletana')
      .filter(({ cards }) => cards.some((each) => unseen.includes(each)))
      .map(({ cards }) => suitOf(cards[0]))
      .filter((suit) => bySuit(hand, suit).length > 0);
    if (trick.length > 0 || suits.length === 0 || above(card).length === 0) return;
    return suits.includes(suitOf(card));
  },
  'answer the knock'({ trick, legal, head, isSure, above }, { card }) {
    if (trick.length !== 2 || trick[0].signal !== 'knock' || isSure) return;
    const [best, next] = bySuit(legal, suitOf(head.card));
    if (next === undefined || rankOf(best) < rankOf(head.card)) return;
    // A card that ranks with the best is as good.
    return rankOf(card) > rankOf(head.card) && above(card).length === above(best).length;
  },
  'give the unsafe ace'({ legal, isSure, above }, { card }) {
    const aces = legal.filter((each) => isAce(each) && above(each).length > 0);
    if (isSure && aces.length > 0 && legal.length > 1) return aces.includes(card);
  },
  'keep the ace guarded'({ trick, tricks, partner, legal, hand, above }, { card }) {
    const bares = (thrown) => {
      const left = bySuit(hand, suitOf(thrown)).filter((each) => each !== thrown);
      return left.length === 1 && isAce(left[0]) && above(left[0]).length > 0;
    };
    const canSpare = legal.some((each) => isSmall(each) && !bares(each));
    // Leading a suit in which partner has knocked comes first.
    const isAskedFor = tricks.some(
      ({ plays: [lead] }) =>
        lead.seat === partner && lead.signal === 'knock' && suitOf(lead.card) === suitOf(card),
    );
    if (canSpare && legal.some(bares) && !(trick.length === 0 && isAskedFor)) return !bares(card);
  },
  'no knock in a dead suit'({ trick, unseen }, { card, signal }) {
    if (trick.length === 0 && bySuit(unseen, suitOf(card)).length === 0) return signal !== 'knock';
  },
};

export function noDepartures() {
  return Object.fromEntries(
    Object.keys(CONVENTIONS).map((name) => [name, { chances: 0, departures: 0 }]),
  );
}

/** The same player, with its moves counted into `tally`. */
export function counted(player, tally) {
  return (view, ...rest) => {
    const move = player(view, ...rest);
    if (move.kind !== 'play' || view.hand.length === 1) return move;
    const facts = factsOf(view);
    for (const [name, keeps] of Object.entries(CONVENTIONS)) {
      const isKept = keeps(facts, move);
      if (isKept !== undefined) tally[name].chances++;
      if (isKept === false) tally[name].departures++;
    }
    return move;
  };
}
