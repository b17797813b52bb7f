import { expect, it } from 'vitest';
import { readRoundName } from '#club/tournaments/round-names';
import { translatorFor } from '#language/translator';
import { refusalFrom, testClub } from '#test/support/club';
import { testTournament } from '#test/support/tournament';
import { refuseLineUp } from '#club/tournaments/entries';
import { importInto } from './exchange/importing';
import { tournaments } from '#db/schema/tournaments';

const { t, say, explain } = translatorFor('it');

it.each([
  ['league', 'Giornata 1'],
  ['evening', 'Turno 1'],
] as const)('calls the first round of a round robin, as a %s, %s', (kind, name) => {
  const desk = testTournament(4, { kind: 'round-robin', cycles: 1, groups: 1 }, { kind }).draw();
  expect(say(desk.round.name)).toBe(name);
  expect(say(readRoundName(desk.club, desk.contests[0]!.id).roundName!)).toBe(name);
});

it('says in which round of a knockout each went out', () => {
  const desk = testTournament(8, { kind: 'knockout', thirdPlace: false }).draw();
  for (let at = 0; at < 7; at++) desk.win(desk.contests[at]!, 0);
  expect(desk.standings.rows.map(({ reason }) => say(reason!))).toEqual([
    'Vincitori della finale',
    'Sconfitti in finale',
    ...Array(2).fill('Eliminati in semifinale'),
    ...Array(4).fill('Eliminati ai quarti'),
  ]);
});

it.each([
  [1, 'Serve un giocatore'],
  [2, 'Servono due giocatori'],
  [3, 'Servono tre giocatori'],
])('asks for %i in an entry with “%s”', (size, words) => {
  expect(explain(refusalFrom(() => refuseLineUp(size)))).toContain(words);
});

it('has one word for undo and another for cancel', () => {
  expect(t('history.undo')).not.toBe(t('app.cancel'));
});

it.each(['Tressette in due', 'Tresette in due'])('imports a game written %s', async (game) => {
  const club = testClub();
  await importInto(
    club,
    'results',
    `Gioco;Giocatore A;Punti A;Punti B;Giocatore B\n${game};Ada;21;10;Bice`,
  );
  expect(club.db.select().from(tournaments).get()!.rules).toMatchObject({ variant: 'two-player' });
});
