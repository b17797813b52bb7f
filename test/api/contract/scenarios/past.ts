const FILES = {
  rankings: 'Year;Place;Pair;Points\n1988;1;Ada Neri / Bice Russo;8\n;2;Ciro Calò / Dino Re;6,5',
  season: 'Name;9/1/1999;6/2/1999;Total\nAda Neri;10;6;16\nCiro Calò;6;;6',
  honours: 'Year;Title;Winners\n1950;Cup;Ada Neri / Ugo Verdi',
};

/** A night typed by its final order, a season of teams, and the three files of the past. */
export default async function past(program) {
  const people = await program.addMembers(4);
  const sides = [
    { place: 1, teamName: 'Faro', personIds: people.slice(0, 2), points: 7.5 },
    { place: 2, teamName: null, personIds: people.slice(2), points: null },
  ];
  const night = {
    tournamentId: null,
    name: 'Natale',
    date: '1987',
    game: 'tresette',
    fieldSize: 8,
  };
  const tournamentId = await program.send('past.saveFinalOrder', { ...night, sides });
  await program.refused('past.saveFinalOrder', { ...night, tournamentId, sides: [] });
  await program.send('past.retitle', { tournamentId, name: 'Pasqua', date: '1987-04-19' });
  await program.send('past.finalOrder', { tournamentId });
  await program.send('tournaments.standings', { tournamentId });

  const year = { firstDate: '1987-01-01', lastDate: '1987-12-31' };
  const proposal = await program.send('seasons.proposal');
  const seasonId = await program.send('seasons.create', {
    ...proposal,
    ...year,
    name: 'Teams',
    ranks: 'teams',
  });
  await program.send('seasons.close', { seasonId });
  await program.send('seasons.table', { seasonId });

  for (const [kind, bytes] of Object.entries(FILES)) {
    const sourceId = await program.send('exchange.readBytes', { kind, name: 'Old.csv', bytes });
    await program.send('exchange.import', { sourceId, choices: {} });
  }
  const written = { seasonId: seasonId + 1 };
  await program.send('seasons.retitle', {
    ...written,
    name: '1999',
    firstDate: '1999-01-01',
    lastDate: '1999-12-31',
  });
  await program.send('seasons.table', written);
  await program.send('seasons.honours');
}
