import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { addDays } from '#engine/dates';
import { launchApp, type App } from '#test/support/app';
import { Organiser } from '#test/support/organiser';

const daysFromNow = (days: number) => addDays(new Date().toISOString().slice(0, 10), days);

const click = (app: App, name: string) =>
  app.page.getByRole('button', { name, exact: true }).click();
const follow = (app: App, name: string) =>
  app.page.getByRole('link', { name, exact: true }).first().click();

async function choose(app: App, menu: string, item: string) {
  await click(app, menu);
  await app.page.getByRole('menuitem', { name: item }).click();
}

/** Each row as `rank name points | nights`, with a night struck through in brackets. */
function seasonRows({ page }: App) {
  return page.locator('tbody tr').evaluateAll((rows) =>
    rows.map((row) => {
      const [rank, , name, points, ...nights] = [...row.children].map((cell) => {
        const text = cell.textContent.trim() || '-';
        return cell.querySelector('s') ? `(${text})` : text;
      });
      return `${rank} ${name} ${points} | ${nights.join(' ')}`;
    }),
  );
}

async function importNight(app: App, name: string, date: string, [first, second, third]: string[]) {
  const file = path.join(app.home, `${name}.csv`);
  const meetings = [
    [first, second],
    [first, third],
    [second, third],
  ];
  const rows = meetings.map(([winner, loser], at) => `${date};${at + 1};${winner};21;10;${loser}`);
  fs.writeFileSync(file, ['date;round;side_a;score_a;score_b;side_b', ...rows].join('\n'));
  await app.answerDialogsWith(file);
  await app.goTo('/import/results');
  await click(app, 'Choose a file…');
  await click(app, 'Import 3 results');
  await app.page.getByRole('heading', { name, level: 1 }).waitFor();
}

/** The pairs finish in the order given. Gives the number of matches that each played. */
async function playNight(app: App, pairs: string[]) {
  const { page } = app;
  await app.goTo('/tournament/new');
  for (const name of pairs.flatMap((pair) => pair.split(' / '))) {
    await click(app, name);
    await page.getByRole('button', { name, exact: true, disabled: true }).waitFor();
  }
  await expect.poll(() => page.getByLabel('Autumn').locator(':checked').innerText()).toBe('Counts');
  await click(app, 'Start the tournament');
  await page.waitForURL(/tournament\/\d+$/);

  const tournamentId = Number(page.url().split('/').at(-1));
  for (;;) {
    const [match] = (await app.send('tournaments.round', { tournamentId })).atTables;
    if (!match) break;
    const [first, second] = match.sides.map(({ name }) => pairs.indexOf(name));
    await page.getByRole('textbox').fill(String(match.table));
    await page.keyboard.press('Enter');
    await new Organiser(app).meanTheMatchJustSeated();
    const scores = page.getByRole('dialog').getByRole('textbox');
    await scores.first().fill(first < second ? '21' : '10');
    await scores.last().fill(first < second ? '10' : '21');
    await page.keyboard.press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  await click(app, 'Finish the tournament');
  return (await app.send('tournaments.standings', { tournamentId })).rows[0].played;
}

it('keeps a best-2-of-3 season, through a merge, into the roll of honour', async () => {
  const app = await launchApp();
  const { page } = app;
  await app.createClub();

  await follow(app, 'Standings');
  await click(app, 'Start the season');
  await page.getByLabel('Name', { exact: true }).fill('Autumn');
  await page.getByLabel('First day').fill(daysFromNow(-30));
  await page.getByLabel('Last day').fill(daysFromNow(30));
  await page.getByLabel('Best nights that count').fill('2');
  await page.getByLabel('Points by place').fill('10, 3, 6');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').getByText('Place 3 would get more').waitFor();
  await page.getByLabel('Points by place').fill('10, 6, 3');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'No results yet' }).waitFor();

  // With a point for turning up, the three places are worth 11, 7 and 4. Nino is Bruno.
  await importNight(app, 'First', daysFromNow(-14), [
    'Anna / Bruno',
    'Carla / Dario',
    'Elsa / Franco',
  ]);
  await importNight(app, 'Second', daysFromNow(-7), [
    'Nino / Carla',
    'Anna / Elsa',
    'Dario / Franco',
  ]);
  const played = await playNight(app, ['Carla / Franco', 'Bruno / Dario', 'Anna / Elsa']);

  await follow(app, 'Standings');
  await expect
    .poll(() => seasonRows(app))
    .toEqual([
      '1 Carla 22 | (7) 11 11',
      '2 Anna 18 | 11 7 (4)',
      '2 Bruno 18 | 11 - 7',
      '4 Franco 15 | 4 (4) 11',
      '5 Dario 14 | 7 (4) 7',
      '6 Elsa 11 | 4 7 (4)',
      '6 Nino 11 | - 11 -',
    ]);
  await page
    .getByRole('row', { name: 'Franco' })
    .getByRole('img', { name: 'Up 3 places' })
    .waitFor();

  await follow(app, 'Nino');
  await choose(app, 'Change', 'Merge with another entry');
  await page.getByRole('combobox', { name: 'The other entry' }).fill('bruno');
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: 'Bruno' }).check();
  await click(app, 'Merge');
  await page.getByRole('heading', { name: 'Bruno', level: 1 }).waitFor();
  await page.getByText('3 tournaments · 2 won').waitFor();
  await page.getByRole('img', { name: 'The rating over time' }).waitFor();

  await follow(app, 'Standings');
  const merged = ['1 Bruno 22 | 11 11 (7)', '1 Carla 22 | (7) 11 11', '3 Anna 18 | 11 7 (4)'];
  const leaders = async () => (await seasonRows(app)).slice(0, 3);
  await expect.poll(leaders).toEqual(merged);
  await choose(app, 'Season', 'Close the season');
  await page.getByRole('heading', { name: 'Roll of honour' }).waitFor();

  await app.restart();
  await follow(app, 'Standings');
  await follow(app, 'Roll of honour');
  const line = app.page.getByRole('list', { name: 'Roll of honour' }).getByRole('link');
  await expect
    .poll(async () => (await line.allInnerTexts()).sort())
    .toEqual(['Autumn', 'Bruno', 'Carla']);
  await follow(app, 'Autumn');
  await expect.poll(leaders).toEqual(merged);

  await app.page.getByTitle('The sheets of Bruno').click();
  await expect.poll(() => app.page.locator('a[href*="/sheet/"]').count()).toBe(2 + 2 + played);
});

it('opens the example club, labelled, with its leaders, ratings and roll of honour', async () => {
  const app = await launchApp();
  const { page } = app;
  await page.getByRole('button', { name: 'Example club' }).click();
  await page.getByText('The people and results here are invented.').waitFor({ timeout: 60_000 });
  await page.getByRole('link', { name: 'Whole table' }).first().click();
  await page.getByRole('radio', { name: 'The race' }).check();
  await expect.poll(() => page.locator('.chart polyline').count()).toBe(8);

  await follow(app, 'Ratings');
  const ratings = page.getByRole('region', { name: 'Tresette' }).getByRole('row');
  await expect.poll(() => ratings.count()).toBe(1 + 24);

  await follow(app, 'Roll of honour');
  await click(app, 'Add a past year');
  await page.getByLabel('Year', { exact: true }).fill('1987');
  await page.getByLabel('Winners who are not').fill('<b>Rossi / Neri');
  await page.keyboard.press('Enter');
  await page.getByRole('listitem').filter({ hasText: '1987' }).getByText('<b>Rossi').waitFor();
});
