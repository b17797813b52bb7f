import { expect, test } from 'vitest';
import { insertPerson } from '#club/members/people';
import { createTournament, deleteTournament } from '#club/tournaments/creating';
import { drawPartners, enter, removeEntrant } from '#club/tournaments/entries';
import { finishTournament } from '#club/tournaments/finish';
import { markPaid } from '#club/tournaments/payments';
import { changeSettings } from '#club/tournaments/settings';
import { transact } from '#club/transaction';
import { refusalFrom, testClub } from '#test/support/club';
import { Desk, testTournament } from '#test/support/tournament';

const KNOCKOUT = { kind: 'knockout', thirdPlace: false } as const;

const pay = (desk: Desk, name: string) =>
  desk.do(markPaid, { entrantId: desk.id(name), paid: true });
const sums = (desk: Desk) => desk.entrants.entrants.map(({ paidCents }) => paidCents).toSorted();

function fourSingles(paying: string) {
  const club = testClub();
  const desk = transact(club, () => {
    const tournamentId = createTournament(club, { name: 'Friday', entrantSize: 1, feeCents: 500 });
    for (const name of 'ABCD') {
      enter(club, { tournamentId, personIds: [insertPerson(club, name, 'member')] });
    }
    return new Desk(club, tournamentId);
  });
  for (const name of paying) pay(desk, name);
  return desk;
}

test.each(['before', 'after'])('payments follow people into pairs, with a new fee %s', (when) => {
  const desk = fourSingles('ABCD');
  desk.do(changeSettings, { entrantSize: 2 });
  if (when === 'before') desk.do(changeSettings, { feeCents: 1000 });
  desk.do(drawPartners, {});
  expect(desk.entrants.takingsCents).toBe(2000);
  desk.do(changeSettings, { feeCents: 1000 });
  expect(desk.entrants).toMatchObject({
    takingsCents: 2000,
    entrants: [{ paid: true }, { paid: true }],
  });
});

test('a tick adds only what a partner has not paid, and a share goes back to its owner', () => {
  const desk = fourSingles('A');
  desk.do(changeSettings, { entrantSize: 2, feeCents: 1000 });
  desk.do(drawPartners, {});
  const pair = desk.entrants.entrants.find(({ name }) => name.includes('A'))!;
  expect(pair).toMatchObject({ paid: false, paidCents: 500 });
  pay(desk, pair.name);
  expect(sums(desk)).toEqual([0, 1000]);

  desk.do(changeSettings, { entrantSize: 1, feeCents: 500 });
  expect(desk.entrants.takingsCents).toBe(1000);
  expect(desk.entrants.entrants.find(({ name }) => name === 'A')!.paid).toBe(true);
});

test('a pair that splits shares its fee to the cent', () => {
  const desk = testTournament(2, KNOCKOUT, { feeCents: 505 });
  pay(desk, 'A');
  desk.do(changeSettings, { entrantSize: 1 });
  expect(sums(desk)).toEqual([0, 0, 252, 253]);
});

test('a tick follows a corrected fee', () => {
  const desk = fourSingles('AB');
  desk.do(changeSettings, { feeCents: 600 });
  expect(sums(desk)).toEqual([0, 0, 600, 600]);
});

test('a payment goes with its entry or its tournament only after a question', () => {
  const desk = fourSingles('A');
  desk.do(removeEntrant, { entrantId: desk.id('B') });
  expect(refusalFrom(() => desk.do(removeEntrant, { entrantId: desk.id('A') }))).toMatchObject({
    code: 'tournament.remove-paid',
    params: { name: 'A' },
  });
  expect(refusalFrom(() => desk.do(deleteTournament, {})).code).toBe('tournament.delete-payments');
});

test('finishing with a fee owing says whose, and it can still be ticked', () => {
  const desk = testTournament(2, KNOCKOUT, { feeCents: 500 }).draw().playTables();
  pay(desk, 'A');
  expect(refusalFrom(() => desk.do(finishTournament, {}))).toMatchObject({
    code: 'tournament.fees-owing',
    consequences: [{ params: { name: 'B' } }],
  });
  desk.do(finishTournament, {}, true);
  pay(desk, 'B');
  expect([desk.overview.finished, desk.entrants.takingsCents]).toEqual([true, 1000]);
});
