import type { TypedPoints } from '#engine/scored/points-sheet';
import { t } from '@/app/words';
import type { Look } from '../look';
import { pointsLook } from '../points-look';
import { sideNameIn } from '../tresette/count-lines';

export const perdere: Look<TypedPoints> = {
  ...pointsLook,
  cardTable: {
    game: 'tresette',
    gathersTricks: true,
    hasCardAside: (rules) => 'sides' in rules && rules.sides === 3,
    countLines(count, scene, seatName) {
      if (count.kind !== 'perdere') return [];
      const name = sideNameIn(scene, count.lastTrick, seatName);
      return [t(`perdere.count.${count.isCappotto ? 'cappotto' : 'last-trick'}`, { name })];
    },
  },
};
