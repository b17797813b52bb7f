import { expect, it } from 'vitest';
import { FOUR, parted } from '#test/club/merging/copies';
import { launchApp } from '#test/support/app';

it('takes dues at check-in, and brings in a second secretary’s night after one question', async () => {
  const year = new Date().getFullYear();
  const [anna, bruno] = parted((club) => {
    for (const name of FOUR.slice(1)) club.pay(name, year);
    club.draw('Friday', FOUR);
  });
  bruno.add('Lia Gallo').play('Saturday', ['Lia Gallo', ...FOUR.slice(1)]);
  bruno.details('Ada Neri', { phone: '555 02' });
  const app = await launchApp({ open: anna.copy().file });
  const press = (name) => app.page.getByRole('button', { name, exact: true }).click();

  await app.goTo('/tournament/1/entrants');
  await press('Dues not paid: Ada Neri');
  await app.page.getByRole('dialog').getByRole('button', { name: 'Paid' }).click();
  await app.page.getByText('Dues not paid').waitFor({ state: 'detached' });

  await app.goTo('/members');
  await app.page.getByText('By surname').click();
  const listed = () => app.page.locator('main li > a').allTextContents();
  await expect.poll(async () => (await listed()).slice(0, 2)).toEqual(['Bo, Elsa', 'Calò, Ciro']);
  await app.page.getByRole('link', { name: 'Neri, Ada' }).click();
  await press('Details…');
  await app.page.getByLabel('Phone').fill('555 01');
  await app.page.getByLabel('Date of birth').fill('9/3/51');
  await app.page.keyboard.press('Enter');
  await app.page.getByText('9 Mar 1951').waitFor();

  await app.goTo('/settings');
  await app.page.getByRole('link', { name: 'Bring in from another club file' }).click();
  await app.answerDialogsWith(bruno.file);
  await press('Choose the other file…');
  await app.page.getByText('1 question still needs an answer.').waitFor();
  await app.page.getByText('Phone: 555 02').click();
  await press('Bring in');
  await app.page.getByText('3 things brought in').waitFor();

  await app.restart();
  await app.goTo('/archive');
  await app.page.getByRole('link', { name: 'Saturday' }).waitFor();
  expect(await app.send('members.details', { personId: 1 })).toMatchObject({
    phone: '555 02',
    bornOn: '1951-03-09',
    dues: [{ year }],
  });
});
