export const tresette = (variant, more = {}) => ({ game: 'tresette', variant, ...more });
export const TRUCO = { game: 'truco' };

/** A tournament of the first people, not yet drawn. Gives the input that names it. */
export async function enterAll(program, people, { entrants, plan, size = 2, ...settings }) {
  const tournamentId = await program.send('tournaments.create', { entrantSize: size, ...settings });
  for (let index = 0; index < entrants; index++) {
    const personIds = people.slice(index * size, (index + 1) * size);
    await program.send('tournaments.enter', { tournamentId, personIds });
  }
  if (plan) await program.send('tournaments.choosePlan', { tournamentId, plan });
  return { tournamentId };
}

/** Types a slip for each match, and draws each round, until there is nothing left to play. */
export async function playOut(program, ref, goal = 21) {
  for (;;) {
    const { next, roundsDrawn, openMatches } = await program.sample(
      'tournaments.overview',
      ref,
      (overview) => [overview.schedule, overview.next.kind],
    );
    if (openMatches === 0 && next.kind === 'finish') return;
    if (openMatches === 0) await program.confirm('tournaments.draw', { ...ref, roundsDrawn });

    const round = await program.sample('tournaments.round', ref, (view) => [ref, view.inBracket]);
    const open = round.matches.filter(({ status }) => status === 'scheduled');
    for (const { id, sides } of [...round.atTables, ...open]) {
      const scores = sides.map((_, side) => (side === id % sides.length ? goal : (id + side) % 14));
      await program.send('sheets.setFinalScore', {
        matchId: id,
        game: 1,
        scores: scores.map(String),
      });
    }
  }
}
