// The look of every game whose deal is a number for each side.
import type { TypedPoints } from '#engine/scored/points-sheet';
import { say } from '@/app/words';
import type { Look } from './look';
import PointsFields from './PointsFields.vue';

export const pointsLook: Look<TypedPoints> = {
  DealFields: PointsFields,
  draftOf({ terms }, row) {
    const held = row?.entry.kind === 'points' ? row.entry : undefined;
    const counts = Array.from({ length: terms.sides }, (_, side) => `${held?.points[side] ?? ''}`);
    return { kind: 'points', counts, bonus: held?.bonus ?? null };
  },
  hint: ({ offers }) => (offers.points ? say(offers.points.hint) : ''),
};
