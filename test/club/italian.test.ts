import { expect, it } from 'vitest';
import { resultsTable } from '#club/exchange/reports/tournament';
import { readLog } from '#club/history/log';
import { setRoundLength } from '#club/tournaments/draw';
import { readRoundName } from '#club/tournaments/round-names';
import { translatorFor } from '#language/translator';
import { refusalFrom, run, testClub } from '#test/support/club';
import { testTournament } from '#test/support/tournament';
import { refuseLineUp } from '#club/tournaments/entries';
import { readCount } from '#engine/games/tresette/typed-count';
import { importInto, preview, refusalOfImport } from './exchange/importing';
import { tournaments } from '#db/schema/tournaments';

const { t, say, explain } = translatorFor('it');

it.each([
  ['league', 'Giornata 1'],
  ['evening', 'Turno 1'],
] as const)('calls the first round of a round robin, as a %s, %s', (kind, name) => {
  const desk = testTournament(4, { kind: 'round-robin', cycles: 1, groups: 1 }, { kind }).draw();
  expect(say(desk.round.name)).toBe(name);
  expect(say(readRoundName(desk.club, desk.contests[0]!.id).roundName!)).toBe(name);

  const table = resultsTable(desk.club, desk.tournamentId, translatorFor('it'));
  expect(`${table.headings[0]} 1`).toBe(name);
  const length = { kind: 'fixed-deals', deals: 4 } as const;
  run(desk.club, setRoundLength, { roundId: desk.overview.rounds[0]!.id, length });
  expect(say(readLog(desk.club, { limit: 1 })[0]!.what)).toContain(name.toLowerCase());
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

it.each([
  ['thirds', '1', 'Fa 1 terzo,'],
  ['thirds', '3', 'Fanno 3 terzi,'],
  ['points', '1', 'Fa 1 punto,'],
  ['points', '1 1/3', 'Fanno 1⅓ punti,'],
] as const)('refuses too few %s, %s, with “%s”', (unit, count, words) => {
  const { rules } = testTournament(0, { kind: 'swiss', rounds: 1 }).overview;
  const typed = { unit, counts: [count, '0'], aside: null };
  expect(explain(refusalFrom(() => readCount(typed, rules)))).toContain(words);
});

it.each([
  ['1', 'con 1 punto.'],
  ['1,5', 'con 1,5 punti.'],
])('says that a season was won with %s', async (total, words) => {
  const file = `Giocatore;Totale\nAda;${total}\nUgo;0`;
  const { understood } = await preview(testClub(), 'season', file, { season: '2025' });
  expect(understood.map(say).join()).toContain(words);
});

it.each([
  ['side_a;score_a;side_b\nAda;21;Ugo', '«Punti B»'],
  ['side_a;score_b;side_b\nAda;21;Ugo', '«Punti A»'],
  ['side_a;score_a;score_b\nAda;21;9', '«Coppia B»'],
  ['round;side_a;score_a;score_b;side_b\n1;Ada;21;nove;Ugo', 'Riga 2, cella D2'],
])('names what is wrong in %j as %s, and never by its code', async (file, words) => {
  const said = explain(await refusalOfImport(testClub(), 'results', file));
  expect(said).toContain(words);
  expect(said).not.toMatch(/(side|score)[-_][ab]/);
});
