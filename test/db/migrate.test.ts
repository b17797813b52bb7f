import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Backups } from '#club/backups/backups';
import { rebuildCaches } from '#club/caches';
import { closeClub, openClub } from '#club/club-file';
import { readFormatVersion } from '#db/connection';
import { MIGRATIONS } from '#db/migrate';
import { contentsOf, refusalFrom, testClub } from '#test/support/club';
import { tempFolder } from '#test/support/folders';

/** How drizzle-kit changes a column: `matches` is the cascading parent of `sides` and `games`. */
function rebuildOfMatches(file) {
  const club = openClub(file);
  const query = `SELECT sql FROM sqlite_schema WHERE name = 'matches'`;
  const create = club.db.$client.prepare(query).pluck().get();
  closeClub(club);
  return `
    PRAGMA foreign_keys=OFF;
    ${create.replace('`matches`', '`__new_matches`')};
    INSERT INTO __new_matches SELECT * FROM matches;
    DROP TABLE matches;
    ALTER TABLE __new_matches RENAME TO matches;
    PRAGMA foreign_keys=ON;`;
}

function closedClubWithChildren() {
  const club = testClub();
  club.db.$client.exec(`
    INSERT INTO matches (id) VALUES (1);
    INSERT INTO sides (match_id, position) VALUES (1, 0), (1, 1);
    INSERT INTO games (id, match_id, number) VALUES (1, 1, 1);
    INSERT INTO deals (game_id, number, entry) VALUES (1, 1, '{}');`);
  rebuildCaches(club);
  const contents = contentsOf(club);
  closeClub(club);
  return { file: club.path, contents, bytes: fs.readFileSync(club.path) };
}

describe('migrations', () => {
  it('keep every child row when a parent table is rebuilt', () => {
    const { file, contents } = closedClubWithChildren();
    const club = openClub(file, { migrations: [...MIGRATIONS, rebuildOfMatches(file)] });

    expect(contentsOf(club)).toEqual(contents);
    expect(contents.deals).toHaveLength(1);
    expect(club.db.$client.pragma('foreign_keys', { simple: true })).toBe(1);
    closeClub(club);
    expect(readFormatVersion(file)).toBe(MIGRATIONS.length + 1);
  });

  it.each([
    ['is wrong half way', ['ALTER TABLE people ADD born TEXT', 'DELETE FROM deals; NONSENSE']],
    ['would leave rows without their parent', ['DELETE FROM matches']],
  ])('leave the file as it was when one %s', (_, added) => {
    const { file, bytes } = closedClubWithChildren();
    const refusal = refusalFrom(() => openClub(file, { migrations: [...MIGRATIONS, ...added] }));

    expect(refusal.code).toBe('file.migration-failed');
    expect(fs.readFileSync(file).equals(bytes)).toBe(true);
  });

  it('come after a backup of the old file', () => {
    const { file, bytes } = closedClubWithChildren();
    const backups = new Backups(tempFolder());
    const migrations = [...MIGRATIONS, 'ALTER TABLE people ADD born TEXT'];
    const beforeMigration = () => backups.takeBeforeMigration(file);
    closeClub(openClub(file, { migrations, beforeMigration }));

    const [backup] = backups.catalogue.list();
    expect(backup!.reason).toBe('migration');
    expect(fs.readFileSync(backups.catalogue.fileOf(backup!.id)).equals(bytes)).toBe(true);
  });
});
