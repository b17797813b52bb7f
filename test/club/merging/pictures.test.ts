import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { writeLeanBackup } from '#club/backups/shared-pictures';
import { mergeClub } from '#club/merging/merge';
import { run } from '#test/support/club';
import { tempFolder } from '#test/support/folders';
import { seedsOf } from '#test/support/pictures';
import { FOUR, parted, SIX } from './copies';

const FRIDAY = { tournamentId: 1 };
const withPictures = (...seeds) =>
  parted((club) => {
    club.draw('Friday', SIX);
    for (const seed of seeds) club.picture(FRIDAY, seed);
  });

it('keeps each copy’s caption on its own picture', () => {
  const [here, there] = withPictures(1, 2);
  here.do('pictures.change', { pictureId: 1, caption: 'Ours' });
  there.do('pictures.change', { pictureId: 2, caption: 'Theirs' });
  here.mergeFrom(there);
  expect(here.values('SELECT caption FROM pictures')).toEqual(['Ours', 'Theirs']);
});

it('leaves a removed picture out, and takes another of that night', () => {
  const [here, there] = withPictures(1);
  here.do('pictures.remove', { pictureId: 1 });
  there.picture(FRIDAY, 2);
  here.mergeFrom(there);
  expect(seedsOf(here.club, FRIDAY)).toEqual([2]);
});

it('puts one photograph on both sheets, where each copy gave it to another', () => {
  const [here, there] = withPictures();
  here.picture({ matchId: here.matches('Friday')[0] }, 1);
  there.picture({ matchId: there.matches('Friday')[1] }, 1);
  here.mergeFrom(there);
  expect(here.values('SELECT match_id FROM pictures')).toEqual(here.matches('Friday').slice(0, 2));
});

it('follows a scan that the other copy has moved to its right sheet', () => {
  const [here, there] = parted((club) => {
    club.draw('Friday', SIX);
    club.picture({ matchId: club.matches('Friday')[0] }, 1);
  });
  const matchId = there.matches('Friday')[1];
  there.do('pictures.giveToSheet', { pictureId: 1, matchId });
  here.mergeFrom(there);
  expect(here.values('SELECT match_id FROM pictures')).toEqual([matchId]);
});

it('asks about a deleted night of which the other copy has added a photograph', () => {
  const [here, there] = withPictures();
  here.do('tournaments.delete', FRIDAY);
  there.picture(FRIDAY, 1);
  expect(here.listFrom(there)).toEqual(['deleted-in-use tournaments Friday']);
});

it('never spoils a picture with the other file’s damaged bytes', () => {
  const [here, there] = parted((club) => club.picture(club.play('Friday', FOUR), 1));
  there.picture(there.play('Saturday', FOUR), 1);
  there.club.db.$client.exec('UPDATE picture_files SET bytes = zeroblob(9)');
  here.mergeFrom(there);
  expect(seedsOf(here.club, here.tournament('Saturday'))).toEqual([1]);
});

it('takes a backup’s pictures from beside it, and fills a missing one from a sound copy', () => {
  const [here, there] = withPictures();
  const second = here.copy();
  there.picture(FRIDAY, 1);
  const folder = tempFolder();
  const file = path.join(folder, 'backup.circolo');
  fs.writeFileSync(file, '');
  writeLeanBackup({ source: there.file, draft: file });
  second.mergeFrom({ file });
  expect(seedsOf(second.club, FRIDAY)).toEqual([1]);

  fs.rmSync(path.join(folder, 'pictures'), { recursive: true });
  run(here.club, mergeClub, { file });
  expect(seedsOf(here.club, FRIDAY)).toEqual([null]);
  here.mergeFrom(there);
  expect(seedsOf(here.club, FRIDAY)).toEqual([1]);
});
