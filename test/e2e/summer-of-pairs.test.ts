import { expect, it } from 'vitest';
import { closeClub } from '#club/club-file';
import { launchApp } from '#test/support/app';
import { testClub } from '#test/support/club';
import { Organiser } from '#test/support/organiser';
import {
  FINAL_PLACES,
  FINALISTS,
  nameOfPair,
  pairNamed,
  playSummer,
  scoresInFinal,
} from '#test/support/summer-of-pairs';

it('takes a summer’s best 32 pairs to a final, from the fee to the podium', async () => {
  const club = testClub();
  playSummer(club);
  closeClub(club);
  const app = await launchApp({ open: club.path });
  const { page } = app;
  const desk = new Organiser(app);
  const link = (name) => page.getByRole('link', { name, exact: true }).first();
  const rowsOf = async (table) =>
    (await table.locator('tbody tr').allInnerTexts()).map((row) => row.replace(/\s+/g, ' ').trim());

  await link('Standings').click();
  await desk.sees(nameOfPair(3));
  await desk.menu('Season', 'Close the season');
  await page.getByRole('heading', { name: 'Roll of honour' }).waitFor();

  await link('Home').click();
  await desk.button(/^Start a tournament/).click();
  await desk.menu('Other ways', 'From other tournaments or a season…');
  await desk.dialog.getByRole('checkbox', { name: 'Summer 2026' }).check();
  await desk.fill('To place', '32');
  await desk.dialog.getByText('32 are taken').waitFor();
  await desk.submit('Enter them');
  await desk.sees('Places 1 to 32 qualify from Summer 2026.');
  await desk.fill('Name', 'Summer final');
  await desk.fill('Points to win', '21');
  await desk.field('Format').selectOption('Knockout');

  await desk.open('Fee and prizes');
  await desk.fill('Entry fee', '5,50');
  await desk.field('Paid by').selectOption('each player');
  await desk.field('The club’s currency').selectOption('EUR');

  await desk.button('Add a prize…').click();
  await desk.fill('Down to place', '4');
  await page.getByRole('checkbox', { name: 'They share the one prize' }).check();
  await page.getByRole('radio', { name: 'A share of the takings' }).check();
  await desk.fill('Per cent of the takings', '90');
  await desk.submit('Add the prize');

  await desk.button('Add a prize…').click();
  await desk.field('For').selectOption('A place in “Women”');
  await page.getByRole('radio', { name: 'An amount' }).check();
  await desk.fill('Amount (€)', '50');
  await desk.button('Add the prize').click();
  await desk.refuses('Make this one at most €35.20');
  await desk.fill('Amount (€)', '25');
  await desk.submit('Add the prize');

  await desk.button('Add a prize…').click();
  await desk.field('For').selectOption('Someone whom you name');
  await desk.fill('What for', 'Oldest pair');
  await desk.fill('What it is', '2 hams');
  await desk.submit('Add the prize');
  await desk.sees('The prizes come to €341.80, out of €352.00.');

  const { entrants } = await app.send('tournaments.entrants', desk.ref);
  expect(entrants.map(({ name }) => pairNamed(name))).toEqual(FINALISTS);
  for (const { id } of entrants)
    await app.send('tournaments.markPaid', { entrantId: id, paid: true });
  await desk.button('Start the tournament').click();

  await desk.slip(1, '21-12');
  for (let round = await desk.round(); round.atTables.length > 0; round = await desk.round()) {
    for (const { id, sides } of round.atTables) {
      const scores = scoresInFinal(sides.map(({ name }) => name)).map(String);
      await app.send('sheets.setFinalScore', { matchId: id, game: 1, scores });
    }
  }
  await desk.button('Finish the tournament').click();
  await page.getByRole('heading', { name: `Won by ${nameOfPair(3)}` }).waitFor();

  await desk.tab('Standings');
  const places = async () => {
    const rows = await rowsOf(page.getByRole('table').first());
    return Object.fromEntries(
      rows.map((row) => row.match(/\d+/g).slice(0, 2).map(Number).reverse()),
    );
  };
  await expect.poll(places).toEqual(FINAL_PLACES);

  await desk.tab('Prizes');
  await desk.field('Oldest pair').selectOption(nameOfPair(31));
  await desk.sees('Left for the club');
  await link('Print').click();
  await expect
    .poll(() => rowsOf(page.getByRole('table')))
    .toEqual([
      `1 ${nameOfPair(3)} €79.20`,
      `2 ${nameOfPair(4)} €79.20`,
      `3 ${nameOfPair(5)} €79.20`,
      `3 ${nameOfPair(6)} €79.20`,
      `1 ${nameOfPair(7)} €8.34`,
      `1 ${nameOfPair(8)} €8.33`,
      `1 ${nameOfPair(9)} €8.33`,
      `Oldest pair ${nameOfPair(31)} 2 hams`,
    ]);
  await desk.field('Cash sheet').check();
  await expect
    .poll(() => rowsOf(page.getByRole('table').first()))
    .toEqual([
      'Entry fees paid €352.00',
      'Takings €352.00',
      'Prizes in money −€341.80',
      'Left for the club €10.20',
    ]);

  const opened = app.electron.waitForEvent('window');
  await app.send('hall.open', desk.ref);
  const hall = await opened;
  await desk.shows(hall.locator('.podium small'), ['€79.20', '€79.20', '€79.20', '€79.20']);
  expect((await hall.locator('.winners p').allInnerTexts()).map(pairNamed)).toEqual([3, 4, 5, 6]);
});
