import { expect, it } from 'vitest';
import { launchApp } from '#test/support/app';
import { Organiser } from '#test/support/organiser';

async function setUp(game: RegExp) {
  const app = await launchApp();
  const desk = new Organiser(app);
  await app.createClub();
  await desk.button(/^Start a tournament/).click();
  await desk.field('Game').focus();
  await desk.field('Game').selectOption('Another game…');
  await desk.button(game, desk.dialog).click();
  return { app, desk, totals: (...scores) => desk.shows(app.page.locator('tfoot strong'), scores) };
}

async function startKnockout(app, desk: Organiser, teams: string[]) {
  await expect.poll(() => app.page.url()).toContain('id=');
  for (const name of teams)
    await app.send('tournaments.enter', { ...desk.ref, name, personIds: [] });
  await desk.field('Format').selectOption('Knockout');
  await desk.button('Start the tournament').click();
  await desk.card('Table 1:').waitFor();
}

const namesAt = async (desk: Organiser) =>
  (await desk.round()).atTables[0]!.sides.map(({ name }) => name!);

async function champion(app, desk: Organiser) {
  await desk.button(/^Finish/).click();
  await expect
    .poll(async () => (await app.send('tournaments.overview', desk.ref)).finished)
    .toBe(true);
  await app.goTo('/archive');
  return app.page.locator('tbody tr').first();
}

it('runs a Briscola knockout, on a sheet and from slips', async () => {
  const { app, desk, totals } = await setUp(/^Briscola/);
  await expect.poll(() => desk.field('Deals to win').inputValue()).toBe('2');
  await startKnockout(app, desk, ['Assi', 'Fanti', 'Cavalli', 'Re']);
  await desk.sees('Briscola · first to 2 deals');

  const [first, second] = await namesAt(desk);
  await desk.card('Table 1:').getByRole('link', { name: 'Sheet', exact: true }).click();
  await desk.field(first).fill('70');
  await desk.field(second).fill('60');
  await app.page.keyboard.press('Enter');
  await desk.refuses('That makes 130, and a deal has 120');
  await desk.field(second).fill('');
  await app.page.keyboard.press('Enter');
  await totals('1', '0');
  for (const [deal, points] of [
    [2, '60'],
    [3, '61'],
  ]) {
    await app.page.getByRole('heading', { name: `Deal ${deal}` }).waitFor();
    await app.page.keyboard.type(`${points}\n`);
  }
  await totals('2', '0');
  await desk.sees(`Won by ${first}`);
  await app.page.goBack();

  await desk.slip(2, '1-2');
  const final = (await desk.round()).atTables.find(({ sides }) => sides[0].name === first)!;
  await desk.slip(final.table!, '2-1');
  await app.send('tournaments.round', desk.ref).then(async ({ atTables }) => {
    for (const { table } of atTables) await desk.slip(table!, '2-0');
  });
  await desk.shows(await champion(app, desk), [
    expect.stringMatching(new RegExp(`Briscola.*${first}`, 's')),
  ]);
});

it('runs an evening of a perdere, whose final of 33–30 is won by 30', async () => {
  const { app, desk } = await setUp(/^Tresette a perdere/);
  await desk.field('At a table').selectOption('2 pairs');
  await startKnockout(app, desk, ['Assi', 'Fanti', 'Re']);

  await desk.slip(1, '12-31');
  const { table } = (await desk.round()).atTables[0]!;
  const [, lower] = await namesAt(desk);
  await desk.slip(table!, '33-30');
  await desk.shows(await champion(app, desk), [
    expect.stringMatching(new RegExp(`perdere.*${lower}`, 's')),
  ]);
});

it('defines a game of the club’s own in one form, and keeps its score', async () => {
  const app = await launchApp();
  const desk = new Organiser(app);
  await app.createClub();
  await app.goTo('/friendly');
  await desk.field('Game').selectOption('Another game…');
  await desk.button(/^A game of your own/).click();

  await desk.field('Name of the game').fill('Scopa');
  await desk.button('Add the game').click();
  await desk.refuses('Circolo already has Scopa');
  await desk.field('Name of the game').fill('Scala 40');
  await desk.button('Add the game').click();
  await desk.refuses('The game needs a way to end');
  await desk.field('Points that end it').fill('101');
  await desk.field('The lowest total').check();
  await desk.submit('Add the game');

  await desk.field('Ends at').waitFor();
  await desk.button('Start the sheet').click();
  await desk.sees('Scala 40 · Lowest wins · to 101');
  await app.page.keyboard.type('105\n-4\n');
  await desk.refuses('This cannot be negative');
  await app.page.keyboard.type('40\n');
  await desk.sees('Won by Them');
});
