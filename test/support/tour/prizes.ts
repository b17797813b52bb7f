import type { Guide } from '../guide';
import { amount, forNamed, forPlaces, share } from '../prizes';

/** Victory points, the fee and the prizes: from the set-up page to the podium. */
export async function tourPrizes(guide: Guide) {
  const { app, page, t } = guide;
  const { settings } = await app.send('tournaments.setUp', { tournamentId: null });
  const tournamentId = await app.send('tournaments.create', {
    name: 'Coppa del prosciutto',
    feeCents: 750,
    feePerHead: true,
    standingsRules: {
      ...settings.standingsRules,
      rankBy: 'victory-points',
      tiebreaks: ['difference', 'games'],
      margins: [
        { from: 0, to: 4, winner: 10, loser: 10 },
        { from: 5, to: 10, winner: 13, loser: 7 },
        { from: 11, to: null, winner: 16, loser: 4 },
      ],
    },
  });
  const ref = { tournamentId };
  const people = (await app.send('members.list')).slice(0, 12).map(({ id }) => id);
  for (let at = 0; at < people.length; at += 2) {
    const categories = at % 4 ? ['Over 70'] : [];
    const personIds = people.slice(at, at + 2);
    const entrantId = await app.send('tournaments.enter', { ...ref, personIds, categories });
    if (at > 0) await app.send('tournaments.markPaid', { entrantId, paid: true });
  }
  const plan = [{ format: { kind: 'danish', rounds: 2 }, qualifiers: null }] as const;
  await app.send('tournaments.choosePlan', { ...ref, plan });
  for (const prize of [
    { ...forPlaces([1], share(50)), words: '2 prosciutti' },
    forPlaces([2, 4], amount(1000)),
    forPlaces([1], 'Grappa', { category: 'Over 70' }),
    forNamed('Il più giovane', 'Carte nuove'),
  ]) {
    await app.send('prizes.save', { ...ref, prize });
  }

  await guide.go(`/tournament/new?id=${tournamentId}`);
  for (const key of ['ranking.setUp.first', 'prizes.setUp.add']) {
    await page.getByText(t(key), { exact: true }).evaluate((element) => {
      for (let at = element; at; at = at.parentElement) if (at.matches('details')) at.open = true;
      element.scrollIntoView({ block: 'center' });
    });
    await guide.show(`set-up-${key.split('.')[0]}`);
  }
  await guide.dialog('margin-table', 'ranking.margins.edit');
  await guide.dialog('new-prize', 'prizes.setUp.add');

  for (const roundsDrawn of [0, 1]) {
    await app.send('tournaments.draw', { ...ref, roundsDrawn });
    for (const [index, { id }] of (await app.send('tournaments.round', ref))!.atTables.entries()) {
      const scores = ['21', String(18 - 2 * index - 6 * roundsDrawn)];
      await app.send('sheets.setFinalScore', { matchId: id, game: 1, scores });
    }
  }
  await app.send('tournaments.finish', ref);
  await guide.visit('victory-points', `/tournament/${tournamentId}/standings`, 'table');
  await guide.visit('prizes', `/tournament/${tournamentId}/prizes`, 'table');
  for (const paper of ['prizes', 'cash']) {
    await guide.go('/');
    await guide.visit(
      `paper-${paper}`,
      `/paper/tournament/${tournamentId}?paper=${paper}`,
      'table',
    );
  }
  const hall = await guide.openHall(ref);
  await guide.show('hall-podium', '.podium', hall);
  await app.send('hall.close');
  await guide.go('/');
  await app.send('tournaments.delete', ref);
}
