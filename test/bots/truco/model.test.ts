import { expect, test } from 'vitest';
import { sensibleChoices, trickChance } from '#bots/truco/model/choices';
import { cluesAt } from '#bots/truco/model/clues';
import { handOf } from '#bots/truco/model/hands';
import { EVEN_ODDS } from '#bots/truco/model/match-odds';
import { opponentHands, readView, replay } from '#bots/truco/model/reading';
import { trucoPlay } from '#engine/games/truco/play';
import type { TrucoState } from '#engine/games/truco/state';
import { after, randomStates, viewToAct } from './positions';

const states = randomStates(60);

test('the model offers exactly the calls that the engine allows', () => {
  for (const view of states.map(viewToAct)) {
    const sayings = [];
    for (let { spot } = readView(view); ; spot = spot.options[0].next!) {
      sayings.push(...spot.options.flatMap(({ saying }) => saying ?? []));
      if (spot.answers || spot.kind === 'card') break;
    }
    const legal = view.legalMoves
      .map(({ kind }) => kind)
      .filter((kind) => kind !== 'play' && kind !== 'mazo');
    expect(sayings.toSorted()).toEqual(legal.toSorted());
  }
});

test('the real hand and its stand-in give the same clues', () => {
  for (const state of states) {
    const view = viewToAct(state);
    const [real, standIn] = [
      replay(view, handOf(state.deal.hands[1 - view.seat])),
      readView(view),
    ].map(({ table, spot }) => [...cluesAt(table, spot, sensibleChoices(table, spot))]);
    expect(standIn).toEqual(real);
  }
});

function takesTricks(state: TrucoState, seat: number): boolean {
  const actor = trucoPlay.seatToAct(state);
  if (actor === null) return state.outcome!.winner === seat;
  const wins = state.hands[actor].map((card) =>
    takesTricks(trucoPlay.apply(state, { kind: 'play', card }), seat),
  );
  return actor === seat ? wins.includes(true) : !wins.includes(false);
}

test.each([
  ['3c 12o 5e', '7b 6b 2e', 'envido quiero'],
  ['7b 6b 2e', '3c 12o 5e', 'envido quiero 7b'],
  ['3c 12o 5e', '3b 6b 2e', '3c 3b'],
  ['3c 12o 5e', '3b 6b 2e', '3c 3b 5e'],
  ['3c 12o 5e', '3b 6b 2e', '5e 6b 2e'],
  ['3c 12o 5e', '3b 6b 2e', '12o 6b 5e'],
  ['3c 12o 5e', '3b 6b 2e', '12o 6b 5e 2e'],
  ['3c 12o 5e', '3b 12b 2e', '3c 3b 12o 12b 5e'],
])(
  'the chance of the tricks agrees with the engine: %s against %s after %s',
  (mano, pie, moves) => {
    const view = after(mano, pie, moves);
    const hands = opponentHands(view);
    const won = hands.filter(({ cards }) => {
      const dealt = view.seat === 0 ? [view.dealt, cards] : [cards, view.dealt];
      const opening = trucoPlay.begin(view.rules, { dealer: 1, hands: dealt, stock: [] });
      return takesTricks(
        view.history
          .map(({ move }) => move)
          .reduce((state, move) => trucoPlay.apply(state, move), opening),
        view.seat,
      );
    });
    const { table, spot } = readView(view);
    expect(trickChance(table, spot)).toBe(won.length / hands.length);
  },
);

test('the odds of the two players add up, and grow with every point', () => {
  for (let own = 1; own <= 30; own++) {
    for (let theirs = 1; theirs <= 30; theirs++) {
      expect(EVEN_ODDS(own, theirs, true) + EVEN_ODDS(theirs, own, false)).toBeCloseTo(1);
      expect(EVEN_ODDS(own - 1, theirs, true)).toBeGreaterThan(EVEN_ODDS(own, theirs, true));
    }
  }
});
