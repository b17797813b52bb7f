import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { launchApp } from '#test/support/app';
import { Organiser } from '#test/support/organiser';

const ROSTER = fileURLToPath(new URL('../samples/soci.csv', import.meta.url));

it('runs a Swiss night, from a new club to the archived sheets', async () => {
  const app = await launchApp();
  const desk = new Organiser(app);
  const link = (name: string) => app.page.getByRole('link', { name, exact: true }).first();
  const heading = (name: string) => app.page.getByRole('heading', { name, exact: true }).waitFor();
  const type = (keys: string) => app.page.keyboard.type(keys);
  const totals = (...scores: string[]) => desk.shows(app.page.locator('tfoot strong'), scores);
  const table = (number: number) => desk.card(`Table ${number}:`);

  // The club and its members.
  await desk.button(/^New club/).click();
  await app.page.getByRole('textbox').fill('Circolo del Golfo');
  await desk.button('Create the club').click();
  await heading('Circolo del Golfo');
  await link('Members').click();
  await desk.field('Find or add a name').fill('Ada Conti');
  await type('\n\n');
  await link('Ada Conti').waitFor();
  await app.answerDialogsWith(ROSTER);
  await link('Import a list').click();
  await desk.button('Choose a file…').click();
  await desk.button('Import 18 members').click();
  await desk.sees('19 members');

  // One page: a chosen pair, a pair with a newcomer, and three pairs by a draw.
  await link('Home').click();
  await desk.button(/^Start a tournament/).click();
  await desk.button('Ada Conti').click();
  await desk.sees('The partner of Ada Conti');
  await desk.pick('Ciro Calò');
  await desk.sees('Ada Conti / Ciro Calò');
  await desk.pick('Ciro Calò');
  await desk.refuses('Ciro Calò is already entered, in Ada Conti / Ciro Calò');
  await desk.pick('Rosa Marino');
  await desk.pick('Nino Nuovo', 'New member: Nino Nuovo');
  await desk.sees('Rosa Marino / Nino Nuovo');
  await desk.field('By a draw').check();
  for (const name of [
    'Anna Ferraro',
    'Assunta Russo',
    'Inés Peña',
    'Luigi Vitale',
    'Mosè Amato',
    'Maria De Luca',
  ]) {
    await desk.button(name).click();
  }
  await desk.button('Draw the partners').click();
  await desk.sees('· 5 pairs');
  await desk.sees('5 rounds · 10 matches · 2 tables · about 2 h 30 min');
  await desk.fill('Name', 'Torneo del venerdì');
  await desk.field('Format').selectOption('Swiss');
  await desk.fill('Rounds', '6');
  await desk.sees('5 entrants run out of opponents');
  await desk.fill('Rounds', '2');
  await desk.fill('Points to win', '0');
  await desk.button('Start the tournament').click();
  await desk.refuses('This must be at least 1');
  await desk.fill('Points to win', '21');
  await desk.button('Start the tournament').click();

  // The round as tables, and a running sheet for one of them.
  await desk.sees('Still playing: tables 1, 2');
  await desk.sees('Bye, counted as a win');
  const [first, second] = (await desk.round()).matches.map(({ sides }) =>
    sides.map((s) => s.name!),
  );
  await table(1).getByRole('link', { name: 'Sheet', exact: true }).click();
  await heading('Deal 1');
  await type('35\n');
  await desk.refuses('the deal has only 34');
  await type('-1\n');
  await desk.refuses('cannot be negative');
  await app.page.keyboard.press('Backspace');
  await type('\n');
  await desk.refuses('Type');
  await type('20\n');
  await heading('Deal 2');
  await desk
    .button(/Three aces/)
    .first()
    .click();
  await totals('9⅔', '4⅔');
  await desk
    .button(/Three aces/)
    .last()
    .click();
  await desk.refuses('Another side has declared that');
  await type('6 2/3\n');
  await totals('16⅓', '9⅓');

  // The plug is pulled, and nothing is lost.
  await app.killAndRestart();
  await link('Resume: Torneo del venerdì').click();
  await desk.shows(table(1).locator('.score'), ['16⅓', '9⅓']);
  await desk.button('Pair round 2').click();
  await desk.refuses('2 results are still missing');

  await desk.field('Result for table').fill('2');
  await type('\n');
  await desk.typeScore('18\n12\n');
  await desk.refuses('Nobody has reached 21');
  await desk.submit('Save as stopped by the clock');
  await table(1).getByRole('link', { name: 'Sheet', exact: true }).click();
  await heading('Deal 3');
  await type('17\n');
  await heading(`Won by ${first![0]}`);
  await link('Go to the tournament').click();

  // The next round, once for a double click; then a slip of round 1 turns out to be wrong.
  await desk.button('Pair round 2').dblclick();
  await desk.sees('Still playing: tables 1, 2');
  await desk.button('Previous round').click();
  await desk.button('Change', table(2)).click();
  await desk.typeScore('12-21\n');
  await desk.closed();
  await desk.tab('Standings');
  const row = (name: string) => app.page.getByRole('row').filter({ has: desk.button(name) });
  await desk.shows(row(second![1]!).locator('.lost, .scored'), ['0', '21']);
  await desk.sees(/Level on 2; .*(Buchholz|difference)/);
  await desk.button(/^Undo: Final score/).waitFor();
  await app.page.keyboard.press('Control+z');
  await desk.shows(row(second![1]!).locator('.lost, .scored'), ['1', '12']);
  await app.page.keyboard.press('Control+Shift+z');
  await desk.shows(row(second![1]!).locator('.lost, .scored'), ['0', '21']);

  await desk.tab('Tables');
  await desk.slip(1, '21⅓-14');
  await desk.button('Result', table(2)).click();
  await desk.dialog.getByText('No score? Say only who won').click();
  await desk.dialog.locator('details button').first().click();
  await desk.closed();
  await desk.button('Finish the tournament').click();
  const { rows } = await app.send('tournaments.standings', desk.ref);
  expect(rows.reduce((points, row) => points + row.points, 0)).toBe(12);
  await heading(`Won by ${rows[0]!.name}`);

  // Another day: the archive leads to the standings, and each row to its sheets.
  await app.restart();
  await link('Archive').click();
  await link('Torneo del venerdì').click();
  await desk.shows(
    app.page.locator('tbody th button'),
    rows.map(({ name }) => name),
  );
  await desk.button(first![0]!).click();
  await link('22 – 15').click();
  await totals('22', '15');
  await link('Archive').click();
  await desk.field('Matches and sheets').check();
  await expect.poll(() => app.page.locator('tbody a[href*="/sheet/"]').count()).toBe(4);
});
