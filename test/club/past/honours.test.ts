import { describe, expect, it } from 'vitest';
import { undo } from '#club/history/undo';
import { insertPerson } from '#club/members/people';
import { profileOf } from '#club/profiles/profile';
import { transact } from '#club/transaction';
import { importInto, refusalOfImport, rosterOf, samplePath } from '#test/club/exchange/importing';
import { idOf } from '#test/club/seasons/season-club';
import { circolo } from '#test/support/cli';
import { testClub } from '#test/support/club';
import { remarksOf, rollOf, workbookOf } from './past-club';

const titlesOf = (club, name) => profileOf(club, { personId: idOf(club, name) }).titles.length;

it('honours.xlsx gives a line for each year, once, by the command line', async () => {
  const club = testClub();
  for (let time = 0; time < 2; time++) {
    await circolo('import', club.path, samplePath('files/honours.xlsx'), '--as', 'honours');
  }
  const roll = rollOf(club);
  expect(roll.map((line) => parseInt(line))).toEqual(
    Array.from({ length: 20 }, (_, n) => 2025 - n),
  );
  expect(roll[0]).toBe('2025 Campionato sociale: Leo Greco');
});

// The file, the roll, and what is said about it. `¶` ends a row.
// prettier-ignore
const READINGS = [
  ['Año,Torneo,Campeones¶1987,Copa,Pérez y Gómez', '1987 Copa: Pérez / Gómez'],
  ['Year,Title,Winner 1,Winner 2¶1987,Cup,Ada,Bice', '1987 Cup: Ada / Bice'],
  ['Anno,Vincitore¶1987,<b>Ada</b>&nbsp;Re', '1987 Serata: <b>Ada</b>&nbsp;Re'],
  ['Stagione;Cognome;Nome¶1986-87;Neri;Ada', '1987 Serata: Ada Neri'],
  ['Anno;Campionato;Coppa¶1987;Ada;Bice / Ciro¶1988;Bice;-', '1988 Campionato: Bice¶1987 Campionato: Ada¶1987 Coppa: Bice / Ciro'],
  ['Anno;Titolo;Categoria;Vincitore¶1987;Coppa;Uomini;Ugo¶;;Donne;Ada¶1988;Gara;;Ada', '1988 Gara: Ada¶1987 Coppa – Uomini: Ugo¶1987 Coppa – Donne: Ada'],
  ['Data;Torneo;Vincitore¶25/12/1987;Sociale;Ada¶05/04/1987;Sociale;Bice', '1987 Sociale: Ada¶1987 Sociale: Bice'],
  ['Coppa¶1987 Ada / Bice¶1988/89: Ciro¶Gara¶1987 - Dino', '1989 Coppa: Ciro¶1987 Coppa: Ada / Bice¶1987 Gara: Dino'],
  ['1987;Coppa;Ada¶1988;Coppa;Faro (Bice / Ciro)', '1988 Coppa: Faro (Bice / Ciro)¶1987 Coppa: Ada'],
  ['Coppa¶Anno;Vincitore¶1987;Ada¶Gara¶Anno;Vincitore¶1987;Bice', '1987 Coppa: Ada¶1987 Gara: Bice', 'skipped'],
  ['Jaar;Kampioen¶1987;Ada¶1988;Bice', '1988 Serata: Bice¶1987 Serata: Ada', 'guessed guessed'],
  ['Anno;1°;2°¶1987;Ada;Bice', '1987 Serata: Ada', 'ignored-columns'],
  ['Anno;Vincitore;Circolo del vincitore¶1987;Ada;Bari', '1987 Serata: Ada', 'ignored-columns'],
  ['Jahr;Sieger¶1987;Eva¶1988;ausgefallen¶2020;nicht ausgetragen wegen Corona', '1987 Serata: Eva', 'no-winner'],
  ['Year,Winner¶1987,Ada / Bice¶1987,Ciro / Dino', '1987 Serata: Ada / Bice; Ciro / Dino', 'joint'],
  ['Year,Winner¶1987,Ann and Bob', '1987 Serata: Ann / Bob', '?joiner'],
  ['Anno;Vincitori¶1987;Rossi, Ada¶1988;Ugo Bo, Ada Re', '1988 Serata: Ugo Bo / Ada Re¶1987 Serata: Rossi, Ada', '?comma ?comma'],
];

it.each(READINGS)('%s', async (text, roll, remarks = '') => {
  const [club, file] = [testClub(), text.replaceAll('¶', '\n')];
  const report = await importInto(club, 'honours', file);
  expect([rollOf(club).join('¶'), remarksOf(report).join(' ')]).toEqual([roll, remarks]);
  expect((await importInto(club, 'honours', file)).count).toBe(0);
});

