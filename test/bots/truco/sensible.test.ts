import { describe, expect, test } from 'vitest';
import { trucoBot } from '#bots/truco/bot';
import { Facts } from '#bots/truco/facts';
import { movesOf } from '#bots/truco/levels';
import { sensibleMoves } from '#bots/truco/sensible';
import { formatMove } from '#engine/games/truco/notation';
import { seededRandom } from '#engine/random';
import { BOT_LEVELS } from '#engine/vocabulary';
import { honestMove } from './baselines';
import { takesTricks } from './hindsight';
import { playMatch } from './matches';
import { after, atTable, move, viewToAct } from './positions';

const POOR = ['4o 5b 6e', '4b 5o 6c', '4e 5c 6o'];
const CARD = /^play/;

describe.each(BOT_LEVELS)('the %s', (level) => {
  test.each([
    [
      'plays a card when the tricks are sure to win the game',
      after('7c 6c 4e', '1e 1b 7e', '4e', [29, 29]),
      CARD,
    ],
    [
      'does so as mano, in a game to 15',
      atTable(['1e 1b 6e', '7c 6c 4e'], '', { target: 15, totals: [14, 14] }),
      CARD,
    ],
    ['does so among four', atTable([...POOR, '1e 1b 7e'], '4o 4b 4e', { totals: [29, 29] }), CARD],
    [
      'declines an envido that could undo such a win',
      after('7c 6c 4e', '1e 1b 7e', 'real-envido', [27, 29]),
      /^no-quiero/,
    ],
    ['raises with 33 as mano', after('7c 6c 4b', '7e 3e 4c', 'envido real-envido'), /^falta/],
    ['raises so among four', atTable(['7b 6b 4c', ...POOR], '4c 4o 4b envido'), /envido$/],
    [
      'opens at once with 33 as mano, a point from the game',
      atTable(['7b 6b 4c', ...POOR], '', { totals: [29, 20] }),
      /^falta/,
    ],
    [
      'raises to a falta that risks less and wins the game',
      after('7c 6c 4e', '3o 2o 5b', 'envido', [20, 29]),
      /^(falta|no-quiero)/,
    ],
    [
      'raises a truco whose loss is the game anyway',
      after('3c 2o 5e', '4b 5o 6e', '5e 6e truco', [10, 29]),
      /^retruco/,
    ],
    ['raises a truco that it is sure of', after('3c 2o 5e', '1e 1b 4o', '5e 4o truco'), /^retruco/],
    [
      'calls before it lays the winning card',
      after('3c 2o 5e', '1e 1b 4o', '5e 1b 4o 2o 3c'),
      /^truco/,
    ],
    [
      'neither calls nor accepts against a card that has won',
      after('1e 3c 5e', '2c 2o 4o', '3c 4o 1e'),
      CARD,
    ],
    [
      'does not raise when the game is already at stake',
      after('3c 2o 5e', '1e 1b 4o', '5e 4o truco', [5, 28]),
      /^quiero/,
    ],
    [
      'takes the trick that its side must have',
      atTable(
        ['3c 2o 7c', '4b 5o 6c', '4e 5c 6o', '4o 3b 5b'],
        'truco quiero 3c 4b 4e 4o 2o 5o 5c',
      ),
      /^(play 3b|retruco)/,
    ],
    [
      'takes a first trick that it gains nothing by leaving, under any rules',
      atTable(['12c 2o 5e', '3b 5o 4e'], '12c envido quiero', { sonBuenas: true }),
      /^(play 3b|truco)/,
    ],
    [
      'raises when a stated count proves the last card',
      after('11o 7b 10b', '7c 12e 6c', 'envido quiero 11o 12e 7c 10b 7b truco'),
      /^retruco/,
    ],
    [
      'does so when a flor does',
      atTable(['11o 7o 1b', '7c 12c 6c'], '11o flor 12c 7c 1b 7o truco', { flor: true }),
      /^retruco/,
    ],
  ])('%s', (_, view, expected) => {
    const made = movesOf(new Facts(view), level, seededRandom(1)).filter(
      (each) => each.probability > 0,
    );
    expect(made).not.toEqual([]);
    for (const each of made) expect(formatMove(each.move)).toMatch(expected);
  });
});

test('either of two equal cards is sensible', () => {
  const moves = sensibleMoves(new Facts(after('12c 2o 5e', '3b 3o 4e', '12c')));
  expect(moves).toEqual(expect.arrayContaining([move('3b'), move('3o')]));
});

test('a hint says why a good count is declined with the game in hand', () => {
  const view = after('7c 6c 4e', '1e 1b 7e', 'real-envido', [27, 29]);
  expect(trucoBot.hint(view, 1).reason.key).toBe('trucoAdvice.why.gameInHand');
});

test('a review faults the envido that put a won game at risk', () => {
  const view = after('7c 6c 4e', '1e 1b 7e', '4e', [29, 29]);
  const { best, cost, mistake } = trucoBot.judge(view, move('envido'), 1);
  expect(best.move.kind).toBe('play');
  expect(mistake?.reason.key).toBe('trucoAdvice.wrong.riskedGame');
  expect(cost).toBeGreaterThan(0.5);
});

test.each([2, 4, 6] as const)('what is sure among %i is so with the cards face up', (players) => {
  const checked = { won: 0, lost: 0 };
  const watch = (state) => {
    const facts = new Facts(viewToAct(state));
    const isWon = facts.isSureOfTricks();
    if (!isWon && !facts.hasLostTricks()) return;
    expect(takesTricks(state, facts.side)).toBe(isWon);
    checked[isWon ? 'won' : 'lost']++;
  };
  for (let seed = 0; seed < 6; seed++) {
    playMatch([honestMove, honestMove], seed, {
      rules: { players, picaPica: false, flor: seed % 2 === 0, target: 15 },
      watch,
    });
  }
  expect(Math.min(checked.won, checked.lost)).toBeGreaterThan(0);
});
