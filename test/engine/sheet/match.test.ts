import { describe, expect, it } from 'vitest';
import { tresetteRules } from '#engine/games/tresette/rules';
import { scoreMatch } from '#engine/sheet/match';
import { game, matchTerms } from './notation';

const BEST_OF_THREE = { kind: 'best-of-three', deciderTarget: 11 };
const TWO_GAMES = { kind: 'two-games' };

const slip = (...scores) => game([], { kind: 'score', scores });
const stopped = (...scores) => game([], { kind: 'score', scores, stopped: true });
const won = (side, wholeMatch = false) => game([], { kind: 'winner', side, wholeMatch });
const play = (length, games, { mustDecide = false, ...choices } = {}) =>
  scoreMatch(games, matchTerms(tresetteRules(choices), { length, mustDecide }));

describe('a match', () => {
  it.each([
    ['blank', BEST_OF_THREE, [], { state: 'blank', reached: 1, scores: null }],
    ['one up', BEST_OF_THREE, [slip(63, 30)], { state: 'playing', reached: 2, gamesWon: [1, 0] }],
    ['two to nil', BEST_OF_THREE, [slip(63, 30), slip(66, 60)], { winner: 0, scores: [129, 90] }],
    ['a game only won', BEST_OF_THREE, [won(1), slip(30, 63)], { winner: 1, scores: [30, 63] }],
    ['only won', BEST_OF_THREE, [slip(63, 30), won(1, true)], { winner: 1, scores: null }],
    ['one all', TWO_GAMES, [slip(63, 0), slip(60, 63)], { places: [1, 1], winner: null }],
    ['stopped', BEST_OF_THREE, [stopped(30, 20)], { winner: 0 }],
    ['stopped one all', BEST_OF_THREE, [slip(63, 0), stopped(3, 9)], { places: [1, 1] }],
    [
      'imported',
      BEST_OF_THREE,
      [game([], { kind: 'imported', scores: [9, 9] })],
      { places: [1, 1] },
    ],
  ])('%s', (_, length, games, expected) => {
    expect(play(length, games)).toMatchObject(expected);
  });

  it('plays the bella to its own target', () => {
    const result = play(BEST_OF_THREE, [slip(63, 30), slip(30, 63), game(['1-33'])]);
    expect(result).toMatchObject({ winner: 1, gamesWon: [1, 2], runningScores: [1, 33] });
  });

  it('decides two games at one all by a third in a knockout', () => {
    const games = [slip(63, 0), slip(60, 63)];
    expect(play(TWO_GAMES, games, { mustDecide: true })).toMatchObject({
      places: null,
      reached: 3,
    });
    expect(play(TWO_GAMES, [...games, won(1)], { mustDecide: true }).winner).toBe(1);
  });

  it('decides a knockout match that the clock stopped at one all by one more deal', () => {
    const games = [slip(63, 0), stopped(3, 9)];
    expect(play(BEST_OF_THREE, games, { mustDecide: true }).games[2].dealsLeft).toBe(1);
    expect(play(BEST_OF_THREE, [...games, game(['18-16'])], { mustDecide: true }).winner).toBe(0);
  });

  it('leaves out a bella that a correction has made needless', () => {
    const result = play(BEST_OF_THREE, [slip(63, 30), slip(63, 30), slip(0, 33)]);
    expect(result).toMatchObject({ winner: 0, reached: 2, gamesWon: [2, 0], scores: [126, 60] });
    expect(result.games).toHaveLength(3);
  });

  it('carries the turn to deal into the next game', () => {
    expect(play(TWO_GAMES, [game(['20-14', '30-4', '20-14'])]).games[1].dealer).toBe(3);
  });

  it('parts three players who won a game each by their scores', () => {
    const games = [slip(63, 10, 40), slip(20, 63, 40), slip(20, 10, 63)];
    expect(play(BEST_OF_THREE, games, { variant: 'terziglio' }).places).toEqual([2, 3, 1]);
  });
});
