import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { guessKind } from '#club/exchange/reading/which-kind';
import { undo } from '#club/history/undo';
import { setWeight } from '#club/seasons/settings';
import {
  HEADINGS,
  importInto,
  preview,
  refusalOfImport,
  rosterOf,
  samplePath,
  sourceOf,
} from '#test/club/exchange/importing';
import { playNight, startSeason, tableOf } from '#test/club/seasons/season-club';
import { circolo } from '#test/support/cli';
import { contentsOf, run, testClub } from '#test/support/club';
import { tempFolder } from '#test/support/folders';
import { finalOrdersOf, remarksOf, typeNight, workbookOf } from './past-club';

it('final-ranking.xlsx is one tournament of three pairs, by the command line', async () => {
  const file = path.join(tempFolder(), 'new.circolo');
  const options = ['--as', 'rankings', '--tournament', 'Natale', '--date', '1987'];
  const { out } = await circolo('import', file, samplePath('files/final-ranking.xlsx'), ...options);
  expect(out).toMatch(/Natale, 1987.*Rossi Mario \/ Bianchi Anna/);
  const table = await circolo('standings', file, '--tournament', 'Natale', '--json');
  expect(JSON.parse(table.out)).toMatchObject([
    { rank: 1, name: 'Rossi Mario / Bianchi Anna', points: 8 },
    { rank: 2, name: 'De Luca Maria / Calò Ciro', points: 6 },
    { rank: 3, name: 'Ferrari Ugo / Greco Leo', points: 4 },
  ]);
});

// The file, what is stored, and what is said about it. `¶` ends a row.
// prettier-ignore
const READINGS = [
  ['Puesto,Pareja,Puntos¶1º,Pérez y Gómez,12¶2º,Ruiz y Díaz,10', ': 1 Pérez / Gómez 12, 2 Ruiz / Díaz 10'],
  ['Rang;Spieler;Partner¶1.;Ada;Bice¶2.;Ciro;Dino', ': 1 Ada / Bice, 2 Ciro / Dino'],
  ['Rank,Team,Players,Pts¶1st,Faro,Ada / Bice,9¶2nd,Luna,,3', ': 1 Faro (Ada / Bice) 9, 2 Luna 3'],
  ['Pos;Nome¶3;Ciro¶1;Ada¶1;Bice', ': 1 Ada, 1 Bice, 3 Ciro'],
  ['Pos;Nome¶1;Ada¶2°-3°;Bice¶ex aequo;Ciro', ': 1 Ada, 2 Bice, 2 Ciro'],
  ['Ada / Bice¶Ciro / Dino', ': 1 Ada / Bice, 2 Ciro / Dino'],
  ['Coppia;Punti¶Ada / Bice;8¶Ciro / Dino;8', ': 1 Ada / Bice 8, 2 Ciro / Dino 8'],
  ['1. VERDI ANTONIO 58¶2. NERI ADA', ': 1 VERDI ANTONIO 58, 2 NERI ADA'],
  ['1. Ada Neri – 4,5 Punkte¶2. Bea Rossi –\u00a03,5 Punkte¶3. Ugo Blu – 3 Punkte', ': 1 Ada Neri 4.5, 2 Bea Rossi 3.5, 3 Ugo Blu 3', 'ends-in-points'],
  ['1° Ada / Bice (7,5)¶2° Ciro / Dino (6,25)', ': 1 Ada / Bice 7.5, 2 Ciro / Dino 6.25', 'ends-in-points'],
  ['1. Ada / Bice - 12 punti¶2. Ciro / Dino (7.5)', ': 1 Ada / Bice 12, 2 Ciro / Dino 7.5', 'ends-in-points'],
  ['Torneo di Natale 1987¶1° Ada e Bice¶2° Ciro e Dino', ' 1987: 1 Ada / Bice, 2 Ciro / Dino', 'skipped'],
  ['Pos,Team,P,W,L,Pts¶1,Faro,3,3,0,9¶2,Luna,3,1,2,3', ': 1 Faro 9, 2 Luna 3', 'ignored-columns'],
  ['N;Nome;Classifica¶1;Ada;2¶2;Bice;1', ': 1 Bice, 2 Ada', 'ignored-columns'],
  ['Plaats;Naam¶2;Ada¶1;Bice', ': 1 Bice, 2 Ada', 'guessed guessed'],
  ['Pos;Nome¶rit.;Ada¶1;Bice', ': 1 Bice, 2 Ada', 'unplaced'],
  ['Pos;Nome¶1;Ada¶1;Bice¶2;Ciro', ': 1 Ada, 1 Bice, 3 Ciro', 'renumbered'],
  ['Pos;Nome¶2;Ada¶3;Bice', ': 2 Ada, 3 Bice', 'no-first'],
  ['Pos;Nome;Punti¶1;Ada;8¶;Bice;8¶;Ciro;5', ': 1 Ada 8, 1 Bice 8, 3 Ciro 5', 'blank-level blank-next'],
  ['Pos;Nome;Punti¶1;Ada;4¶2;Bice;8', ': 1 Ada 4, 2 Bice 8', 'more-points'],
  ['Pos;Nome;Anno¶1;Ada;2090', ' 2090: 1 Ada', 'not-yet'],
];

