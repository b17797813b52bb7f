// Apart from what writes a cached night, so that the ratings' worker starts without the rules.
import type { GameId } from '#engine/games/rules';
import type { Night } from '#engine/records/night';
import { refuse } from '#engine/refusal';

export interface CachedNight extends Night {
  readonly game: GameId;
  /** The scores of a bracket's last match, the winner's first. */
  readonly final?: readonly number[];
}

/** No schema is asked, which would take longer than the count. A check compares it with the facts. */
export function readNight(figures: string): CachedNight {
  try {
    return JSON.parse(figures);
  } catch {
    return refuse('file.damaged-row');
  }
}
