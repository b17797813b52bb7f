// Whatever else a tournament can be, the ordinary one must not get harder to start.
import { expect, it } from 'vitest';
import { launchApp } from '#test/support/app';
import { Organiser } from '#test/support/organiser';

/** On the set-up page, as counted before it had regulations, stages, teams or prizes. */
const CONTROLS = { firstNight: 20, laterNight: 29 };
const PAIRS = [
  ['Ada Conti', 'Ciro Calò'],
  ['Rosa Marino', 'Nino Russo'],
  ['Inés Peña', 'Luigi Vitale'],
  ['Mosè Amato', 'Maria De Luca'],
];

/** Also those that take scrolling to reach. */
function controlsOn(page) {
  return page
    .locator('main :is(a, button, input, select, textarea, summary)')
    .evaluateAll((all) => all.filter((control) => control.checkVisibility()).length);
}

it('starts an evening in five clicks and the names, with no more to look at than it had', async () => {
  const app = await launchApp();
  const { page } = app;
  const desk = new Organiser(app);
  await page.setViewportSize({ width: 1366, height: 768 });
  let clicks = 0;
  const click = (control) => (clicks++, control.click());
  const openSetUp = async () => {
    await click(desk.button(/^Start a tournament/));
    await desk.button('Start the tournament').waitFor();
    await desk.field('Points to win').waitFor();
  };

  await click(desk.button(/^New club/));
  await page.getByRole('textbox').fill('Circolo del Golfo');
  await click(page.getByText('The 2s and 3s score: a deal is 11 points'));
  await click(desk.button('Create the club'));
  await openSetUp();
  expect.soft(await controlsOn(page)).toBeLessThanOrEqual(CONTROLS.firstNight);
  for (const pair of PAIRS) {
    await page.keyboard.type(`${pair.join(' - ')}\n`);
    await desk.sees(pair.join(' / '));
  }
  expect(await page.getByRole('group', { name: 'Members' }).count()).toBe(0);
  await click(desk.button('Start the tournament'));
  await desk.sees('Still playing: tables 1, 2');
  expect(clicks).toBe(5);

  // A club that counts classic meets thirds only where it counts a deal's cards.
  await desk.card('Table 1:').getByRole('link', { name: 'Sheet', exact: true }).click();
  await page.getByRole('heading', { name: 'Deal 1' }).waitFor();
  await page.keyboard.type('7\n');
  await desk.shows(page.locator('tfoot strong'), ['7', '4']);
  await page.getByText('Final score', { exact: true }).click();
  await desk.button('Save the score').waitFor();
  expect(await page.locator('main').innerText()).not.toMatch(/third|[⅓⅔]/i);

  await app.goTo('/');
  await openSetUp();
  await desk.button('Ada Conti').waitFor();
  expect(await controlsOn(page)).toBeLessThanOrEqual(CONTROLS.laterNight);
});