it.each(READINGS)('%s', async (file, stored, remarks = '') => {
  const club = testClub();
  const report = await importInto(club, 'rankings', file.replaceAll('¶', '\n'));
  expect([finalOrdersOf(club), remarksOf(report).join(' ')]).toEqual([
    [`Serata${stored}`],
    remarks,
  ]);
});

// The file, the question, what is stored unless it is answered, the other answer and its reading.
// prettier-ignore
const QUESTIONS = [
  ['Platz;Name;Punkte¶1;Eva;1.250', 'thousands', '1 Eva 1250', 'decimals', '1 Eva 1.25'],
  ['Nome;Punti¶Ada;4¶Bice;8¶Ciro;8', 'order', '1 Ada 4, 2 Bice 8, 3 Ciro 8', 'points', '1 Bice 8, 1 Ciro 8, 3 Ada 4'],
  ['N.;Nome;Punti¶1;Ada;2¶2;Bice;8', 'order', '1 Ada 2, 2 Bice 8', 'points', '1 Bice 8, 2 Ada 2'],
  ['Pos;Nome¶1;A¶1;B¶2;C¶2;D', 'row-a-partner', '1 A, 1 B, 3 C, 3 D', 'pairs', '1 A / B, 2 C / D'],
  ['Pos;Nome¶1;A¶;B¶2;C¶;D', 'row-a-partner', '1 A / B, 2 C / D', 'level', '1 A, 1 B, 3 C, 3 D'],
  ['1;Rossi;Mario¶2;Neri;Ada', 'name-columns', '1 Rossi / Mario, 2 Neri / Ada', 'one', '1 Rossi Mario, 2 Neri Ada'],
  ['Pos;Coppia¶1;Rossi, Neri', 'joiner', '1 Rossi / Neri', 'one', '1 Rossi, Neri'],
  ['Pos;Nome¶1;Rossi, Ada', 'joiner', '1 Rossi, Ada', 'several', '1 Rossi / Ada'],
  ['Place;Pair¶1;Ann and Bob', 'joiner', '1 Ann / Bob', 'one', '1 Ann and Bob'],
];

it.each(QUESTIONS)('%s is asked about', async (text, topic, usual, value, other) => {
  const [club, file] = [testClub(), text.replaceAll('¶', '\n')];
  expect(remarksOf(await importInto(club, 'rankings', file))).toContain(`?${topic}`);
  expect(finalOrdersOf(club)).toEqual([`Serata: ${usual}`]);
  undo(club);
  await importInto(club, 'rankings', file, { answers: [{ topic, value }] });
  expect(finalOrdersOf(club)).toEqual([`Serata: ${other}`]);
});

