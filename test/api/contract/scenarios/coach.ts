// What the master plays and how it weighs a move may change, so of those only the type is pinned.
import { loosening } from '../recorder';

const at = ({ matchId, step }) => ({ matchId, step });

export default async function coach(program) {
  const quietly = { promised: () => undefined };
  const seats = [{ guest: 'Ada' }, { guest: 'Bice' }];
  const matchId = await program.send('play.sitDown', {
    rules: { game: 'truco', target: 15 },
    seats,
  });
  let table = await program.send('play.open', { matchId }, quietly);
  table = await program.send('play.deal', at(table), quietly);
  for (const move of ['falta-envido', 'quiero']) {
    table = await program.send('play.look', at(table), quietly);
    table = await program.send('play.move', { ...at(table), move }, quietly);
  }

  const game = { matchId, game: 1 };
  const reviewed = { source: game, deal: 1, seat: 0 };
  await program.send('advice.sameCards', reviewed, {
    promised: loosening('masters', 'lost', 'parting'),
  });
  await program.send(
    'advice.summary',
    { ...game, seat: 0 },
    { promised: loosening('cards', 'others', 'own') },
  );

  const begun = await program.send('advice.tryAgain', { ...reviewed, from: 0, moves: [] });
  const tried = { ...reviewed, seat: begun.due, from: 0, moves: [] };
  await program.send('advice.costs', tried, { promised: loosening('best', 'moves') });
  await program.send('advice.tryAgain', { ...tried, next: 'mazo' });
  await program.refused('advice.tryAgain', { ...tried, next: 'cheat' });
  await program.send('advice.cancel', { task: 'costs' });
}
