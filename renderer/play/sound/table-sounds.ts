import { watch } from 'vue';
import type { SceneTrick } from '#engine/game/scene';
import { playSound } from './play-sound';

/** A card is heard as it reaches the table, and a trick as it is gathered. */
export function useTableSounds(
  tricks: () => readonly SceneTrick[],
  gathering: () => boolean,
): void {
  watch(
    () => tricks().flatMap(({ plays }) => plays),
    (now, before) => {
      const laid = now.findLast(({ card }) => !before.some((play) => play.card === card));
      if (laid) playSound(laid.signal === 'knock' ? 'knock' : 'card');
    },
  );
  watch(gathering, (isGathering) => isGathering && playSound('gathering'));
}
