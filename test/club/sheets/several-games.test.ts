// Best of any odd number, a list of different games, and a result in games alone.
import { describe, expect, test } from 'vitest';
import { usualRules } from '#club/games/rules';
import { undo } from '#club/history/undo';
import { addDeal } from '#club/sheets/deals';
import { setSlip } from '#club/sheets/slips';
import { setRoundLength } from '#club/tournaments/draw';
import { changeSettings } from '#club/tournaments/settings';
import { setUpView } from '#club/tournaments/views/set-up';
import { tresetteRules } from '#engine/games/tresette/rules';
import { contentsOf, refusalFrom, testClub } from '#test/support/club';
import { testTournament } from '#test/support/tournament';
import { friendly } from './table';

const bestOf = (games, deciderTarget = null) => ({ kind: 'best-of', games, deciderTarget });
const TWO_GAMES = { kind: 'two-games' };
const KNOCKOUT = { kind: 'knockout', thirdPlace: false };

const scores = (...lines) => ({
  unit: 'points',
  games: lines.map((line) => ({ scores: line.split('-'), stopped: false })),
});
const inGames = (line, stopped = false) => ({
  unit: 'points',
  games: [{ gamesWon: line.split('-'), stopped }],
});

function cup(club) {
  const rules = tresetteRules({ target: 31 });
  const later = [usualRules(club, { kind: 'briscola' }), tresetteRules({ target: 11 })];
  return { rules, length: { kind: 'list', later } };
}

describe('best of five', () => {
  test('ends at three games won, and its fifth has its own target', () => {
    const { send, view } = friendly(tresetteRules(), bestOf(5, 11));
    expect(send(setSlip, scores('21-3', '21-4', '5-21', '6-21'))).toEqual({ finished: false });
    send(setSlip, scores('21-3', '21-4', '5-21', '6-21', '7-11'));
    expect(view()).toMatchObject({ gamesWon: [2, 3], winner: 1 });
  });

  test('an even number is refused', () => {
    const refusal = refusalFrom(() => friendly(tresetteRules(), bestOf(4)));
    expect(refusal).toMatchObject({ field: 'length.games' });
  });
});

