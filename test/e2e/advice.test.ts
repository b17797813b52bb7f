import { expect, test } from 'vitest';
import { launchApp } from '#test/support/app';
import { cardsInHand, nextChoice, playOn, sitDown } from '#test/support/card-table';

test('a hint names a card in hand and says why, and the deal is then reviewed', async () => {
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
  await expect.poll(() => page.locator('.advice').count()).toBe(0);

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

  await dialog.getByRole('button', { name: 'Close' }).click();
  await page.getByRole('link', { name: 'Replay' }).click();
  await page.getByText('The cards as dealt').waitFor();
  await review.click();
  await dialog.getByLabel('Whose moves').selectOption({ index: 1 });
  await dialog.getByRole('heading', { name: 'With every hand face up' }).waitFor();
});
