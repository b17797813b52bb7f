import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { undo } from '#club/history/undo';
import { mergePeople } from '#club/members/merge';
import { profileOf } from '#club/profiles/profile';
import { reopenSeason } from '#club/seasons/closing';
import { rollOfHonour, saveHonour } from '#club/seasons/honours';
import { listSeasons } from '#club/seasons/lookup';
import { deleteSeason } from '#club/seasons/settings';
import { retitleSeason } from '#club/seasons/written';
import {
  importInto,
  preview,
  refusalOfImport,
  rosterOf,
  samplePath,
} from '#test/club/exchange/importing';
import { idOf, startSeason } from '#test/club/seasons/season-club';
import { circolo } from '#test/support/cli';
import { refusalFrom, reopened, run, testClub } from '#test/support/club';
import { tempFolder } from '#test/support/folders';
import { remarksOf, rollOf, seasonsOf, workbookOf } from './past-club';

const season = '2015/16';
const PLAIN = 'Nome;S1;S2\nA;10;6\nB;6;3';

it('season-by-night.xlsx is a season of three nights, by the command line', async () => {
  const file = path.join(tempFolder(), 'new.circolo');
  const command = ['import', file, samplePath('files/season-by-night.xlsx'), '--as', 'season'];
  expect((await circolo(...command)).status).toBe(2);
  expect((await circolo(...command, '--season', '2015')).out).toContain('won by Bianchi Anna');
  const rows = JSON.parse((await circolo('standings', file, '--season', '2015', '--json')).out);
  expect(rows.map(({ rank, name, points, nights }) => [rank, name, points, nights.length])).toEqual(
    [
      [1, 'Bianchi Anna', 26, 3],
      [2, 'Rossi Mario', 19, 3],
      [3, 'Calò Ciro', 12, 3],
    ],
  );
});