describe('a result in games alone', () => {
  test.each([
    [bestOf(5), '3-2', 0],
    [bestOf(5), '0-3', 1],
    [bestOf(3), '2-1', 0],
    [TWO_GAMES, '1-1', null],
  ])('%o takes %s, with no score for or against', (length, line, winner) => {
    const { send, view, cached } = friendly(tresetteRules(), length);
    send(setSlip, inGames(line));
    expect(view()).toMatchObject({ state: 'finished', winner });
    expect(cached().map(({ won, score }) => [won, score])).toEqual(
      line.split('-').map((won) => [Number(won), null]),
    );
  });

  test.each([
    [bestOf(5), '2-1', 'sheet.too-few-games'],
    [bestOf(5), '4-1', 'sheet.too-many-games'],
    [bestOf(5), '3-3', 'sheet.too-many-games'],
    [TWO_GAMES, '2-1', 'sheet.too-many-games'],
    [{ kind: 'one-game' }, '1-0', 'sheet.not-in-rules'],
  ])('%o refuses %s', (length, line, code) => {
    const { send } = friendly(tresetteRules(), length);
    expect(refusalFrom(() => send(setSlip, inGames(line))).code).toBe(code);
  });

  test('may be short where the clock stopped it, but not level in a knockout', () => {
    const desk = testTournament(2, KNOCKOUT, { length: bestOf(5) }).draw();
    const write = (slip) => desk.do(setSlip, { matchId: desk.match('A', 'B').id, ...slip });
    expect(refusalFrom(() => write(inGames('1-1', true))).code).toBe('sheet.level-in-knockout');
    expect(write(inGames('1-2', true))).toEqual({ finished: true });
    expect(desk.row('B').rank).toBe(1);
  });

  test('is counted again when the match gets another length', () => {
    const allMeet = { kind: 'round-robin', cycles: 1, groups: 1 };
    const desk = testTournament(2, allMeet, { length: bestOf(3) }).draw();
    const { id: matchId } = desk.match('A', 'B');
    desk.do(setSlip, { matchId, ...inGames('2-1') });
    const isOverIn = (length) => {
      desk.do(changeSettings, { length }, true);
      return desk.match('A', 'B').status === 'finished';
    };
    const lengths = [bestOf(5), TWO_GAMES, { kind: 'one-game' }, bestOf(3), bestOf(5)];
    expect(lengths.map(isOverIn)).toEqual([false, false, false, true, false]);
    expect(desk.do(setSlip, { matchId, ...scores('21-1', '21-2', '21-3') }).finished).toBe(true);
  });

  test('is not all noughts, even where games can be drawn', () => {
    const club = testClub();
    const { send } = friendly(usualRules(club, { kind: 'burraco' }), bestOf(3), club);
    expect(refusalFrom(() => send(setSlip, inGames('0-0'))).code).toBe('sheet.too-few-games');
  });

  test('takes the place of scores, gives way to them, and is one step to undo', () => {
    const { club, send, view } = friendly(tresetteRules(), bestOf(3));
    send(setSlip, scores('21-3', '21-4'));
    const before = contentsOf(club);
    send(setSlip, inGames('1-2'));
    expect(view()).toMatchObject({ gamesWon: [1, 2], winner: 1 });
    undo(club);
    expect(contentsOf(club)).toEqual(before);
    send(setSlip, inGames('1-2'));
    send(setSlip, scores('21-3', '21-9'));
    expect(view()).toMatchObject({ gamesWon: [2, 0], winner: 0 });
  });
});

describe('a list of games', () => {
  test('each game takes its own deals, and only those like the first add up', () => {
    const club = testClub();
    const { rules, length } = cup(club);
    const { send, view, cached } = friendly(rules, length, club);
    send(setSlip, scores('31-20'));
    for (const count of ['50', '30'])
      send(addDeal, { deal: { kind: 'points', counts: [count, ''], bonus: null } });
    expect(view()).toMatchObject({ gamesWon: [1, 1], currentGame: 3 });
    send(setSlip, scores('31-20', '0-2', '4-11'));
    expect(cached()).toMatchObject([
      { place: 2, score: 35 * 3, won: 1 },
      { place: 1, score: 31 * 3, won: 2 },
    ]);
  });

  test('a game with a score cannot become another game', () => {
    const club = testClub();
    const desk = testTournament(2, KNOCKOUT, { club, ...cup(club) }).draw();
    desk.do(setSlip, { matchId: desk.match('A', 'B').id, ...scores('31-20', '0-2') });
    const change = () => desk.do(changeSettings, { length: bestOf(3) }, true);
    expect(refusalFrom(change)).toMatchObject({
      code: 'sheet.game-written',
      params: { number: 2 },
    });
  });

  test('nor can it through the length of its round', () => {
    const club = testClub();
    const desk = testTournament(2, KNOCKOUT, { club, ...cup(club) }).draw();
    const { id: matchId, roundId } = desk.match('A', 'B');
    desk.do(setSlip, { matchId, ...scores('31-20', '0-2') });
    const change = () => desk.do(setRoundLength, { roundId, length: bestOf(3) }, true);
    expect(refusalFrom(change).code).toBe('sheet.game-written');
  });

  test('the bella follows when the first game is counted another way', () => {
    const club = testClub();
    const desk = testTournament(2, KNOCKOUT, { club, ...cup(club) });
    desk.do(changeSettings, { rules: tresetteRules({ scoring: 'classic' }) });
    expect(setUpView(club, desk.ref).settings.length.later).toMatchObject([
      { game: 'briscola' },
      { scoring: 'classic', target: 11 },
    ]);
  });
});
