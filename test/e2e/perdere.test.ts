import path from 'node:path';
import { expect, test } from 'vitest';
import { launchApp } from '#test/support/app';
import { cardsInHand, playOn, sitDown } from '#test/support/card-table';
import { circolo } from '#test/support/cli';

test('a whole game a perdere, through a restart, fills its sheet as the referee counts it', async () => {
  const app = await launchApp();
  await app.page.getByRole('button', { name: 'Just play' }).click();
  await sitDown(app.page, 'perdere', 7);
  await playOn(app.page, async () => (await cardsInHand(app.page)).length === 6);
  const hand = await cardsInHand(app.page);

  await app.killAndRestart();
  const { page } = app;
  await app.send('club.openPractice');
  await app.goTo('/play/match/1');
  await expect.poll(() => cardsInHand(page)).toEqual(hand);
  await playOn(page);
  await page.getByText(/^Winner: /).waitFor();
  const shown = (await page.locator('tfoot strong').allTextContents()).map(Number);

  const file = path.join(app.home, 'match.json');
  await app.answerDialogsWith(file);
  await page.getByRole('link', { name: 'Replay' }).click();
  await page.getByRole('button', { name: 'Export the match record' }).click();
  await page.getByText('The record was saved').waitFor();
  const { total, winner } = JSON.parse((await circolo('referee', file)).out);
  expect(total.map((thirds) => thirds / 3)).toEqual(shown);
  expect(Math.max(...shown)).toBeGreaterThanOrEqual(7);
  expect(shown[winner]).toBe(Math.min(...shown));
});

test('house rules that are set once reach the sheet and the card table', async () => {
  const app = await launchApp();
  const { page } = app;
  await page.getByRole('button', { name: 'Just play' }).click();
  await page.getByRole('button', { name: 'Deal the cards' }).waitFor();
  await app.goTo('/settings');
  await page.getByRole('button', { name: 'House rules' }).click();
  await page.getByLabel('If both sides go out').selectOption({ label: 'The last trick wins' });
  await page.getByLabel('A side may claim the game').check();
  await page.getByRole('dialog').locator('[type=submit]').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await app.goTo('/play');
  await sitDown(page, 'partnership', 101);
  const claim = page.getByRole('button', { name: 'Claim the game' });
  await playOn(page, () => claim.isVisible());
  await claim.click();
  await page.getByText(/claimed the game, wrongly/).waitFor();

  const rules = { ...(await app.send('rules.usual', { kind: 'partnership' })), target: 5 };
  const sides = [{ players: [{}, {}] }, { players: [{}, {}] }];
  const matchId = await app.send('friendlies.create', {
    rules,
    length: { kind: 'one-game' },
    sides,
  });
  await app.goTo(`/sheet/${matchId}`);
  await page.getByRole('textbox').first().fill('19');
  await page.keyboard.press('Enter');
  await page.getByText('Say who took it.').waitFor();
  await page
    .getByRole('group', { name: 'Who took the last trick?' })
    .getByRole('radio')
    .last()
    .check({ force: true });
  await page.getByRole('textbox').first().press('Enter');
  await expect
    .poll(async () => (await app.send('sheets.view', { matchId })).games[0])
    .toMatchObject({ totals: [19, 15], winner: 1 });
});
