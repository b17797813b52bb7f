import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { createSeason } from '#club/seasons/settings';
import { expected, samplePath } from '#test/club/exchange/importing';
import { circolo } from '#test/support/cli';
import { run, testClub } from '#test/support/club';
import { tempFolder } from '#test/support/folders';

function workplace() {
  const folder = tempFolder();
  const write = (name: string, ...lines: string[]) => {
    fs.writeFileSync(path.join(folder, name), lines.join('\n'));
    return path.join(folder, name);
  };
  return { folder, club: path.join(folder, 'Il Circolo.circolo'), write };
}

const json = async (...args: string[]) => JSON.parse((await circolo(...args, '--json')).out);

test('the samples give their roster and their table, however often they are imported', async () => {
  const { club } = workplace();
  for (let time = 0; time < 2; time++) {
    const members = await circolo('import', club, samplePath('soci.csv'), '--as', 'members');
    expect(members).toMatchObject({ status: 0, err: 'Columns ignored: N, Note.' });
    await circolo('import', club, samplePath('torneo-di-natale.csv'), '--as', 'results');
  }
  expect(await json('members', club)).toMatchObject(
    expected('soci').map((name: string) => ({ name })),
  );
  expect(await json('standings', club, '--tournament', 'torneo-di-natale')).toMatchObject(
    expected('torneo-di-natale'),
  );
  const { out } = await circolo('standings', club, '--tournament', 'TORNEO-DI-NATALE');
  expect(out.split('\n')[1]).toMatch(/^ +1 {2}Niccolò D’Angelo \/ Assunta Russo +6 .* 84⅔ /);
});

test('the options name the tournament and say how it is ranked', async () => {
  const { club, write } = workplace();
  const file = write(
    'r.csv',
    'round,side_a,score_a,score_b,side_b',
    '1,A,30,4,B',
    '1,C,9,9,D',
    '2,B',
  );
  const options = ['--game', 'truco', '--points', '3,1,0', '--tiebreaks', 'buchholz,difference'];
  await circolo('import', club, file, '--as', 'results', '--tournament', 'Copa', ...options);
  const [first] = await json('standings', club, '--tournament', 'Copa');
  expect(first).toMatchObject({ name: 'B', points: 3, for: 4, decidedBy: 'buchholz' });
  // A's 3 points and a draw for having withdrawn, and B's own 3 for the bye.
  expect(first.tiebreaks).toEqual({ buchholz: 7, difference: -26 });
});

test('a dry run and a refusal leave no club behind, and change none that is there', async () => {
  const { folder, club, write } = workplace();
  const good = write('good.csv', 'round;side_a;score_a;score_b;side_b', '1;A;21;3;B');
  const bad = write(
    'bad.csv',
    'round;side_a;score_a;score_b;side_b',
    '1;C;21;3;D',
    '2;C;01-mar;3;D',
  );
  const tryBoth = async () => {
    expect((await circolo('import', club, good, '--as', 'results', '--dry-run')).status).toBe(0);
    for (const flags of [[], ['--dry-run']]) {
      const refused = await circolo('import', club, bad, '--as', 'results', ...flags);
      expect(refused).toMatchObject({ status: 1, out: '' });
      expect(refused.err).toContain('Row 3, cell C3: “01-mar” is a date');
    }
  };
  await tryBoth();
  expect(fs.readdirSync(folder)).toEqual(['bad.csv', 'good.csv']);

  await circolo('import', club, samplePath('soci.csv'), '--as', 'members');
  const before = fs.readFileSync(club);
  await tryBoth();
  expect(fs.readFileSync(club).equals(before)).toBe(true);
});

test('tournaments of one name are told apart by their dates', async () => {
  const { club, write } = workplace();
  const rows = ['1/1/2027;1;A;21;3;B', '8/1/2027;1;A;3;21;B'];
  const file = write('Friday.csv', 'date;round;side_a;score_a;score_b;side_b', ...rows);
  await circolo('import', club, file, '--as', 'results');
  const unclear = await circolo('standings', club, '--tournament', 'Friday');
  expect(unclear).toMatchObject({
    status: 1,
    err: expect.stringContaining('2027-01-01, 2027-01-08'),
  });
  const [winner] = await json('standings', club, '--tournament', 'Friday', '--date', '2027-01-08');
  expect(winner.name).toBe('B');
  expect((await circolo('standings', club, '--tournament', 'Monday')).status).toBe(1);
});

test('imported nights count in a season', async () => {
  const club = testClub();
  run(club, createSeason, {
    name: 'Winter',
    game: 'tresette',
    firstDate: '2027-01-01',
    lastDate: '2027-03-31',
    gathers: true,
    scheme: { scale: [10, 6], attendance: 0, bestNights: 2 },
  });
  const rows = ['1/1/2027;1;A / B;21;3;C', '8/1/2027;1;A / B;3;21;C', '15/1/2027;1;A / B;21;3;C'];
  const file = workplace().write('Friday.csv', 'date;round;side_a;score_a;score_b;side_b', ...rows);
  await circolo('import', club.path, file, '--as', 'results');

  expect(await json('standings', club.path, '--season', 'winter')).toMatchObject([
    { rank: 1, name: 'A', points: 20 },
    { rank: 1, name: 'B', points: 20 },
    { rank: 3, name: 'C', points: 16 },
  ]);
  const { out } = await circolo('standings', club.path, '--season', 'Winter');
  expect(out.split('\n')[1]).toMatch(/^ +1 +A +20 +10 +\[6\] +10$/);
  expect((await circolo('standings', club.path, '--season', 'Summer')).status).toBe(1);
});

test.each([
  'import c.circolo f.csv',
  'import c.circolo f.csv --as people',
  'import c.circolo f.csv --as members --points 2,1,0',
  'import c.circolo f.csv --as results --points 2,1',
  'import c.circolo f.csv --as results --points 0,1,2',
  'import c.circolo f.csv --as results --tiebreaks luck',
  'standings c.circolo',
])('“%s” is wrong usage', async (line) => {
  expect(await circolo(...line.split(' '))).toMatchObject({ status: 2, out: '' });
});
