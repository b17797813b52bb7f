import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { closeClub } from '#club/club-file';
import { playNight } from '#test/club/seasons/season-club';
import { launchApp, type App } from '#test/support/app';
import { openTestClub } from '#test/support/club';
import { drop, scanOf } from '#test/support/dropping';

const sample = (name: string) => path.resolve('test/samples', name);
const press = (app: App, name: string | RegExp) =>
  app.page.getByRole('button', { name, exact: true }).click();
const follow = (app: App, name: string) =>
  app.page.getByRole('link', { name, exact: true }).first().click();
const rowsOf = async ({ page }: App) =>
  (await page.locator('main tbody tr').allInnerTexts()).map((row) =>
    row.replace(/\s+/g, ' ').trim(),
  );

/** Every file goes into the same Import, which has to tell what it is, and name the winner first. */
async function bringIn(app: App, file: string, shown: string, fields = {}) {
  await follow(app, 'Archive');
  await app.page
    .getByRole('link', { name: /^Import/ })
    .first()
    .click();
  await app.answerDialogsWith(file);
  await press(app, 'Choose a file…');
  await app.page.getByText(shown).first().waitFor();
  for (const [label, text] of Object.entries(fields))
    await app.page.getByLabel(label, { exact: true }).fill(text);
  await press(app, /^Import /);
  await app.page.waitForURL((url) => !url.hash.includes('import'));
}

it('fills an empty club with its whole past, and finds all of it after a restart', async () => {
  const app = await launchApp();
  await app.createClub();
  const written = (name: string, text: string) => {
    fs.writeFileSync(path.join(app.home, name), text);
    return path.join(app.home, name);
  };
  const roster = 'Socio;Tessera\nRossi Mario;1\nBianchi Anna;2\nCalò Ciro;3\nDe Luca Maria;4';
  await bringIn(app, written('soci.csv', roster), 'Import 4 members');

  const copy = path.join(app.home, 'second.circolo');
  await app.answerDialogsWith(copy);
  await app.send('club.saveCopy');
  const second = openTestClub(copy);
  playNight(second, 'AB CD', { name: 'Venerdì', date: '2024-05-10' });
  closeClub(second);

  await bringIn(app, sample('files/final-ranking.xlsx'), 'Rossi Mario / Bianchi Anna', {
    Name: 'Natale',
  });
  await drop(app.page, { 'podio.jpg': await scanOf(app.page) });
  await app.page.getByText('One picture added.').waitFor();
  const easter = 'Jahr;Platz;Spieler\n1987;2;Rossi Mario\n1987;1;De Luca Maria';
  await bringIn(app, written('Ostern.csv', easter), 'De Luca Maria');
  await bringIn(app, sample('files/season-by-night.xlsx'), 'won by Bianchi Anna, with 26 points', {
    'The season’s name': 'Sociale 2015',
  });
  await bringIn(app, sample('files/named-rounds.xlsx'), 'Calò Ciro', {
    Name: 'Coppa',
  });

  await follow(app, 'Settings');
  await follow(app, 'Bring in from another club file');
  await app.answerDialogsWith(copy);
  await press(app, 'Choose the other file…');
  await app.page.getByText('Venerdì').waitFor();
  await press(app, 'Bring in');
  await app.page.getByText('things brought in').waitFor();

  await app.restart();
  await follow(app, 'Archive');
  await expect
    .poll(() => rowsOf(app))
    .toEqual(
      [
        /2024.*Venerdì.*AB/,
        /2009.*Natale.*Rossi Mario \/ Bianchi Anna/,
        /1987.*Ostern.*De Luca Maria/,
        /Coppa.*Calò Ciro/,
      ].map((row) => expect.stringMatching(row)),
    );
  await follow(app, 'Natale');
  await follow(app, '1 picture');
  const picture = app.page.locator('[role=region] img');
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  await follow(app, 'Archive');
  await app.page.getByLabel('Search').first().fill('2015');
  await follow(app, 'Season table: Sociale 2015');
  await app.page.getByRole('heading', { name: 'Sociale 2015' }).waitFor();
  expect(await rowsOf(app)).toEqual([
    '1 Bianchi Anna 26 6 10 10',
    '2 Rossi Mario 19 10 6 3',
    '3 Calò Ciro 12 3 3 6',
  ]);
  await follow(app, 'Rossi Mario');
  for (const name of ['Natale', 'Ostern', 'Coppa', 'Sociale 2015']) {
    await app.page.getByRole('link', { name }).first().waitFor();
  }
});

it('types a night of 1987 from the keyboard, corrects it, and ranks its pairs', async () => {
  const app = await launchApp();
  await app.createClub();
  const { page } = app;
  for (const name of ['Ada Neri', 'Bice Russo', 'Ciro Calò'])
    await app.send('members.add', { name });
  await follow(app, 'Archive');
  await follow(app, 'Type a past night');
  await page.getByLabel('Name of the tournament').fill('Natale');
  await page.getByLabel('Date').fill('1987');
  await page.getByRole('combobox', { name: 'Who took place 1?' }).focus();
  for (const line of ['Ciro', 'Dino Re', 'Neri / Russo']) {
    await page.keyboard.type(line);
    await page.getByRole('listbox').waitFor();
    await page.keyboard.press('Enter');
    await page.getByRole('rowheader', { name: line.split(' ').at(-1) }).waitFor();
  }
  await press(app, 'Add to the archive');
  await expect
    .poll(() => rowsOf(app))
    .toEqual(['1 Ciro Calò / Dino Re', '2 Ada Neri / Bice Russo']);

  await follow(app, 'Correct…');
  await press(app, 'Move Ada Neri / Bice Russo up');
  await page.getByText('Teams by name').click();
  await page.getByLabel('Who took place 3?').fill('Bar Sport');
  await page.keyboard.press('Enter');
  await page.getByLabel('Who took place 4?').waitFor();
  await press(app, 'Change');
  await expect
    .poll(() => rowsOf(app))
    .toEqual(['1 Ada Neri / Bice Russo', '2 Ciro Calò / Dino Re', '3 Bar Sport']);

  const dates = { name: 'Coppie', firstDate: '1987-01-01', lastDate: '1987-12-31' };
  await app.send('seasons.create', { ...(await app.send('seasons.proposal')), ...dates });
  await follow(app, 'Standings');
  await press(app, 'Season');
  await page.getByRole('menuitem', { name: 'Name, dates and points…' }).click();
  await page.getByRole('dialog').getByText('Pairs').click();
  await press(app, 'Change');
  await expect
    .poll(() => rowsOf(app))
    .toEqual(
      [/^1 Ada Neri \/ Bice Russo/, /^2 Ciro Calò \/ Dino Re/].map((row) =>
        expect.stringMatching(row),
      ),
    );
});
