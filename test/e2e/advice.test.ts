import { expect, test } from 'vitest';
import { launchApp } from '#test/support/app';
import { cardsInHand, nextChoice, playOn, sitDown } from '#test/support/card-table';

test('a hint names a card in hand and says why, and the deal is then reviewed and tried again', async () => {
  const { page } = await launchApp();
  await page.getByRole('button', { name: 'Just play' }).click();
  await sitDown(page, 'mediatore', 21);
  await nextChoice(page);

  await page.keyboard.press('h');
  const named = await page.locator('.advice strong').textContent();
  expect(await cardsInHand(page)).toContain(named);
  expect(await page.locator('.advice').textContent()).toMatch(/ \w+ \w+\.\s*$/);

  const review = page.getByRole('button', { name: 'Review the play' });
  await playOn(page, () => review.isVisible());
  await page.locator('.advice', { hasText: 'The same cards' }).waitFor();
  expect(await page.locator('.advice').count()).toBe(1);

  // Leaving at once cancels it, and the next one starts afresh.
  await review.click();
  await page.keyboard.press('Escape');
  await review.click();
  const dialog = page.getByRole('dialog', { name: 'Review of deal 1' });
  await dialog
    .getByText(/Better: |clear mistake|no choice/)
    .first()
    .waitFor();
  await dialog.getByText('Show that line of play').click();
  await expect.poll(() => dialog.getByRole('table').getByRole('img').count()).toBe(40);

  // Trying again begins where the ways part, with a cost on each card that may be played.
  await dialog.getByText('Here the ways part').waitFor();
  const tryAgain = page.getByRole('button', { name: 'Try again from here' }).first();
  await tryAgain.click();
  await page.getByText(/^Best: /).waitFor();
  const hand = await cardsInHand(page);
  expect(await page.locator('.playable .cost').count()).toBe(
    await page.locator('.playable').count(),
  );
  await page.keyboard.press('r');
  await page.locator('section.rank').waitFor();
  await page.keyboard.press('Escape');
  await page.locator('.playable').first().click();
  await page.getByRole('button', { name: 'Take back' }).click();
  await expect.poll(() => cardsInHand(page)).toEqual(hand);
  await page.getByRole('button', { name: 'Back', exact: true }).click();

  await dialog.getByRole('button', { name: 'Close' }).click();
  await page.getByRole('link', { name: 'Replay' }).click();
  await page.getByText('The cards as dealt').waitFor();
  await page.getByRole('button', { name: 'Next move' }).click({ clickCount: 3 });
  await tryAgain.click();
  await page.getByText(/^Best: /).waitFor();
  await page.getByRole('button', { name: 'Back', exact: true }).click();
  await page.getByText('Move 3 of 40').waitFor();
  await review.click();
  await dialog.getByLabel('Whose moves').selectOption({ index: 1 });
  await dialog.getByRole('heading', { name: 'With every hand face up' }).waitFor();
});
