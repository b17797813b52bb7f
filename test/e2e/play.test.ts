import path from 'node:path';
import { expect, test } from 'vitest';
import { tresetteRules } from '#engine/games/tresette/rules';
import { formatThirds } from '#engine/thirds';
import { launchApp } from '#test/support/app';
import { cardsInHand, FIRST_CHOICE, nextChoice, playOn, sitDown } from '#test/support/card-table';
import { circolo } from '#test/support/cli';

async function justPlay() {
  const app = await launchApp();
  await app.page.getByRole('button', { name: 'Just play' }).click();
  return app;
}

/** Exports the game that has just ended, and holds the referee's verdict against the screen. */
async function expectRefereeToAgree(app, format = formatThirds) {
  const { page } = app;
  const file = path.join(app.home, 'match.json');
  await page.getByText(/^Winner: /).waitFor();
  const shown = await page.locator('tfoot strong').allTextContents();

  await app.answerDialogsWith(file);
  await page.getByRole('link', { name: 'Replay' }).click();
  await page.getByRole('button', { name: 'Export the match record' }).click();
  await page.getByText('The record was saved').waitFor();
  const verdict = JSON.parse((await circolo('referee', file)).out);
  expect(verdict.winner).not.toBeNull();
  expect(verdict.total.map(format)).toEqual(shown);
  await app.goTo('/play');
}

test('whole matches against bots, from the keyboard, agree with the referee', async () => {
  const app = await justPlay();
  const { page } = app;
  await page.getByRole('button', { name: 'Deal the cards' }).click();
  await expect.poll(() => cardsInHand(page)).toHaveLength(10);
  await app.goTo('/play');

  for (const game of ['partnership', 'two-player', 'terziglio']) {
    await sitDown(page, game, 4);
    await playOn(page);
    await expectRefereeToAgree(app);
  }
  await sitDown(page, 'truco', 15);
  await playOn(page);
  await expectRefereeToAgree(app, String);

  await page.getByRole('button', { name: 'Open a match record' }).click();
  await page.getByText('The cards as dealt').waitFor();
  await page.keyboard.press('ArrowRight');
  await page.getByText(/^Move 1 of \d+$/).waitFor();
});

test('a journey meets the same cards and bots each time, restarted or not', async () => {
  async function afterThreeTricks(app) {
    await sitDown(app.page, 'mediatore', 21);
    await playOn(app.page, async () => (await cardsInHand(app.page)).length === 7);
    return (await app.send('play.open', { matchId: 1 })).scene;
  }
  const first = await afterThreeTricks(await justPlay());

  const app = await launchApp();
  await app.killAndRestart();
  await app.page.getByRole('button', { name: 'Just play' }).click();
  expect(await afterThreeTricks(app)).toEqual(first);
});

test('a signal and a called card are seen by the whole table', async () => {
  const app = await justPlay();
  const { page } = app;
  const isShown = (name) => () => page.getByRole('button', { name, exact: true }).isVisible();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await sitDown(page, 'partnership', 101, ['', '', '', '']);
  await playOn(page, isShown('Knock'));
  await press('ArrowUp', 'ArrowRight', 'Enter', 'ArrowDown', 'Enter');
  await page.getByRole('list', { name: 'Trick' }).getByText('Slide').waitFor();

  await app.goTo('/play');
  await sitDown(page, 'chiamata', 5, ['', '', '', '', '']);
  await playOn(page, isShown('Pass'));
  await page.getByRole('button', { name: '32 thirds' }).click();
  await page
    .getByRole('region', { name: 'Call a card' })
    .getByRole('img', { name: '3 of cups' })
    .click();
  await page.getByText('I call: 3 of cups').waitFor();
});

