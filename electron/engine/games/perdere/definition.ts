// Tresette a perdere. A deal's 11 points are typed whole, and its totals kept in thirds.
import { message, refuse } from '../../refusal';
import { scoredGame } from '../../scored/scored-game';
import { pointsToThirds, THIRDS_PER_POINT } from '../../thirds';
import { readWhole } from '../../typed-number';

const POINTS_IN_A_DEAL = 11;

export const perdere = scoredGame({
  name: 'perdere',
  seatings: [
    { sides: 4, sideSizes: [1] },
    { sides: 2, sideSizes: [2] },
    { sides: 3, sideSizes: [1] },
    { sides: 5, sideSizes: [1] },
  ],
  deal: { share: POINTS_IN_A_DEAL },
  target: 31,
  measure: 'rounded-thirds',
  direction: 'lower',
  sheet: {
    credits: ({ points }) => [afterCappotto(points).map(pointsToThirds)],
    notes: ({ points }, side) =>
      points[side] === POINTS_IN_A_DEAL ? [message('sheet.paper.cappotto')] : [],
    // Tables have extras of their own.
    takesAnyTotals: true,
    leastInDeal: () => null,
    readScore(text, field, _, unit) {
      const score = readWhole(text, field);
      if (unit === 'points') return pointsToThirds(score);
      return score % THIRDS_PER_POINT === 0 ? score : refuse('sheet.whole-points', {}, field);
    },
  },
});

/** A side that takes all 11 scores nothing, and every other side scores 11. */
function afterCappotto(points: readonly number[]): readonly number[] {
  if (!points.includes(POINTS_IN_A_DEAL)) return points;
  return points.map((taken) => POINTS_IN_A_DEAL - taken);
}
