// Each file of `test/samples/files` stands for a kind of file that clubs keep.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { closeClub } from '#club/club-file';
import { listPeople } from '#club/members/people';
import { mergePeople } from '#club/members/merge';
import { retitleTournament } from '#club/past/retitling';
import { sourceOf } from '#test/club/exchange/importing';
import { circolo } from '#test/support/cli';
import { openTestClub, run } from '#test/support/club';
import { tempFolder } from '#test/support/folders';

const sample = (name: string) => `test/samples/files/${name}`;
const newClub = () => path.join(tempFolder(), 'club.circolo');
const importing = (club, name, ...options) =>
  circolo('import', club, sample(name), '--as', 'results', ...options);

async function tableOf(club, ...which) {
  const rows = JSON.parse((await circolo('standings', club, ...which, '--json')).out);
  return rows.map(({ name, points }) => `${name} ${points}`).join(', ');
}

function inClub(file, work) {
  const club = openTestClub(file);
  work(club);
  closeClub(club);
}

test.each([
  ['score-in-one-cell.csv', 'Ada / Bice 4, Ciro / Dino 2, Gina / Ivo 2, Elio / Febo 0', /^$/],
  ['no-round-column.csv', 'Bar Faro 4, Bar Porto 2, Bar Luna 2, Bar Sole 0', /One tournament over/],
  ['fixtures-still-to-play.csv', 'Bar Faro 2, Bar Luna 2, Bar Sole 0, Bar Porto 0', /Rows 4, 5/],
  ['placeholder-nil-nil.csv', 'Luna 2, Faro 2, Puerto 0, Sol 0', /Rows 4, 5/],
  ['first-round-over-two-days.csv', 'Faro 2, Sole 2, Luna 0, Porto 0', /One tournament over/],
  ['pairs-joined-by-a-bar.csv', 'Ciro / Dino 2, Ada / Bice 2', /^$/],
  ['team-name-with-y.csv', 'Faro 4, Pan y Vino 2, Luna 2, Sol 0', /“Pan y Vino” is read as one/],
  ['home-and-away-as-h-a.csv', 'Faro 2, Luna 2, Sole 0, Porto 0', /^$/],
  ['named-rounds.xlsx', 'Calò Ciro 4, Rossi Mario 2, Ferrari Ugo 0, Bianchi Anna 0', /^$/],
  ['cross-table.xlsx', 'Bianchi 2, Rossi 2, Calò 2', /^$/],
  ['with-a-chart-tab.xlsx', 'Ada / Bice 2, Gino / Ivo 2, Elio / Fabio 0, Carlo / Dino 0', /^$/],
])('%s', async (name, table, remarks) => {
  const club = newClub();
  const { status, err } = await importing(club, name, '--tournament', 'T');
  expect([status, await tableOf(club, '--tournament', 'T')]).toEqual([0, table]);
  expect(err).toMatch(remarks);
});

test.each([
  [
    'first-round-postponed.csv',
    /2024-10-07. Entrants: 3. Results: 3. First: Faro.\n.*2025-10-13. Entrants: 3. Results: 3. First: Sole/,
  ],
  ['newcomers-open-the-season.csv', /^(Campionato, 202[45].* Entrants: 4. Results: 4.*\n){2}New/],
  ['changing-partners.csv', /Entrants: 8. Results: 6. First: Mario Rossi\./],
  ['a-sheet-a-night.xlsx', /^Gennaio.*\nFebbraio.*\nMarzo.*\nNew/],
])('%s, as a dry run', async (name, summary) => {
  const club = newClub();
  expect((await importing(club, name, '--dry-run')).out).toMatch(summary);
  expect(fs.readdirSync(path.dirname(club))).toEqual([]);
});

test('what looks like a final is warned of, and decides once it is said to be one', async () => {
  const club = newClub();
  const { err } = await importing(club, 'groups-then-final.csv');
  expect(err).toMatch(/round 4, in row 8, looks like a final.*--knockout-from 4/);
  expect(await importing(club, 'groups-then-final.csv', '--knockout-from', '4')).toMatchObject({
    err: '',
  });
  expect(await tableOf(club, '--tournament', 'Coppa 2012')).toMatch(/^Ciro Calò 6, Mario Rossi 6/);
  inClub(club, ({ db }) => {
    expect(db.$client.prepare('SELECT sum(withdrawn) FROM entrants').pluck().get()).toBe(0);
  });
});

