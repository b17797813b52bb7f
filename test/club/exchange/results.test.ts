import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { parseDate } from '#club/exchange/reading/dates';
import { readScore } from '#club/exchange/reading/numbers';
import { forgoUndo } from '#club/history/notes';
import { undo } from '#club/history/undo';
import { addPerson } from '#club/members/roster';
import { transact } from '#club/transaction';
import { splitSide } from '#engine/typed-names';
import { translatorFor } from '#language/translator';
import { contentsOf, refusalFrom, run, testClub } from '#test/support/club';
import { HEADINGS, importInto, matchesOf, preview, refusalOfImport, rosterOf } from './importing';

const file = (...rows: string[]) => [HEADINGS, ...rows].join('\n');
const dated = (...rows: string[]) => [`tournament;date;${HEADINGS}`, ...rows].join('\n');

test('headings are understood in four languages and any order', async () => {
  const club = testClub();
  const headings = [
    'Round;Team A;Score A;Score B;Team B',
    'TURNO;COPPIA A;PUNTI A;PUNTI B;COPPIA B',
    'Runde;Paar A;Punkte A;Punkte B;Paar B',
    'Ronda;Pareja A;Puntos A;Puntos B;Pareja B',
    'N° turno;Giocatore 1;Punteggio 1;Punteggio 2;Giocatore 2',
    'Giornata;Casa;Punti casa;Punti ospiti;Ospiti',
    'Turno;Coppia;Punti;Punti;Avversari',
    'Fecha;Lado A;Tantos A;Tantos B;Lado B',
    'Runde;Heimmannschaft;Heimpunkte;Gastpunkte;Gastmannschaft',
    'Manche;Noi;Punti noi;Punti loro;Loro',
    'round;sideA;scoreA;SCOREB;SIDEB',
  ];
  const roles = ['round', 'side-a', 'score-a', 'score-b', 'side-b'];
  const rolesOf = async (row: string) =>
    (await preview(club, 'results', `Torneo\n\n${row}\n1;A;2;1;B`)).columns.map(({ role }) => role);
  for (const row of headings) expect(await rolesOf(row), row).toEqual(roles);
  expect(await rolesOf(HEADINGS.split(';').reverse().join(';'))).toEqual(roles.toReversed());
  expect(await rolesOf('Turno;Coppia A;Punti A (terzi);Thirds B;Coppia B')).toEqual([
    'round',
    'side-a',
    'thirds-a',
    'thirds-b',
    'side-b',
  ]);
});

test('a numbered match is no tournament, and numbered players are no sides', async () => {
  const club = testClub();
  const numbered = `Gara;${HEADINGS}\n1;1;A;21;3;B\n2;1;C;21;3;D`;
  expect((await preview(club, 'results', numbered)).tournaments).toMatchObject([
    { name: 'Serata', matches: 2 },
  ]);
  const seats = 'Round;Player 1;Player 2;Score A;Score B;Player 3;Player 4\n1;A;B;21;3;C;D';
  expect((await refusalOfImport(club, 'results', seats)).code).toBe('exchange.columns-missing');
});

test.each([
  ['21', 63],
  ['21 1/3', 64],
  ['21⅓', 64],
  ['21,33', 64],
  ['21.7', 65],
  ['2/3', 2],
  ['21.0', 63],
  ['２１', 63],
  ['2,133E+01', 64],
])('the score %s is %i thirds', (text, thirds) => {
  expect(readScore({ row: 1, column: 0, text }, { unit: 'points' })).toBe(thirds);
});

test.each([
  '2026-12-05',
  '2026/12/05',
  '05/12/2026',
  '5.12.26',
  '5-12-2026',
  '20261205',
  '46361',
  '5 dicembre 2026',
  'sabato 5 dic 2026',
  '5. Dezember 2026',
  '5 de diciembre de 2026',
  '5th December 2026',
  'Dec 5, 2026',
  '05-Dec-26',
  '05/12/2026 21:00',
  '2026-12-05T21:00:00Z',
])('%s is the fifth of December', (text) => {
  expect(parseDate(text)).toBe('2026-12-05');
});

