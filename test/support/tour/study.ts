import type { Guide } from '../guide';

/** Puzzles, the deal of the day, and the record of whoever played last. */
export async function tourStudy(guide: Guide) {
  await guide.visit('deal-of-the-day', '/play/day', '.felt .card-row');
  await guide.visit('puzzle', '/play/puzzles/61', '.felt .playable');
  await guide.dialog('puzzle-tricks', 'study.clues.tricks');
  await guide.page.locator('.felt .playable').first().press('Enter');
  await guide.show('puzzle-answer', '.verdict');
  const [player] = await guide.app.send('study.players');
  if (player) await guide.app.send('study.reviewDeals', { personId: player.personId });
  await guide.visit('puzzles', '/play/puzzles', '.page ol a');
  await guide.visit('your-record', '/play/your-record', '.page:not(:has(progress)) h2');
}
