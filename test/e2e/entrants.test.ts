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

it('sets up a league’s next season, and marks at the door who owes their dues', async () => {
  const app = await launchApp();
  await app.createClub();
  const desk = new Organiser(app);
  const ref = {
    tournamentId: await app.send('tournaments.create', { name: 'Serie A 2026', kind: 'league' }),
  };
  const ids = [];
  for (const name of ['Ada', 'Bice', 'Ciro', 'Dino'])
    ids.push(await app.send('members.add', { name }));
  for (const personIds of [ids.slice(0, 2), ids.slice(2)])
    await app.send('tournaments.enter', { ...ref, personIds });
  const year = new Date().getFullYear();
  for (const personId of ids.slice(1))
    await app.send('members.setDues', { personId, year, isPaid: true });
  await app.send('tournaments.draw', { ...ref, roundsDrawn: 0 });
  const [{ id: matchId }] = (await app.send('tournaments.round', ref))!.matches;
  await app.send('sheets.setFinalScore', { matchId, game: 1, scores: ['21', '9'] });
  await app.send('tournaments.finish', ref);

  await app.goTo(`/tournament/${ref.tournamentId}`);
  await desk.button('Next season…').click();
  await desk.submit('Set them up');
  await app.page.getByRole('link', { name: /: Serie A 2027$/ }).click();
  await desk.sees('Place 2 in Serie A 2026');

  await desk.button('Dues not paid: Ada').click();
  await desk.submit('Paid');
  expect(await app.send('members.unpaid', { year })).toEqual([]);
});
