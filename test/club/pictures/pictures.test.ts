import fs from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { undo } from '#club/history/undo';
import { addPictures, changePicture, giveToSheet, listPictures } from '#club/pictures/pictures';
import { COMMANDS } from '#api/commands';
import { PICTURE_LIMITS } from '#engine/pictures/vocabulary';
import { circolo } from '#test/support/cli';
import { contentsOf, refusalFrom, run } from '#test/support/club';
import { fakeJpeg } from '#test/support/fake-jpeg';
import { tempFolder } from '#test/support/folders';
import { addFakes, seedsOf } from '#test/support/pictures';
import { testTournament } from '#test/support/tournament';

function night() {
  const format = { kind: 'swiss', rounds: 2 };
  const desk = testTournament(4, format, { name: 'Natale', date: '2026-12-20' }).draw();
  const sheets = desk.contests.map(({ id }) => ({ matchId: id }));
  const send = (name, input) =>
    COMMANDS[name].run({ club: () => desk.club }, input, { confirmed: true });
  return { club: desk.club, owner: desk.ref, roundId: desk.round.id, sheets, send };
}

it('shows a sheet its own pictures and then its tournament’s, and takes none twice', () => {
  const { club, owner, sheets } = night();
  const [, pile] = addFakes(club, owner, [1, 2, 1]);
  addFakes(club, sheets[0], [3]);
  addFakes(club, owner, [2]);
  expect([owner, ...sheets].map((each) => seedsOf(club, each))).toEqual([
    [1, 2, 3],
    [3, 1, 2],
    [1, 2],
  ]);

  run(club, giveToSheet, { pictureId: pile, ...sheets[1] });
  expect(sheets.map((each) => seedsOf(club, each))).toEqual([
    [3, 1],
    [2, 1],
  ]);
  expect(listPictures(club, owner).map(({ inYearbook }) => inYearbook)).toEqual([
    true,
    false,
    false,
  ]);
});

it('keeps the caption of a picture that is given to a sheet which has it already', () => {
  const { club, owner, sheets } = night();
  const [pictureId] = addFakes(club, owner, [1]);
  addFakes(club, sheets[0], [1]);
  run(club, changePicture, { pictureId, caption: 'Finale', turns: 3 });
  run(club, giveToSheet, { pictureId, ...sheets[0] });
  expect(listPictures(club, owner)).toMatchObject([{ ...sheets[0], caption: 'Finale', turns: 3 }]);
});

it.each([
  ['pictures.not-a-picture', Buffer.from('GIF89a')],
  ['pictures.not-a-picture', fakeJpeg(2).subarray(0, 1000)],
  ['pictures.too-large', fakeJpeg(2, 4 * 2 ** 20 + 1)],
  ['pictures.too-many-pixels', fakeJpeg(2, 1000, { width: 1501, height: 2000 })],
])('refuses with %s by name, and stores nothing', (code, bytes) => {
  const { club, owner } = night();
  const before = contentsOf(club);
  const pictures = [
    { name: 'good.jpg', bytes: fakeJpeg(1) },
    { name: 'bad.jpg', bytes },
  ];
  const refusal = refusalFrom(() => run(club, addPictures, { owner, pictures }));
  expect(refusal).toMatchObject({ code, params: { name: 'bad.jpg' } });
  expect(contentsOf(club)).toEqual(before);
});

it('takes a caption of 200 characters and no more', () => {
  const { club, owner } = night();
  const [pictureId] = addFakes(club, owner, [1]);
  const caption = (length) => run(club, changePicture, { pictureId, caption: 'a'.repeat(length) });
  caption(200);
  expect(refusalFrom(() => caption(201))).toMatchObject({ code: 'app.too-long', field: 'caption' });
});

it('leaves a deleted round’s pictures to the tournament, and undoes a tournament’s deletion', () => {
  const { club, owner, roundId, sheets, send } = night();
  addFakes(club, sheets[0], [1]);
  send('tournaments.deleteRound', { roundId });
  expect(listPictures(club, owner)).toMatchObject([{ matchId: null }]);
  send('tournaments.delete', owner);
  undo(club);
  undo(club);
  expect(listPictures(club, sheets[0])).toMatchObject([sheets[0]]);
  expect(seedsOf(club, owner)).toEqual([1]);
});

it('shows once a picture that a deleted round leaves to a tournament which has it', () => {
  const { club, owner, roundId, sheets, send } = night();
  const [ofSheet] = addFakes(club, sheets[0], [1, 2]);
  addFakes(club, sheets[1], [2]);
  addFakes(club, owner, [1]);
  run(club, changePicture, { pictureId: ofSheet, caption: 'Finale', turns: 3 });
  const before = listPictures(club, owner);

  send('tournaments.deleteRound', { roundId });
  expect(seedsOf(club, owner)).toEqual([2, 1]);
  expect(listPictures(club, owner)).toMatchObject([
    { inYearbook: false },
    { inYearbook: true, caption: 'Finale', turns: 3 },
  ]);
  undo(club);
  expect(listPictures(club, owner)).toEqual(before);
});

it('refuses by name a picture that the club has no room for', () => {
  const { club, owner } = night();
  const { clubBytes } = PICTURE_LIMITS;
  onTestFinished(() => void Object.assign(PICTURE_LIMITS, { clubBytes }));
  Object.assign(PICTURE_LIMITS, { clubBytes: fs.statSync(club.path).size + 250_000 });
  addFakes(club, owner, [1], 100_000);

  const refusal = refusalFrom(() => addFakes(club, owner, [2, 3], 100_000));
  expect(refusal).toMatchObject({ code: 'pictures.club-full', params: { name: '3.jpg' } });
  expect(seedsOf(club, owner)).toEqual([1]);
});

it('exports each picture the right way up, under a name that is safe, with a list', async () => {
  const { club, owner, sheets } = night();
  const [first, second] = addFakes(club, owner, [1, 2]);
  addFakes(club, sheets[0], [3]);
  run(club, changePicture, { pictureId: first, caption: '../=La coppa' });
  run(club, changePicture, { pictureId: second, caption: '../=La coppa', turns: 1 });
  const folder = path.join(tempFolder(), 'out');
  expect((await circolo('export', club.path, folder)).status).toBe(0);

  const rows = fs.readFileSync(path.join(folder, 'pictures.csv'), 'utf8').trim().split('\r\n');
  const files = rows.slice(1).map((row) => row.split(';')[0]);
  expect(files.map(path.dirname)).toEqual(Array(3).fill('pictures/2026-12-20 Natale'));
  const [plain, turned, ofSheet] = files.map((file) => fs.readFileSync(path.join(folder, file)));
  expect([plain.equals(fakeJpeg(1)), ofSheet.equals(fakeJpeg(3))]).toEqual([true, true]);
  // Exif's tag 0x0112, one short, of 6: turn a quarter clockwise.
  expect(turned.toString('hex', 0, 60)).toContain('011200030000000100060000');
  expect(turned.includes('picture 2;')).toBe(true);
});
