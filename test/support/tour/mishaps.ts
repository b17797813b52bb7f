import type { Guide } from '../guide';

/** A table's number that could mean two matches. */
export async function tourWhichMatch(guide: Guide) {
  const { app, page } = guide;
  const tournamentId = await app.send('tournaments.create', { name: 'One table', tableCount: 1 });
  const ref = { tournamentId };
  const people = (await app.send('members.list')).slice(0, 8);
  for (const { id } of people) {
    await app.send('tournaments.pick', { ...ref, personId: id, alone: false });
  }
  await app.send('tournaments.draw', { ...ref, roundsDrawn: 0 });
  await guide.go(`/tournament/${tournamentId}`);
  const tableNumber = page.getByLabel(guide.t('tournament.slips.label'));
  await tableNumber.waitFor();

  const [match] = (await app.send('tournaments.round', ref))!.atTables;
  await app.send('sheets.setFinalScore', { matchId: match!.id, game: 1, scores: ['21', '14'] });
  await page
    .locator(`a[href$="/sheet/${match!.id + 1}"]`)
    .first()
    .waitFor();
  await guide.go(`/tournament/${tournamentId}`);
  await tableNumber.fill('1');
  await tableNumber.press('Enter');
  await guide.show('which-match', '[role=dialog] button');
  await page.keyboard.press('Escape');
  await guide.go('/');
  await app.send('tournaments.delete', ref);
}
