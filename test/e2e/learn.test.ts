import { expect, it } from 'vitest';
import { launchApp, type App } from '#test/support/app';

function chooseInHelpMenu(app: App, label: string) {
  return app.electron.evaluate(({ Menu }, wanted) => {
    const { items } = Menu.getApplicationMenu()!.items.at(-1)!.submenu!;
    items.find((item) => item.label === wanted)!.click();
  }, label);
}

/** Does as the coach says with the Enter key alone, until the coach has said `words`. */
async function followCoach({ page }: App, words: string) {
  for (;;) {
    const waiting = await page.waitForFunction(() => {
      const isReady = document.activeElement?.matches('.suggested, .onward, .notice button');
      return isReady && document.querySelector('.coach .words')!.textContent;
    });
    const said = (await waiting.jsonValue()) as string;
    if (said.includes(words)) return;
    await page.keyboard.press('Enter');
  }
}

it('teaches both games with no club open, and then deals a real game', async () => {
  const app = await launchApp();
  const { page } = app;
  const coach = page.getByRole('region', { name: 'The coach' });
  const rank = page.getByRole('region', { name: 'Order of the cards' });

  await page.getByRole('button', { name: /Learn the games/ }).click();
  await page.getByRole('heading', { name: 'Two ways of counting' }).waitFor();
  await page.getByRole('link', { name: 'Guided deal of Mediatore' }).click();

  await followCoach(app, 'Play: 5 of swords');
  await page.getByRole('button', { name: '3 of coins' }).click({ force: true });
  await coach.getByText('you must play it').waitFor();
  await page.getByRole('button', { name: 'Ace of swords' }).click();
  await coach.getByText('Keep your better swords').waitFor();
  await followCoach(app, 'the sheet says 8⅓ to 3');
  await followCoach(app, 'Well played');

  await chooseInHelpMenu(app, 'Learn the games');
  await page.getByRole('link', { name: 'All lessons' }).click();
  await page.getByRole('button', { name: /^Declarations/ }).click();
  await followCoach(app, 'You hold three 3s');
  await page.getByRole('button', { name: 'Keep silent' }).click();
  await coach.getByText('No secret is worth three').waitFor();
  await followCoach(app, 'Look well');
  await page.getByRole('link', { name: 'Leave the lesson' }).click();

  await page.getByRole('button', { name: /^Guided hand of Truco\s*The order/ }).click();
  await followCoach(app, 'Say: Envido');
  await page.keyboard.press('r');
  await expect.poll(() => rank.getByRole('listitem').count()).toBe(14);
  await page.keyboard.press('Escape');
  await rank.waitFor({ state: 'detached' });
  await followCoach(app, 'that is 8 in all');
  await followCoach(app, 'Well played');
  expect(await app.send('app.state')).toMatchObject({ club: null, recentClubs: [] });

  await page.getByRole('button', { name: 'Play a real game' }).click();
  await page.getByRole('heading', { name: 'Running score' }).waitFor();
  expect(await app.send('play.recent')).toMatchObject([{ rules: { game: 'truco' } }]);
  await page.getByRole('button', { name: 'Order of the cards' }).click();
  await rank.waitFor();
});

it('lists every key of the menu, and says what it is, with no club open', async () => {
  const app = await launchApp();
  const { page } = app;

  await chooseInHelpMenu(app, 'Keyboard shortcuts');
  await page.getByRole('heading', { name: 'At the card table' }).waitFor();
  const inMenu = await app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()!
      .items.flatMap(({ submenu }) => submenu!.items)
      .filter(({ accelerator, visible }) => visible && accelerator?.match(/^(CmdOrCtrl\+|F1$)/))
      .map(({ label, accelerator }) => ({ label, accelerator: accelerator! })),
  );
  const listed = await page.getByRole('row').allTextContents();
  const modifier = process.platform === 'darwin' ? '⌘' : 'Ctrl';
  expect(inMenu.length).toBeGreaterThan(15);
  for (const { label, accelerator } of inMenu) {
    const keys = accelerator
      .replace('CmdOrCtrl', modifier)
      .replaceAll('+', ' + ')
      .replace('Plus', '+');
    expect(listed).toContainEqual(expect.stringContaining(label.replace('…', '') + keys));
  }

  await chooseInHelpMenu(app, 'About Circolo');
  await page
    .getByText(`Version ${await app.electron.evaluate(({ app }) => app.getVersion())}`)
    .waitFor();
  await page.waitForFunction(() => document.querySelector('img')!.naturalWidth > 0);
});
