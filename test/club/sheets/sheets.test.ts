import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { undo, undoView } from '#club/history/undo';
import { addPerson } from '#club/members/roster';
import { addDeal, correctDeal, declare, removeDeal } from '#club/sheets/deals';
import { claim, reopenGame, setFinalScore, setWinner, stopByClock } from '#club/sheets/endings';
import { createFriendly, deleteFriendly, recentFriendlies } from '#club/sheets/friendlies';
import { gameToPlay, writePlayedGame } from '#club/sheets/played';
import { refreshMatches } from '#club/sheets/refresh';
import { clearSheet, dropDamagedRows, setDealer, setGoal } from '#club/sheets/upkeep';
import { sheetView } from '#club/sheets/view';
import { transact } from '#club/transaction';
import { tresetteRules } from '#engine/games/tresette/rules';
import { trucoRules } from '#engine/games/truco/rules';
import { Refusal } from '#engine/refusal';
import { translatorFor } from '#language/translator';
import { contentsOf, refusalFrom, reopened, run, testClub } from '#test/support/club';
import { counted, friendly } from './table';

const ONE_GAME = { kind: 'one-game' };
const BEST_OF_THREE = { kind: 'best-of-three', deciderTarget: 11 };
const slip = (...scores) => ({ scores, unit: 'points', stopped: false });

