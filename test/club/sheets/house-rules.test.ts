import { describe, expect, it } from 'vitest';
import { setHouseRules } from '#club/games/house-rules';
import { usualRules } from '#club/games/rules';
import { undo } from '#club/history/undo';
import { addDeal, correctDeal, declare } from '#club/sheets/deals';
import { claim, setFinalScore } from '#club/sheets/endings';
import { draftTournament } from '#club/tournaments/creating';
import { transact } from '#club/transaction';
import { tresetteRules } from '#engine/games/tresette/rules';
import { scoreGame } from '#engine/sheet/game';
import { refusalFrom, reopened, run, testClub } from '#test/support/club';
import { counted, friendly } from './table';

const sheetUnder = (choices, length) => friendly(tresetteRules(choices), length);
const answering = (thirds, answers) => ({ deal: { ...counted(thirds), ...answers } });

describe('a cappotto on the sheet', () => {
  it.each([
    ['none', [34, 0], null],
    ['bonus', [52, 0], null],
    ['wins', [63, 0], 0],
  ])('is seen in 34 thirds, under "%s"', (cappotto, totals, winner) => {
    const { deal, game } = sheetUnder({ cappotto });
    deal(34);
    expect(game()).toMatchObject({ totals, winner });
    expect(game().rows[0].credit).toEqual(totals);
  });

  it('is asked about under classic, where a trick can be worth nothing', () => {
    const { send, deal, game } = sheetUnder({ cappotto: 'bonus', scoring: 'classic' });
    expect(refusalFrom(() => deal(0))).toMatchObject({
      code: 'house.was-it-cappotto',
      field: 'cappotto',
    });
    send(addDeal, answering(0, { cappotto: false }));
    send(addDeal, answering(35, { cappotto: true }));
    send(addDeal, answering(34, { cappotto: true }));
    expect(game().rows.map(({ credit }) => credit)).toEqual([
      [0, 33],
      [51, 0],
      [33, 0],
    ]);
  });

  it('counts in a deal of 34 thirds that was written before the rule was chosen', () => {
    const entry = { kind: 'tresette', declarations: [], taken: [0, 34] };
    const { terms } = sheetUnder({ cappotto: 'bonus' }).game();
    expect(scoreGame({ firstDealer: 0, deals: [entry], ending: null }, terms).totals).toEqual([
      0, 52,
    ]);
  });

  it('wins nothing in a match of fixed deals', () => {
    const { deal, game } = sheetUnder({ cappotto: 'wins' }, { kind: 'fixed-deals', deals: 2 });
    deal(34);
    expect(game()).toMatchObject({ totals: [34, 0], state: 'playing' });
  });
});

describe('both sides out', () => {
  const rules = { bothOut: 'last-trick', target: 11 };

  it('goes to the last trick, which is asked for only then', () => {
    const { send, deal, cached } = sheetUnder(rules);
    deal(17);
    expect(refusalFrom(() => deal(18)).field).toBe('lastTrick');
    send(addDeal, answering(18, { lastTrick: 1 }));
    expect(cached()).toMatchObject([
      { place: 2, score: 35 },
      { place: 1, score: 33 },
    ]);
  });

  it('waits for the last trick when a correction brings it about', () => {
    const { send, deal, game } = sheetUnder(rules);
    deal(20, 18);
    const [first, second] = game().rows.map(({ dealId }) => dealId);
    send(correctDeal, { dealId: first, deal: counted(17) });
    expect(game()).toMatchObject({ state: 'playing', totals: [35, 33] });
    expect(refusalFrom(() => deal(17)).code).toBe('house.last-trick-before');
    const penalty = { deal: { kind: 'penalty', offender: 1 } };
    expect(refusalFrom(() => send(addDeal, penalty)).code).toBe('house.last-trick-before');
    send(declare, { side: 0, name: 'three-1', made: true });
    expect(game().winner).toBeNull();
    send(correctDeal, { dealId: second, ...answering(18, { lastTrick: 1 }) });
    expect(game().winner).toBe(1);
  });

  it('does not take back a game that a declaration has won', () => {
    const { send, deal, game } = sheetUnder({ ...rules, target: 8 });
    deal(17);
    send(declare, { side: 0, name: 'three-1', made: true });
    expect(game()).toMatchObject({ winner: 0, totals: [26, 17] });
  });

  it('is asked about before a slip is taken as naming the winner', () => {
    const { club, matchId, send, game } = sheetUnder(rules);
    const slip = { scores: ['12', '11'], unit: 'points', stopped: false };
    expect(refusalFrom(() => send(setFinalScore, slip)).code).toBe('house.both-out-on-slip');
    transact(club, () => setFinalScore(club, { matchId, game: 1, ...slip }), { confirmed: true });
    expect(game()).toMatchObject({ totals: [36, 33], winner: 0 });
  });
});

it('writes the winner of a claim up to the target and no further', () => {
  const { send, deal, game } = sheetUnder({ claims: true, target: 11 });
  deal(32);
  send(claim, { side: 0, right: false });
  expect(game()).toMatchObject({ totals: [32, 33], winner: 1 });
});

describe("a club's house rules", () => {
  const OURS = { declareAt: 'first-turn', cappotto: 'bonus', claims: true };
  const set = (club, ...games) => run(club, setHouseRules, { games });

  it('are the default of new events of that game, and of no other', () => {
    const club = testClub();
    const earlier = friendly(usualRules(club, { kind: 'partnership' }), undefined, club);
    set(club, tresetteRules({ ...OURS, target: 51, scoring: 'classic' }));
    set(club, tresetteRules({ variant: 'two-player', showDraws: false }));
    expect(earlier.view().rules).toEqual(tresetteRules());

    const again = reopened(club);
    const before = usualRules(again, { kind: 'mediatore' });
    expect(before).toEqual(tresetteRules({ variant: 'mediatore' }));
    expect(usualRules(again, { kind: 'partnership', before })).toEqual(tresetteRules(OURS));
    expect(draftTournament(again, 'night').rules).toEqual(tresetteRules(OURS));
    expect(usualRules(again, { kind: 'two-player' }).showDraws).toBe(false);
  });

  it('can be undone', () => {
    const club = testClub();
    set(club, tresetteRules(OURS));
    undo(club);
    expect(usualRules(club, { kind: 'partnership' })).toEqual(tresetteRules());
  });
});