it.each([
  ['Anno;Vincitore¶1987;Ada¶88;Bice', 'past.not-a-year', { cell: 'A3' }],
  ['Anno;Vincitore¶1987-1989;Ada', 'past.not-a-year', { cell: 'A2' }],
  ['Anno;Vincitore;Anno;Vincitore¶1987;Ada;1989;Ciro', 'past.side-by-side', { cell: 'C1' }],
  ['Anno;Torneo¶2006;Campionato sociale', 'past.no-winners-column', {}],
  ['1987;Ada;Bice¶1988;Ciro;Dino', 'past.no-winners-column', {}],
])('%s is refused', async (file, code, params) => {
  const refusal = await refusalOfImport(testClub(), 'honours', file.replaceAll('¶', '\n'));
  expect(refusal).toMatchObject({ code, params });
});

it('reads a trophy from each sheet', async () => {
  const club = testClub();
  const sheet = 'Anno;Vincitore\n1987;Ada';
  await importInto(club, 'honours', await workbookOf({ Coppa: sheet, Sociale: sheet }));
  expect(rollOf(club)).toEqual(['1987 Coppa: Ada', '1987 Sociale: Ada']);
});

it('says on which sheet a winner has a namesake', async () => {
  const club = testClub();
  transact(club, () => [1, 2].map(() => insertPerson(club, 'Bice', 'member')));
  const sheets = { Coppa: 'Anno;Vincitore\n1987;Ada', Sociale: 'Anno;Vincitore\n1987;Bice' };
  const { notices } = await importInto(club, 'honours', await workbookOf(sheets));
  const params = { count: 1, rows: 'Sociale!2' };
  expect(notices).toContainEqual({ key: 'past.notices.namesakes', params });
});

it('makes nobody a member, and gives a title to one who has come since', async () => {
  const club = testClub();
  const file = 'Anno;Titolo;Vincitore\n1987;Coppa;A / B';
  const [first] = (await importInto(club, 'honours', file)).understood;
  expect(first).toMatchObject({ key: 'past.understood.onlyNames', params: { names: 'A, B' } });
  expect([rosterOf(club), titlesOf(club, 'A')]).toEqual([[], 0]);
  expect(remarksOf(await importInto(club, 'honours', file))).toEqual(['linked']);
  expect([rollOf(club), titlesOf(club, 'A')]).toEqual([['1987 Coppa: A / B'], 1]);
  const other = await importInto(club, 'honours', file.replace('A / B', 'C'));
  expect([remarksOf(other), rollOf(club)]).toEqual([['other-winner'], ['1987 Coppa: A / B']]);
});

it('asks about a line whose title was corrected, and keeps the correction', async () => {
  const club = testClub();
  const file = (title) => `Anno;Titolo;Vincitore\n1988;${title};Zed`;
  await importInto(club, 'honours', file('Coppa Natale'));
  expect(remarksOf(await importInto(club, 'honours', file('Sociale')))).toEqual([]);
  const answers = [{ topic: 'same-title', value: 'one' }];
  const report = await importInto(club, 'honours', file('Coppa'), { answers });
  expect(remarksOf(report)).toEqual(['on-the-roll', '?same-title']);
  expect(rollOf(club)).toEqual(['1988 Sociale: Zed', '1988 Coppa Natale: Zed']);
});

describe.each([
  ['season', 'honours'],
  ['honours', 'season'],
])('a %s, and then %s with the same champion', (first, second) => {
  const FILES = {
    season: 'Nome;Totale\nA;9\nB;3',
    honours: 'Anno;Titolo;Vincitore\n2015;Sociale;A',
  };

  it('are two titles unless the answer is that they are one', async () => {
    const club = testClub();
    const take = (kind, answers = []) =>
      importInto(club, kind, FILES[kind], { season: '2015', answers });
    await take(first);
    expect(remarksOf(await take(second))).toEqual(['?same-title']);
    expect(rollOf(club)).toHaveLength(2);
    undo(club);
    await take(second, [{ topic: 'same-title', value: 'one' }]);
    await take(first);
    expect([rollOf(club), titlesOf(club, 'A')]).toEqual([['2015 Sociale: A'], 1]);
  });

  it('are one where they have one name', async () => {
    const club = testClub();
    for (const kind of [first, second]) {
      await importInto(club, kind, FILES[kind], { season: 'Sociale', date: '2015' });
    }
    expect([rollOf(club), titlesOf(club, 'A')]).toEqual([['2015 Sociale: A'], 1]);
  });
});
