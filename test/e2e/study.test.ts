import { expect, test } from 'vitest';
import { launchApp } from '#test/support/app';
import { cardsInHand, FIRST_CHOICE, nextChoice, playOn, sitDown } from '#test/support/card-table';

test('a deal fills the record unasked, a puzzle is explained, and the deal of the day is kept', async () => {
  const app = await launchApp();
  const open = (name) => app.page.getByRole('link', { name, exact: true }).first().click();
  await app.page.getByRole('button', { name: 'Just play' }).click();
  await sitDown(app.page, 'mediatore', 21);
  await playOn(app.page, () =>
    app.page.getByRole('button', { name: 'Review the play' }).isVisible(),
  );

  await open('Play');
  await open('Your record');
  await app.page.getByText('in one deal').waitFor();

  await open('Puzzles');
  await app.page.getByRole('region', { name: 'Tresette endings' }).getByText('Next puzzle').click();
  await (await nextChoice(app.page)).press('Enter');
  await app.page.getByText('Thirds given up, on average').waitFor();
  const clues = await app.page.locator('.notes figure').last().boundingBox();
  const costs = await app.page.locator('.notes table').boundingBox();
  const notes = await app.page.locator('aside .notes').boundingBox();
  expect(clues.y + clues.height).toBeLessThan(Math.min(costs.y, notes.y + notes.height));
  await open('Next puzzle');
  await app.page.getByRole('heading', { name: 'Puzzle 2' }).waitFor();

  await open('Play');
  await open('Deal of the day');
  await playOn(app.page, async () => (await cardsInHand(app.page)).length === 8);
  const hand = await cardsInHand(app.page);
  await open('Leave the table');
  await open('Deal of the day');
  await app.page.locator(FIRST_CHOICE).waitFor();
  expect(await cardsInHand(app.page)).toEqual(hand);
  await playOn(app.page, () => app.page.getByText('With the master in your seat').isVisible());
  expect(await app.page.getByRole('definition').count()).toBe(2);
});
