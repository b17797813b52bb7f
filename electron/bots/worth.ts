import type { Totals } from '#engine/game/totals';
import type { PlayedRules } from '#engine/games/played';
import { directionOf } from '#engine/games/rules';
import { required } from '#engine/refusal';

/**
 * What a deal came to for one side, in the game's measure, and the more the better. It is the side's
 * own credit; in Truco, where the stake is not fixed, less the opponents'.
 */
export function worthOf(rules: PlayedRules, credit: Totals, side: number): number {
  const own = required(credit[side]);
  if (rules.game === 'truco') return own - required(credit[1 - side]);
  return directionOf(rules) === 'lower' ? 0 - own : own;
}