it.each([
  ['Pos;Nome¶1;Ada¶2;Bice¶1;Ciro', 'past.starts-again', 'B4'],
  ['Pos;Nome¶1;Ada / Bice¶2;Ciro / ADA', 'past.listed-twice', 'B3'],
  ['Pos;Nome¶1;Ada¶2;Bice¶boh;Ciro', 'past.not-a-place', 'A4'],
  ['Pos;Nome;Punti¶1;Ada;tanti', 'past.not-points', 'C2'],
  ['Pos;Nome;Punti¶1;Ada;8¶2;;6', 'past.name-missing', 'C3'],
  ['Pos,Nome,Punti¶1,Ada,8¶2,Bice,7,5', 'exchange.shifted', 'D3'],
  ['Data;Nome¶12/25/1987;Ada', 'past.not-a-date', 'A2'],
  ['1. Ada - 12 punti¶2. Bice', 'exchange.not-a-name', 'A1'],
  ['Gioco;Nome¶Tombola;Ada', 'past.not-a-game', 'A2'],
  ['Pos;Nome;Pos;Nome¶1;Ada;3;Ciro¶2;Bice;4;Dino', 'past.side-by-side', 'C1'],
])('%s is refused', async (file, code, cell) => {
  const club = testClub();
  const refusal = await refusalOfImport(club, 'rankings', file.replaceAll('¶', '\n'));
  expect([refusal, rosterOf(club)]).toMatchObject([{ code, params: { cell } }, []]);
});

it('takes a title among unplaced rows for no member', async () => {
  const club = testClub();
  const file = 'Torneo di Natale\nNome;Punti\nAda;8\nBea;4\nTorneo di Pasqua\nCia;8';
  await importInto(club, 'rankings', file);
  expect(finalOrdersOf(club)).toEqual([
    'Torneo di Natale: 1 Ada 8, 2 Bea 4',
    'Torneo di Pasqua: 1 Cia 8',
  ]);
});

it('is what a league’s table is taken for, and asks about a pair only once', async () => {
  const file = 'Pos;Squadra;Punti;G;V;P;PF;PS\n1;Ada und Bea;8;4;4;0;50;30\n2;Cia;6;4;3;1;90;42';
  const { grids } = await sourceOf(file, 'rankings');
  expect(guessKind(grids)).toEqual({ kind: 'rankings', isDoubtful: false });
  const answers = [{ topic: 'joiner', value: 'one' }];
  const report = await preview(testClub(), 'rankings', file, { answers });
  expect([report.questions.length, report.hyphenated]).toEqual([1, []]);
});

it.each([
  ['1. Ada Neri – 84,5 punti\n2. Bea Rossi – 80 punti', 'rankings'],
  ['1) Ada Neri 12\n2) Bea Rossi 9', 'rankings'],
  ['side_a,side_b,score_a\nAda,Bea,21', 'results'],
  ['Turno;Coppia A;Coppia B;Punti A\n1;Ada;Bea;21\n2;Bea;Ada;21', 'results'],
  ['Giocatore 1;Giocatore 2;Punti\nAda;Bea;21\nCia;Dina;18', 'rankings'],
  ['1. Ada Neri\n2. Bea Rossi', 'members'],
  ['1. Ada Neri 58\n2. Bea Rossi', 'members'],
  ['1. Ada Neri 3331234567\n2. Bea Rossi 3337654321', 'members'],
])('takes the list %j for %s', async (file, kind) => {
  const { grids } = await sourceOf(file);
  expect(guessKind(grids)).toMatchObject({ kind });
});

it.each([
  ['Natale;Pasqua', 18, 'season'],
  ['Natale;Pasqua', 3, 'rankings'],
  ['A;B', 18, 'rankings'],
])(
  'takes places with %s and a total of %i for %s, and says it is unsure',
  async (nights, total, kind) => {
    const file = `Pos;Socio;${nights};Totale\n1;Ada;10;8;${total}\n2;Bea;9;8;${total - 1}`;
    const { grids } = await sourceOf(file, 'rankings');
    expect(guessKind(grids)).toEqual({ kind, isDoubtful: true });
  },
);

