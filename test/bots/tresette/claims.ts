// What each reason and fault says, held against every hand. It shares no code with the bots.
import { faceOf, PACK, suitOf } from '#engine/cards/card';
import { sideOfSeat } from '#engine/games/rules';
import { cardThirds } from '#engine/games/tresette/scoring';
import { winningPlay } from '#engine/games/tresette/tricks';
import { rankOf } from '#engine/games/tresette/vocabulary';

const FACES = { ace: 1, two: 2, three: 3 };
const sameSuit = (cards, like) => cards.filter((each) => suitOf(each) === suitOf(like));
const above = (cards, like) => sameSuit(cards, like).filter((each) => rankOf(each) > rankOf(like));
const bestOf = (cards) => cards.toSorted((a, b) => rankOf(b) - rankOf(a))[0];
const isAce = (card) => faceOf(card) === 1;

/** The table as it really is. `out` is all that the seat neither holds nor has seen go. */
export function tableOf(state, view) {
  const { turn, trick, hands } = state;
  const { rules, contract } = view;
  const plays = [...state.tricks.flatMap((each) => each.plays), ...trick];
  const played = plays.map(({ card }) => card);
  const holder =
    contract &&
    (plays.find(({ card }) => card === contract.called)?.seat ??
      hands.findIndex((hand) => hand.includes(contract.called)));
  const sideOf = (seat) =>
    contract ? [contract.caller, holder].includes(seat) : sideOfSeat(rules, seat);
  const isOurs = (seat) => sideOf(seat) === sideOf(turn);
  const isPartner = (seat) => seat !== turn && isOurs(seat);
  const hand = hands[turn];
  const out = PACK.filter((card) => ![...hand, ...played, view.aside].includes(card));
  const later = [...hands.keys()].filter(
    (seat) => seat !== turn && trick.every((play) => play.seat !== seat),
  );
  const leads = [...state.tricks.map((each) => each.plays[0]), ...trick.slice(0, 1)];
  const ahead = trick.length > 0 ? winningPlay(trick) : null;
  const worth = (card) => cardThirds(card, rules.scoring);

  function facts(card) {
    const winner = winningPlay([...trick, { seat: turn, card }]);
    const rest = hand.filter((each) => each !== card);
    const kept = sameSuit(rest, card);
    return {
      card,
      rest,
      kept,
      suit: sameSuit(hand, card),
      worth: worth(card),
      isTop: above(out, card).length === 0,
      isAhead: winner.seat === turn,
      isDiscard: trick.length > 0 && suitOf(card) !== suitOf(trick[0].card),
      isSure:
        isOurs(winner.seat) &&
        later.every((seat) => isOurs(seat) || above(hands[seat], winner.card).length === 0),
      // An opponent, or a seat whose side is secret, is ahead or has a card to come that could be.
      isOpen:
        !isOurs(winner.seat) ||
        (later.length > 0 && above(out, winner.card).length > 0) ||
        (view.partner === null && winner.seat !== turn),
    };
  }

  const legal = [...new Set(view.legalMoves.flatMap((move) => move.card ?? []))].map(facts);
  const guards = (cards, honour) => sameSuit(cards, honour).length - 1 - above(out, honour).length;
  return {
    state,
    view,
    hand,
    out,
    later,
    ahead,
    legal,
    isOurs,
    isPartner,
    worth,
    guards,
    isOpponent: (seat) => !isOurs(seat),
    hasWinner: (cards) => cards.some((card) => above(out, card).length === 0),
    stops: (cards) => cards.length > 0 && guards(cards, bestOf(cards)) >= 0,
    aceOut: (like) => sameSuit(out, like).some(isAce),
    led: (by, like, signal?) =>
      leads.some(
        (lead) =>
          by(lead.seat) &&
          suitOf(lead.card) === suitOf(like) &&
          (!signal || lead.signal === signal),
      ),
    holdsBest: (by, like) =>
      hands.some(
        (cards, seat) => by(seat) && cards.includes(bestOf(sameSuit([...out, ...hand], like))),
      ),
    isLastTrickNear: rules.scoring === 'classic' && hand.length <= 3 && view.stockSize <= 1,
    isKnocked: trick[0]?.signal === 'knock' && isPartner(trick[0].seat),
    mayBeOurs:
      ahead &&
      (view.partner === null ||
        isPartner(ahead.seat) ||
        (later.some(isPartner) && above(out, ahead.card).length > 0)),
  };
}

