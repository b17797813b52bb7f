import path from 'node:path';
import { expect, test } from 'vitest';
import { launchApp } from '#test/support/app';

test('one Import tells what a file is, asks what it leaves open, and shows each winner', async () => {
  const app = await launchApp();
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const open = async (file: string) => {
    await app.goTo('/import/results');
    await app.answerDialogsWith(path.resolve('test/samples/files', file));
    await button('Choose a file…').click();
  };
  const winner = (name: string) => page.getByRole('row', { name: new RegExp(`Coppa.*${name}`) });
  await app.createClub();

  await open('groups-then-final.csv');
  await winner('Mario Rossi 4 entrants').waitFor();
  expect(await button('Import').isDisabled()).toBe(true);
  await page.getByRole('radio', { name: 'The final decides the winner' }).click({ force: true });
  await winner('Ciro Calò 4 entrants').waitFor();
  await button('Import 7 results').click();
  await page
    .getByRole('row', { name: /^1 Ciro Calò/ })
    .first()
    .waitFor();

  await open('two-spellings-in-one-file.csv');
  await page.getByLabel('“MARINO SALVATORE” is Salvatore Marino').check();
  await page.getByText('New to the club: 4.').waitFor();
  await button('Import 3 results').click();
  await page.getByText('3 results imported').waitFor();
  const names = (await app.send('members.list')).map(({ name }) => name);
  expect(names.filter((name) => /marino/i.test(name))).toEqual(['Salvatore Marino']);

  await open('honours.xlsx');
  await button('Import 20 titles').click();
  await page.getByRole('heading', { name: 'Roll of honour' }).waitFor();
});
