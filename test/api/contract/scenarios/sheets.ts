import { tresette, TRUCO } from './common';

const count = (unit, counts, more = {}) => ({ kind: 'tresette', unit, counts, ...more });
const call = (caller, partner, bid, taken) => ({
  kind: 'chiamata',
  caller,
  partner,
  bid,
  taken,
  unit: 'thirds',
});
const hand = (envido, truco) => ({ kind: 'truco', envido, truco });
const CLASSIC = { scoring: 'classic' };

/** Rules, the number of sides, deals that are taken, and one that is refused. */
const GAMES = [
  [
    tresette('partnership'),
    2,
    [count('thirds', ['20', '']), { kind: 'penalty', offender: 0 }],
    count('thirds', ['35', '']),
  ],
  [
    tresette('partnership', CLASSIC),
    2,
    [count('points', ['7', '']), count('points', ['', '4 2/3'])],
    count('points', ['5', '5']),
  ],
  [
    tresette('mediatore', { credit: 'higher' }),
    2,
    [count('thirds', ['12', '22'])],
    count('thirds', ['', '']),
  ],
  [
    tresette('two-player', { target: 11 }),
    2,
    [count('thirds', ['30', '']), count('thirds', ['9', ''])],
    count('points', ['x', '']),
  ],
  [
    tresette('terziglio'),
    3,
    [count('thirds', ['15', '10', ''], { aside: 1 })],
    count('thirds', ['15', '10', '']),
  ],
  [
    tresette('chiamata', { deals: 2 }),
    5,
    [call(0, 2, '20', '24'), { kind: 'void' }, call(1, 1, '22', '10')],
    call(0, 1, '2', '20'),
  ],
  [tresette('chiamata', CLASSIC), 5, [call(3, 4, '7', '25')], call(null, 1, '7', '20')],
  [
    TRUCO,
    2,
    [hand(['2', ''], ['', '3']), { kind: 'stroke', side: 0, points: 1 }],
    hand(['', ''], ['1', '1']),
  ],
];

export default async function sheets(program) {
  const people = await program.addMembers(5);
  async function start(rules, sideCount = 2, length = { kind: 'one-game' }) {
    const inPairs = ['partnership', 'mediatore'].includes(rules.variant);
    const sides = people.slice(0, sideCount).map((personId, side) => ({
      players: [{ personId }, ...(inPairs ? [{ personId: people[side + 2] }] : [])],
    }));
    return { matchId: await program.send('friendlies.create', { rules, length, sides }) };
  }
  const view = (match) => program.send('sheets.view', match);

  for (const [rules, sides, deals, wrong] of GAMES) {
    await program.send('rules.complete', rules);
    await program.send('rules.shape', rules);
    const match = await start(rules, sides);
    await view(match);
    await program.refused('sheets.addDeal', { ...match, game: 1, row: 0, deal: wrong });
    for (const [row, deal] of deals.entries()) {
      await program.send('sheets.addDeal', { ...match, game: 1, row, deal });
    }
    await view(match);
  }
  await program.send('rules.complete', { game: 'tresette' });
  await program.refused('rules.complete', { game: 'truco', target: 0 });

  const match = await start(tresette('partnership'));
  const game = { ...match, game: 1 };
  await program.send('sheets.setDealer', { ...game, seat: 2 });
  await program.send('sheets.setGoal', { ...game, goal: 31 });
  await program.send('sheets.declare', { ...game, row: 0, side: 1, name: 'three-1', made: true });
  await view(match);
  await program.send('sheets.fillCounts', { ...match, unit: 'points', counts: ['6 1/3', ''] });
  const pile = { aces: 2, figures: 9, tricks: 5, lastTrick: true };
  await program.send('sheets.countThirds', { ...match, pile });
  await program.refused('sheets.countThirds', { ...match, pile: { ...pile, aces: 5 } });
  await program.send('sheets.addDeal', { ...game, row: 0, deal: count('thirds', ['18', '']) });
  await program.refused('sheets.addDeal', { ...game, row: 0, deal: count('thirds', ['18', '']) });
  const [{ dealId }] = (await view(match)).games[0].rows;
  await program.send('sheets.correctDeal', { ...match, dealId, deal: count('thirds', ['8', '']) });
  await program.confirm('sheets.stopByClock', game);
  await view(match);
  await program.confirm('sheets.reopenGame', game);
  await program.confirm('sheets.claim', { ...game, side: 0, right: false });
  await view(match);
  await program.confirm('sheets.removeDeal', { ...match, dealId });
  await program.confirm('sheets.clear', match);
  await program.confirm('sheets.dropDamagedRows', match);
  await program.send('sheets.setWinner', { ...game, side: 1 });
  await view(match);

  const bestOfThree = { kind: 'best-of-three', deciderTarget: 11 };
  for (const [rules, sides, length, ...slips] of [
    [tresette('partnership'), 2, bestOfThree, ['21', '14 1/3'], ['9', '23'], ['11', '4']],
    [TRUCO, 2, { kind: 'two-games' }, ['30', '12'], ['28', '30']],
    [tresette('two-player'), 2, { kind: 'fixed-deals', deals: 3 }, ['20', '14']],
    [tresette('terziglio'), 3, { kind: 'one-game' }, ['12', '22', '12']],
    [tresette('chiamata'), 5, { kind: 'one-game' }, ['4', '-2', '1', '-3', '0']],
  ]) {
    const slipped = await start(rules, sides, length);
    const unread = slips[0].with(1, 'many');
    await program.refused('sheets.setFinalScore', { ...slipped, game: 1, scores: unread });
    for (const [index, scores] of slips.entries()) {
      await program.confirm('sheets.setFinalScore', { ...slipped, game: index + 1, scores });
    }
    await view(slipped);
  }

  const sides = [{ name: 'Us', players: [{}] }, { players: [{ guest: 'Zeno' }] }];
  await program.send('friendlies.create', { rules: TRUCO, length: { kind: 'one-game' }, sides });
  await program.send('friendlies.repeat', match);
  await program.send('friendlies.recent');
  await program.confirm('friendlies.delete', match);
  await program.refused('sheets.view', match);
  await program.send('archive.matches', { limit: 20 });
  await program.send('ratings.tables');
  await program.send('members.profile', { personId: people[0] });
}
