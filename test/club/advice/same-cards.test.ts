import { describe, expect, test } from 'vitest';
import { areAlike } from '#bots/alike';
import { worthOf } from '#bots/worth';
import { luckAndPlay } from '#club/advice/luck';
import { creditIn, sameCards } from '#club/advice/same-cards';
import { playOf } from '#engine/games/played';
import { tresettePlay } from '#engine/games/tresette/play';
import { range, sum } from '#engine/lists';
import { position } from '#test/bots/tresette/positions';
import { GAMES, playedDeal, quickMove, quickStudy } from './deals';

describe.each(Object.entries(GAMES))('in %s', (_, rules) => {
  const dealOf = (seed, own, others = 'club') =>
    playedDeal(rules, seed, { own, others }, quickMove);

  test('one who plays as the master never parts from it', async () => {
    const { played, masters, lost, parting } = await sameCards(quickStudy, dealOf(1, 'master'));
    expect({ lost, parting }).toEqual({ lost: 0, parting: null });
    expect(masters).toEqual(played);
  });

  test('the master’s line keeps to the real one until the seat’s first other move', async () => {
    let partings = 0;
    for (const seed of range(4)) {
      const table = dealOf(seed, 'beginner');
      // Other levels than those that played: until the parting they must not be asked.
      const levels = table.levels.map((level) => level && 'master');
      const { played, masters, parting } = await sameCards(quickStudy, { ...table, levels });
      if (!parting) continue;
      partings++;
      if (parting.made.kind !== 'silent') {
        expect(table.deal.steps[parting.index]).toMatchObject({ seat: 0, move: parting.made });
      }
      expect(masters.tricks.slice(0, parting.trick)).toEqual(played.tricks.slice(0, parting.trick));
      expect(masters.tricks[parting.trick]).not.toEqual(played.tricks[parting.trick]);
    }
    expect(partings).toBeGreaterThan(0);
  });

  test('the cards are owed what masters make of them, and the shares add up', async () => {
    const seeds = [5, 6];
    const tables = seeds.map((seed) => dealOf(seed, 'beginner'));
    const worths = ({ deal }) => {
      const credit = creditIn(rules, deal.state);
      return credit.map((_, side) => worthOf(rules, credit, side));
    };
    const pars = seeds.map((seed) => worths(dealOf(seed, 'master', 'master')));
    const even = sum(pars.map((par) => sum(par) / par.length));

    const { cards, others, own } = await luckAndPlay(quickStudy, tables);
    expect(even + cards).toBeCloseTo(sum(pars.map(([par]) => par)));
    expect(even + cards + others + own).toBeCloseTo(sum(tables.map((table) => worths(table)[0])));
  });
});

test('after the parting, a partner is asked as it was beside the person', async () => {
  const asked = new Set();
  const chooseMove = async (request) => {
    asked.add(`${request.view.seat} ${request.level} ${request.besideBots}`);
    return quickMove(request);
  };
  const table = playedDeal(GAMES.partnership, 1, { own: 'club', others: 'beginner' }, quickMove);
  await sameCards({ ...quickStudy, bots: { chooseMove } }, table);
  expect([...asked].sort()).toEqual([
    '0 master false',
    '1 beginner true',
    '2 beginner false',
    '3 beginner true',
  ]);
});

test('a line names each declaration', async () => {
  const declaring = ({ view }) =>
    view.legalMoves.find(({ kind }) => kind !== 'silent') ?? view.legalMoves[0];
  const table = range(20)
    .map((seed) => playedDeal(GAMES.partnership, seed, { own: 'club', others: 'club' }, declaring))
    .find(({ deal }) => deal.steps[1].move.kind === 'declare');
  const { said } = (await sameCards(quickStudy, table)).played.tricks[0];
  expect(said.length).toBeGreaterThan(1);
  expect(said.map(({ shown }) => shown.declaration)).toEqual(
    said.map(({ move }) => move.declaration),
  );
});

test('a deal is worth one’s own credit, less in a perdere, and in Truco the margin', () => {
  expect(worthOf(GAMES.partnership, [20, 14], 1)).toBe(14);
  expect(worthOf(GAMES.perdere, [3, 0, 6, 2], 2)).toBe(-6);
  expect(worthOf(GAMES.truco, [2, 3], 0)).toBe(-1);
});

test.each([
  ['4c', '5c', true],
  ['4c', '4c knock', true],
  ['4c', '7c', false],
  ['7c', '8c', false],
  ['4c', '4s', false],
])('leading %s or %s is one decision: %s', (a, b, expected) => {
  const view = position(
    [
      '4c 5c 7c 8c 4s 3d 2d 7d 5d 4b',
      '1d 6d 8d 4d 6c 6s 7s 8s 5b 6b',
      '3c 9d 1c 9c 9s 10s 1s 7b 8b 9b',
    ],
    [],
  );
  const [first, second] = [a, b].map((text) => tresettePlay.parseMove(`play ${text}`));
  expect(areAlike(view, first, second)).toBe(expected);
});

test('an unfinished deal has no comparison', async () => {
  const table = playedDeal(GAMES.mediatore, 1, { own: 'club', others: 'club' }, quickMove);
  const steps = table.deal.steps.slice(0, 9);
  expect(playOf(table.rules).seatToAct(steps.at(-1).state)).not.toBeNull();
  const deal = { ...table.deal, steps, state: steps.at(-1).state };
  await expect(sameCards(quickStudy, { ...table, deal })).rejects.toThrow('coach.unfinished');
});
