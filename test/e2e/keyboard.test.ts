import type { Locator } from 'playwright-core';
import { expect, it } from 'vitest';
import { launchApp } from '#test/support/app';
import { Organiser } from '#test/support/organiser';

const MOST_TAB_STOPS = 60;
const PAIRS = [
  ['Ada', 'Bice'],
  ['Ciro', 'Dino'],
  ['Ebe', 'Franco'],
  ['Gina', 'Ilario'],
];

it('runs a tournament from the welcome screen to the finish, by keyboard alone', async () => {
  const app = await launchApp();
  const { page } = app;
  const { keyboard } = page;
  const desk = new Organiser(app);
  const hasFocus = (control: Locator) => control.and(page.locator(':focus')).waitFor();

  async function tabTo(control: Locator, key = 'Tab') {
    const element = await control.elementHandle();
    for (let stops = 0; stops < MOST_TAB_STOPS; stops++) {
      if (await element.evaluate((each) => each === document.activeElement)) return;
      await keyboard.press(key);
    }
    throw new Error(`${key} never reaches ${control}`);
  }

  async function press(control: Locator, key?: string) {
    await tabTo(control, key);
    await keyboard.press('Enter');
  }

  await press(desk.button(/^New club/));
  await hasFocus(page.getByRole('textbox'));
  await keyboard.type('Circolo del Golfo\n');
  await hasFocus(page.getByRole('heading', { name: 'Circolo del Golfo' }));
  await press(desk.button(/^Start a tournament/));

  await hasFocus(desk.field('Add a player'));
  for (const [first, second] of PAIRS) {
    await keyboard.type(`${first}\n`);
    await hasFocus(desk.field(`The partner of ${first}`));
    await keyboard.type(`${second}\n`);
    await desk.sees(`${first} / ${second}`);
  }
  await tabTo(desk.field('Format'));
  await keyboard.type('Sw');
  await tabTo(desk.field('Rounds'));
  await keyboard.type('2');
  await keyboard.press('Tab');
  await desk.sees('2 rounds · 4 matches');
  await press(desk.button('Start the tournament'), 'Shift+Tab');

  await desk.sees('Still playing');
  await press(desk.button('Change the round'));
  await hasFocus(page.getByRole('menuitem', { name: /^Swap/ }));
  await keyboard.press('Enter');
  await hasFocus(desk.dialog.getByRole('combobox').first());
  await keyboard.press('Escape');
  await hasFocus(desk.button('Change the round'));
  await tabTo(desk.field('Result for table'), 'Shift+Tab');

  for (const next of ['Pair round 2', 'Finish the tournament']) {
    await desk.sees('Still playing: tables 1, 2');
    await desk.slip(1, '21-10');
    await desk.slip(2, '21-15');
    await press(desk.button(next), 'Shift+Tab');
  }

  await page.getByRole('heading', { name: /^Won by \w+ \/ \w+$/ }).waitFor();
  await desk.shows(page.locator('td.points'), ['4', '2', '2', '0']);
  await expect.poll(() => page.locator('main :focus').count()).toBe(1);
});

it('hands the focus to the next row when one is removed, or to the one before', async () => {
  const app = await launchApp();
  const { page } = app;
  await app.createClub();
  for (const name of ['Ada', 'Bice', 'Ciro']) await app.send('members.add', { name });
  await app.goTo('/members');
  const rowWithFocus = () => page.locator('main li:has(button:focus)').allInnerTexts();
  const remove = async (name: string) => {
    await page.locator('main li', { hasText: name }).getByRole('button').press('Enter');
    await page.getByRole('menuitem', { name: 'Delete' }).press('Enter');
  };

  await remove('Bice');
  await expect.poll(rowWithFocus).toEqual(['Ciro']);
  await remove('Ciro');
  await expect.poll(rowWithFocus).toEqual(['Ada']);
  await remove('Ada');
  await page.locator('main input:focus').waitFor();
});
