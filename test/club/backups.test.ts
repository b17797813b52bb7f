import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { backupsOnOffer, restore, saveCopy } from '#club/backups/restoring';
import { surplusOf } from '#club/backups/thinning';
import { undoView } from '#club/history/undo';
import { listPeople } from '#club/members/people';
import { addPerson } from '#club/members/roster';
import { DAY_MS } from '#engine/dates';
import { openTestClub, run } from '#test/support/club';
import { testSession } from '#test/support/session';

const add = (session, name) => run(session.club(), addPerson, { name, status: 'member' });
const names = (club) => listPeople(club).map((person) => person.name);

describe('restoring', () => {
  it('takes the club back, clears undo, and can itself be reversed', async () => {
    const { session, folder } = testSession();
    add(session, 'Ada');
    await session.backups.take(session.club(), 'round');
    add(session, 'Bice');

    const [early] = backupsOnOffer(session);
    expect(early).toMatchObject({ reason: 'round', members: 1, tournaments: 0 });
    await restore(session, early!.id, folder);
    expect(names(session.club())).toEqual(['Ada']);
    expect(undoView(session.club()).undo).toBeNull();

    const wayBack = backupsOnOffer(session).find((backup) => backup.reason === 'restore');
    await restore(session, wayBack!.id, folder);
    expect(names(session.club())).toEqual(['Ada', 'Bice']);
  });

  it('keeps the club as it is when the backup has been damaged', async () => {
    const { session, folder } = testSession();
    await session.backups.take(session.club(), 'round');
    add(session, 'Ada');
    const { id } = backupsOnOffer(session)[0]!;
    fs.truncateSync(session.backups.catalogue.fileOf(id), 9000);

    await expect(restore(session, id, folder)).rejects.toThrow();
    expect(names(session.club())).toEqual(['Ada']);
    expect(fs.readdirSync(folder).sort()).toEqual(['data', 'test.circolo']);
  });

  it('finds the backups of a club whose file was moved', async () => {
    const { session, file, folder } = testSession();
    await session.backups.take(session.club(), 'opening');
    session.close();
    fs.renameSync(file, path.join(folder, 'renamed.circolo'));
    session.open(path.join(folder, 'renamed.circolo'));
    expect(backupsOnOffer(session)).toHaveLength(1);
  });
});

describe('saving a copy', () => {
  it('holds what is confirmed while it is being made', async () => {
    const { session, folder, file } = testSession();
    const copying = saveCopy(session, path.join(folder, 'copy.circolo'), false);
    add(session, 'Ada');
    await copying;
    expect(names(openTestClub(path.join(folder, 'copy.circolo')))).toEqual(['Ada']);
    expect(session.club().path).toBe(file);
  });

  it('refuses the club’s own file', async () => {
    const { session, file } = testSession();
    await expect(saveCopy(session, file, false)).rejects.toMatchObject({
      code: 'backups.same-file',
    });
  });
});

describe('thinning', () => {
  it('keeps the last ten, then one a day, one a month and one a year', () => {
    let kept = [];
    // Five backups every Friday night, for ten years.
    for (let week = 0; week < 520; week++) {
      for (let round = 0; round < 5; round++) {
        const now = new Date(Date.UTC(2027, 0, 1, 18 + round) + week * 7 * DAY_MS);
        kept.unshift({ at: now.toISOString(), reason: 'round' });
        const surplus = surplusOf(kept, now);
        kept = kept.filter((backup) => !surplus.includes(backup));
      }
    }
    const distinct = (length) => new Set(kept.map(({ at }) => at.slice(0, length))).size;
    expect(
      kept
        .slice(0, 10)
        .map(({ at }) => at.slice(11, 13))
        .join(),
    ).toBe('22,21,20,19,18,22,21,20,19,18');
    expect(distinct('YYYY'.length)).toBe(10);
    expect(distinct('YYYY-MM'.length)).toBeGreaterThanOrEqual(24 + 7);
    expect(kept.length).toBeLessThan(50);
  });

  it('spares the way back from a recent restore', () => {
    const at = (minute) => new Date(Date.UTC(2027, 0, 1, 20, minute)).toISOString();
    const backups = [...Array(15).keys()].map((age) => ({
      at: at(30 - age),
      reason: age === 13 ? 'restore' : 'round',
    }));
    const surplus = surplusOf(backups, new Date(at(30)));
    expect(surplus.map((backup) => backups.indexOf(backup))).toEqual([10, 11, 12, 14]);
  });
});
