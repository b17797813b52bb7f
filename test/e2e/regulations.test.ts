import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { launchApp } from '#test/support/app';
import { Organiser } from '#test/support/organiser';
import { forPlaces } from '#test/support/prizes';

it('runs an Istrian cup, set up by hand, and keeps its regulation for the next', async () => {
  const app = await launchApp();
  await app.createClub('Circolo di Rovigno', 'classic');
  const { page } = app;
  const desk = new Organiser(app);
  await desk.button(/^Start a tournament/).click();
  await desk.fill('Name', 'Coppa del club');
  await desk.fill('Points to win', '61');
  await page.getByText('House rules').first().click();
  await page.getByLabel('Declarations').first().uncheck();
  await page.waitForURL(/id=/);
  for (const name of ['Pola', 'Rovigno', 'Parenzo', 'Buie']) {
    await app.send('tournaments.enter', { ...desk.ref, name, personIds: [] });
  }
  await desk.field('Format').selectOption('Knockout');
  await desk.open('Match');
  await desk.field('Match length').selectOption('Different games, one after another');
  await desk.field('Game 2').selectOption({ label: 'Another game…' });
  await desk.button(/^Briscola/, desk.dialog).click();
  await desk.field('Deals to win').waitFor();
  await desk.open('Entries');
  await page.getByLabel('Seed in the order of the list').check();

  await desk.button('Keep').click();
  await desk.field('Name of the regulation').fill('Coppa');
  await desk.submit('Keep it');
  // With so many prizes it would take two pages at its usual size.
  for (let place = 1; place <= 20; place++) {
    await app.send('prizes.save', {
      ...desk.ref,
      prize: forPlaces([place], 'Un prosciutto, '.repeat(4)),
    });
  }
  await desk.button('Print').click();
  await desk.sees('Bella, only if the games are level');
  const file = path.join(app.home, 'regulation.pdf');
  await app.answerDialogsWith(file);
  await desk.button('Save as PDF…').click();
  await page.getByText('regulation.pdf has been saved').waitFor();
  expect(fs.readFileSync(file, 'latin1').match(/\/MediaBox/g)).toHaveLength(1);
  await desk.button('Back').click();
  await desk.button('Start the tournament').click();
  await desk.sees('Still playing: tables 1, 2');
  const { ref } = desk;

  // Pola beats Buie in two games, Parenzo beats Rovigno in the bella, and then Pola.
  await desk.slip(1, '61-40\n2-1');
  await desk.card('Table 2:').getByRole('link', { name: 'Sheet', exact: true }).click();
  await page.getByRole('heading', { name: 'Deal 1' }).waitFor();
  const matchId = Number(/sheet\/(\d+)/.exec(page.url())![1]);
  await app.send('sheets.setFinalScore', { matchId, game: 1, scores: ['61', '49'] });
  await desk.sees('Briscola');
  await app.send('sheets.addDeal', {
    matchId,
    game: 2,
    row: 0,
    deal: { kind: 'points', counts: ['45', ''] },
  });
  const opened = app.electron.waitForEvent('window');
  await app.send('hall.open', { ...ref, show: 'tables' });
  const hall = await opened;
  await hall.locator('main').getByText('Briscola').first().waitFor();
  expect(await hall.locator('main').innerText()).toMatch(/Parenzo\s+1\b/);
  await app.send('hall.close');
  await app.goTo(`/tournament/${ref.tournamentId}`);
  await desk.slip(2, '0-2\n58 61');
  await desk.slip(1, '1-2');
  const { rows } = await app.send('tournaments.standings', ref);
  expect(Object.fromEntries(rows.map(({ name, rank }) => [name, rank]))).toEqual({
    Parenzo: 1,
    Pola: 2,
    Rovigno: 3,
    Buie: 3,
  });

  // The next starts from it, can be made ordinary, and can take it again by its name.
  await app.goTo('/tournament/new');
  await desk.sees('With the settings of');
  const target = () => desk.field('Points to win').first().inputValue();
  await expect.poll(target).toBe('61');
  await desk.button('Regulations').click();
  await desk.button(/^An ordinary evening/).click();
  await expect.poll(target).toBe('21');
  await desk.button('Regulations').click();
  await desk.button(/^Coppa/).click();
  await expect.poll(target).toBe('61');
});
