import { expect, it } from 'vitest';
import { insertPerson } from '#club/members/people';
import { transact } from '#club/transaction';
import { launchApp } from '#test/support/app';
import { Organiser } from '#test/support/organiser';
import { testTournament } from '#test/support/tournament';

it('takes typed names, numbers and tables as they were meant, or asks', async () => {
  const swiss = testTournament(8, { kind: 'swiss', rounds: 3 }, { tableCount: 2 }).draw();
  const { club } = swiss;
  for (const name of ['Mario Rossini', 'Anna Bianchi', 'Ugo Gallo']) {
    transact(club, () => insertPerson(club, name, 'member'));
  }
  const [first] = swiss.round.atTables;
  const app = await launchApp({ open: club.path });
  const { page } = app;
  const desk = new Organiser(app);
  const type = (keys) => page.keyboard.type(keys);
  const headcount = async () => (await app.send('members.list')).length;
  await page.getByRole('heading', { name: 'Circolo Test' }).waitFor();
  const before = await headcount();

  await app.goTo('/members');
  await page.getByRole('link', { name: 'Ugo Gallo' }).waitFor();
  await type('Gallo\n');
  await page.getByRole('heading', { name: 'Ugo Gallo' }).waitFor();
  await app.goTo('/members');
  await desk.field('Find or add a name').fill('Bianchi Anna');
  await desk.button('Add Bianchi Anna').click();
  await page.getByText('The club already has Anna Bianchi').waitFor();
  await page.keyboard.press('Escape');
  expect(await headcount()).toBe(before);

  await app.goTo('/tournament/new');
  const placeOfUgo = () => desk.button('Ugo Gallo').boundingBox();
  const place = await placeOfUgo();
  await desk.button('Anna Bianchi').click();
  await desk.sees('The partner of Anna Bianchi');
  expect(await placeOfUgo()).toEqual(place);
  await type('Mario Rossi\n');
  await desk.sees('Who is “Mario Rossi”?');
  await page.getByRole('option', { name: 'New member: Mario Rossi' }).click();
  await desk.sees('Anna Bianchi / Mario Rossi');
  await type('Verdi - Neri\n');
  await desk.sees('Verdi / Neri');
  expect(await headcount()).toBe(before + 3);

  const fee = async () => (await app.send('tournaments.setUp', desk.ref)).settings.feeCents;
  await desk.open('Fee and prizes');
  const feeField = page.getByRole('spinbutton', { name: /fee/i });
  await feeField.fill('7,50');
  await feeField.blur();
  await expect.poll(fee).toBe(750);
  await feeField.fill('');
  await type('1.250\n');
  await desk.refuses('can be read in two ways');
  expect(await fee()).toBe(750);

  await app.goTo(`/tournament/${swiss.tournamentId}`);
  await desk.slip(1, '21-14');
  await desk.field('Result for table').and(page.locator(':focus')).waitFor();
  await type('1\n');
  await desk.button(/^Correct the one just entered/).click();
  await desk.typeScore('14-21\n');
  await desk.closed();
  const over = (await desk.round()).matches.filter(({ status }) => status === 'finished');
  expect(over.map(({ id, sides }) => [id, sides[1].outcome])).toEqual([[first.id, 'won']]);
});
