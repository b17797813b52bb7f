import { expect, it } from 'vitest';
import { launchApp } from '#test/support/app';
import { Organiser } from '#test/support/organiser';

it('takes a best of three from its slip, and corrects it whole', async () => {
  const app = await launchApp();
  await app.createClub();
  const desk = new Organiser(app);
  const length = { kind: 'best-of-three', deciderTarget: null };
  const tournamentId = await app.send('tournaments.create', { name: 'Cup', length, seeded: true });
  for (const name of ['Rossi / Bianchi', 'Verdi / Neri', 'Gallo / Conti', 'De Luca / Mancini']) {
    await app.send('tournaments.enter', { tournamentId, name, personIds: [] });
  }
  const plan = [{ format: { kind: 'knockout', thirdPlace: true }, qualifiers: null }];
  await app.send('tournaments.choosePlan', { tournamentId, plan });
  await app.send('tournaments.draw', { tournamentId, roundsDrawn: 0 });
  await app.goTo(`/tournament/${tournamentId}`);
  const notice = (text) => app.page.getByText(text).waitFor();

  await desk.slip(1, '21 a 10\n22-17');
  await notice('Won by Rossi / Bianchi, against De Luca / Mancini · 21–10, 22–17');
  await desk.slip(2, '21-3\n4\n21\n21-5');
  await desk.slip(1, '21-3\n21-4');

  await desk.button('Previous round').click();
  const change = () =>
    desk.button('Change', desk.card('Rossi / Bianchi – De Luca / Mancini')).click();
  await change();
  await desk.typeScore('21-10\n17-22\n21-19\n');
  await notice('21–10, 17–22, 21–19');
  expect(await app.send('tournaments.overview', desk.ref)).toMatchObject({ openMatches: 1 });
  await app.page.keyboard.press('Control+z');
  await change();
  await desk.typeScore('');
  await expect.poll(() => desk.field('Game 2: Rossi / Bianchi').inputValue()).toBe('22');

  await desk.button('Swap the sides, and save').click();
  await desk.dialog.getByText('These later results will be thrown away').waitFor();
  await desk.submit('Throw them away');
  await notice('Won by De Luca / Mancini, against Rossi / Bianchi · 21–10, 22–17');
});
