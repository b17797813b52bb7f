import type { Guide } from '../guide';

const TEAMS = ['Bocciofila', 'Alpini', 'Dopolavoro', 'Bar Sport'];

/** Two divisions of squads, their next season, and a cup of their best. */
export async function tourEntrants(guide: Guide) {
  const { app, page, t } = guide;
  const first = await drawDivision(guide, 'Serie A 2026', TEAMS, 0);
  const second = await drawDivision(guide, 'Serie B 2026', ['Pro Loco', 'Oratorio'], 12);
  const home = `/tournament/${first.tournamentId}`;
  const moreFor = (name: string) =>
    page.getByRole('button', { name: t('tournament.moreFor', { name }), exact: true });
  const leave = async (name: string, landmark: string) => {
    await guide.show(name, `[role=dialog] ${landmark}`);
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  };

  await guide.visit('squads', `${home}/entrants`, 'table');
  for (const dialog of ['roster', 'details']) {
    await moreFor('Alpini').click();
    await guide.press(`entrants.${dialog}.open`, 'menuitem');
    await leave(`entry-${dialog}`, 'input');
  }

  const decider = await playAll(guide, first);
  await playAll(guide, second);
  await guide.visit('line-ups-lacking', home, 'table');
  await guide.dialog('line-ups', 'entrants.notes.nameThem', undefined, 'input');
  for (const ref of [second, first]) await app.send('tournaments.finish', ref);
  await guide.press('entrants.divisions.open');
  await guide.press('entrants.divisions.add');
  await leave('next-divisions', 'strong');

  const cup = { tournamentId: await app.send('tournaments.create', { name: 'Coppa dei circoli' }) };
  await guide.go(`/tournament/new?id=${cup.tournamentId}`);
  await guide.press('tournament.setUp.otherWays');
  await guide.press('entrants.take.open', 'menuitem');
  for (const name of [/Serie A/, /Serie B/]) await page.getByRole('checkbox', { name }).check();
  await page.getByLabel(t('entrants.take.last'), { exact: true }).fill('2');
  await guide.show('take-entrants', '[role=dialog] li');
  await guide.press('entrants.take.action');
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await app.send('tournaments.reopen', first);
  const scores = decider.sides.map(({ name }) => (name === 'Alpini' ? '21' : '12'));
  await app.send('sheets.setFinalScore', { matchId: decider.id, game: 1, scores });
  await app.send('tournaments.finish', first);
  await page.getByText(t('entrants.notes.changed')).waitFor();
  await guide.show('qualifiers-changed');
  await guide.visit(
    'paper-entries',
    `/paper/tournament/${cup.tournamentId}?paper=entries`,
    'table',
  );

  await guide.go('/');
  for (const ref of [cup, first, second]) await app.send('tournaments.delete', ref);
}

export async function drawDivision({ app }: Guide, name: string, teams: string[], from: number) {
  const entryRules = { squadSize: 4, clubMatesApart: false, categories: ['Over 70'] };
  const ref = {
    tournamentId: await app.send('tournaments.create', {
      name,
      kind: 'league',
      entryRules,
      seeded: true,
    }),
  };
  const people = (await app.send('members.list')).slice(from).map(({ id }) => id);
  for (const [index, team] of teams.entries()) {
    await app.send('tournaments.enter', {
      ...ref,
      name: team,
      personIds: people.slice(3 * index, 3 * index + 3),
      homeClub: index % 2 ? 'Valdobbiadene' : 'Conegliano',
      categories: index === 1 ? ['Over 70'] : [],
    });
  }
  const format = { kind: 'round-robin', cycles: 1, groups: 1 } as const;
  await app.send('tournaments.choosePlan', { ...ref, plan: [{ format, qualifiers: null }] });
  await app.send('tournaments.draw', { ...ref, roundsDrawn: 0 });
  return ref;
}

/** Whoever entered first wins. It gives the match of the first two, which has no line-ups. */
async function playAll({ app }: Guide, ref) {
  const matches = (await app.send('tournaments.results', ref)).rounds.flatMap(
    (round) => round.matches,
  );
  const idsIn = ({ sides }) => sides.map(({ entrants }) => entrants[0].id);
  const total = (match) => idsIn(match)[0] + idsIn(match)[1];
  const [top] = matches.toSorted((a, b) => total(a) - total(b));
  for (const match of matches) {
    const matchId = match.id;
    const [home, away] = idsIn(match);
    await app.send('sheets.setFinalScore', {
      matchId,
      game: 1,
      scores: home < away ? ['21', '12'] : ['12', '21'],
    });
    const lineUps = (await app.send('entrants.lineUps', { matchId })).sides.map(
      ({ entrantId, roster }) => ({
        entrantId,
        personIds: roster.slice(0, 2).map(({ id }) => id),
      }),
    );
    if (match !== top) await app.send('entrants.setLineUps', { matchId, lineUps });
  }
  return top;
}
