import { describe, expect, test } from 'vitest';
import { openHandMove } from '#bots/truco/analysis';
import { honestMove } from './baselines';
import { trucoBot } from '#bots/truco/bot';
import { policyOf } from '#bots/truco/levels';
import { trickChance } from '#bots/truco/model/choices';
import { readView } from '#bots/truco/model/reading';
import { candidates } from '#bots/truco/player';
import { unpackStrategy } from '#bots/truco/strategy';
import { packStrategy } from '#training/truco/pack';
import { train } from '#training/truco/sparring';
import type { TrucoView } from '#engine/games/truco/types';
import { BOT_LEVELS } from '#engine/vocabulary';
import { botAt, winRate } from './matches';
import { after, cards, move, randomStates, viewToAct } from './positions';

const views = randomStates(20).map(viewToAct);

const frequency = (view: TrucoView, ...kinds: string[]) =>
  candidates(view, policyOf('master'))
    .filter((candidate) => kinds.includes(candidate.move.kind))
    .reduce((sum, { probability }) => sum + probability, 0);

describe.each(BOT_LEVELS)('the %s', (level) => {
  test('makes a legal move, the same for the same view and seed', () => {
    for (const [seed, view] of views.entries()) {
      const made = trucoBot.choose({ view, level, seed });
      expect(view.legalMoves).toContainEqual(made);
      expect(trucoBot.choose({ view: structuredClone(view), level, seed })).toEqual(made);
    }
  });

  test.each([
    ['declines a call at the cost of the game', after('3c 2o 5e', '4b 5o 6e', 'truco', [29, 29])],
    ['declines with both top cards', after('3c 2o 5e', '1e 1b 4o', '5e 4o truco')],
  ])('never %s', (_, view) => {
    const declines = candidates(view, policyOf(level)).filter(
      ({ move }) => move.kind === 'no-quiero',
    );
    expect(declines).toEqual([]);
  });
});

describe('the master', () => {
  test('beats Honest and the beginner', () => {
    expect(winRate(botAt('master'), honestMove, 12, 0).mean).toBeGreaterThan(0.68);
    expect(winRate(botAt('master'), botAt('beginner'), 12, 0).mean).toBeGreaterThan(0.6);
  });

  test('calls truco with some of its poor hands, but not with most', () => {
    const poor = views.filter((view) => {
      const { table, spot } = readView(view);
      return (
        spot.kind === 'truco' && spot.worth === 1 && !spot.answers && trickChance(table, spot) < 0.2
      );
    });
    const bluffs = poor.reduce((sum, view) => sum + frequency(view, 'truco'), 0) / poor.length;
    expect(bluffs).toBeGreaterThan(0.05);
    expect(bluffs).toBeLessThan(0.5);
  });

  test('reads the last card from a stated count', () => {
    // Beside the 7 of cups, 33 can only be the 6, and 30 only the 3.
    const moves = 'envido quiero 11o 12e 7c 10b 7b truco';
    expect(frequency(after('11o 7b 10b', '7c 12e 6c', moves), 'no-quiero')).toBe(0);
    expect(frequency(after('11o 7b 10b', '7c 12e 3c', moves), 'quiero')).toBe(0);
  });

  test('accepts a falta with a middling count only when far behind', () => {
    const falta = (totals: number[]) => after('4o 5b 6e', '7c 12c 4e', 'falta-envido', totals);
    expect(frequency(falta([27, 20]), 'quiero')).toBeGreaterThan(0.8);
    expect(frequency(falta([2, 8]), 'quiero')).toBeLessThan(0.2);
  });
});

describe('a review', () => {
  test('prices a fold with the best cards, and passes the move of the master', () => {
    const view = after('1e 1b 7e', '4o 5b 6c');
    expect(trucoBot.judge(view, move('mazo'), 1).cost).toBeGreaterThan(10);
    expect(trucoBot.judge(view, trucoBot.hint(view, 1).move, 1).cost).toBe(0);
  });

  test('does not blame a sound call that ran into better cards, though open hands do', () => {
    const view = after('1e 1b 7e', '3c 3o 7o', '7e 3c truco');
    const question = { view, made: move('quiero'), theirCards: cards('1e 1b 7e') };
    expect(openHandMove(question)).toEqual(move('no-quiero'));
    expect(trucoBot.judge(view, move('quiero'), 1).cost).toBe(0);
  });
});

test('training is repeatable, and its result survives packing', () => {
  const round = {
    deals: 100,
    rate: 0.3,
    variety: [0.2, 0.1],
    steadiness: 0.1,
    averaged: 30,
    oddsDeals: 1,
    plainShare: 0.1,
    wildShare: 0.1,
  } as const;
  const plan = { seed: 3, rounds: [round] };
  const strategy = train(plan);
  const packed = packStrategy(strategy);
  expect(packStrategy(train(plan))).toBe(packed);
  const { cells } = unpackStrategy(packed);
  expect(cells.some((score) => score !== 0)).toBe(true);
  expect(cells.every((score, at) => Math.abs(score - strategy.cells[at]) <= 1 / 16)).toBe(true);
});