test('--rank-by scored goes by what was scored, and then by table points', async () => {
  const [club, file] = [newClub(), path.join(tempFolder(), 'T.csv')];
  fs.writeFileSync(file, 'round;side_a;score_a;score_b;side_b\n1;A;21;20;B\n1;C;20;3;D');
  await circolo('import', club, file, '--as', 'results', '--rank-by', 'scored');
  const rows = JSON.parse((await circolo('standings', club, '--tournament', 'T', '--json')).out);
  expect(rows.map((row) => [row.name, row.for, row.decidedBy])).toEqual([
    ['A', 63, null],
    ['C', 60, 'points'],
    ['B', 60, null],
    ['D', 9, null],
  ]);
});

test('a spreadsheet’s error is refused by its cell', async () => {
  const { status, err } = await importing(newClub(), 'error-cell.xlsx');
  expect([status, err]).toEqual([1, expect.stringContaining('cell E3: “#N/A”')]);
});

test('five spellings are said to look like two people', async () => {
  const { err } = await importing(newClub(), 'two-spellings-in-one-file.csv');
  expect(err).toContain('“Salvatore Marino” and “MARINO SALVATORE” look like one');
  expect(err).toMatch(/“Nicolò Vitale”, “Nicolo Vitale”,? and “Vitale Nicolò” look like one/);
});

test('a merged member’s old spelling does not come back', async () => {
  const file = newClub();
  await importing(file, 'groups-then-final.csv');
  await importing(file, 'reimport-after-merge.csv');
  inClub(file, (club) => {
    const idOf = (name) => listPeople(club).find((one) => one.name === name).id;
    run(
      club,
      mergePeople,
      { personId: idOf('Mario Rossi'), duplicateId: idOf('M. Rossi') },
      { confirmed: true },
    );
  });
  expect((await importing(file, 'reimport-after-merge.csv')).status).toBe(0);
  expect(await tableOf(file, '--tournament', 'Pasqua')).toMatch(/^Mario Rossi \/ Anna Bianchi 2/);
  expect((await circolo('members', file)).out).not.toContain('M. Rossi');
});

test('a tournament that was corrected by hand is not replaced', async () => {
  const file = newClub();
  await importing(file, 'reimport-after-merge.csv');
  inClub(file, (club) =>
    run(club, retitleTournament, { tournamentId: 1, name: 'Pasquetta', date: '2015-04-06' }),
  );
  for (const options of [[], ['--dry-run']]) {
    const { status, err } = await importing(file, 'reimport-after-merge.csv', ...options);
    expect([status, err]).toEqual([1, expect.stringMatching(/would lose.*by hand/)]);
  }
});

test.each([
  ['members-two-namesakes.xlsx', 'members', [], 'New members: 13.'],
  ['final-ranking.xlsx', 'rankings', ['--date', '2009'], 'First: Rossi Mario / Bianchi Anna.'],
  [
    'season-by-night.xlsx',
    'season',
    ['--season', '2015'],
    '3 nights: won by Bianchi Anna, with 26',
  ],
  ['honours.xlsx', 'honours', [], '2006 · Campionato sociale: Maria De Luca'],
])('%s is told to be %s', async (name, kind, options, summary) => {
  expect((await sourceOf(fs.readFileSync(sample(name)))).kind).toBe(kind);
  const { out } = await circolo('import', newClub(), sample(name), '--as', kind, ...options);
  expect(out).toContain(summary);
});

test.each([
  ['--as', 'season'],
  ['--as', 'honours', '--game', 'truco'],
  ['--as', 'rankings', '--points', '2,1,0'],
  ['--as', 'results', '--rank-by', 'luck'],
  ['--as', 'results', '--knockout-from', 'soon'],
])('%s %s %s is wrong usage', async (...options) => {
  expect((await circolo('import', newClub(), sample('honours.xlsx'), ...options)).status).toBe(2);
});
