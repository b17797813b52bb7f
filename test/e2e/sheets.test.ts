import { expect, it } from 'vitest';
import { launchApp, type App } from '#test/support/app';

/** A sheet as a user works it: by what it shows, and mostly from the keyboard. */
function scorer(app: App) {
  const button = (name) => app.page.getByRole('button', { name, exact: true });
  const heading = (name) => app.page.getByRole('heading', { name, exact: true }).waitFor();
  const type = (text) => app.page.keyboard.type(text);
  const shows = (locator, text) => expect.poll(() => locator().allInnerTexts()).toEqual(text);

  return {
    button,
    heading,
    type,
    field: (label) => app.page.getByRole('textbox', { name: label, exact: true }),
    choose: (label, option) =>
      app.page.getByLabel(label, { exact: true }).selectOption({ label: option }),
    totals: (...totals) => shows(() => app.page.locator('tfoot strong'), totals),
    refuses: (text) => shows(() => app.page.getByRole('alert'), [expect.stringContaining(text)]),
    async write(text, next) {
      await type(`${text}\n`);
      await heading(next);
    },
    async start(game, seats, fill = async () => {}) {
      await app.goTo('/friendly');
      if (game !== 'Tresette in pairs') await this.choose('Game', game);
      const pickers = app.page.getByRole('combobox', { name: /^Player/ });
      await expect.poll(() => pickers.count()).toBe(seats);
      await fill();
      await button('Start the sheet').click();
      await heading(game === 'Truco' ? 'Hand 1' : 'Deal 1');
    },
  };
}

it('keeps a friendly in thirds, through bad input, corrections and a crash', async () => {
  const app = await launchApp();
  const sheet = scorer(app);
  await app.createClub();
  await app.send('members.add', { name: 'Anna' });
  await app.send('members.add', { name: 'Bruno' });

  await sheet.start('Tresette in pairs', 4, async () => {
    await app.page.getByRole('combobox', { name: 'Player 1' }).click();
    await app.page.getByRole('option', { name: 'Anna' }).click();
    await app.page.getByRole('combobox', { name: 'Player 2' }).fill('Carla');
    await app.page.getByRole('combobox', { name: 'Player 3' }).fill('anna');
    const namesake = await app.send('members.add', { name: 'Anna' });
    await app.page.keyboard.press('Tab');
    await sheet.button('Start the sheet').click();
    await sheet.refuses('Several people are called anna');
    await app.send('members.delete', { personId: namesake });
    await app.page.getByRole('combobox', { name: 'Player 3' }).fill('bruno');
    await app.page.keyboard.press('Tab');
  });
  const people = await app.send('members.list');
  expect(people.map(({ status }) => status)).toEqual(['member', 'member', 'guest']);

  await sheet.type('35\n');
  await sheet.refuses('the deal has only 34');
  await sheet.type('-2\n');
  await sheet.refuses('cannot be negative');
  await sheet.type('20');
  await expect.poll(() => sheet.field('Carla').inputValue()).toBe('14');
  await sheet.write('', 'Deal 2');
  await sheet.totals('6⅔', '4⅔');

  const threeAces = app.page.getByRole('button', { name: 'Three aces' });
  await threeAces.first().dblclick({ delay: 150 });
  await sheet.totals('9⅔', '4⅔');
  await threeAces.last().click();
  await sheet.refuses('Another side has declared that');
  await sheet.write('5 1/3', 'Deal 3');
  await sheet.totals('15', '10⅔');
  expect(await app.page.locator('tfoot td').first().innerText()).toMatch(/45 thirds\s+6 to go/);
  await expect
    .poll(() => app.page.getByLabel('Dealer').locator(':checked').innerText())
    .toBe('Bruno');

  await sheet.button('Count the cards').click();
  await app.page.getByLabel('Aces', { exact: true }).fill('3');
  await app.page.getByLabel('Figures').fill('7');
  await app.page.getByLabel('Tricks').fill('6');
  await sheet.button('Use this count').click();
  await expect.poll(() => sheet.field('Anna / Bruno').inputValue()).toBe('22');
  await sheet.button('Write it down').click();
  await sheet.heading('Won by Anna / Bruno');
  await sheet.button('Play again').and(app.page.locator(':focus')).waitFor();

  await app.page.keyboard.press('Control+z');
  await sheet.heading('Deal 3');
  await sheet.button('Correct row 1').click();
  await sheet.heading('Correct: Deal 1');
  await sheet.write('8', 'Deal 3');
  await sheet.totals('11', '14⅔');

  await app.killAndRestart();
  await app.page.getByRole('link', { name: 'Anna / Bruno – Carla' }).click();
  await sheet.totals('11', '14⅔');
  await sheet.button('Correct row 2').click();
  await sheet.button('Remove it').click();
  await sheet.totals('2⅔', '8⅔');

  await sheet.button('Final score').click();
  await sheet.type('18\n12\n');
  await sheet.refuses('Nobody has reached 21');
  await sheet.button('Save as stopped by the clock').click();
  await sheet.heading('Won by Anna / Bruno');
  await sheet.totals('18', '12');
});

