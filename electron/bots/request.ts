import type { View } from '#engine/games/played';
import { sideOfSeat } from '#engine/games/rules';
import type { BotLevel } from '#engine/vocabulary';
import type { MoveRequest } from './bot';
import { seedAt } from './seed';

/** What a bot is asked at a table. `levels` go by seat, with null for a person. */
export function requestAt(
  view: View,
  level: BotLevel,
  levels: readonly (BotLevel | null)[],
): MoveRequest {
  const side = sideOfSeat(view.rules, view.seat);
  const besideBots = levels.every((each, seat) => each || sideOfSeat(view.rules, seat) !== side);
  return { view, level, seed: seedAt(view), besideBots };
}
