import { describe, expect, test } from 'vitest';
import { openHandMove } from '#bots/truco/analysis';
import { trucoBot } from '#bots/truco/bot';
import { asDuel } from '#bots/truco/duel';
import { Facts } from '#bots/truco/facts';
import { movesOf, policyOf } from '#bots/truco/levels';
import { candidates } from '#bots/truco/player';
import { drawWorlds } from '#bots/truco/table/worlds';
import { trucoPlay } from '#engine/games/truco/play';
import { seatsToAct } from '#engine/games/truco/state';
import type { TrucoView } from '#engine/games/truco/types';
import { seededRandom } from '#engine/random';
import { BOT_LEVELS, type BotLevel } from '#engine/vocabulary';
import { honestMove } from './baselines';
import { botAt, winRate } from './matches';
import { atTable, cards, move, randomStates, viewToAct } from './positions';

const RULE_SETS = [
  { flor: true, sonBuenas: true, falta: 'half' },
  { players: 4, flor: true, foldPoint: 'until-truco' },
  { players: 4, target: 1 },
  { players: 6, flor: true, falta: 'game', target: 30 },
  { players: 6, target: 101 },
] as const;
const states = RULE_SETS.flatMap((rules) => randomStates(3, rules));
const views = states.flatMap((state) =>
  seatsToAct(state).map((seat) => trucoPlay.view(state, seat)),
);

const POOR = ['4o 5b 6e', '4b 5o 6c', '4e 5c 6o'];

const frequency = (view: TrucoView, level: BotLevel, pattern: RegExp) =>
  movesOf(new Facts(view), level, seededRandom(1))
    .filter((each) => pattern.test(trucoPlay.formatMove(each.move)))
    .reduce((sum, { probability }) => sum + probability, 0);
const worldsOf = (view: TrucoView, count = 200) =>
  drawWorlds(new Facts(view), 'conduct', count, seededRandom(1));

describe.each(BOT_LEVELS)('the %s', (level) => {
  test('makes a legal move for any seat that may act, the same for the same seed', () => {
    for (const [seed, view] of views.entries()) {
      const made = trucoBot.choose({ view, level, seed });
      expect(view.legalMoves).toContainEqual(made);
      if (seed % 5 === 0) expect(trucoBot.choose({ view, level, seed })).toEqual(made);
    }
  });

  test('leaves the envido to its last player, who opens on a partner’s count', () => {
    expect(
      frequency(atTable(['7b 5b 1e', '4o 5e 6b', ...POOR.slice(1)]), level, /envido|truco/),
    ).toBe(0);
    const signed = atTable(['7b 6b 4c', ...POOR], '0:nada 0:envido 7b 4o');
    expect(frequency(signed, level, /envido/)).toBe(1);
  });

  test('accepts a truco on its partner’s signs, and not without them', () => {
    const hands = [...POOR, '1e 1b 7o'];
    const signs = '3:ancho-de-espadas 3:ancho-de-bastos 3:siete-de-oros';
    const moves = 'envido no-quiero truco';
    expect(frequency(atTable(hands, `${signs} ${moves}`), level, /^no-quiero/)).toBe(0);
    expect(frequency(atTable(hands, moves), level, /^no-quiero/)).toBeGreaterThan(0.3);
  });

  test.each([
    ['as the last to play', ['4o 5b 6e', '12b 5o 6c', '4e 5c 6o', '1e 3c 4c'], '4o 12b 4e'],
    ['that only the ace could beat', ['1b 5b 6e', '4b 5o 6c', '1e 3c 4c', '4e 5c 6o'], '1b 4b'],
  ])('does not overtake a partner’s card %s', (_, hands, moves) => {
    const view = atTable(hands, `envido no-quiero ${moves}`);
    expect(frequency(view, level, /^play (1e|3c)/)).toBe(0);
  });

  test('sings its flor, contests with a high one and backs down with a low one', () => {
    const flor = (hand: string, moves: string) =>
      atTable(['4o 5o 6o', hand], moves, { flor: true });
    expect(frequency(flor('7c 6c 5c', ''), level, /^flor/)).toBe(1);
    expect(frequency(flor('7c 6c 5c', 'flor'), level, /^contraflor/)).toBe(1);
    expect(frequency(flor('10c 11c 12c', 'flor'), level, /^me-achico/)).toBeGreaterThan(0.3);
  });
});

