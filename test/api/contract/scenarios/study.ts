// The stock is made again when the master changes, so of its keys only the type is pinned.
import { loosening } from '../recorder';

export default async function study(program) {
  const player = { personId: null };
  await program.send('play.sitDown', {
    rules: { game: 'truco' },
    seats: [{}, { bot: 'beginner' }],
  });
  await program.send('study.players');
  for (const name of ['reviewDeals', 'report', 'ownPuzzles']) {
    await program.send(`study.${name}`, player);
  }

  const puzzle = { stock: 1 };
  await program.send('study.stock', undefined, { promised: loosening('key') });
  const { scene } = await program.send('study.puzzle', puzzle);
  await program.send('study.answer', { puzzle, move: scene.offers[0].text });

  const { date, moves } = await program.send('study.today');
  await program.send('study.playDay', { date, moves });
}
