import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { findMatches } from '#club/archive/matches';
import {
  changeOwnGame,
  createOwnGame,
  deleteOwnGame,
  ownGamesView,
  retireOwnGame,
} from '#club/games/own-games';
import { gameChoices, ownGameNames, usualRules } from '#club/games/rules';
import { undo } from '#club/history/undo';
import { addDeal } from '#club/sheets/deals';
import { circolo } from '#test/support/cli';
import { refusalFrom, run, testClub } from '#test/support/club';
import { tempFolder } from '#test/support/folders';
import { HEADINGS, refusalOfImport } from '../exchange/importing';
import { playNight, startSeason, tableOf } from '../seasons/season-club';
import { friendly } from '../sheets/table';

const SCALA = {
  ...{ name: 'Scala 40', sides: 2, sideSize: 1, share: null, negative: false },
  ...{ wins: 'lower', ends: 'target', target: 101, deals: null },
};

function clubWithGame(changes = {}) {
  const club = testClub();
  const game = run(club, createOwnGame, { ...SCALA, ...changes });
  return { club, game, rules: usualRules(club, { kind: game }) };
}

const fault = (work) => {
  const { code, field } = refusalFrom(work);
  return `${code}@${field}`;
};

it.each([
  [{ target: null }, 'games.no-target@target'],
  [{ ends: 'deals' }, 'games.no-deals@deals'],
  [{ name: ' scala  40' }, 'games.name-taken@name'],
  [{ name: 'BRISCOLA' }, 'games.name-built-in@name'],
  [{ name: 'Tresette a coppie' }, 'games.name-built-in@name'],
  [{ name: 'perdere' }, 'games.name-built-in@name'],
])('refuses %j beside its field', (changes, expected) => {
  const { club } = clubWithGame();
  expect(fault(() => run(club, createOwnGame, { ...SCALA, name: 'Other', ...changes }))).toBe(
    expected,
  );
  expect(ownGamesView(club)).toHaveLength(1);
});

it('is scored, and has seasons of its own', () => {
  const { club, game, rules } = clubWithGame();
  const other = run(club, createOwnGame, { ...SCALA, name: 'Ramino' });
  const season = startSeason(club, { game });
  playNight(club, 'A B', { rules, entrantSize: 1 });
  playNight(club, 'B A', { rules: usualRules(club, { kind: other }), entrantSize: 1 });
  expect(tableOf(club, season)).toBe('1A:10 2B:6');

  const sheet = friendly(rules, undefined, club);
  sheet.send(addDeal, { deal: { kind: 'points', counts: ['105', '40'], bonus: null } });
  expect(sheet.view().winner).toBe(1);
  expect(findMatches(club, { game, offset: 0, limit: 9 }).rows).toHaveLength(2);
});

it('once played, can be renamed, given another usual target or retired, and nothing else', () => {
  const { club, game, rules } = clubWithGame();
  const sheet = friendly(rules, undefined, club);

  expect(refusalFrom(() => run(club, deleteOwnGame, { game })).code).toBe('games.in-use');
  expect(refusalFrom(() => run(club, changeOwnGame, { ...SCALA, game, wins: 'higher' })).code).toBe(
    'games.rules-in-use',
  );

  run(club, changeOwnGame, { ...SCALA, game, name: 'Scala quaranta', target: 201 });
  expect(ownGameNames(club)).toEqual({ [game]: 'Scala quaranta' });
  expect([sheet.game().terms.target, usualRules(club, { kind: game }).target]).toEqual([101, 201]);

  run(club, retireOwnGame, { game, retired: true });
  expect(gameChoices(club).at(-1)).toMatchObject({ game, isUsual: false, isRetired: true });
  expect(fault(() => run(club, createOwnGame, { ...SCALA, name: 'Scala quaranta' }))).toBe(
    'games.name-retired@name',
  );
});

it('until it is played, can be changed or deleted, and rules left in a form are then refused', () => {
  const { club, game, rules } = clubWithGame();
  run(club, changeOwnGame, { ...SCALA, game, wins: 'higher' });
  expect(fault(() => friendly(rules, undefined, club))).toBe('games.changed@rules');

  run(club, deleteOwnGame, { game });
  expect(fault(() => friendly(rules, undefined, club))).toBe('games.gone@rules');
  expect(fault(() => startSeason(club, { game }))).toBe('games.gone@game');
  undo(club);
  expect(ownGamesView(club)).toMatchObject([{ game, wins: 'higher' }]);
});

it('is named on the command line, where an unknown name is wrong usage', async () => {
  const { club } = clubWithGame();
  const file = path.join(tempFolder(), 'Cup.csv');
  fs.writeFileSync(file, `${HEADINGS}\n1;Ada;1.050;40;Bea`);
  const importAs = (game) => circolo('import', club.path, file, '--as', 'results', '--game', game);

  expect(await importAs('Ramino')).toMatchObject({
    status: 2,
    err: expect.stringContaining('burraco | Scala 40'),
  });
  expect((await importAs('scala 40')).status).toBe(0);
  const { out } = await circolo('standings', club.path, '--tournament', 'Cup', '--json');
  expect(JSON.parse(out).map((row) => [row.name, row.for])).toEqual([
    ['Bea', 40],
    ['Ada', 1050],
  ]);
});

it.each([
  [{ sides: 3 }, '1;Ada;5;4;Bea', 'exchange.not-two-sides'],
  [{}, '1;Ada;5;-4;Bea', 'exchange.negative-score'],
])('with %j refuses the results %s', async (changes, row, code) => {
  const { club, game } = clubWithGame(changes);
  expect((await refusalOfImport(club, 'results', `${HEADINGS}\n${row}`, { game })).code).toBe(code);
});