test.each([
  ['Anna/Ciro', 2],
  ['Anna & Ciro + Rosa', 3],
  ['ANNA E CIRO', 2],
  ['Ana y Luis', 2],
  ['Anna – Ciro', 2],
  ['Anna - Ciro', 2],
  ['Rossi-Bianchi', 1],
  ['Mario E. Rossi', 1],
  ['=1+1', 1],
  ['=1+1 / <b>Rossi</b>', 2],
  ['Ortega y Gasset / Ana', 2],
])('the side %s has %i people', (text, count) => {
  const rules = {
    isKnown: (name: string) => name === 'Ortega y Gasset',
    splitsAtHyphen: () => false,
  };
  expect(splitSide(text, rules)).toHaveLength(count);
});

test('byes, forfeits and absences are stored, and a side is the same in any order', async () => {
  const club = testClub();
  const report = await importInto(
    club,
    'results',
    `${HEADINGS};esito\n1;Anna / Ciro;8;8;Rosa\n1;Ugo\n2;Ugo;21;0;CIRO e anna;Forfait\n2;Rosa;;;;excused`,
  );
  expect(report.tournaments).toMatchObject([{ name: 'Serata', entrants: 3, matches: 4 }]);
  expect(matchesOf(club)).toEqual([
    '1 contest Anna+Ciro 24, Rosa 24',
    '1 bye Ugo',
    '2 contest Ugo, Anna+Ciro forfeited',
    '2 excused Rosa',
  ]);
});

test('scores are in thirds where the heading says so, and in whole points for Truco', async () => {
  const club = testClub();
  await importInto(club, 'results', 'turno;coppia a;terzi a;terzi b;coppia b\n1;A;64;30;B');
  await importInto(club, 'results', file('1;A;30;12;B'), { game: 'truco', tournament: 'Truco' });
  await importInto(club, 'results', file(';;(terzi);(terzi)', '1;A;7;8;B'), {
    tournament: 'Units',
  });
  expect(matchesOf(club)).toEqual([
    '1 contest A 64, B 30',
    '1 contest A 30, B 12',
    '1 contest A 7, B 8',
  ]);
});

test('a fault names its row, cell and cause, and nothing is stored', async () => {
  const club = testClub();
  for (const name of ['Mario Rossi', 'mario rossi']) {
    run(club, addPerson, { name, status: 'member' }, { confirmed: true });
  }
  const before = contentsOf(club);
  const faults = [
    ['1;C;01-mar;3;D', 'score-is-a-date', 'C4'],
    ['1;C;3;21.07.2026;D', 'score-is-a-date', 'D4'],
    ['1;C;46082;3;D', 'score-is-a-date', 'C4'],
    ['1;C;-4;3;D', 'not-a-score', 'C4'],
    ['1;C;21;;D', 'score-missing', 'D4'],
    ['1;C;21;3;b', 'twice-in-a-round', 'E4'],
    ['1;C / A;21;3;D', 'twice-in-a-round', 'B4'],
    ['1;C;21;3;C', 'twice-in-a-match', 'E4'],
    ['1;MARIO ROSSI;21;3;D', 'namesakes', 'B4'],
    ['1;;21;3;D', 'side-missing', 'B4'],
    ['1;C /;21;3;D', 'half-a-side', 'B4'],
    ['1;C/D/F/G;21;3;H', 'side-too-large', 'B4'],
    ['1;#N/A;21;3;D', 'spreadsheet-error', 'B4'],
    [`1;${'x'.repeat(121)};21;3;D`, 'name-too-long', 'B4'],
    ['0;C;21;3;D', 'not-a-round', 'A4'],
    ['1;C;21;33;14;D;;x', 'shifted', 'E4'],
    ['1;C;21;3;D;boh', 'not-an-outcome', 'F4'],
    ['1;C;;;;forfeit', 'forfeit-alone', 'E4'],
    ['1;C;;;D;excused', 'not-alone', 'E4'],
    ['1;C;21;3;D;;12/25/2026', 'not-a-date', 'G4'],
  ];
  for (const [row, cause, cell] of faults) {
    const content = `${HEADINGS};outcome;date\n1;A;21;3;B\n\n${row}`;
    const refusal = await refusalOfImport(club, 'results', content);
    expect(refusal.code, row).toBe(`exchange.${cause}`);
    expect(translatorFor('en').explain(refusal)).toContain(`Row 4, cell ${cell}: `);
  }
  expect(contentsOf(club)).toEqual(before);
});

