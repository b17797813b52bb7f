// What is exported comes back as it left.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { EVENTS } from '#club/exchange/reports/events';
import { exportClub } from '#club/exchange/whole-club/export-club';
import { toChatText, WRITERS } from '#club/exchange/writing/formats';
import { insertPerson, listPeople } from '#club/members/people';
import { setWeight } from '#club/seasons/settings';
import { substitute } from '#club/tournaments/comings-and-goings';
import { createTournament } from '#club/tournaments/creating';
import { finishTournament, reopenTournament } from '#club/tournaments/finish';
import { addPenalty } from '#club/tournaments/rulings';
import { entrantsView } from '#club/tournaments/views/entrants';
import { transact } from '#club/transaction';
import { people } from '#db/schema/club';
import { translatorFor } from '#language/translator';
import { idOf, playNight, SEASON, startSeason } from '#test/club/seasons/season-club';
import { refusalFrom, run, testClub } from '#test/support/club';
import { tempFolder } from '#test/support/folders';
import { Desk, testTournament } from '#test/support/tournament';
import { HEADINGS, importInto, matchesOf, preview } from './importing';

const LANGUAGES = ['en', 'it', 'de', 'es'];
const ENGLISH = translatorFor('en');

const PEOPLE = [
  ['Mario Rossi', null, 'member', null],
  ['Mario Rossi', null, 'member', '2026-03-01'],
  ['Mario Rossi', 'Baffo', 'retired', null],
  ['Ada Neri', null, 'retired', '1999-01-01'],
  ['Mario Rossi', null, 'guest', null],
  ['Zeno', 'Z', 'guest', null],
];
const RESULTS = `${HEADINGS};outcome
1;Mario Rossi (2) / Zeno;21 1/3;14;Mario Rossi (Baffo) / Ada Neri
1;Mario Rossi (1) / Mario Rossi (4);;;
2;Mario Rossi (1) / Mario Rossi (4);;;Mario Rossi (2) / Zeno;forfeit
2;Mario Rossi (Baffo) / Ada Neri;;;;excused`;

const rosterOf = (club) =>
  listPeople(club).map(({ name, nickname, status, joinedOn }) => [
    name,
    nickname,
    status,
    joinedOn,
  ]);
const seatsOf = (club) =>
  club.db.$client.prepare('SELECT person_id FROM players ORDER BY id').pluck().all();
const write = (format, tables, words) => WRITERS[format]({ tables }, words);

function clubOfNamesakes() {
  const club = testClub();
  const rows = PEOPLE.map(([name, nickname, status, joinedOn]) => ({
    name,
    nickname,
    status,
    joinedOn,
  }));
  club.db.insert(people).values(rows).run();
  return club;
}

async function clubWithResults() {
  const club = clubOfNamesakes();
  await importInto(club, 'results', RESULTS, { date: '2027-01-08' });
  expect(rosterOf(club)).toEqual(PEOPLE);
  return club;
}

describe('a roster', () => {
  it.each(LANGUAGES)(
    'in %s keeps namesakes, statuses and dates, and adds nobody twice',
    async (language) => {
      const words = translatorFor(language);
      const headings = ['columns.name', 'columns.nickname', 'columns.status', 'roles.joined'].map(
        (key) => words.t(`exchange.${key}`),
      );
      const rows = PEOPLE.map((cells) => cells.with(2, words.t(`exchange.statuses.${cells[2]}`)));
      const club = testClub();
      for (const [format, count] of [
        ['csv', PEOPLE.length],
        ['xlsx', 0],
      ]) {
        const file = await write(format, [{ title: 'Soci', headings, rows }], words);
        expect((await importInto(club, 'members', file)).count).toBe(count);
        expect(rosterOf(club)).toEqual(PEOPLE);
      }
    },
  );

  it.each([
    ['Name\nAnna\nANNA', ['Anna']],
    ['Name;Nickname\nAnna;Nina\nAnna;\nAnna;nina', ['Anna']],
    ['Name;Nickname\nAnna;Nina\nAnna;Rossa\nAnna;Nina', ['Anna', 'Anna']],
    ['Name;Status\nAnna;Member\nAnna;Member', ['Anna']],
  ])('%j holds %j', async (file, names) => {
    expect((await preview(testClub(), 'members', file)).newcomers).toEqual(names);
  });

  it('says where a status or a date cannot be read, and takes a year alone', async () => {
    const club = testClub();
    const file = 'Nome;Stato;Socio dal\nAnna;ex socia;1998\nBice;sospesa;boh';
    const { notices } = await importInto(club, 'members', file);
    expect(rosterOf(club)).toEqual([
      ['Anna', null, 'retired', '1998-01-01'],
      ['Bice', null, 'member', null],
    ]);
    expect(notices.map(({ key }) => key)).toEqual([
      'exchange.notices.no-status',
      'exchange.notices.no-joining',
    ]);
  });
});