describe('the deals that a bot imagines', () => {
  test('share no card, and fit the cards played, the counts stated and the flores', () => {
    for (const view of states.map(viewToAct)) {
      if (view.legalMoves.length === 1) continue;
      for (const world of worldsOf(view, 3)) {
        const all = view.seats.flatMap((seat) => world[seat].cards);
        expect(new Set(all).size).toBe(view.seats.length * 3);
        const plays = [...view.tricks.flatMap((trick) => trick.plays), ...view.trick];
        expect(plays.every(({ seat, card }) => world[seat].cards.includes(card))).toBe(true);
        for (const { seat, count } of view.envido?.outcome?.said ?? []) {
          if (count !== null) expect(world[seat].count).toBe(count);
        }
        if (view.flor) {
          expect(new Set(view.seats.filter((seat) => world[seat].flor))).toEqual(
            new Set(view.flor.holders),
          );
        }
      }
    }
  });

  test('bound a count that was not stated', () => {
    const view = atTable(['2c 12c 4e', '4o 5b 6e'], 'envido quiero', { sonBuenas: true });
    const counts = worldsOf(view).map((world) => world[1].count);
    expect(Math.max(...counts)).toBe(22);
    expect(Math.min(...counts)).toBeLessThan(20);
  });

  test('trust a sign, but not wholly', () => {
    const view = atTable([...POOR, '7b 7c 10e'], '2:ancho-de-espadas');
    const held = worldsOf(view).filter((world) => world[2].cards.includes(cards('1e')[0]));
    expect(held.length).toBeGreaterThan(180);
    expect(held.length).toBeLessThan(200);
  });

  test.each([
    ['a card that the bot holds', '2:ancho-de-espadas'],
    ['a card and nothing', '2:nada 2:tres'],
    ['the same card as another', '2:ancho-de-bastos 4:ancho-de-bastos'],
  ])('survive a partner who signs %s', (_, signs) => {
    const view = atTable(['1e 7c 10e', ...POOR, '10b 11o 12c', '10o 11c 12b'], signs);
    expect(worldsOf(view)).toHaveLength(200);
  });
});

describe('the master', () => {
  test('beats Honest among four', () => {
    const { mean } = winRate(botAt('master'), honestMove, 10, 0, { rules: { players: 4 } });
    expect(mean).toBeGreaterThan(0.6);
  });

  test('bluffs with some of its poor hands, and the beginner never', () => {
    const view = atTable(
      ['4o 5b 6e', '4b 5o 6c', '4e 5c 7b', '4c 5e 6b'],
      '0:nada 2:nada envido no-quiero 4o 4b 7b 4c',
    );
    expect(frequency(view, 'master', /^truco/)).toBeGreaterThan(0);
    expect(frequency(view, 'master', /^truco/)).toBeLessThan(1);
    expect(frequency(view, 'beginner', /^truco/)).toBe(0);
  });

  test('accepts a falta that the house makes small', () => {
    const falta = (rule) =>
      atTable(['4o 5b 6e', '7c 2c 4e'], 'falta-envido', {
        falta: rule,
        totals: [13, 13],
        flor: true,
      });
    expect(frequency(falta('half'), 'master', /^quiero/)).toBe(1);
    expect(asDuel(falta('half'))).toBeNull();
  });

  test('plays a pica-pica as the same hand for two', () => {
    const duels = states
      .filter(({ picaPica }) => picaPica?.earlier.length)
      .map((state) => [state, asDuel(viewToAct(state))] as const)
      .filter(([state, duel]) => duel && !state.envido && !state.rules.flor);
    expect(duels.length).toBeGreaterThan(5);
    for (const [state, duel] of duels) {
      const text = (cardsOrMoves: string[]) => cardsOrMoves.join(' ').replaceAll('play ', '');
      const hands = state.seats.map((seat) =>
        text(state.deal.hands[seat].map((card) => trucoPlay.formatMove({ kind: 'play', card }))),
      );
      const moves = text(duel!.history.map((each) => trucoPlay.formatMove(each.move)));
      const totals = state.seats.map((seat) => state.score.total[seat % 2]);
      const forTwo = atTable(hands, moves, { totals, target: state.rules.target });
      expect(candidates(duel!, policyOf('master'))).toEqual(candidates(forTwo, policyOf('master')));
    }
  });
});

describe('advice', () => {
  test('faults the ace thrown on a partner’s trick, and says why', () => {
    const hands = ['4o 5b 6e', '3b 5o 6c', '4e 5c 6o', '1e 5e 4c'];
    const view = atTable(hands, '1:tres envido no-quiero truco quiero 4o 3b 4e');
    const { best, cost } = trucoBot.judge(view, move('1e'), 1);
    expect(best.reason.key).toMatch(/partnerWinning|sureOfTricks/);
    expect(cost).toBeGreaterThan(2);
    expect(openHandMove({ view, made: move('1e'), theirCards: [] })).toBeNull();
  });

  test.each([
    ['a good envido opened early', ['7b 5b 4c', ...POOR], '', 'envido'],
    ['a fold of poor cards', ['4c 5e 6b', ...POOR], '', 'mazo'],
    [
      'a bluff not made',
      ['4o 5b 6e', '4b 5o 6c', '4e 5c 7b', '4c 5e 6b'],
      '0:nada envido no-quiero 4o 4b 7b 4c',
      'mazo',
    ],
  ])('does not fault %s', (_, hands, moves, made) => {
    expect(trucoBot.judge(atTable(hands, moves), move(made), 1).cost).toBe(0);
  });

  test('prices the last fold by the house rule', () => {
    const cost = (foldPoint) => {
      const view = atTable(['3c 2o 7c', '4o 5b 6e'], 'truco quiero', {
        foldPoint,
        sonBuenas: true,
      });
      return trucoBot.judge(view, move('mazo'), 1).cost;
    };
    expect(cost('first-trick')).toBeGreaterThan(cost('until-truco') + 1);
  });
});