// The file, what is stored, and what is said about it. `¶` ends a row.
// prettier-ignore
const READINGS = [
  ['Name;09.01.;16.01.;Gesamt¶A;10;;10¶B;6;10;16', '[2016-01-09, 2016-01-16]: 1 B 16 (6 10), 2 A 10 (10 -)'],
  ['Cognome;Nome;12/11;14/01¶Neri;Ada;ass;7,5¶Bo;Ugo;3;0', '[2015-11-12, 2016-01-14]: 1 Ada Neri 7.5 (- 7.5), 2 Ugo Bo 3 (3 0)'],
  ['Name,1/9/2015,1/16/2015¶A,1,2¶B,2,1', '[2015-01-09, 2015-01-16]: 1 A 3 (1 2), 1 B 3 (2 1)'],
  ['Jugador,Jornada 1,Jornada 2,Total¶A,10,6,16¶B,6,-,6', '[Jornada 1, Jornada 2]: 1 A 16 (10 6), 2 B 6 (6 -)'],
  [';Natale;Pasqua;Tot.¶Ada;1;2;3¶Bice;3;3;6', '[Natale, Pasqua]: 1 Bice 6 (3 3), 2 Ada 3 (1 2)'],
  ['Nome;1;2;Totale¶;9/10;6/11¶A;1;2;3', '[2015-10-09 1, 2015-11-06 2]: 1 A 3 (1 2)'],
  ['Coppia;S1;S2¶A / B;1;6¶C / D;6;6', '[S1, S2]: 1 C / D 12 (6 6), 2 A / B 7 (1 6)'],
  ['Pos;Nome;Totale¶1;A;9¶2;B;9', '[]: 1 A 9 (), 2 B 9 ()'],
  ['N;Nome;Totale¶1;A;9¶2;B;9', '[]: 1 A 9 (), 1 B 9 ()'],
  ['Nome;1;2;3;Totale¶A;10;6;3;16¶B;6;9;9;18', '[1, 2, 3]: 1 B 18 (6 9 9), 2 A 16 (10 6 3)', 'best-nights'],
  ['Nome;S1;S2;Totale¶A;10;6;5¶B;6;3;9', '[S1, S2]: 1 B 9 (6 3), 2 A 5 (10 6)', 'total-differs'],
  ['Pos;Nome;Totale¶1;A;8¶2;B;9¶3;C;1', '[]: 1 B 9 (), 2 A 8 (), 3 C 1 ()', 'place-differs'],
  ['Pos;Nome;Totale¶1;A;3¶2;B;5', '[]: 1 A 3 (), 2 B 5 ()', '?lowest-wins'],
  ['Nome;S1;S2;Saldo¶A;10;6;16¶B;6;3;9', '[S1, S2]: 1 A 16 (10 6), 2 B 9 (6 3)', 'guessed'],
  ['Ada;10;6;16¶Bice;6;3;9', '[1, 2]: 1 Ada 16 (10 6), 2 Bice 9 (6 3)', 'guessed guessed'],
  ['Nome;Natale;Pasqua¶A;10;6', '[Natale, Pasqua]: 1 A 16 (10 6)', 'added-up'],
  ['Nr;Player;Jan;Played;Average¶17;A;10;1;10', '[Jan]: 1 A 10 (10)', 'ignored-columns'],
  ['Nome;S1;Totale;Totale 2014¶A;9;9;1¶B;2;2;50', '[S1]: 1 A 9 (9), 2 B 2 (2)', 'ignored-columns'],
  ['Nome;S1;Totale andata;S2;Totale ritorno¶A;9;9;1;1¶B;2;2;5;5', '[S1, S2]: 1 A 10 (9 1), 2 B 7 (2 5)', 'ignored-columns'],
  [';Natale;;Pasqua¶Nome;Pos;Punti;Pos;Punti;Totale¶A;1;9;2;1;10¶B;2;6;1;9;15', '[Natale, Pasqua]: 1 B 15 (6 9), 2 A 10 (9 1)', 'ignored-columns'],
  ['Nome;10/01/2016;;17/01/2016¶;Pos;Punti;Pos;Punti¶A;1;10;2;6¶B;2;6;3;3', '[2016-01-10, 2016-01-17]: 1 A 16 (10 6), 2 B 9 (6 3)', 'ignored-columns'],
  ['Nome;Anno nascita;S1;S2;Parziale;S3¶A;1958;10;0;10;0¶B;1940;1;1;2;12', '[S1, S2, S3]: 1 B 14 (1 1 12), 2 A 10 (10 0 0)', 'ignored-columns'],
  ['Nome;S1;S2¶A;10;6¶B;;¶Presenti;1;1', '[S1, S2]: 1 A 16 (10 6)', 'no-points skipped'],
];

it.each(READINGS)('%s', async (file, stored, remarks = '') => {
  const club = testClub();
  const report = await importInto(club, 'season', file.replaceAll('¶', '\n'), { season });
  expect([seasonsOf(club), remarksOf(report).join(' ')]).toEqual([
    [`${season} ${stored}`],
    remarks,
  ]);
});

it.each([
  ['Nome;S1;S2¶Ada;1°;2°', 'past.not-points', 'B2'],
  ['Nome;S1;S2¶Ada;1;2¶ADA;3;4', 'past.listed-twice', 'A3'],
  ['Nome;S1;S2¶;1;2¶Ada;3;4', 'past.name-missing', 'B2'],
  ['Nome;S1;S2¶Serie A¶Ada;1;2¶Serie B¶Bice;3;4', 'past.another-table', 'A4'],
  ['Serata;Ada;Bice¶Natale;10;6¶Pasqua;6;10', 'past.turned', 'A1'],
  [';Ada;Bice¶9 gen;10;6¶16 gen;6;10', 'past.turned', 'A1'],
])('%s is refused', async (file, code, cell) => {
  const club = testClub();
  const refusal = await refusalOfImport(club, 'season', file.replaceAll('¶', '\n'), { season });
  expect([refusal, rosterOf(club)]).toMatchObject([{ code, params: { cell } }, []]);
});

