// A slip is one thing: it is written, corrected and undone whole.
import { describe, expect, test } from 'vitest';
import { usualRules } from '#club/games/rules';
import { undo } from '#club/history/undo';
import { addDeal } from '#club/sheets/deals';
import { setFinalScore } from '#club/sheets/endings';
import { createFriendly } from '#club/sheets/friendlies';
import { checkSlip, setSlip } from '#club/sheets/slips';
import { sheetView } from '#club/sheets/view';
import { seatingOf } from '#engine/games/rules';
import { tresetteRules } from '#engine/games/tresette/rules';
import { contentsOf, refusalFrom, run, testClub } from '#test/support/club';
import { testTournament } from '#test/support/tournament';

const BEST_OF_THREE = { kind: 'best-of-three', deciderTarget: null } as const;
const FOUR_DEALS = { kind: 'fixed-deals', deals: 4 } as const;

/** `31-10` is a score, `18-12!` one that the clock stopped, and `''` a blank game. */
function slipOf(matchId: number, games) {
  const typed = (game) => ({
    scores: game.replace('!', '').split('-'),
    stopped: game.includes('!'),
  });
  return {
    matchId,
    unit: 'points',
    games: games.map((game) => (typeof game === 'string' ? typed(game) : game)),
  };
}

function friendly(length, rulesIn = (_) => tresetteRules({ target: 31 })) {
  const club = testClub();
  const rules = rulesIn(club);
  const { sides, sideSizes } = seatingOf(rules);
  const lineUp = Array(sides).fill({ players: Array(sideSizes[0]).fill({}) });
  const matchId = run(club, createFriendly, { rules, length, sides: lineUp });
  return {
    club,
    matchId,
    view: () => sheetView(club, matchId),
    write: (games, confirmed = false) => run(club, setSlip, slipOf(matchId, games), { confirmed }),
  };
}

test('a best of three with its sides swapped becomes 0–2, and one undo takes it back', () => {
  const { club, view, write } = friendly(BEST_OF_THREE);
  write(['31-10', '32-17', '']);
  const before = contentsOf(club);
  expect(write(['20-31', '10-31', ''])).toEqual({ finished: true });
  expect(view()).toMatchObject({
    gamesWon: [0, 2],
    games: [{ totals: [60, 93] }, { totals: [30, 93] }],
  });
  undo(club);
  expect(contentsOf(club)).toEqual(before);
});

test('checking a slip says whether it finishes the match, and stores nothing', () => {
  const { club, matchId, write } = friendly(BEST_OF_THREE);
  write(['31-10', '32-17']);
  const before = contentsOf(club);
  expect(checkSlip(club, slipOf(matchId, ['31-10', '17-32']))).toEqual({ finished: false });
  expect(checkSlip(club, slipOf(matchId, ['31-10', '17-32', '31-0']))).toEqual({ finished: true });
  expect(contentsOf(club)).toEqual(before);
});

test('a bella that is no longer needed goes, after a question unless it was left blank', () => {
  const { view, write } = friendly(BEST_OF_THREE);
  write(['31-10', '17-32', '31-5']);
  expect(refusalFrom(() => write(['31-10', '32-17', '31-5']))).toMatchObject({
    code: 'sheet.surplus-games',
    consequences: [{ params: { number: 3, score: '31 – 5' } }],
  });
  write(['31-10', '32-17', '31-5'], true);
  expect(view().games).toHaveLength(2);

  write(['31-10', '17-32', '31-5']);
  write(['31-10', '32-17', '']);
  expect(write(['31-10', '17-32'])).toEqual({ finished: false });
});

test.each([
  [['31-10', '20-17'], 'sheet.target-not-reached', 'games.1.scores.0'],
  [['31-10', '31-x'], 'sheet.not-a-score', 'games.1.scores.1'],
  [['', '31-10'], 'sheet.empty', 'games.0.scores.0'],
  [['', ''], 'sheet.empty', 'games.0.scores.0'],
])('%j is refused whole, at its field', (games, code, field) => {
  const { view, write } = friendly(BEST_OF_THREE);
  expect(refusalFrom(() => write(games))).toMatchObject({ code, field });
  expect(view().state).toBe('blank');
});

test('a game that was kept deal by deal stays so, beside a winner alone and a stopped game', () => {
  const { club, matchId, view, write } = friendly(BEST_OF_THREE);
  const deal = { kind: 'tresette', counts: ['33', '1'], unit: 'thirds' } as const;
  for (const row of [0, 1, 2]) run(club, addDeal, { matchId, game: 1, row, deal });
  write(['33-1', { winner: 1, wholeMatch: false }, '12-18!']);
  expect(view()).toMatchObject({
    winner: 1,
    games: [{ ending: null, winner: 0 }, { totals: null }, { ending: { stopped: true } }],
  });
});

test('the lowest wins each game of a slip at a table of four', () => {
  const { view, write } = friendly({ kind: 'two-games' }, (club) =>
    usualRules(club, { kind: 'perdere' }),
  );
  write(['31-10-12-13', '31-2-20-13']);
  expect(view()).toMatchObject({ winner: 1, gamesWon: [0, 2, 0, 0], mostGames: 2 });
});

test('a semi-final corrected whole touches later results only if the other side has won', () => {
  const desk = testTournament(4, { kind: 'knockout', thirdPlace: true }, { length: BEST_OF_THREE });
  for (const { id } of desk.draw().contests) desk.do(setSlip, slipOf(id, ['21-10', '21-10']));
  const { id } = desk.match('A', 'D');
  desk.do(setSlip, slipOf(id, ['21-10', '10-21', '21-10']));
  expect(desk.overview.openMatches).toBe(0);
  const question = refusalFrom(() => desk.do(setSlip, slipOf(id, ['10-21', '10-21'])));
  expect(question.consequences!.map(({ params }) => params.sides)).toEqual(['A – B', 'D – C']);
});

describe('four fixed deals', () => {
  const tresette = (options) => () => tresetteRules(options);

  test.each([
    ['classic', tresette({ scoring: 'classic' }), '20-10', '44', '24-20'],
    ['thirty-four', tresette({ scoring: 'thirty-four' }), '25-20', '45⅓', '25⅓-20'],
    [
      'Terziglio',
      tresette({ variant: 'terziglio', scoring: 'classic' }),
      '15-10-10',
      '36',
      '16-10-10',
    ],
    ['Marafone', (club) => usualRules(club, { kind: 'marafone' }), '23-20', '44', '24-20'],
  ])('of %s query a score that is too low', (_, rules, low, least, enough) => {
    const { club, matchId, view, write } = friendly(FOUR_DEALS, rules);
    const question = { code: 'sheet.too-low', params: { count: 4, least }, consequences: [] };
    const alone = { matchId, game: 1, scores: low.split('-'), unit: 'points', stopped: false };
    expect(refusalFrom(() => write([low]))).toMatchObject(question);
    expect(refusalFrom(() => run(club, setFinalScore, alone))).toMatchObject(question);
    write([enough]);
    write([`${low}!`]);
    write([low], true);
    expect(view().games[0]!.ending).toMatchObject({ stopped: false });
  });
});
