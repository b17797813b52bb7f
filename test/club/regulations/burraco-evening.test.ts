// Three rounds of Mitchell, then two of Danish, with victory points carried on.
import { expect, it } from 'vitest';
import { usualRegulation } from '#club/regulations/usual';
import { finishTournament } from '#club/tournaments/finish';
import { crossTableView } from '#club/tournaments/views/cross-table';
import { translatorFor } from '#language/translator';
import { BURRACO_ORDER, BURRACO_ROUNDS } from '../../support/burraco-evening';
import { reopened, testClub } from '../../support/club';
import { testTournament } from '../../support/tournament';

const { say } = translatorFor('en');

it('moves East–West, skips a table, and carries the victory points into the Danish', () => {
  const club = testClub();
  const { plan, rules, standingsRules } = usualRegulation(club, 'burraco-evening');
  const desk = testTournament(8, plan, { club, rules, standingsRules });
  const told = [];

  for (const tables of BURRACO_ROUNDS) {
    const { atTables, name, movement } = desk.draw().round;
    expect(atTables.map(({ table, sides }) => [table, ...sides.map((side) => side.name)])).toEqual(
      tables.map(({ names }, at) => [at + 1, ...names]),
    );
    const moves = atTables[0].sides.flatMap(({ move }) => (move ? say(move) : []));
    told.push([say(name), movement?.key, ...moves]);
    atTables.forEach((match, at) => desk.score(match, tables[at].scores));
  }
  desk.do(finishTournament, {});
  desk.club = reopened(club);

  expect(told).toEqual([
    ['Round 1', 'formats.moves.up', 'N–S', 'E–W → 2'],
    ['Round 2', 'formats.moves.skip', 'N–S', 'E–W → 3'],
    ['Round 3', 'formats.moves.last', 'N–S', 'E–W'],
    ['Round 4', undefined],
    ['Round 5', undefined],
  ]);
  const { rows, tables } = desk.standings;
  expect(rows.map(({ name, lead }) => `${name} ${lead}`)).toEqual(BURRACO_ORDER);
  expect(rows.map(({ played }) => played)).toEqual(Array(8).fill(5));
  expect(tables).toEqual([]);
  expect(desk.overview.winners).toEqual(['A']);

  // One cross table holds both stages: A met G, H, B twice, and D.
  const [cross, ...others] = crossTableView(desk.club, desk.ref).tables;
  expect(others).toEqual([]);
  const rounds = cross.rows[0].cells.map((cell) => cell.map(({ round }) => round));
  expect(rounds).toEqual([[], [4], [], [], [], [3], [1, 5], [2]]);
});
