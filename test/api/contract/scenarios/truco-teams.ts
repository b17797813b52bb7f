const at = ({ matchId, step }) => ({ matchId, step });

export default async function trucoTeams(program) {
  const rules = { game: 'truco', target: 15 };
  await program.send('play.seatings', rules);
  const matchId = await program.send('play.sitDown', { rules, seats: [{}, {}, {}, {}] });
  const dealt = await program.send('play.deal', at(await program.send('play.open', { matchId })));
  await program.send('play.look', { ...at(dealt), seat: dealt.mayLook[0] });
  await program.send('play.sign', { matchId, game: 1, deal: 1, move: 'sign tres' });
  await program.send('play.look', at(dealt));
  const called = await program.send('play.move', { ...at(dealt), move: 'truco' });
  await program.send('play.look', at(called));
  await program.send('play.opinions', at(called));
}
