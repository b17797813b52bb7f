import { expect, test } from 'vitest';
import { listPeople } from '#club/members/people';
import { contentsOf } from '#test/support/club';
import { testTournament } from '#test/support/tournament';
import { importInto, refusalOfImport } from './importing';

const SWISS = { kind: 'swiss', rounds: 2 } as const;

test('pairs, named teams and single players are entered once, however often imported', async () => {
  const desk = testTournament(0, SWISS);
  const file =
    'N;Giocatore 1;Giocatore 2;Squadra\n1;Anna;Ciro;Gli Assi\n2;Rosa e Ugo\n3;Pina\n4;;;I Re';
  const choices = { ...desk.ref, newcomersAreGuests: true };
  expect((await importInto(desk.club, 'entries', file, choices)).count).toBe(4);
  expect((await importInto(desk.club, 'entries', file, choices)).count).toBe(0);
  expect(desk.entrants.entrants.map(({ name }) => name)).toEqual([
    'Gli Assi',
    'Rosa / Ugo',
    'Pina',
    'I Re',
  ]);
  expect(listPeople(desk.club).map(({ status }) => status)).toEqual(Array(5).fill('guest'));
});

test.each([
  'Anna Rossi\tCiro Calò',
  'Coppia\nAnna Rossi / Ciro Calò',
  'Nome 1;Cognome 1;Nome 2;Cognome 2\nAnna;Rossi;Ciro;Calò',
])('a pair can be written as %j', async (file) => {
  const desk = testTournament(0, SWISS);
  await importInto(desk.club, 'entries', file, desk.ref);
  expect(desk.entrants.entrants.map(({ name }) => name)).toEqual(['Anna Rossi / Ciro Calò']);
});

test('a list longer than a tournament can take is refused', async () => {
  const desk = testTournament(2, SWISS);
  const file = Array.from({ length: 4999 }, (_, index) => `Player ${index}`).join('\n');
  expect(await refusalOfImport(desk.club, 'entries', file, desk.ref)).toMatchObject({
    code: 'tournament.too-many-entrants',
    params: { limit: 5000 },
  });
});

test('an entry that does not fit names its cell, and nobody is entered', async () => {
  const desk = testTournament(4, SWISS).draw();
  const before = contentsOf(desk.club);
  const faults = {
    'Anna / Ugo': 'entered-elsewhere',
    'A1 / Ugo': 'entered-elsewhere',
    'Ugo / ugo': 'twice-in-a-team',
    'Ugo / Rosa / Pina': 'side-too-large',
    Ugo: 'late-and-incomplete',
  };
  for (const [row, cause] of Object.entries(faults)) {
    expect(
      await refusalOfImport(desk.club, 'entries', `Anna / Ciro\n${row}`, desk.ref),
    ).toMatchObject({
      code: `exchange.${cause}`,
      params: { cell: 'A2' },
    });
  }
  expect(contentsOf(desk.club)).toEqual(before);
});
