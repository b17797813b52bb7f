import { describe, expect, test } from 'vitest';
import { Dice } from '#bots/dice';
import { openHandLine } from '#bots/tresette/advice/open-hand';
import { FAMILIES, layoutOf } from '#bots/tresette/core/layout';
import { NO_SIGNAL, type Position } from '#bots/tresette/core/position';
import { meanOfRandomPlayouts } from '#bots/tresette/core/random-playouts';
import { playsOf } from '#bots/tresette/inference/knowledge';
import { playOut } from '#bots/tresette/search/playout';
import { solverFor } from '#bots/tresette/solver/solver';
import { randomDeal } from '#training/tresette/deals';
import { tresetteRules } from '#engine/games/tresette/rules';
import { cardThirds, trickThirds } from '#engine/games/tresette/scoring';
import { SCORINGS } from '#engine/vocabulary';
import { playAt, dealt, playDeal } from '../arena';
import { BASELINES } from './baselines';
import { randomCard } from './best-on-average';

/** Alpha-beta over every legal card, with none of the solver's short cuts. */
function minimax(position: Position, side: number, alpha = -1, beta = 99): number {
  if (position.tricksLeft === 0) return position.takenBy(side);
  const ours = position.sides[position.turn] === side;
  for (const slot of position.legalCards()) {
    const next = position.clone();
    next.play(slot, NO_SIGNAL);
    const value = minimax(next, side, alpha, beta);
    if (ours) alpha = Math.max(alpha, value);
    else beta = Math.min(beta, value);
    if (alpha >= beta) break;
  }
  return ours ? alpha : beta;
}

const CARDS_LEFT = { partnership: 17, 'two-player': 12, terziglio: 14, chiamata: 17 };

describe.each(SCORINGS)('%s', (scoring) => {
  test.each(FAMILIES)('the solver agrees with minimax in %s, in mid-trick too', (family) => {
    const layout = layoutOf(family, scoring);
    const dice = new Dice(1);
    for (let deal = 0; deal < 25; deal++) {
      const position = randomDeal(layout, dice);
      const played = layout.tricks * layout.seats - CARDS_LEFT[family] + dice.below(6);
      for (let card = 0; card < played; card++)
        position.play(randomCard(position, dice), NO_SIGNAL);
      const side = position.sides[dice.below(layout.seats)]!;
      expect(solverFor(layout).solve(position, side)).toBe(minimax(position, side));
    }
  });

  // Long enough for the table to answer for positions other than those that filled it.
  test.each(FAMILIES)('in %s a position is worth its best card, solved afresh', (family) => {
    const layout = layoutOf(family, scoring);
    const solver = solverFor(layout);
    const dice = new Dice(2);
    for (let deal = 0; deal < 20; deal++) {
      const position = randomDeal(layout, dice);
      while (position.tricksLeft > 6) position.play(randomCard(position, dice), NO_SIGNAL);
      const side = position.sides[position.turn]!;
      const cards = position.legalCards();
      const values = cards.map((slot) => {
        solver.forget();
        return solver.solveAfter(position, slot, side);
      });
      const best = Math.max(...values);
      expect(solver.solve(position, side)).toBe(best);
      expect(cards.map((slot) => solver.keeps(position, slot, side, best))).toEqual(
        values.map((value) => value === best),
      );
    }
  });

  test.each([1, 2, 3])('the engine accepts open-hand line %i and counts it the same', (seed) => {
    const rules = tresetteRules({ variant: 'mediatore', scoring });
    const states = playDeal(dealt(rules, seed), () => BASELINES.greedy, seed);
    const from = states[12]!;
    const played = playsOf(playAt(states.at(-1)!).view(states.at(-1)!, 0))
      .slice(12)
      .map(({ card }) => card);
    const line = openHandLine({ view: playAt(from).view(from, 0), hands: from.hands, played });

    const takenIn = ({ tricks }: typeof from) =>
      tricks.reduce((sum, { plays, winner }, index) => {
        const cards = plays.reduce((all, { card }) => all + cardThirds(card, scoring), 0);
        return winner % 2 === 0 ? sum + cards + trickThirds(scoring, index === 9) : sum;
      }, 0);
    const end = line.tricks
      .flatMap(({ plays }) => plays)
      .reduce((state, { card }) => playAt(state).apply(state, { kind: 'play', card }), from);
    expect(end.tricks.slice(3).map(({ winner }) => winner)).toEqual(
      line.tricks.map(({ winner }) => winner),
    );
    expect([line.thirds, line.taken]).toEqual([takenIn(end), takenIn(states.at(-1)!)]);
  });
});

test('the fast playouts end as random play on a position does', () => {
  const dice = new Dice(1);
  const position = randomDeal(layoutOf('partnership', 'classic'), dice);
  const choose = (each: Position) => randomCard(each, dice);
  let total = 0;
  for (let n = 0; n < 2000; n++)
    total += playOut(position.clone(), choose(position), choose).takenBy(1);
  expect(Math.abs(meanOfRandomPlayouts(position, 1, 10_000, dice) - total / 2000)).toBeLessThan(
    0.4,
  );
});
