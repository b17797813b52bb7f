import type { Guide } from '../guide';
import { layoutOf } from '../plans';

const stage = (format, qualifiers = null, carried = false) => ({ format, qualifiers, carried });

/** The stage editor, a round off, a Mitchell's moves, and play-offs. */
export async function tourStages(guide: Guide) {
  const { app, page, t } = guide;
  const tournamentId = await app.send('tournaments.create', { name: 'Giochi della valle' });
  const ref = { tournamentId };
  const people = (await app.send('members.list')).slice(0, 16).map(({ id }) => id);
  for (let at = 0; at < people.length; at += 2) {
    await app.send('tournaments.enter', { ...ref, personIds: people.slice(at, at + 2) });
  }

  const groups = { kind: 'round-robin', cycles: 1, groups: 2 };
  const bracket = { kind: 'knockout', thirdPlace: true, layout: layoutOf('A1 B2 B1 A1') };
  await app.send('tournaments.choosePlan', { ...ref, plan: [stage(groups, 4), stage(bracket)] });
  await guide.go(`/tournament/new?id=${tournamentId}`);
  await page.getByRole('button', { name: t('formats.layout.mend') }).scrollIntoViewIfNeeded();
  await guide.show('stage-editor');

  const plan = [stage({ kind: 'mitchell', rounds: 2 }), stage({ kind: 'play-offs', size: 4 })];
  await app.send('tournaments.choosePlan', { ...ref, plan });
  await app.send('tournaments.draw', { ...ref, roundsDrawn: 0 });
  await guide.visit('mitchell', `/tournament/${tournamentId}`, '.move');
  await guide.go(`/tournament/${tournamentId}/entrants`);
  const [{ name }] = (await app.send('tournaments.entrants', ref)).entrants;
  await page.getByRole('button', { name: t('tournament.moreFor', { name }) }).click();
  await guide.press('formats.arrange.open', 'menuitem');
  await guide.show('round-off', '[role=dialog] select');
  await page.keyboard.press('Escape');

  for (const roundsDrawn of [1, 2]) {
    for (const { id } of (await app.send('tournaments.round', ref))!.atTables) {
      await app.send('sheets.setFinalScore', {
        matchId: id,
        game: 1,
        scores: ['21', `${id % 20}`],
      });
    }
    await app.send('tournaments.draw', { ...ref, roundsDrawn });
  }
  await guide.visit('play-offs', `/tournament/${tournamentId}/bracket`, '.bracket');
  await guide.go('/');
  await app.send('tournaments.delete', ref);
}
