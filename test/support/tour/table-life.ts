import type { Guide } from '../guide';

/** The end of a game, and the table's own settings. */
export async function tourTableLife(guide: Guide) {
  const { app } = guide;
  const rules = { game: 'truco', target: 15 } as const;
  const matchId = await app.send('play.sitDown', { rules, seats: [{}, { bot: 'beginner' }] });
  let view = await app.send('play.open', { matchId });
  while (view.due.kind !== 'nothing') {
    const at = { matchId, step: view.step };
    const move = view.scene?.offers.at(-1)?.text;
    if (view.due.kind !== 'move') view = await app.send('play.deal', at);
    else if (move) view = await app.send('play.move', { ...at, move });
    else view = await app.send('play.botMove', at);
  }
  await guide.visit('ending', `/play/match/${matchId}`, '.ending');
  await guide.dialog('table-choices', 'play.choices.title');
  await app.send('friendlies.delete', { matchId });
}