it('the whole club’s people and results fill an empty club, namesakes and all', async () => {
  const [club, copy, folder] = [await clubWithResults(), testClub(), tempFolder()];
  expect((await exportClub(club, folder, ENGLISH)).caveats).toEqual([]);
  const read = (file) => fs.readFileSync(path.join(folder, file));
  await importInto(copy, 'members', read('members.csv'));
  await importInto(copy, 'members', read('guests.csv'));
  await importInto(copy, 'results', read('results/2027-01-08 Serata.csv'));
  expect(rosterOf(copy)).toEqual(PEOPLE);
  expect([matchesOf(copy), seatsOf(copy)]).toEqual([matchesOf(club), seatsOf(club)]);
});

it.each(LANGUAGES)('a tournament’s results and entrants in %s import again', async (language) => {
  const words = translatorFor(language);
  const [club, copy] = [await clubWithResults(), clubOfNamesakes()];
  for (const [kind, format] of [
    ['results', 'csv'],
    ['tournament', 'xlsx'],
  ]) {
    const file = await write(format, EVENTS[kind].tables(club, 1, words), words);
    const { tournaments } = await importInto(copy, 'results', file);
    expect(tournaments).toMatchObject([{ name: 'Serata', date: '2027-01-08' }]);
    expect([matchesOf(copy), seatsOf(copy)]).toEqual([matchesOf(club), seatsOf(club)]);
  }

  const tournamentId = run(club, createTournament, { name: 'Next' });
  const entries = await write('csv', EVENTS.entrants.tables(club, 1, words), words);
  await importInto(club, 'entries', entries, { tournamentId });
  const teamsOf = (id) =>
    entrantsView(club, { tournamentId: id })
      .entrants.map(({ people }) => String(people.map((one) => one.id)))
      .sort();
  expect(teamsOf(tournamentId)).toEqual(teamsOf(1));
});

it('a team comes back with its name, and a substitute with only the matches that they played', async () => {
  const desk = testTournament(4, { kind: 'swiss', rounds: 2 }).draw().playTables();
  const { club, tournamentId } = desk;
  const inId = transact(club, () => insertPerson(club, 'Zeno', 'member'));
  desk.do(substitute, { entrantId: desk.id('A'), outId: idOf(club, 'A1'), inId });
  desk.draw().playTables().do(finishTournament, {});

  const copy = testClub();
  const file = await write('csv', EVENTS.results.tables(club, tournamentId, ENGLISH), ENGLISH);
  await importInto(copy, 'results', file);
  expect(matchesOf(copy)).toEqual(matchesOf(club));
  expect(String(matchesOf(copy))).toMatch(/A1\+A2.*Zeno/);
  const [first] = new Desk(copy, 1).standings.rows;
  expect([first.name, first.people.map(({ name }) => name)]).toEqual(['A', ['Zeno', 'A2']]);
});

it('places that a penalty decided are kept, until the tournament is reopened', async () => {
  const desk = testTournament(3, { kind: 'round-robin', cycles: 1, groups: 1 })
    .draw()
    .playWhatIsDrawn();
  desk.do(addPenalty, { entrantId: desk.id('A'), points: 3, note: 'Late' });
  desk.do(finishTournament, {});
  const file = await write('csv', EVENTS.results.tables(desk.club, 1, ENGLISH), ENGLISH);
  const orderIn = (club) => new Desk(club, 1).standings.rows.map(({ name }) => name).join('');

  const [kept, workedOut] = [testClub(), testClub()];
  const { questions } = await importInto(kept, 'results', file);
  expect(questions).toMatchObject([{ topic: 'places', answer: 'exported' }]);
  await importInto(workedOut, 'results', file, {
    answers: [{ topic: 'places', value: 'results' }],
  });
  expect([desk.club, kept, workedOut].map(orderIn)).toEqual(['BAC', 'BAC', 'ABC']);

  const reopen = (confirmed) => run(kept, reopenTournament, { tournamentId: 1 }, { confirmed });
  expect(refusalFrom(() => reopen(false)).code).toBe('exchange.reopen-kept');
  reopen(true);
  expect(orderIn(kept)).toBe('ABC');
});

it('a season goes out with its weights and its scale', async () => {
  const club = testClub();
  const season = startSeason(club, { scheme: { ...SEASON.scheme, attendance: 1, bestNights: 5 } });
  playNight(club, 'Ax By', { name: 'Usual' });
  run(club, setWeight, {
    ...season,
    ...playNight(club, 'Ax By', { name: 'Gala' }).ref,
    weight: 150,
  });

  const tables = EVENTS.season.tables(club, season.seasonId, ENGLISH);
  expect(tables[0].rows[0]).toEqual([1, 'A', 27.5, 11, 16.5, '×1 · ×1.5', '10 · 6 · 3', 1, 5]);
  expect(tables[1].rows.map((cells) => cells.slice(1))).toEqual([
    ['Usual', 1],
    ['Gala', 1.5],
  ]);
  const text = toChatText(EVENTS.season.report(club, season.seasonId, ENGLISH));
  expect(text).toContain('Gala ×1.5');
  expect(text).toContain('Points by place: 10 · 6 · 3.\nFor turning up: 1.');
});