it('keeps a sheet for each other game, and for a match with its bella', async () => {
  const app = await launchApp();
  const sheet = scorer(app);
  await app.createClub();

  await sheet.start('Tresette for two', 2);
  await sheet.write('30', 'Deal 2');
  await sheet.totals('10', '4⅔');

  await sheet.start('Terziglio', 3);
  await sheet.type('12\n\n\n');
  await sheet.refuses('at least two players');
  await sheet.type('13');
  await app.page.getByLabel('An ace').check();
  await expect.poll(() => sheet.field('Player 3').inputValue()).toBe('9');
  await sheet.write('', 'Deal 2');
  await sheet.totals('4', '4⅓', '3');

  await sheet.start('Chiamata', 5);
  await sheet.button('All passed').click();
  await sheet.heading('Deal 2');
  await sheet.choose('Caller', 'Player 2');
  await sheet.choose('Partner', 'Player 5');
  await sheet.field('Bid, in thirds').focus();
  await sheet.write('20\n19', 'Deal 3');
  await sheet.totals('1', '−2', '1', '1', '−1');

  await sheet.start('Truco', 4, async () => {
    await app.page.getByRole('radio', { name: '3' }).check();
    await app.page.getByLabel('Points to win').fill('18');
  });
  await sheet.write('7\n\n\n3', 'Hand 2');
  await sheet.button('+1 for Us').click({ clickCount: 3 });
  await sheet.button('−1 for Them').click();
  await sheet.totals('10', '2');
  await app.page.getByRole('img', { name: '10 strokes' }).getByText('buenas').waitFor();
  await sheet.field('Envido: Us').fill('8');
  await sheet.button('Write it down').click();
  await sheet.heading('Won by Us');

  await sheet.start('Tresette in pairs', 4, async () => {
    await sheet.choose('Scoring', 'Classic');
    await sheet.choose('Match length', 'Best of three');
    await app.page.getByLabel('Points in the bella').fill('15');
  });
  await sheet.write('6', 'Deal 2');
  await sheet.button('Other').click();
  await sheet.button('Against Them').click();
  await sheet.totals('17', '5');
  await sheet.button('Other').click();
  await sheet.button('The claim is wrong').click();
  await app.page.getByText('Game 1 · Won by Them').waitFor();

  await sheet.button('Final score').click();
  await sheet.type('23-10\n');
  await app.page.getByRole('radio', { name: 'Bella' }).waitFor();
  expect(await app.page.locator('tfoot td').first().innerText()).toContain('15 to go');
  await app.page.getByText('Say only who won').click();
  await sheet.button('Won by Us').click();
  await sheet.heading('Won by Us');
  await app.page.getByRole('status').getByText('Games: 2–1').waitFor();
});
