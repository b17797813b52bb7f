import { describe, expect, test } from 'vitest';
import { Dice } from '#bots/dice';
import { perdereBot } from '#bots/perdere/bot';
import { Guesses } from '#bots/perdere/guesses';
import { slotsOf, toCard } from '#bots/tresette/core/masks';
import { formatCard, parseCards, suitOf } from '#engine/cards/card';
import { perdere } from '#engine/games/perdere/definition';
import { BOT_LEVELS } from '#engine/vocabulary';
import { ducker } from './ducker';
import { level, marginOver, playDeal, rulesFor } from './duplicate';

const { play } = perdere;
const cards = (written) => parseCards(written, 'tresette');
const written = ({ card }) => formatCard(card, 'tresette');

test.each([
  ['leads its lowest, of the earlier suit', '3d 5b 5c', '', '5c'],
  ['plays its highest loser', '3d 10d 4d', '1d', '10d'],
  ['plays its lowest with no loser', '3d 10d', '5d', '10d'],
  ['plays its highest when last', '3d 10d', '5d 4d 1c', '3d'],
  ['throws its richest', '3c 1b 7s', '5d', '1b'],
  ['throws the higher of equals', '10c 2b 7s', '5d', '2b'],
])('the Ducker %s', (_, hand, table, expected) => {
  const trick = table ? cards(table).map((card, seat) => ({ seat, card })) : [];
  expect(written(ducker({ hand: cards(hand), trick, handSizes: [3, 3, 3, 3] }))).toBe(expected);
});

describe.each([2, 3, 4, 5])('with %i sides', (sides) => {
  test.each(BOT_LEVELS)('%s plays deals out, and the same way again', (name) => {
    const run = () => playDeal(rulesFor(sides), 7, () => level(name, 2)).at(-1);
    expect(run().hands.flat()).toEqual([]);
    expect(run()).toEqual(run());
  });

  test('a guess deals exactly the unseen cards, and none to a seat that has shown a void', () => {
    for (let seed = 1; seed <= 8; seed++) {
      for (const state of playDeal(rulesFor(sides), seed, () => ducker).slice(0, -1)) {
        const view = play.view(state, state.turn);
        const { hands } = new Guesses(view, new Dice(seed)).next();
        const guessed = view.handSizes.map((_, seat) => slotsOf(hands, seat).map(toCard));
        expect(guessed.map((hand) => hand.length)).toEqual(view.handSizes);
        expect(guessed.flat().sort()).toEqual(state.hands.flat().sort());
        const broken = [...view.tricks.map(({ plays }) => plays), view.trick].flatMap((plays) =>
          plays.filter(({ seat, card }) => {
            const led = suitOf(plays[0].card);
            return suitOf(card) !== led && guessed[seat].some((each) => suitOf(each) === led);
          }),
        );
        expect(broken).toEqual([]);
      }
    }
  });
});

test('the master takes fewer points than three Duckers', () => {
  const { mean } = marginOver(level('master', 5), ducker, { sides: 4, deals: 20, firstSeed: 1 });
  expect(mean).toBeGreaterThan(0.5);
});

test('throwing the ace is advised, keeping it is faulted, and the advice itself is not', () => {
  const hands = [
    '3d 2d 10d 9d 4c 5c 6c 4s 5s 6s',
    '1c 3c 2c 7s 8s 4b 5b 6b 7b 8b',
    '1d 8d 7d 7c 8c 9s 10s 9b 10b 1b',
    '6d 5d 4d 9c 10c 1s 2s 3s 2b 3b',
  ].map(cards);
  const opening = play.begin(rulesFor(4), { dealer: 3, hands, stock: [] });
  const view = play.view(play.apply(opening, play.parseMove('play 3d')), 1);
  const { best, cost } = perdereBot.judge(view, play.parseMove('play 4b'), 1);
  expect([written(best.move), best.reason.key]).toEqual(['1c', 'reasons.perdere.why.ace-away']);
  expect(cost).toBeGreaterThan(1);
  expect(perdereBot.judge(view, best.move, 1).cost).toBe(0);
});
