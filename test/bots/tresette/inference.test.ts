import { expect, test } from 'vitest';
import { Dice } from '#bots/dice';
import { slotsOf, toCard, toSlot } from '#bots/tresette/core/masks';
import { Belief } from '#bots/tresette/inference/belief';
import { Dealer } from '#bots/tresette/inference/dealer';
import { knowledgeOf } from '#bots/tresette/inference/knowledge';
import { trainedPolicy } from '#bots/tresette/policy/trained';
import { payoffFor } from '#bots/tresette/search/payoff';
import { tresetteRules } from '#engine/games/tresette/rules';
import { VARIANTS } from '#engine/games/tresette/vocabulary';
import { playAt, dealt, playDeal } from '../arena';
import { cards, position } from './positions';
import { BASELINES } from './baselines';

const HANDS = [
  '2d 1d 7d 5d 4d 6c 5c 4s 5s 4b',
  '6d 3c 2c 7c 4c 6s 7s 8s 5b 6b',
  '9d 8d 1c 8c 9s 10s 1s 7b 8b 9b',
];

test.each([
  ...VARIANTS.map((variant) => ({ variant })),
  { variant: 'two-player' as const, showDraws: false },
])(
  'under %o the true deal is always possible, and every guess has hands of the right size',
  (choices) => {
    const rules = tresetteRules({ ...choices, scoring: 'classic' });
    const states = playDeal(dealt(rules, 1), () => BASELINES.random, 1);
    for (const state of states.filter(({ phase }) => phase === 'playing')) {
      const view = playAt(state).view(state, state.turn);
      const knowledge = knowledgeOf(view);
      const belief = new Belief(knowledge, null, new Dice(1));
      const isPossible = knowledge.hidden.every((slot, card) => {
        const seat = state.hands.findIndex((hand) => hand.includes(toCard(slot)));
        return belief.dealer.allows(card, seat < 0 ? state.hands.length : seat);
      });
      const world = belief.draw();
      const sizes = state.hands.map((_, seat) => slotsOf(world.hands, seat).length);
      expect([isPossible, world.turn, sizes]).toEqual([true, state.turn, view.handSizes]);
    }
  },
);

test('the dealer deals every deal that fits equally often', () => {
  const rules = tresetteRules({ variant: 'mediatore' });
  const state = playDeal(dealt(rules, 3), () => BASELINES.random, 3)[34]!;
  const dealer = new Dealer(knowledgeOf(playAt(state).view(state, state.turn)));
  const dice = new Dice(1);
  const counts = new Map<string, number>();
  for (let n = 0; n < dealer.size * 400; n++) {
    const key = dealer.deal(dice).join('');
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(dealer.size).toBeGreaterThan(1);
  expect(dealer.size).toBeLessThan(20);
  expect(counts.size).toBe(dealer.size);
  for (const count of counts.values()) expect(Math.abs(count - 400)).toBeLessThan(80);
});

function chanceThat(seat: number, holds: string, moves: string[]): number {
  const knowledge = knowledgeOf(position(HANDS, moves));
  const belief = new Belief(knowledge, trainedPolicy(knowledge.position.layout), new Dice(1));
  const slots = cards(holds).map(toSlot);
  let times = 0;
  for (let n = 0; n < 500; n++) {
    const world = belief.draw();
    times += +slots.some((slot) => world.holds(seat, slot));
  }
  return times / 500;
}

test('a partner’s signal is believed, and an opponent’s less so', () => {
  expect(chanceThat(0, '3d 2d', ['play 5d knock', 'play 6d'])).toBeGreaterThan(0.9);
  expect(chanceThat(0, '3d 2d', ['play 5d slide', 'play 6d'])).toBeLessThan(0.3);
  const suit = '3d 2d 1d 10d 7d 4d';
  const fromPartner = chanceThat(0, suit, ['play 5d fly', 'play 6d']);
  const fromOpponent = chanceThat(0, suit, ['play 5d fly']);
  expect(fromPartner).toBeLessThan(0.25);
  expect(fromOpponent).toBeGreaterThan(fromPartner + 0.2);
});

test('near the target, the third that wins the match outweighs many that do not', () => {
  const view = position(HANDS, [], {}, [50, 50]);
  const worth = (thirds: number) => {
    const end = knowledgeOf(view).position;
    end.taken.set([thirds, 34 - thirds]);
    return payoffFor(view)(end);
  };
  expect(worth(18) - worth(17)).toBeGreaterThan(worth(34) - worth(18));
});
