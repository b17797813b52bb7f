import fs from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import type { Club } from '#club/club';
import { tournamentReport } from '#club/exchange/reports/tournament';
import { crossTables, entrantsTable } from '#club/exchange/reports/tournament-pages';
import { CSV_FORMS, toCsv } from '#club/exchange/writing/csv';
import { toChatText } from '#club/exchange/writing/formats';
import { toHtml } from '#club/exchange/writing/html';
import { toXlsx } from '#club/exchange/writing/xlsx';
import { sitDown } from '#club/play/dealing';
import { withdraw } from '#club/tournaments/comings-and-goings';
import { nameEntrant } from '#club/tournaments/entries';
import { addPenalty, setForfeit } from '#club/tournaments/rulings';
import { trucoRules } from '#engine/games/truco/rules';
import { translatorFor } from '#language/translator';
import { atTable, BOT, playUntil } from '#test/club/play/playing';
import { circolo } from '#test/support/cli';
import { testClub } from '#test/support/club';
import { tempFolder } from '#test/support/folders';
import { testTournament, type Desk } from '#test/support/tournament';
import { HEADINGS, importInto, preview } from './importing';

const AWKWARD = ['=1+1', '<b>Rossi', '+39 Calò', '@Anna', "'=2", '1/2', '007', 'a;"b",=3'];

async function exported(club: Club) {
  const folder = tempFolder();
  const outcome = await circolo('export', club.path, folder);
  const table = (file: string) =>
    Papa.parse<Record<string, string>>(fs.readFileSync(path.join(folder, file), 'utf8').trim(), {
      header: true,
      delimiter: ';',
    }).data;
  return { ...outcome, folder, table };
}

function withoutTeamNames(desk: Desk) {
  for (const { id } of desk.entrants.entrants) desk.do(nameEntrant, { entrantId: id, name: '' });
  return desk;
}

test('CSV is what an Italian Excel expects', () => {
  const rows = [['Calò', 19.5, { thirds: 44 }, { thirds: -3 }, null, '=1+1']];
  expect(toCsv({ headings: ['Nome'], rows })).toBe(`\ufeffNome\r\nCalò;"19,5";14⅔;-1;;'=1+1\r\n`);
});

test('CSV in English is what an English Excel expects', () => {
  const rows = [['Calò; =1', 37.33, { thirds: 44 }, 'Rossi, Ugo']];
  const csv = toCsv({ headings: ['Name'], rows }, CSV_FORMS.en);
  expect(csv).toBe('\ufeffName\r\n"Calò; =1",37.33,14⅔,"Rossi, Ugo"\r\n');
});