/** The cards of the hand that "your ace", "your 2" or "your 3" may mean. */
const named = (t, { parts }) =>
  t.hand.filter((card) => faceOf(card) === FACES[parts.yours.key.split('.').at(-1)]);
const cannotWin = (t) => t.legal.every(({ isAhead }) => !isAhead);
const isCheapest = (c, t) => c.kept.every((card) => t.worth(card) >= c.worth);
const isCalledSuit = (c, t) => sameSuit(t.out, c.card).includes(t.view.contract.called);

export const REASONS = {
  'only-card': (c, t) => t.legal.length === 1,
  equals: (c, t) =>
    t.legal.every(
      (each) =>
        c.suit.includes(each.card) &&
        each.worth === c.worth &&
        each.isAhead === c.isAhead &&
        above(t.out, each.card).length === above(t.out, c.card).length,
    ),
  'run-the-rest': (c, t) =>
    !t.ahead && t.view.stockSize <= 1 && t.legal.every(({ isTop }) => isTop),
  'ace-home': (c) => isAce(c.card) && c.isSure,
  'nobody-can-follow': (c, t) =>
    t.later.every((seat) => sameSuit(t.state.hands[seat], c.card).length === 0),
  'clear-for-ace': (c, t) =>
    c.isSure && c.isTop && above(t.out, c.kept.find(isAce)).map(faceOf).join() === '2',
  'hunt-ace': (c, t) => c.isSure && c.isTop && t.aceOut(c.card),
  'top-card': (c, t) => !t.ahead && c.isTop,
  'partner-shown': (c, t) => t.holdsBest(t.isPartner, c.card),
  'return-knock': (c, t) => t.led(t.isPartner, c.card, 'knock'),
  'cannot-be-beaten': (c) => c.isAhead && c.isSure,
  'keep-for-last': (c, t) => t.isLastTrickNear && t.hasWinner(c.rest),
  'drive-out': (c, t) =>
    above(t.out, c.card).length === 1 && above(t.out, bestOf(c.kept)).length === 1,
  'called-suit': (c, t) => t.view.contract.caller === t.state.turn && isCalledSuit(c, t),
  'find-partner': isCalledSuit,
  'keep-control': (c, t) => t.hasWinner(c.kept) && sameSuit(t.out, c.card).length > 0,
  'ace-unguarded': (c, t) =>
    isAce(c.card) && (c.isAhead || t.mayBeOurs) && t.guards(t.hand, c.card) < 0,
  'one-above': (c, t) => above(t.out, bestOf(c.kept)).length === 1,
  'long-suit': (c, t, { params }) =>
    c.suit.length === params.count &&
    t.hand.every((card) => sameSuit(t.hand, card).length <= params.count),
  'spare-guard': (c, t, said) =>
    named(t, said).some((card) => c.kept.includes(card) && t.guards(c.rest, card) >= 0),
  'wait-with-honour': (c, t, said) =>
    named(t, said).some((card) => !c.suit.includes(card) && above(t.out, card).length > 0),
  'partner-led': (c, t) => t.led(t.isPartner, c.card),
  'empty-suit': (c) => c.kept.length === 0,
  'nothing-to-protect': (c) => c.suit.every((card) => faceOf(card) > 3),
  'force-high': (c, t, { params }) =>
    c.isAhead && params.count > 0 && above(t.out, c.card).length === params.count,
  'captures-ace': (c, t) => c.isSure && t.state.trick.some(({ card }) => isAce(card)),
  overtake: (c, t) => t.isPartner(t.ahead.seat) && c.isAhead && c.isSure && t.hasWinner(c.rest),
  'takes-trick': (c, t, { params }) =>
    c.isAhead && t.later.length === 0 && thirdsIn(c, t) === params.count,
  'win-cheaply': (c, t) => c.isAhead && t.later.length === 0 && above(c.kept, c.card).length > 0,
  'takes-lead': (c, t) => c.isAhead && t.later.length === 0 && thirdsIn(c, t) === 0,
  'answer-knock': (c, t) => t.isKnocked && c.card === bestOf(c.suit),
  'block-ace': (c, t) =>
    c.isAhead && [2, 3].includes(faceOf(c.card)) && t.aceOut(c.card) && t.later.length > 0,
  'shield-ace': (c, t) =>
    t.legal.some((each) => each.card !== c.card && isAce(each.card) && each.isOpen),
  'wait-for-ace': (c, t, said) =>
    t.aceOut(c.card) && named(t, said).some((card) => c.kept.includes(card) && !isAce(card)),
  'ace-to-partner': (c) => isAce(c.card) && !c.isAhead && c.isSure,
  'third-to-partner': (c) => c.worth === 1 && !c.isAhead && c.isSure,
  'partner-has-it': (c) => !c.isAhead && c.isSure && above(c.kept, c.card).length > 0,
  'leave-to-partner': (c, t) => t.isPartner(t.ahead.seat) && !c.isAhead && !cannotWin(t),
  'keep-best': (c, t) => t.hasWinner(above(c.kept, c.card)),
  'hold-up': (c, t) => !c.isAhead && !cannotWin(t),
  'points-for-partner': (c, t) => c.worth > 0 && t.mayBeOurs,
  'give-nothing': (c, t) => cannotWin(t) && c.worth === 0 && t.legal.some(({ worth }) => worth > 0),
  'least-loss': (c, t) =>
    cannotWin(t) && c.worth > 0 && t.legal.every(({ worth }) => worth >= c.worth),
  'keep-higher': (c) => above(c.kept, c.card).length > 0,
  'keep-guards': (c, t, said) =>
    c.isDiscard &&
    named(t, said).some((card) => !c.suit.includes(card) && t.guards(t.hand, card) === 0),
  'dead-suit': (c, t) => c.isDiscard && sameSuit(t.out, c.card).length === 0,
  'idle-suit': (c, t) => c.isDiscard && !t.stops(c.suit) && isCheapest(c, t),
  'keep-good-suit': (c, t) =>
    t.hand.some(
      (card) => !c.suit.includes(card) && t.hasWinner([card]) && sameSuit(t.hand, card).length > 1,
    ),
  'keep-winners': (c, t) => c.isDiscard && !c.isTop && t.hasWinner(c.rest),
  'spare-card': (c, t) => c.isDiscard && t.stops(c.kept) && isCheapest(c, t),
};