test('a game says why a card is refused, takes back, and resumes after a crash', async () => {
  const app = await justPlay();
  await sitDown(app.page, 'mediatore', 4);
  const hand = () => app.page.getByRole('list', { name: 'Your cards' });

  await nextChoice(app.page);
  const dealt = await cardsInHand(app.page);
  await hand().getByRole('button', { disabled: false }).first().click();
  await expect.poll(() => cardsInHand(app.page)).toHaveLength(9);
  await app.page.getByRole('button', { name: 'Take back' }).click();
  await expect.poll(() => cardsInHand(app.page)).toEqual(dealt);

  const forbidden = () => hand().getByRole('button', { disabled: true });
  const mustFollow = async () => (await forbidden().count()) > 0;
  await playOn(app.page, mustFollow);
  // A whole game can go by with every card allowed.
  while (!(await mustFollow())) {
    await app.page.getByRole('button', { name: 'Play again' }).click();
    await expect.poll(() => cardsInHand(app.page)).toHaveLength(10);
    await playOn(app.page, mustFollow);
  }
  await forbidden().first().click({ force: true });
  await app.page.getByText(/^You must follow \w+\./).waitFor();

  const onTable = async () => ({
    hand: await cardsInHand(app.page),
    trick: await app.page.getByRole('list', { name: 'Trick' }).ariaSnapshot(),
  });
  const before = await onTable();
  await app.killAndRestart();
  await app.page.getByRole('link', { name: 'Carry on' }).click();
  await nextChoice(app.page);
  expect(await onTable()).toEqual(before);

  await playOn(app.page);
  await app.page.getByRole('button', { name: 'Play again' }).click();
  await expect.poll(() => cardsInHand(app.page)).toHaveLength(10);
  await app.page.goBack();
  await expectRefereeToAgree(app);
});

test('a tournament match played at the laptop fills in its sheet and the standings', async () => {
  const app = await launchApp();
  const { page } = app;
  await app.createClub();
  const rules = tresetteRules({ variant: 'two-player', target: 4 });
  const tournamentId = await app.send('tournaments.create', { name: 'Duel', rules });
  for (const name of ['Ada', 'Bice']) {
    const personId = await app.send('members.add', { name });
    await app.send('tournaments.enter', { tournamentId, personIds: [personId] });
  }
  const plan = [{ format: { kind: 'knockout', thirdPlace: false }, qualifiers: null }];
  await app.send('tournaments.choosePlan', { tournamentId, plan });
  await app.send('tournaments.draw', { tournamentId, roundsDrawn: 0 });

  await app.goTo(`/tournament/${tournamentId}`);
  await page.getByRole('link', { name: /Sheet/ }).click();
  await page.getByRole('link', { name: 'Play at the computer' }).click();
  await playOn(page);
  const winner = (await page.getByText(/^Winner: /).innerText()).replace('Winner: ', '');
  const totals = await page.locator('tfoot strong').allTextContents();

  await page.getByRole('link', { name: 'Back to the tournament' }).click();
  await page.getByRole('link', { name: /Sheet/ }).click();
  await page.getByRole('heading', { name: `Won by ${winner}` }).waitFor();
  expect(await page.locator('tfoot strong').allInnerTexts()).toEqual(totals);
  const { rows } = await app.send('tournaments.standings', { tournamentId });
  expect(rows[0]).toMatchObject({ name: winner, won: 1, points: 2 });
});

test('the whole table is in sight on a laptop at 200%, in German', async () => {
  const app = await launchApp({ choices: { language: 'de', textSize: 200 } });
  const laptop = await app.electron.browserWindow(app.page);
  await laptop.evaluate((window) => {
    window.unmaximize();
    window.setContentSize(1366, 700);
  });
  await app.send('club.openExample');
  await app.page.getByRole('link', { name: 'Spielen', exact: true }).click();
  await app.page.getByRole('button', { name: 'Karten geben' }).click();
  await app.page.locator(FIRST_CHOICE).first().waitFor();

  const fit = await app.page.locator('.felt').evaluate((felt) => ({
    width: innerWidth,
    isWhole: felt.getBoundingClientRect().bottom + felt.closest('main').scrollTop <= innerHeight,
  }));
  expect(fit).toEqual({ width: 683, isWhole: true });
});
