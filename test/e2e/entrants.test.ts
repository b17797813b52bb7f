import { expect, it } from 'vitest';
import { launchApp } from '#test/support/app';
import { Organiser } from '#test/support/organiser';

it('names a squad’s line-up, and enters the same teams next time in two clicks', async () => {
  const app = await launchApp();
  await app.createClub();
  const desk = new Organiser(app);
  const { page } = app;
  const ids = {};
  for (const name of ['Ada', 'Bice', 'Ciro', 'Dino', 'Elsa'])
    ids[name] = await app.send('members.add', { name });
  const entryRules = { squadSize: 3, clubMatesApart: false, categories: [] };
  const tournamentId = await app.send('tournaments.create', { name: 'Friday', entryRules });
  await app.send('tournaments.enter', { tournamentId, personIds: [ids.Dino, ids.Elsa] });
  const format = { kind: 'round-robin', cycles: 1, groups: 1 } as const;
  await app.send('tournaments.choosePlan', { tournamentId, plan: [{ format, qualifiers: null }] });

  await app.goTo(`/tournament/new?id=${tournamentId}`);
  await desk.button('Enter a team').click();
  for (const name of ['Ada', 'Bice', 'Ciro']) await desk.pick(name);
  await desk.fill('Team name', 'Alpini');
  await desk.submit('Enter');
  await desk.button('Start the tournament').click();
  await desk.card('Alpini').waitFor();
  await desk.playUntil();

  await desk.button('Say who played').click();
  await page.getByRole('checkbox', { name: 'Ada' }).check();
  await desk.button('Change', desk.dialog).click();
  await desk.refuses('Choose the 2 who play for Alpini.');
  await page.getByRole('checkbox', { name: 'Ciro' }).check();
  await desk.submit('Change');
  await desk.sees('Ada / Ciro');
  const played = async (name) =>
    (await app.send('members.profile', { personId: ids[name] })).games.length;
  expect([await played('Ciro'), await played('Bice')]).toEqual([1, 0]);

  await app.goTo('/tournament/new');
  await desk.menu('Other ways', 'The same teams as in Friday');
  await desk.shows(page.locator('tbody strong'), expect.arrayContaining(['Alpini', 'Dino / Elsa']));
  await desk.sees('From Friday');
  await desk.sees('2 teams');
});
