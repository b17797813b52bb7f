import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, it } from 'vitest';
import { closeClub } from '#club/club-file';
import { finishTournament } from '#club/tournaments/finish';
import { using } from '#db/connection';
import { circolo } from '#test/support/cli';
import { contentsOf } from '#test/support/club';
import { tempFolder } from '#test/support/folders';
import { testTournament } from '#test/support/tournament';

function playedNight() {
  const desk = testTournament(4, { kind: 'round-robin', cycles: 1, groups: 1 });
  desk.draw().playWhatIsDrawn().do(finishTournament, {});
  return desk.club;
}

function formatOne() {
  const file = path.join(tempFolder(), 'old.circolo');
  const packed = fs.readFileSync('test/fixtures/format-1.circolo.br');
  fs.writeFileSync(file, zlib.brotliDecompressSync(packed));
  return file;
}

async function complaintAfter(file, sql) {
  using(new Sqlite(file), (sqlite) => sqlite.exec(sql));
  const before = fs.readFileSync(file);
  const { status, out, err } = await circolo('check', file);
  expect({ status, out }).toEqual({ status: 1, out: '' });
  expect(fs.readFileSync(file).equals(before)).toBe(true);
  return err;
}

const UNKNOWN_FORMAT = `UPDATE stages SET format = '{"kind":"ladder"}' WHERE id = 1`;

it.each([
  ['PRAGMA user_version = 0', 'lost the number of its format'],
  [UNKNOWN_FORMAT, '1 stored entry cannot be read (stages.format)'],
  ['DROP TABLE cached_places', 'it lacks cached_places'],
  ['PRAGMA user_version = 1', 'could not be brought up to date'],
])('says what is wrong after %s, and changes nothing', async (sql, cause) => {
  const club = playedNight();
  closeClub(club);
  expect(await complaintAfter(club.path, sql)).toContain(cause);
});

it('reads the entries of an older format too', async () => {
  const file = formatOne();
  expect((await circolo('check', file)).status).toBe(0);
  expect(await complaintAfter(file, UNKNOWN_FORMAT)).toContain('stages.format');
});

it.each([
  'UPDATE cached_places SET place = 3 WHERE place = 1',
  'DELETE FROM cached_places WHERE place = 2',
  'UPDATE cached_sides SET score = score + 1 WHERE side_id = 1',
  'DELETE FROM cached_matches WHERE match_id = 1',
])('names the tournament after %s, and a rebuild puts it right', async (sql) => {
  const club = playedNight();
  const caches = () =>
    ['places', 'sides', 'matches'].map((name) =>
      club.db.$client.prepare(`SELECT * FROM cached_${name} ORDER BY 1`).all(),
    );
  const before = [contentsOf(club), caches()];
  expect(await complaintAfter(club.path, sql)).toMatch(/of Test night do not.*\n.*circolo rebuild/);

  expect((await circolo('rebuild', club.path)).status).toBe(0);
  expect([contentsOf(club), caches()]).toEqual(before);
  expect((await circolo('check', club.path)).out).toContain('the file is sound');
});