describe('keeping a sheet', () => {
  it('caches the result, which survives a restart', () => {
    const { club, matchId, deal, cached } = friendly();
    deal(20, 24);
    expect(cached()[0]).toEqual({ state: 'playing', place: null, score: 44, won: 0 });
    deal(19);
    expect(cached()).toEqual([
      { state: 'finished', place: 1, score: 63, won: 1 },
      { state: 'finished', place: 2, score: 39, won: 0 },
    ]);
    expect(sheetView(reopened(club), matchId).winner).toBe(0);
  });

  it('refuses a second click, and a deal after the end', () => {
    const { send, deal, game } = friendly();
    deal(34);
    expect(refusalFrom(() => send(addDeal, { row: 0, deal: counted(34) })).code).toBe(
      'sheet.stale',
    );
    deal(34);
    expect(refusalFrom(() => deal(1)).code).toBe('sheet.game-over');
    expect(game().rows).toHaveLength(2);
  });

  it('reopens the game when the winning deal is undone', () => {
    const { club, deal, cached, view } = friendly(tresetteRules(), BEST_OF_THREE);
    deal(34, 34, 34, 34);
    expect(cached()[0]).toMatchObject({ state: 'finished', won: 2 });
    undo(club);
    expect(cached()[0]).toMatchObject({ state: 'playing', place: null, won: 1 });
    expect(view().currentGame).toBe(2);
  });

  it('works out the winner again when a side has 35 and the target becomes 31', () => {
    const { send, deal, cached } = friendly(tresetteRules({ target: 41 }));
    deal(30, 30, 30, 15);
    send(setGoal, { goal: 31 });
    expect(cached()[0]).toMatchObject({ state: 'finished', place: 1, score: 105 });
  });

  it('corrects and removes any deal, and keeps its declarations in a correction', () => {
    const { send, deal, game } = friendly();
    send(declare, { side: 1, name: 'three-1', made: true });
    deal(20, 10, 17);
    const [first, second] = game().rows;
    send(correctDeal, { dealId: first.dealId, deal: counted(4) });
    send(removeDeal, { dealId: second.dealId });
    expect(game().totals).toEqual([21, 56]);
    expect(refusalFrom(() => send(removeDeal, { dealId: second.dealId })).code).toBe('sheet.stale');
  });

  it('lets a declaration win, and leaves no row when it is taken back', () => {
    const { send, deal, view, game } = friendly();
    deal(30, 25);
    send(declare, { side: 0, name: 'three-3', made: true });
    expect(view().winner).toBe(0);
    send(declare, { row: 2, side: 0, name: 'three-3', made: false });
    expect(game()).toMatchObject({ state: 'playing', nextRow: 2, rows: { length: 2 } });
  });

  it('stores nothing of bad input', () => {
    const { club, send, deal } = friendly();
    send(declare, { side: 0, name: 'three-1', made: true });
    const before = contentsOf(club);
    const attempts = [
      () => deal(35),
      () => deal(-1),
      () => deal(''),
      () => send(declare, { side: 1, name: 'three-1', made: true }),
      () => send(declare, { side: 2, name: 'three-2', made: true }),
      () => send(setFinalScore, slip('18', '12')),
      () => send(setWinner, { side: 2, wholeMatch: true }),
      () => send(claim, { side: 0, right: true }),
    ];
    expect(attempts.map((attempt) => refusalFrom(attempt).code.slice(6))).toEqual([
      'too-many-thirds',
      'negative',
      'empty',
      'declared-twice',
      'not-in-rules',
      'target-not-reached',
      'not-in-rules',
      'claim-too-far',
    ]);
    expect(contentsOf(club)).toEqual(before);
  });

  it('saves nothing for three players until two counts are known', () => {
    const { send, view } = friendly(tresetteRules({ variant: 'terziglio' }));
    const deal = { ...counted(12, ''), aside: 0 };
    expect(refusalFrom(() => send(addDeal, { deal })).code).toBe('sheet.two-counts');
    expect(view().state).toBe('blank');
  });

  it('gives the deals back when a slip is taken back', () => {
    const { send, deal, cached } = friendly();
    deal(20);
    expect(send(setFinalScore, slip('12', '21⅓'))).toEqual({ finished: true });
    expect(cached().map((side) => side.score)).toEqual([36, 64]);
    send(setWinner, { side: 0, wholeMatch: true });
    expect(cached()[0]).toMatchObject({ place: 1, score: null });
    send(reopenGame);
    expect(cached()[0]).toMatchObject({ state: 'playing', score: 20 });
  });

  it('asks for one more deal when the clock stops a knockout match level', () => {
    const { club, send, deal, game } = friendly();
    club.db.$client.exec('UPDATE matches SET must_decide = 1');
    deal(17);
    expect(send(stopByClock)).toEqual({ finished: false });
    expect(game().level).toBe(true);
    deal(16);
    expect(game().winner).toBe(1);
  });

  it('gives no target to the deal that settles a match stopped level on games', () => {
    const { club, send, deal, view } = friendly(tresetteRules(), BEST_OF_THREE);
    club.db.$client.exec('UPDATE matches SET must_decide = 1');
    send(setFinalScore, slip('21', '10'));
    deal(10);
    send(stopByClock);
    expect(view().games.map((game) => game.hasGoal)).toEqual([true, true, false]);
    expect(refusalFrom(() => send(setGoal, { goal: 31 })).code).toBe('sheet.not-in-rules');
  });

  it("calls Truco's deal a hand in the undo list", () => {
    const { club, send } = friendly(trucoRules());
    send(addDeal, { deal: { kind: 'truco', envido: ['', ''], truco: ['2', ''] } });
    expect(translatorFor('it').say(undoView(club).undo)).toMatch(/^Mano 1 di /);
  });

  it('says who deals now, and is still blank', () => {
    const { send, deal, game, view } = friendly();
    send(setDealer, { seat: 3 });
    expect(view().state).toBe('blank');
    deal(20);
    send(setDealer, { seat: 2 });
    expect([game().rows[0].dealer, game().dealer]).toEqual([1, 2]);
  });

  it('wants a winner for a hand of Truco, unless the envido ends the game', () => {
    const { send, view } = friendly(trucoRules({ target: 18 }));
    const envido = (points) => ({ deal: { kind: 'truco', envido: [points, ''], truco: ['', ''] } });
    expect(refusalFrom(() => send(addDeal, envido('2'))).code).toBe('sheet.no-hand-winner');
    send(addDeal, envido('18'));
    expect(view().winner).toBe(0);
  });

  it('keeps its cache equal to a fresh one, and undoes to the start, whatever is done', () => {
    const steps = [
      (table, n) => table.deal(n),
      (table, n) => table.deal(34 - (n % 4)),
      (table, n) => table.send(declare, { side: n % 2, name: `four-${1 + (n % 3)}`, made: n < 25 }),
      (table, n) => table.send(removeDeal, { dealId: table.view().games[0].rows[n % 3]?.dealId }),
      (table, n) => table.send(setFinalScore, { ...slip('21', `${n}`), game: 1 + (n % 3) }),
      (table, n) => table.send(setGoal, { goal: n + 1 }),
      (table, n) => table.send(claim, { side: n % 2, right: n > 20 }),
      (table) => table.send(stopByClock),
      (table, n) => table.send(n > 28 ? clearSheet : reopenGame),
    ];
    const table = friendly(tresetteRules(), BEST_OF_THREE);
    const start = contentsOf(table.club);
    const script = fc.array(fc.tuple(fc.constantFrom(...steps), fc.nat(34)), { minLength: 8 });

    const property = fc.property(script, (played) => {
      for (const [step, n] of played) {
        try {
          step(table, n);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }
      const kept = table.cached();
      table.club.db.$client.exec('DELETE FROM cached_sides');
      refreshMatches(table.club, [table.matchId]);
      expect(table.cached()).toEqual(kept);

      while (contentsOf(table.club).games.length + Number(goalChanged(table, start)) > 0)
        undo(table.club);
      expect(contentsOf(table.club)).toEqual(start);
    });
    fc.assert(property, { seed: 21, numRuns: 8 });
  });
});

function goalChanged(table, start) {
  return JSON.stringify(contentsOf(table.club).matches) !== JSON.stringify(start.matches);
}

describe('a damaged row', () => {
  it.each(['{"kind":', '{"kind":"tresette"}', '{"kind":"void"}', 'null'])(
    '%s marks its own match, and can be removed',
    (junk) => {
      const hurt = friendly();
      const other = friendly(tresetteRules(), ONE_GAME, hurt.club);
      hurt.deal(20, 21);
      other.deal(30);
      const damage = hurt.club.db.$client.prepare('UPDATE deals SET entry = ? WHERE id = 1');
      transact(hurt.club, () => damage.run(junk));

      expect([hurt.cached()[0].state, other.cached()[0].state]).toEqual(['damaged', 'playing']);
      expect(hurt.view()).toMatchObject({ state: 'damaged', lock: 'damaged' });
      expect(refusalFrom(() => hurt.deal(1)).code).toBe('sheet.locked-damaged');
      hurt.send(dropDamagedRows);
      expect(hurt.cached()[0]).toMatchObject({ state: 'playing', score: 21 });
    },
  );

  it('of rules leaves the other friendlies listed', () => {
    const { club, view } = friendly();
    const other = friendly(tresetteRules(), ONE_GAME, club);
    club.db.$client.exec(`UPDATE matches SET rules = '{' WHERE id = 1`);
    expect(refusalFrom(view).code).toBe('sheet.damaged-rules');
    expect(recentFriendlies(club).map(({ matchId }) => matchId)).toEqual([other.matchId]);
  });
});

describe('a friendly', () => {
  const start = (club, sides, rules = tresetteRules({ variant: 'two-player' })) =>
    run(club, createFriendly, { rules, length: ONE_GAME, sides });

  it('seats members and guests, and credits nothing by name', () => {
    const club = testClub();
    const personId = run(club, addPerson, { name: 'Anna', status: 'member' });
    const matchId = start(club, [
      { name: 'Bar', players: [{ personId }] },
      { name: 'Bar', players: [{ guest: ' Anna ' }] },
    ]);
    run(club, setWinner, { matchId, game: 1, side: 1, wholeMatch: true });

    const { sides, places, date } = sheetView(club, matchId);
    expect(sides.map((side) => side.players[0].personId)).toEqual([personId, personId + 1]);
    expect({ places, date }).toEqual({ places: [2, 1], date: '2027-01-15' });
    run(club, deleteFriendly, { matchId });
    expect(recentFriendlies(club)).toEqual([]);
  });

  it('refuses one member twice, and the wrong number of players', () => {
    const club = testClub();
    const side = {
      players: [{ personId: run(club, addPerson, { name: 'Anna', status: 'member' }) }],
    };
    expect(refusalFrom(() => start(club, [side, side]))).toMatchObject({
      code: 'sheet.seated-twice',
      field: 'sides.1.players.0',
    });
    expect(refusalFrom(() => start(club, [side])).code).toBe('sheet.wrong-line-up');
  });

  it('passes the deal round six players of Truco', () => {
    const club = testClub();
    const three = { players: [{}, {}, {}] };
    expect(sheetView(club, start(club, [three, three], trucoRules())).games[0].terms.seats).toBe(6);
  });
});

it('writes a game from the card table, and says which game is next', () => {
  const { club, matchId, view } = friendly(tresetteRules(), BEST_OF_THREE);
  const played = (taken, declarations = []) => ({ kind: 'tresette', declarations, taken });
  const write = (number, deals) =>
    transact(club, () => writePlayedGame(club, matchId, { number, firstDealer: 2, deals }));

  write(1, [played([30, 4]), played([20, 14])]);
  write(1, [played([30, 4]), played([25, 9]), played(null, [{ side: 0, name: 'three-1' }])]);
  expect(view().games[0]).toMatchObject({ totals: [64, 13], winner: 0 });
  expect(gameToPlay(club, matchId)).toMatchObject({ number: 2, firstDealer: 1 });
  write(2, [played([0, 34]), played([0, 34])]);
  expect(gameToPlay(club, matchId).rules.target).toBe(11);
  write(3, [played([0, 34])]);
  expect(gameToPlay(club, matchId)).toBeNull();
});