describe('several tournaments', () => {
  const BOTH = ['Natale 1987: 1 Ada, 2 Bice', 'Pasqua 1988: 1 Bice, 2 Ada'];
  const NAMED = BOTH.map((line) => line.replace(/ \d{4}/, '$&$&'));
  const [first, second] = ['Pos;Nome\n1;Ada\n2;Bice', 'Pos;Nome\n1;Bice\n2;Ada'];

  it.each([
    ['by columns', 'Torneo;Anno;Nome\nNatale;1987;Ada\n;;Bice\nPasqua;1988;Bice\n;;Ada', BOTH],
    ['a row each', 'Year,Event,Winner,Runner-up\n1987,Natale,Ada,Bice\n1988,Pasqua,Bice,Ada', BOTH],
    ['under titles', `Natale 1987\n${first}\nPasqua 1988\n${second}`, NAMED],
    [
      'under titles, with no places',
      'Natale 1987\nNome\nAda\nBice\nPasqua 1988\nNome\nBice\nAda',
      NAMED,
    ],
    ['on sheets', { 'Natale 1987': first, 'Pasqua 1988': second }, NAMED],
  ])('%s', async (_, content, stored) => {
    const club = testClub();
    const file = typeof content === 'string' ? content : await workbookOf(content);
    const { tournaments } = await preview(club, 'rankings', file);
    expect(tournaments.map(({ winners }) => winners)).toEqual([['Ada'], ['Bice']]);
    await importInto(club, 'rankings', file);
    expect(finalOrdersOf(club)).toEqual(stored);
  });

  it('on sheets that name none, one is read and the other is reported', async () => {
    const file = await workbookOf({ Foglio1: first, Foglio2: second });
    expect((await preview(testClub(), 'rankings', file)).notices).toMatchObject([
      { key: 'past.notices.other-sheets', params: { read: 'Foglio1', sheets: 'Foglio2' } },
    ]);
  });
});

describe('importing again', () => {
  const choices = { tournament: 'Natale', date: '1987' };

  it('replaces the order, and keeps its place in a season', async () => {
    const club = testClub();
    const season = startSeason(club);
    const [tournamentId] = (await importInto(club, 'rankings', 'A\nB', choices)).tournamentIds;
    run(club, setWeight, { ...season, tournamentId, weight: 200 });
    await importInto(club, 'rankings', 'B\nC\nA', choices);
    expect(tableOf(club, season)).toBe('1B:20 2C:12 3A:6');
  });

  it.each([
    ['was typed', (club) => typeNight(club, 'B A', { name: 'Natale', date: '1987' })],
    ['has matches', (club) => importInto(club, 'results', `${HEADINGS}\n1;B;21;9;A`, choices)],
  ])('asks where the tournament %s', async (_, make) => {
    const club = testClub();
    await make(club);
    const before = contentsOf(club);
    const { code } = await refusalOfImport(club, 'rankings', 'A\nB', choices);
    expect([code, contentsOf(club)]).toEqual(['exchange.corrected', before]);
    await importInto(club, 'rankings', 'A\nB', { ...choices, overwrite: true });
    expect(finalOrdersOf(club)).toEqual(['Natale 1987: 1 A, 2 B']);
    expect((await importInto(club, 'rankings', 'A\nB', choices)).losses).toEqual([]);
  });

  it('never replaces one that was run in the app', async () => {
    const club = testClub();
    playNight(club, 'AB CD', { name: 'Natale', date: '2027-01-08' });
    const again = { tournament: 'Natale', date: '2027-01-08', overwrite: true };
    const { code } = await refusalOfImport(club, 'rankings', 'A\nB', again);
    expect(code).toBe('exchange.run-in-the-app');
  });

  it('with its matches gives a final order its results', async () => {
    const club = testClub();
    await importInto(club, 'rankings', 'A\nB\nC', choices);
    const season = startSeason(club, { firstDate: '1987-01-01' });
    await importInto(club, 'results', `${HEADINGS}\n1;B;21;9;A`, choices);
    expect([finalOrdersOf(club), tableOf(club, season)]).toEqual([[], '1B:10 2A:6']);
  });
});
