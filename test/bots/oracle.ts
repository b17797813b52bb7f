// Finds dominated cards by brute force, through the engine alone: every way that the hidden cards
// may lie, and every way to play each out.
import { suitOf } from '#engine/cards/card';
import { playOf } from '#engine/games/played';
import { sideOfSeat } from '#engine/games/rules';
import { thirdsTaken } from '#engine/games/tresette/count';
import { sum } from '#engine/lists';

function* dealsOf(cards, sizes, mayHold) {
  if (cards.length === 0) return yield sizes.map(() => []);
  const [card, ...rest] = cards;
  for (const [holder, size] of sizes.entries()) {
    if (size === 0 || !mayHold(holder, card)) continue;
    for (const hands of dealsOf(rest, sizes.with(holder, size - 1), mayHold)) {
      yield hands.with(holder, [...hands[holder], card]);
    }
  }
}

/** The states that the seat to act cannot tell from this one, each played up to here afresh. */
function lookalikes({ rules, deal, start, moves, state }, most) {
  const game = playOf(rules);
  const seat = game.seatToAct(state);
  const view = game.view(state, seat);
  const tricks = [...view.tricks.map(({ plays }) => plays), view.trick];
  const plays = tricks.flat();
  const isVoid = (holder, suit) =>
    tricks.some((trick) =>
      trick.some(
        (play) =>
          play.seat === holder && suitOf(trick[0].card) === suit && suitOf(play.card) !== suit,
      ),
    );
  const held = view.handSizes.map((_, each) => game.view(state, each).hand);
  const aside = rules.variant === 'terziglio' ? deal.stock : [];
  const hidden = [...held.toSpliced(seat, 1).flat(), ...aside];
  const sizes = [...view.handSizes.with(seat, 0), aside.length];
  if (rules.variant === 'two-player') return [state];
  const guesses = [];
  for (const guess of dealsOf(hidden, sizes, (holder, card) => !isVoid(holder, suitOf(card)))) {
    if (guesses.push(guess) > most) return null;
  }
  return guesses.map((guess) => {
    const hands = held.map((hand, each) => [
      ...(each === seat ? hand : guess[each]),
      ...plays.filter((play) => play.seat === each).map(({ card }) => card),
    ]);
    const stock = aside.length > 0 ? guess.at(-1) : deal.stock;
    const opening = game.begin(rules, { ...deal, hands, stock }, start);
    return moves.reduce((now, move) => game.apply(now, move), opening);
  });
}

/**
 * The cards that another beats somewhere and trails nowhere: in the game's result, or else in
 * result and points both. Null if more than `most` deals fit.
 */
export function dominatedCards(turn, most) {
  const { rules, state } = turn;
  const game = playOf(rules);
  const seat = game.seatToAct(state);
  const side = sideOfSeat(rules, seat);
  const choicesIn = (now) =>
    game.view(now, game.seatToAct(now)).legalMoves.filter((move) => !move.signal);
  const result = ({ winner }) => (winner === null ? 0 : winner === side ? 1 : -1);
  const points = ({ total }) => (rules.game === 'perdere' ? -total[side] : total[side]);
  const thirds = (_, { tricks }, alliesOf) =>
    sum(thirdsTaken(rules, tricks).filter((_, each) => alliesOf(each)));
  // A claim writes up the winner's total, so points mean nothing where there may be one.
  const measures =
    rules.variant === 'chiamata'
      ? [(score) => Math.sign(points(score)), thirds]
      : [result, ...(rules.claims ? [] : [points])];

  const solve = (now, alliesOf) => {
    const toAct = game.seatToAct(now);
    if (toAct === null) return measures.map((measure) => measure(game.result(now), now, alliesOf));
    const values = choicesIn(now).map((move) => solve(game.apply(now, move), alliesOf));
    const pick = alliesOf(toAct) ? Math.max : Math.min;
    return measures.map((_, n) => pick(...values.map((each) => each[n])));
  };
  const alliesIn = (world) => {
    if (rules.variant !== 'chiamata') return (each) => sideOfSeat(rules, each) === side;
    const calls = (each) => {
      const { contract, partner } = game.view(world, each);
      return each === contract.caller || each === partner;
    };
    return (each) => calls(each) === calls(seat);
  };

  const worlds = lookalikes(turn, most);
  if (worlds === null) return null;
  const cards = choicesIn(state).filter(({ kind }) => kind === 'play');
  const values = cards.map((move) =>
    worlds.map((world) => solve(game.apply(world, move), alliesIn(world))),
  );
  const dominates = (a, b) => {
    for (const n of measures.keys()) {
      const gains = a.map((each, world) => each[n] - b[world][n]);
      if (gains.some((gain) => gain < 0)) return false;
      if (gains.some((gain) => gain > 0)) return true;
    }
    return false;
  };
  return cards
    .filter((_, n) => values.some((other) => dominates(other, values[n])))
    .map(({ card }) => card);
}
