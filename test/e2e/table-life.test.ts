import { expect, test } from 'vitest';
import { launchApp } from '#test/support/app';
import { cardsInHand, faultsOfLayout, nextChoice, playOn, sitDown } from '#test/support/card-table';
import { Guide } from '#test/support/guide';
import { layoutFaults } from '#test/support/room';
import { playUntil } from '#test/support/tour';

test('typed names are kept, a double Enter shows no hand, and forced cards end a game aloud', async () => {
  const app = await launchApp();
  const { page } = app;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const pressTwice = async () => {
    await nextChoice(page);
    // Both are timed by the page, which a busy machine cannot stretch.
    return page.evaluate(async () => {
      const pressed = document.activeElement as HTMLElement;
      pressed.click();
      while (pressed.isConnected) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve, 100));
      return document.activeElement?.localName;
    });
  };
  await page.getByRole('button', { name: 'Just play' }).click();

  await page.getByLabel('Name at seat 1').fill('Ada');
  expect(await page.getByText(/member|guest/i).count()).toBe(0);
  await sitDown(page, 'two-player', 21, ['Ada', 'Bice']);
  await page.getByText(/^(Ada|Bice), take the laptop/).waitFor();
  expect(await pressTwice()).toBe('body');
  expect(await cardsInHand(page)).toHaveLength(10);
  await playOn(page, () => page.getByText(/Your lead/).isVisible());
  expect(await pressTwice()).toBe('body');
  expect(await (await nextChoice(page)).textContent()).toContain('Show my cards');
  await page.getByRole('list', { name: 'Trick' }).getByText('Led').waitFor();
  await page.getByRole('list', { name: 'Trick' }).getByTitle('the winning card').waitFor();

  await page.evaluate(() => {
    window.heard = 0;
    AudioBufferSourceNode.prototype.start = () => void window.heard++;
  });
  await playOn(page, () => page.getByText(/Your turn/).isVisible());
  await page.keyboard.press('Enter');
  await nextChoice(page);
  expect(await page.evaluate(() => window.heard)).toBe(0);
  await button('Pace and sounds').click();
  await page.getByLabel('Quiet sounds').check();
  await page.getByLabel('when I have no choice').check();
  await button('Back to the table').click();

  await app.goTo('/play');
  await sitDown(page, 'mediatore', 1, ['ada']);
  const playable = page.locator('.card-row .playable');
  while (!(await button('Play again').isVisible())) {
    await page.evaluate(() => {
      const cards = document.querySelectorAll<HTMLElement>('.card-row .playable');
      if (cards.length > 1) cards[0].click();
    });
  }
  await page.getByText(/^Winner: (Ada|Pippo|Lilli|Nico)/).waitFor();
  expect(await page.evaluate(() => window.heard)).toBeGreaterThan(10);
  await button('See the last deal').click();
  await page.getByRole('region', { name: 'Deal 1' }).waitFor();

  // A forced card that is taken back stays in the hand, or nothing before it could be reached.
  await button('Take back').click();
  await nextChoice(page);
  expect(await playable.count()).toBe(1);

  expect((await app.send('members.list')).map(({ name }) => name)).toEqual(['Ada', 'Bice']);
  await app.goTo('/play');
  await page.getByText(/Computer: beginner · /).waitFor();
});

test('nothing covers a name or an open hand, at any size', async () => {
  const app = await launchApp();
  const { page } = app;
  await app.createClub();
  await app.send('members.add', { name: 'Assunta Caruso' });
  const window = await app.electron.browserWindow(page);
  const guide = await Guide.of(app, async (name) => {
    expect({ [name]: await faultsOfLayout(page) }).toEqual({ [name]: [] });
  });
  const isOver = ({ canReplay }) => canReplay;
  const pairs = await playUntil(guide, { game: 'tresette', variant: 'partnership' }, isOver);
  const six = await playUntil(guide, { game: 'truco', players: 6 }, isOver);

  async function resize(width, height, textSize) {
    await window.evaluate(
      (it, size) => (it.unmaximize(), it.setContentSize(...size)),
      [width, height],
    );
    await app.send('app.choose', { textSize });
    await page.waitForFunction((wide) => Math.abs(innerWidth - wide) < 2, (width * 100) / textSize);
  }

  await resize(1366, 700, 100);
  await guide.visit('count', `/play/match/${pairs}`, '.panel');
  for (const matchId of [six, pairs]) {
    await guide.visit('replay', `/play/replay/${matchId}/1`, '.open .fan');
    // Wide enough for a corner's figure to be 15 pixels high.
    const { width } = await page.locator('.open .fan > svg').first().boundingBox();
    expect(width).toBeGreaterThan(83);
    await page.keyboard.press('End');
    await guide.show('replayed count', '.panel');
  }

  const terziglio = { game: 'tresette', variant: 'terziglio', target: 3, declarations: false };
  const three = await playUntil(guide, terziglio, ({ due }) => due.kind === 'nothing');
  await guide.visit('ending for three', `/play/match/${three}`, '.ending');
  expect(await page.locator('.score').innerText()).toMatch(/Pippo\W+\d/);
  await guide.visit('replay for three', `/play/replay/${three}/1`, '.notes [aria-label*=" of "]');

  await guide.go('/lesson/truco-teams');
  while (!(await page.locator('.felt .panel').isVisible())) {
    await page.evaluate(() => document.querySelector<HTMLElement>('.suggested, .onward')?.click());
  }
  await guide.show('lesson for four', '.panel');

  await resize(1366, 700, 200);
  await guide.visit('count in large text', `/play/match/${pairs}`, '.panel');
  expect(await layoutFaults(page, false)).toEqual([]);
  const nameHeight = async () => (await page.locator('.plate strong').first().boundingBox()).height;
  await resize(1366, 700, 100);
  const onLaptop = await nameHeight();
  await resize(1900, 1000, 100);
  await guide.show('count on a large screen', '.panel');
  expect((await nameHeight()) / onLaptop).toBeGreaterThan(1.25);
});
