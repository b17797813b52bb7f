import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { launchApp } from '#test/support/app';
import { cardsInHand, nextChoice, playOn } from '#test/support/card-table';
import { circolo } from '#test/support/cli';

async function sitDown(players, target, people, houseRule) {
  const app = await launchApp();
  const { page } = app;
  await page.getByRole('button', { name: 'Just play' }).click();
  await page.getByLabel('Game', { exact: true }).selectOption('truco');
  await page.getByLabel('At a table').selectOption({ label: `${players} players` });
  await page.getByRole('spinbutton').fill(`${target}`);
  if (houseRule) {
    await page.getByText('House rules').click();
    await page.getByLabel(houseRule).check();
  }
  for (let seat = 0; seat < players; seat++) {
    const label = people.includes(seat) ? 'A person' : 'Computer: beginner';
    await page
      .getByRole('combobox', { name: /^Seat \d/ })
      .nth(seat)
      .selectOption({ label });
  }
  await page.getByRole('button', { name: 'Deal the cards' }).click();
  return app;
}

/** Plays to the end, holds the referee's verdict against the screen, and gives the record. */
async function finish(app, matchId = 1) {
  const { page } = app;
  const file = path.join(app.home, 'match.json');
  await playOn(page);
  await page.getByText(/^Winner: /).waitFor();
  const shown = await page.locator('tfoot strong').allTextContents();
  await app.answerDialogsWith(file);
  await app.send('records.export', { matchId, game: 1 });
  expect(JSON.parse((await circolo('referee', file)).out).total.map(String)).toEqual(shown);
  return JSON.parse(fs.readFileSync(file, 'utf8'));
}

test('two people and two bots play Truco for four with flor, and a sign reaches only its side', async () => {
  const app = await sitDown(4, 15, [0, 1], 'With flor');
  const { page } = app;
  const given = page.getByRole('list', { name: 'Signs given' });
  const sign = page
    .getByRole('button', { name: '7 of coins', exact: true })
    .and(page.locator('.wing *'));
  await playOn(page, () => sign.isVisible());
  await sign.click();
  await expect.poll(() => given.count()).toBe(2);

  await app.goTo('/play');
  await page.getByRole('link', { name: 'Carry on' }).click();
  await page.getByText(/take the laptop/).waitFor();
  expect([await cardsInHand(page), await given.count()]).toEqual([[], 0]);

  const { rules, deals } = await finish(app);
  const moves = deals.flatMap((deal) => deal.moves);
  expect(rules).toMatchObject({ players: 4, flor: true, target: 15 });
  expect(moves).toContainEqual(expect.stringMatching(/^[01] sign siete-de-oros$/));

  // About one deal in five holds a flor, so a short game may have none.
  const hasFlor = (dealt) =>
    dealt.some((deal) => deal.moves.some((move) => /^\d flor$/.test(move)));
  for (let matchId = 2, dealt = deals; !hasFlor(dealt); matchId++) {
    expect(matchId).toBeLessThan(6);
    await page.getByRole('button', { name: 'Play again' }).click();
    await page.getByText(/take the laptop/).waitFor();
    dealt = (await finish(app, matchId)).deals;
  }
});

test('Truco for six goes through a pica-pica and a restart', async () => {
  const app = await sitDown(6, 18, [0]);
  const note = () => app.page.getByText(/^Pica-pica: hand/);
  await playOn(app.page, () => note().isVisible());
  const before = [
    await note().textContent(),
    await app.page.locator('.felt .table').ariaSnapshot(),
  ];
  const seats = await app.page
    .locator('.seat .plate')
    .evaluateAll((plates) =>
      plates.map((plate) => plate.getBoundingClientRect().bottom <= innerHeight),
    );
  expect(seats).toEqual(Array(6).fill(true));

  await app.killAndRestart();
  await app.page.getByRole('link', { name: 'Carry on' }).click();
  await nextChoice(app.page);
  expect([
    await note().textContent(),
    await app.page.locator('.felt .table').ariaSnapshot(),
  ]).toEqual(before);

  expect((await finish(app)).rules.players).toBe(6);
  await app.goTo('/sheet/1');
  await app.page
    .getByText(/pica-pica/)
    .first()
    .waitFor();
});