test('names stay text in CSV and xlsx, and import again as they were', async () => {
  const table = { title: 'Soci: [tutti]', headings: ['Nome'], rows: AWKWARD.map((name) => [name]) };
  const csv = toCsv(table);
  const xlsx = await toXlsx([table]);
  expect(csv).not.toMatch(/^"?[=+@\d]/m);
  expect(strFromU8(unzipSync(xlsx)['xl/worksheets/sheet1.xml']!)).not.toContain('<f');
  for (const file of [csv, toCsv(table, CSV_FORMS.en), xlsx]) {
    expect((await preview(testClub(), 'members', file)).newcomers).toEqual(AWKWARD);
  }
});

test('a tournament goes out as a page and as text, in the language of the user', async () => {
  const club = testClub();
  const file = `${HEADINGS}\n1;<b>Rossi;21 1/3;14;=1+1\n1;Ugo`;
  const choices = { tournament: '</title><script>', date: '2026-12-25' };
  const { tournamentIds } = await importInto(club, 'results', file, choices);
  const report = tournamentReport(club, tournamentIds[0]!, translatorFor('it'));

  const page = toHtml(report, translatorFor('it'));
  expect(page).toContain('<th scope="row">&#60;b&#62;Rossi</th>');
  expect(page).not.toMatch(/<b>|<script|src=|href=|url\(/);
  expect(toChatText(report).split('\n')).toEqual([
    '</title><script>',
    'Circolo Test · venerdì 25 dicembre 2026',
    '',
    'CLASSIFICA FINALE',
    '1. <b>Rossi – 2 punti',
    '2. Ugo – 2 punti',
    '3. =1+1 – 0 punti',
    '',
    'RISULTATI',
    '',
    'Turno 1',
    '<b>Rossi – =1+1: 21⅓ – 14',
    'Ugo: riposo, vinto',
  ]);
});

test('the cross table and the entrants go out too, and the entrants import again', async () => {
  const desk = testTournament(2, { kind: 'round-robin', cycles: 1, groups: 1 }).draw();
  desk.beat('B', 'A', 12);
  const words = translatorFor('it');
  expect(crossTables(desk.club, desk.tournamentId, words)[0]!.rows).toEqual([
    [1, 'B', 2, null, '21 – 12'],
    [2, 'A', 0, '12 – 21', null],
  ]);

  const next = testTournament(0, { kind: 'swiss', rounds: 1 }, { club: desk.club });
  const list = toCsv(entrantsTable(desk.club, desk.tournamentId, words));
  await importInto(desk.club, 'entries', list, next.ref);
  const lineUps = ({ entrants }: Desk) =>
    entrants.entrants.map(({ name, people }) => [name, people]);
  expect(lineUps(next)).toEqual(lineUps(desk));
});

test('exported results import into a new club with the same standings', async () => {
  const club = testClub();
  const swiss = testTournament(7, { kind: 'swiss', rounds: 3 }, { club, name: 'Swiss' }).draw();
  swiss.do(setForfeit, { matchId: swiss.contests[0]!.id, absent: [0] });
  swiss.playWhatIsDrawn().draw().playWhatIsDrawn();
  swiss.do(withdraw, { entrantId: swiss.id('C') }, true);
  withoutTeamNames(swiss.draw().playWhatIsDrawn());
  const rows = ['1;=1+1 / <b>Rossi;21 1/3;21,33;Ugo', '1;007;;;;excused', '2;007;3;21;Ugo'];
  const choices = { tournament: '../=Natale', points: { win: 3, draw: 1, loss: 0 } };
  await importInto(club, 'results', [`${HEADINGS};outcome`, ...rows].join('\n'), choices);
  await importInto(club, 'results', `${HEADINGS}\n1;Ana;30;12;Luis`, {
    game: 'truco',
    tournament: 'Truco',
  });

  const { status, err, folder, table } = await exported(club);
  expect({ status, err }).toEqual({ status: 0, err: '' });
  const copy = path.join(tempFolder(), 'copy.circolo');
  await circolo('import', copy, path.join(folder, 'members.csv'), '--as', 'members');
  const index = table('tournaments.csv');
  expect(index).toHaveLength(3);
  for (const { tournament, results_file, game, points, tiebreaks } of index) {
    const options = ['--game', game!, '--points', points!, '--tiebreaks', tiebreaks!];
    const imported = await circolo(
      'import',
      copy,
      path.join(folder, results_file!),
      '--as',
      'results',
      ...options,
    );
    expect(imported.status, imported.err).toBe(0);
    const standingsIn = (file: string) =>
      circolo('standings', file, '--tournament', tournament!, '--json');
    const original = await standingsIn(club.path);
    expect(original.status).toBe(0);
    expect(await standingsIn(copy)).toEqual(original);
  }
  expect(await circolo('members', copy)).toEqual(await circolo('members', club.path));
});

test('a game of the card table goes out as deals, and as a record that the referee agrees with', async () => {
  const club = testClub();
  const matchId = atTable(club, sitDown, { rules: trucoRules({ target: 15 }), seats: [{}, BOT] });
  playUntil(club, matchId);

  const { folder, table, err } = await exported(club);
  const record = path.join(folder, 'records', `match-${matchId}-game-1.json`);
  const { deals, total } = JSON.parse((await circolo('referee', record)).out);
  expect(table('matches.csv').map((side) => Number(side.score))).toEqual(total);
  expect(table('deals.csv').map((side) => Number(side.credit))).toEqual(deals.flat());
  expect(err).toContain('1 match outside any tournament');
});

test('the export says which results cannot be expressed, and keeps them apart', async () => {
  const roundRobin = { kind: 'round-robin', cycles: 1, groups: 1 } as const;
  const causesOf = async (desk: Desk) => {
    const { table, err, folder } = await exported(desk.club);
    const [row] = table('tournaments.csv');
    expect(err).toContain('- Test night');
    expect(fs.existsSync(path.join(folder, 'results'))).toBe(false);
    return row!.not_expressed;
  };

  const cup = testTournament(4, { kind: 'play-offs', size: 4 }).draw().playWhatIsDrawn();
  expect(await causesOf(cup)).toBe('stages');

  const night = withoutTeamNames(testTournament(3, roundRobin).draw());
  night.win(night.contests[0]!, 0);
  night.do(addPenalty, { entrantId: night.entrants.entrants[0]!.id, points: 1, note: 'Late' });
  expect(await causesOf(night)).toBe('rulings,unfinished');
});
