import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { turnedJpeg } from '#engine/pictures/jpeg';
import { launchApp } from '#test/support/app';
import { drop, pdfOf, scanOf } from '#test/support/dropping';

/** The size of the picture that is shown, as it is stored, and the corners that are not pale. */
function shownIn(page) {
  return page.locator('[role=region] img').evaluate(async (image) => {
    await image.decode();
    const [width, height] = [image.naturalWidth, image.naturalHeight];
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const [across, down] = [width >> 1, height >> 3];
    const corners = { topLeft: [0, 0], topRight: [across, 0], bottomLeft: [0, 7 * down] };
    const isInked = ([x, y]) => pen.getImageData(x, y, across, down).data.some((v) => v < 30);
    return [width, height, ...Object.keys(corners).filter((name) => isInked(corners[name]))];
  });
}

/** Asks for a password that is not the empty one, which a reader tries before it reads a page. */
function locked(pdf) {
  const [owner, user] = ['12', '34'].map((byte) => `<${byte.repeat(32)}>`);
  const lock = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${owner} /U ${user} >>`;
  return Buffer.from(pdf.toString('latin1').replace('/Root', `${lock} /Root`), 'latin1');
}

it('keeps what is dropped on a sheet upright and scaled, and refuses the rest by name', async () => {
  const app = await launchApp();
  await app.createClub();
  const matchId = await app.send('friendlies.create', {
    rules: { game: 'tresette', variant: 'partnership' },
    length: { kind: 'one-game' },
    sides: ['Noi', 'Loro'].map((name) => ({ name, players: [{}, {}] })),
  });
  await app.goTo(`/sheet/${matchId}`);
  const { page } = app;
  await page.locator('tfoot').waitFor();

  const scan = await scanOf(page);
  const vast = Buffer.from(scan);
  vast.writeUInt32BE(11_000 * 0x10001, vast.indexOf('ffc0', 'hex') + 5);
  await drop(page, {
    // A phone stores its pixels sideways, with a note of which way is up.
    'phone.jpg': turnedJpeg(await scanOf(page, { width: 4000, height: 3000 }), 1),
    'small.png': await scanOf(page, { width: 300, height: 400, type: 'png' }),
    'pages.pdf': pdfOf(['Hi', scan]),
    'notes.jpg': Buffer.from('Not a picture'),
    'half.jpg': scan.subarray(0, scan.length / 2),
    'spoilt.pdf': pdfOf([Buffer.from('Not a scan')]),
    'locked.pdf': locked(pdfOf(['Hi'])),
    'film.jpg': 50 * 2 ** 20 + 1,
    'vast.jpg': vast,
    'book.pdf': pdfOf(Array(97).fill('Page')),
  });
  await page.getByRole('dialog').waitFor();
  expect(await page.getByRole('dialog').getByRole('listitem').allInnerTexts()).toEqual(
    [
      /notes\.jpg.* is not a JPEG/,
      /half\.jpg.* is damaged/,
      /spoilt\.pdf.* is damaged/,
      /locked\.pdf.* needs a password/,
      /film\.jpg.* 50 MB/,
      /vast\.jpg.* 120 million pixels/,
      /book\.pdf.* more than 100/,
    ].map((words) => expect.stringMatching(words)),
  );
  await page.keyboard.press('Escape');

  // Three million pixels are 1500 by 2000, or 1456 by 2060 in the shape of A4.
  for (const expected of [
    [1500, 2000, 'topRight'],
    [300, 400, 'topLeft'],
    [1456, 2060, 'topLeft'],
    [1456, 2060, 'topLeft'],
  ]) {
    expect(await shownIn(page)).toEqual(expected);
    await page.getByRole('button', { name: 'Next picture' }).click();
  }

  // The tools leave the cursor where the sheet is being typed.
  const box = () => page.locator('[role=region] img').boundingBox();
  const whole = await box();
  await page.getByRole('textbox').first().fill('20');
  await page.getByRole('button', { name: 'Zoom in' }).click();
  expect((await box()).width / whole.width).toBeCloseTo(1.5, 1);
  await page.getByRole('button', { name: 'Turn clockwise' }).click();
  await page.keyboard.press('Enter');
  await page.locator('tfoot').getByText('20 thirds').waitFor();

  await app.restart();
  await app.goTo(`/sheet/${matchId}`);
  expect(await shownIn(app.page)).toEqual([1500, 2000, 'topRight']);
  const turned = await app.page.locator('[role=region] img').boundingBox();
  expect(turned.width / turned.height).toBeCloseTo(4 / 3, 1);
});

it('types a past night from its photograph, and finds it among the records and in a yearbook', async () => {
  const app = await launchApp();
  await app.createClub();
  const { page } = app;
  const personIds = [];
  for (const name of ['Ada Neri', 'Bice Russo'])
    personIds.push(await app.send('members.add', { name }));
  const proposed = await app.send('seasons.proposal');
  const dates = { firstDate: '2019-01-01', lastDate: '2019-12-31' };
  const seasonId = await app.send('seasons.create', { ...proposed, ...dates, name: '2019' });

  await app.goTo('/past/new');
  await page.getByRole('combobox', { name: 'Who took place' }).waitFor();
  await drop(page, { 'ranking.jpg': await scanOf(page) });
  await page.getByRole('button', { name: 'Turn clockwise' }).click();
  await page.getByRole('textbox').first().fill('Coppa di Natale');
  await page.getByLabel('Date', { exact: true }).fill('2019');
  await page.getByRole('combobox', { name: 'Who took place' }).fill('Ada Neri / Bice Russo');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Add to the archive' }).click();
  await page.getByRole('link', { name: '1 picture' }).click();
  await page.getByLabel('Show it in the yearbook').check();
  expect(await app.send('pictures.list', { tournamentId: 1 })).toMatchObject([{ turns: 1 }]);

  await app.goTo('/standings/records');
  await page.getByRole('link', { name: 'Ada Neri', exact: true }).first().click();
  await page.getByRole('link', { name: 'Coppa di Natale' }).waitFor();

  await app.goTo(`/standings/season/${seasonId}`);
  await app.answerDialogsWith(path.join(app.home, 'book.pdf'));
  await page.getByRole('button', { name: 'Yearbook' }).click();
  await page.getByText('book.html').waitFor();
  const read = (name) => fs.readFileSync(path.join(app.home, name), 'latin1');
  expect(read('book.pdf')).toMatch(
    /^%PDF[^]*\/Width 825\s+\/Height 1100|^%PDF[^]*\/Width 1100\s+\/Height 825/,
  );
  expect(read('book.html')).toMatch(
    /Coppa di Natale[^]*Ada Neri \/ Bice Russo[^]*data:image\/jpeg/,
  );
});
