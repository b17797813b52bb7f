import { expect, it } from 'vitest';
import { launchApp } from '#test/support/app';
import { Organiser } from '#test/support/organiser';
import { layoutOf } from '#test/support/plans';

it('builds three stages, lays a bracket out by hand, and excuses a pair from a round', async () => {
  const app = await launchApp();
  await app.createClub();
  const desk = new Organiser(app);
  const tournamentId = await app.send('tournaments.create', { name: 'Cup' });
  for (const name of 'ABCDEFGH')
    await app.send('tournaments.enter', { tournamentId, name, personIds: [] });
  await app.goTo(`/tournament/new?id=${tournamentId}`);

  await desk.field('Format').selectOption('Swiss, then knockout');
  await desk.fill('Rounds', '2');
  await desk.fill('Qualify in all', '6');
  await desk.sees('then knockout for 6');
  await desk.field('Format').selectOption('Stages of your own…');
  await desk.button('Add a stage').click();
  await desk.sees('then knockout for 6, down to 3, then round robin');
  await desk.field('Lay the bracket out by hand').check();
  await desk.field('Match 1, side 2').selectOption('No. 2 in the table');
  await desk.sees('fills two slots of the bracket');
  await desk.button('Put the bracket right').click();
  await desk.sees('down to 3, then round robin');
  const { plan } = await app.send('tournaments.overview', { tournamentId });
  expect(plan[1].format.layout).toEqual(layoutOf('A1 A2 A6 A5 A3 A4'));

  await desk.menu('More for C', 'Bye or excused round…');
  await desk.submit('Record');
  await desk.sees('Round 1: Excused');
  await desk.button('Start the tournament').click();
  await desk.sees('Excused: C');
});