it('takes the sheet of its own year from a workbook of seasons, and names the others', async () => {
  const club = testClub();
  const file = await workbookOf({ 2014: `${PLAIN}\nC;1;1`, '2015-16': 'Nome;S1;S2\nB;1;2' });
  const { notices } = await importInto(club, 'season', file, { season });
  expect(rollOf(club)).toEqual(['2016 2015/16: B']);
  expect(notices).toMatchObject([{ params: { read: '2015-16', sheets: '2014' } }]);
  expect((await preview(club, 'season', file)).name).toBe('2014');
});

describe('an imported season', () => {
  async function imported() {
    const club = testClub();
    await importInto(club, 'season', PLAIN, { season });
    return club;
  }

  it('is closed, on the roll and on its members’ pages, until it is undone or deleted', async () => {
    const club = await imported();
    undo(club);
    expect([seasonsOf(club), rollOf(club), rosterOf(club)]).toEqual([[], [], []]);
    await importInto(club, 'season', PLAIN, { season });
    const later = reopened(club);
    const ref = { seasonId: listSeasons(later)[0].id };
    expect(profileOf(later, { personId: idOf(later, 'A') })).toMatchObject({
      titles: [{ year: 2016, title: season }],
      seasons: [{ isClosed: true, rank: 1, points: 16, nights: 2 }],
    });
    expect(refusalFrom(() => run(later, reopenSeason, ref)).code).toBe('seasons.as-written');
    run(later, deleteSeason, ref, { confirmed: true });
    expect([seasonsOf(later), rollOf(later)]).toEqual([[], []]);
  });

  it('is replaced by its file, with its title, unless that was corrected', async () => {
    const club = await imported();
    await importInto(club, 'season', `${PLAIN}\nC;10;10`, { season });
    expect(rollOf(club)).toEqual(['2016 2015/16: C']);
    const winners = [{ personId: idOf(club, 'B') }];
    run(club, saveHonour, {
      honourId: rollOfHonour(club)[0].id,
      year: 2016,
      title: season,
      winners,
    });
    await importInto(club, 'season', PLAIN, { season });
    expect([...rollOf(club), ...seasonsOf(club)]).toEqual([
      '2016 2015/16: B',
      '2015/16 [S1, S2]: 1 A 16 (10 6), 2 B 9 (6 3)',
    ]);
  });

  it('is renamed and redated with its title', async () => {
    const club = await imported();
    const dates = { firstDate: '1998-01-01', lastDate: '1998-12-31' };
    run(club, retitleSeason, { seasonId: 1, name: 'Sociale', ...dates });
    expect(rollOf(club)).toEqual(['1998 Sociale: A']);
  });

  it('is known by its table once renamed, and says when its dates go back', async () => {
    const club = await imported();
    const dates = { seasonId: 1, firstDate: '1998-01-01', lastDate: '1998-12-31' };
    run(club, retitleSeason, { ...dates, name: season });
    expect(remarksOf(await preview(club, 'season', PLAIN, { season }))).toEqual(['other-dates']);
    run(club, retitleSeason, { ...dates, name: 'Sociale' });
    expect(remarksOf(await preview(club, 'season', PLAIN, { season }))).toEqual(['?same-season']);
    const answers = [{ topic: 'same-season', value: 'same' }];
    await importInto(club, 'season', PLAIN, { season, answers });
    expect(rollOf(club)).toEqual(['1998 Sociale: A']);
  });

  it('says why two of its rows are one person, after a merge', async () => {
    const club = await imported();
    const ids = { personId: idOf(club, 'A'), duplicateId: idOf(club, 'B') };
    run(club, mergePeople, ids, { confirmed: true });
    const { code } = await refusalOfImport(club, 'season', PLAIN, { season });
    expect(code).toBe('past.merged-twice');
  });

  it('says so where nothing gives its year', async () => {
    const report = await preview(testClub(), 'season', PLAIN, { season: 'Sociale' });
    expect(remarksOf(report)).toEqual(['no-year']);
  });

  it('never takes the place of one that is kept in the app', async () => {
    const club = testClub();
    startSeason(club, { name: season });
    const { code } = await refusalOfImport(club, 'season', PLAIN, { season });
    expect(code).toBe('past.season-kept');
  });
});
