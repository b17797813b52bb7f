import { watch } from 'vue';
import type { SceneTrick } from '#engine/game/scene';
import { playSound } from './play-sound';

export interface Laid {
  /** Those that are face up. */
  readonly tricks: readonly SceneTrick[];
  readonly tricksPlayed: number;
  readonly isGathering: boolean;
}

/** A card is heard as it is played, and a trick as it is gathered. Going back is silent. */
export function useTableSounds(laid: () => Laid): void {
  watch(laid, (now, before) => {
    if (now.tricksPlayed < before.tricksPlayed) return;
    const earlier = before.tricks.flatMap(({ plays }) => plays.map(({ card }) => card));
    const play = now.tricks
      .flatMap(({ plays }) => plays)
      .findLast(({ card }) => !earlier.includes(card));
    if (play) playSound(play.signal === 'knock' ? 'knock' : 'card');
    if (now.isGathering && !before.isGathering) playSound('gathering');
  });
}
