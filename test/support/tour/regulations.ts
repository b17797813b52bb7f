import type { Guide } from '../guide';

/** A match of different games, from its regulation to its slip. */
export async function tourRegulations(guide: Guide) {
  const { app, page, t } = guide;
  const tournamentId = await app.send('tournaments.create', { name: 'Coppa istriana' });
  const ref = { tournamentId };
  await app.send('regulations.choose', { ...ref, usual: 'istrian-cup' });
  const regulationId = await app.send('regulations.save', { ...ref, name: 'Coppa' });
  for (const name of ['Pola', 'Rovigno']) {
    await app.send('tournaments.enter', { ...ref, name, personIds: [] });
  }

  await guide.go(`/tournament/new?id=${tournamentId}`);
  await page.getByText(t('regulations.more')).click();
  await page.getByText(t('rules.lengths.list')).first().click();
  await page.getByRole('button', { name: t('rules.list.add') }).scrollIntoViewIfNeeded();
  await guide.show('set-up-games');
  await guide.dialog('regulations', 'regulations.open', undefined, '.kept');
  await guide.dialog('keep-regulation', 'regulations.save');
  await guide.visit('paper-regulation', `/paper/tournament/${tournamentId}?paper=regulation`, 'h3');

  await app.send('tournaments.draw', { ...ref, roundsDrawn: 0 });
  await guide.go(`/tournament/${tournamentId}`);
  await guide.dialog('slip-of-games', 'tournament.match.result');
  await guide.go('/');
  await app.send('tournaments.delete', ref);
  await app.send('regulations.delete', { regulationId });
}