function thirdsIn(c, { state, view, worth }) {
  const forTheTrick = view.rules.scoring === 'classic' ? 0 : 1;
  return state.trick.reduce((sum, { card }) => sum + worth(card), c.worth + forTheTrick);
}

const isOtherSuit = (m, b) => !m.suit.includes(b.card);
const isLost = (c, t) =>
  !c.isAhead &&
  !t.isOurs(t.ahead.seat) &&
  t.later.every((seat) => !t.isOurs(seat) || above(t.state.hands[seat], t.ahead.card).length === 0);
const toBeat = (c, t) => above(t.out, bestOf(c.suit)).length;

/** `m` is the card made, and `b` the better one. */
export const FAULTS = {
  'ace-given': (m, b, t) => isAce(m.card) && isLost(m, t),
  'points-thrown': (m, b, t) => m.worth > b.worth && isLost(m, t),
  'ace-exposed': (m) => isAce(m.card) && m.isOpen,
  'points-given': (m, b) => m.worth > b.worth && m.isOpen,
  'ace-let-in': (m, b, t) =>
    t.aceOut(m.card) &&
    t.later.length > 0 &&
    b.isAhead &&
    sameSuit([m.card, t.ahead.card], m.card).every((card) => faceOf(card) > 3),
  'ace-missed': (m, b, t) => t.state.trick.some(({ card }) => isAce(card)) && b.isSure && m.isOpen,
  'ace-not-banked': (m, b) => isAce(b.card) && b.isSure && !isAce(m.card),
  'trick-missed': (m, b) => b.isSure && m.isOpen,
  'points-withheld': (m, b, t) => b.worth > m.worth && (m.isSure || t.mayBeOurs),
  'lead-given-up': (m, b, t) => !t.ahead && b.isTop && !m.isTop,
  'guard-thrown': (m, b, t, said) =>
    named(t, said).some(
      (card) =>
        m.kept.includes(card) && t.guards(t.hand, card) === 0 && above(t.out, card).length > 0,
    ),
  'ace-stranded': (m, b, t) =>
    isAce(b.card) && (b.isAhead || t.mayBeOurs) && t.guards(m.rest, b.card) < 0,
  'honour-opened': (m, b, t, said) =>
    !t.ahead &&
    b.kept.every((card) => !isAce(card) || t.guards(b.rest, card) >= 0) &&
    named(t, said).some((card) => m.kept.includes(card) && t.guards(m.rest, card) < 0),
  'partner-overtaken': (m, b, t) =>
    m.isAhead && t.isPartner(t.ahead.seat) && b.isSure && !b.isAhead,
  'catcher-spent': (m, b, t, said) =>
    named(t, said).includes(m.card) && t.aceOut(m.card) && m.kept.every((card) => faceOf(card) > 3),
  'winner-thrown': (m) => m.isDiscard && m.isTop,
  'control-spent': (m, b, t) => m.isTop && !t.hasWinner(m.kept),
  'too-high': (m, b) => above([m.card], b.card).length === 1,
  'too-low': (m, b) => above([b.card], m.card).length === 1 && b.isAhead && m.isOpen,
  'knock-unanswered': (m, b, t) => t.isKnocked && !m.isDiscard && m.card !== bestOf(m.suit),
  'knock-unreturned': (m, b, t) => isOtherSuit(m, b) && t.led(t.isPartner, b.card, 'knock'),
  'partner-suit-missed': (m, b, t) => isOtherSuit(m, b) && t.holdsBest(t.isPartner, b.card),
  'last-winner-spent': (m, b, t) => t.isLastTrickNear && m.isTop,
  'their-suit': (m, b, t) =>
    t.led(t.isOpponent, m.card, 'knock') || t.holdsBest(t.isOpponent, m.card),
  'weak-suit': (m, b, t, { params }) =>
    toBeat(m, t) === params.count && toBeat(b, t) < params.count,
  'short-suit': (m, b, t, { params }) =>
    b.suit.length === params.count && m.suit.length < params.count,
  'wrong-order': (m, b, t) => !t.ahead && m.isTop,
  'good-suit-thrown': (m, b, t) => m.isDiscard && t.hasWinner(m.suit),
  'stopper-thrown': (m, b, t) =>
    m.isDiscard && t.stops(m.suit) && !t.stops(m.kept) && sameSuit(t.out, m.card).length > 0,
  'honour-led-from': (m, b, t, said) =>
    !t.ahead &&
    isOtherSuit(m, b) &&
    named(t, said).some((card) => m.kept.includes(card) && above(t.out, card).length > 0),
  'suit-not-cleared': (m, b, t) => isOtherSuit(m, b) && toBeat(b, t) === 1,
  'stopper-led': (m, b, t) => !t.ahead && t.stops(m.suit) && !t.stops(b.suit),
  'useful-suit-thrown': (m, b, t) => m.isDiscard && t.stops(m.suit) && !t.stops(b.suit),
  'long-suit-thrown': (m, b) => m.isDiscard && m.suit.length >= 3 && b.suit.length < m.suit.length,
  'ace-too-soon': (m, b, t) => isAce(m.card) && !m.isAhead && t.guards(t.hand, m.card) >= 0,
  'lead-left': (m, b, t) => t.isPartner(t.ahead.seat) && !m.isAhead && b.isAhead,
};
