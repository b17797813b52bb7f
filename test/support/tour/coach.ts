import { tresetteRules } from '#engine/games/tresette/rules';
import type { Guide } from '../guide';
import { playUntil } from '../tour';

/** The summary of a game of one deal, and that deal tried again. */
export async function tourCoach(guide: Guide) {
  const rules = tresetteRules({ variant: 'mediatore', target: 3 });
  const matchId = await playUntil(guide, rules, ({ due }) => due.kind === 'nothing');
  await guide.visit('luck-or-play', `/play/match/${matchId}`, '.summary li');
  await guide.go(`/play/replay/${matchId}/1`);
  await guide.press('coach.try.open');
  await guide.show('try-again', '.playable .cost');
}
