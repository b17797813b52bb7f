import { expect, it } from 'vitest';
import { launchApp } from '#test/support/app';
import { Organiser } from '#test/support/organiser';

it('offers a margin table that suits the game, and puts a gap in it right', async () => {
  const app = await launchApp();
  const desk = new Organiser(app);
  await app.createClub();
  await desk.button(/^Start a tournament/).click();
  await desk.open('Standings');
  await desk.field('Ranked first by').selectOption('Victory points');
  await desk.sees('20 or more: 20–0');

  await desk.button('Change the table…').click();
  await desk.fill('Row 3: Margin from', '5');
  await desk.button('Change', desk.dialog).click();
  await desk.refuses('A margin of 4 is in no row of the table. Start row 3 at 4.');
  await desk.button('Put it right').click();
  await expect.poll(() => desk.field('Row 3: Margin from').inputValue()).toBe('4');
  await desk.button('Remove row 2').click();
  await expect.poll(() => desk.field('Row 2: Up to').inputValue()).toBe('5');
  await desk.submit('Change');
  await desk.sees('2 to 5: 12–8');

  await desk.button('Change the table…').click();
  await desk.button('Use the usual Burraco table').click();
  await desk.submit('Change');
  await desk.button('Fit the table to the game').click();
  await desk.sees('2 to 3: 11–9');
});
