import { expect, it } from 'vitest';
import { launchApp } from '#test/support/app';
import { BURRACO_ORDER, BURRACO_ROUNDS } from '#test/support/burraco-evening';
import { Organiser } from '#test/support/organiser';

it('runs three rounds of Mitchell and two of Danish on victory points', async () => {
  const app = await launchApp();
  await app.createClub();
  const desk = new Organiser(app);
  await desk.button(/^Start a tournament/).click();
  await app.page.locator('summary', { hasText: /^More/ }).click();
  await desk.button('Choose').click();
  await desk.button(/^Burraco evening/).click();
  await desk.closed();
  await app.page.waitForURL(/id=/);
  await app.send('tournaments.change', { ...desk.ref, seeded: true });
  for (const name of 'ABCDEFGH')
    await app.send('tournaments.enter', { ...desk.ref, name, personIds: [] });

  await desk.fill('Mitchell: rounds', '4');
  await desk.sees('too few tables for 4 rounds');
  await desk.button('Use: Mitchell, 3 rounds, then Danish, 2 rounds').click();
  await desk.sees('The points are carried on');

  const steps = [
    ['Start the tournament', 'East–West move up one table'],
    ['Pair round 2', 'East–West skip a table'],
    ['Pair round 3', 'The last round of the Mitchell'],
    ['Next stage: Danish'],
    ['Pair round 5'],
  ];
  for (const [round, [button, movement]] of steps.entries()) {
    await desk.button(button).click();
    if (movement) await desk.sees(movement);
    for (const [at, { names, scores }] of BURRACO_ROUNDS[round].entries()) {
      await desk.card(`Table ${at + 1}: ${names.join(' – ')}`).waitFor();
      await desk.slip(at + 1, scores.join('\n'));
    }
  }
  await desk.button('Finish the tournament').click();

  await desk.sees('Won by A');
  const rows = app.page.locator('tbody tr');
  await expect.poll(() => rows.count()).toBe(8);
  for (const [at, line] of BURRACO_ORDER.entries()) {
    const [name, points] = line.split(' ');
    await desk.button(name, rows.nth(at)).waitFor();
    await rows.nth(at).getByRole('cell', { name: points, exact: true }).waitFor();
  }
});
