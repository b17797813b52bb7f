import type { Guide } from '../guide';

const SEASON = `Coppia;9/10;6/11;Natale;14/1;Totale
Ada Neri / Bice Russo;10;7,5;20;3;37,5
Ciro Calò / Dino Re;6;10;;10;26`;
const RESULTS = 'round;side_a;score_a;score_b;side_b\n1;Ada Neri;21;10;Ciro Calò';

/** A night that is typed by its final order, a season of teams, and what came from files. */
export async function tourPast(guide: Guide) {
  const { app } = guide;
  const take = async (kind: 'season' | 'results', text: string, choices: object) => {
    const bytes = new TextEncoder().encode(text);
    const sourceId = await app.send('exchange.readBytes', { kind, name: 'Pasqua.csv', bytes });
    return app.send('exchange.import', { sourceId, choices: { kind, ...choices } });
  };
  await guide.visit('past-night', '/past/new');

  const people = (await app.send('members.list')).map(({ id }) => id);
  const sides = ['Il Faro', 'La Luna', null, 'I Tre Assi'].map((teamName, index) => ({
    place: index === 2 ? 2 : index + 1,
    teamName,
    personIds: people.slice(2 * index, 2 * index + 2),
    points: 12.5 - 2 * index,
  }));
  const night = {
    name: 'Torneo di Natale',
    date: '1987',
    game: 'tresette',
    fieldSize: 16,
  } as const;
  const tournamentId = await app.send('past.saveFinalOrder', {
    ...night,
    tournamentId: null,
    sides,
  });
  await guide.visit('past-night-corrected', `/past/${tournamentId}`, 'table');
  await guide.visit('final-order', `/tournament/${tournamentId}/standings`, 'table');
  await guide.visit(
    'paper-final-order',
    `/paper/tournament/${tournamentId}?paper=standings`,
    'table',
  );

  const seasonId = await app.send('seasons.create', {
    ...(await app.send('seasons.proposal')),
    name: 'Squadre 1987',
    firstDate: '1987-01-01',
    lastDate: '1987-12-31',
    game: 'tresette',
    ranks: 'teams',
  });
  await guide.visit('season-of-teams', `/standings/season/${seasonId}`, 'table');
  await guide.visit('paper-season-of-teams', `/paper/season/${seasonId}`, 'table');

  await take('season', SEASON, { season: 'Coppie 1998/99' });
  const written = (await app.send('seasons.list')).find(({ asWritten }) => asWritten)!;
  await guide.visit('imported-season', `/standings/season/${written.id}`, 'table');
  await guide.dialog('imported-season-name', 'seasons.menu.label', 'seasons.menu.retitle');

  await guide.visit('archive-season', '/archive?text=1998', 'a[href*=season]');

  const [imported] = (await take('results', RESULTS, {})).tournamentIds;
  await guide.go(`/tournament/${imported}/standings`);
  await guide.dialog('imported-name', 'tournament.menu.label', 'past.retitle');

  await guide.go('/');
  for (let step = 0; step < 4; step++) await app.send('history.undo');
}
