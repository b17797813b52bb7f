import type { Guide } from '../guide';

/** Six at the table with their signs, and the rules for teams. */
export async function tourTruco(guide: Guide) {
  const { app } = guide;
  const seats = Array.from({ length: 6 }, () => ({}));
  const matchId = await app.send('play.sitDown', { rules: { game: 'truco' }, seats });
  await guide.visit('truco-curtain', `/play/match/${matchId}`, '.curtain button');
  await guide.press('play.look');
  await guide.press('play.signs.tres');
  await guide.show('truco-for-six', '.seat .signs');
  await guide.visit('truco-team-rules', '/learn/truco-teams', '.sign-face');
  await app.send('friendlies.delete', { matchId });
}