test('a decimal comma that splits a score in the last columns is refused', async () => {
  const content = 'round,side_a,side_b,score_a,score_b\n1,A,B,21,33,14';
  const refusal = await refusalOfImport(testClub(), 'results', content);
  expect(refusal).toMatchObject({ code: 'exchange.shifted', params: { cell: 'F2' } });
});

test('a workbook gives its dates and fractions, and a score that became a date is refused', async () => {
  const day = { value: new Date('2026-03-01'), format: 'dd/mm/yyyy' };
  const workbook = (score: typeof day | number) =>
    writeXlsxFile([
      ['Data', ...HEADINGS.split(';')],
      [day, 1, 'A', 64 / 3, score, 'B'],
    ]).toBuffer();
  const club = testClub();
  expect(await refusalOfImport(club, 'results', await workbook(day))).toMatchObject({
    code: 'exchange.score-is-a-date',
    params: { cell: 'E2' },
  });
  const { tournaments } = await importInto(club, 'results', await workbook(1 / 3));
  expect(tournaments[0]!.date).toBe('2026-03-01');
  expect(matchesOf(club)).toEqual(['1 contest A 64, B 1']);
});

test('importing again replaces the tournament, and undo brings the first back', async () => {
  const club = testClub();
  const first = await importInto(club, 'results', dated('Natale;25/12/2026;1;A;21;3;B'));
  const before = contentsOf(club);
  const second = await importInto(club, 'results', dated('NATALE;2026-12-25;1;A;3;21;B'));
  expect(second.tournamentIds).toEqual(first.tournamentIds);
  expect(matchesOf(club)).toEqual(['1 contest A 9, B 63']);
  expect(rosterOf(club)).toEqual(['A', 'B']);
  undo(club);
  expect(contentsOf(club)).toEqual(before);
});

test('a command beyond undo is logged, and undo works again after it, also if it fails', () => {
  const club = testClub();
  const add = (name: string) => addPerson(club, { name, status: 'member' });
  const addBeyondUndo = (name: string) =>
    transact(club, () => {
      forgoUndo(club);
      add(name);
    });

  transact(club, () => add('Anna'));
  addBeyondUndo('Ciro');
  expect(refusalFrom(() => undo(club)).code).toBe('history.nothing');
  expect(club.db.$client.prepare('SELECT count(*) FROM change_log').pluck().get()).toBe(2);

  transact(club, () => add('Rosa'));
  expect(refusalFrom(() => addBeyondUndo('')).code).toBe('app.name-empty');
  transact(club, () => add('Ugo'));
  undo(club);
  undo(club);
  expect(rosterOf(club)).toEqual(['Anna', 'Ciro']);
});

test('a tournament that was run in the app is never replaced', async () => {
  const club = testClub();
  await importInto(club, 'results', file('1;A;21;3;B'));
  club.db.$client.exec(`UPDATE tournaments SET origin = 'app'`);
  const refusal = await refusalOfImport(club, 'results', file('1;A;3;21;B'));
  expect(refusal.code).toBe('exchange.run-in-the-app');
  expect(matchesOf(club)).toEqual(['1 contest A 63, B 9']);
});

test('one name on several dates is several tournaments only where the rounds start again', async () => {
  const { tournaments } = await preview(
    testClub(),
    'results',
    dated(
      'Venerdì;1/1/2027;1;A;21;3;B',
      'Venerdì;;2;A;21;3;B',
      'Venerdì;8/1/2027;1;C;21;3;D',
      'Coppa;2/1/2026;1;A;21;3;B',
      'Coppa;9/1/2026;2;A;21;3;C',
      'Coppa;2/1/2027;1;A;21;3;B',
    ),
  );
  expect(tournaments.map(({ name, date, matches }) => `${name} ${date} ${matches}`)).toEqual([
    'Venerdì 2027-01-01 2',
    'Venerdì 2027-01-08 1',
    'Coppa 2026-01-02 2',
    'Coppa 2027-01-02 1',
  ]);
});

test('a league that comes again with an earlier first evening is said to be there already', async () => {
  const club = testClub();
  await importInto(club, 'results', dated('Coppa;9/1/2015;2;A;21;3;B'));
  const whole = dated('Coppa;2/1/2015;1;A;21;3;B', 'Coppa;9/1/2015;2;A;21;3;B');
  const { notices } = await preview(club, 'results', whole);
  expect(notices.map(translatorFor('en').say).join()).toContain('a “Coppa” of 9 Jan 2015');
});
