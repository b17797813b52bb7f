// Tresette a perdere. A deal's 11 points are typed whole, and its totals kept in thirds.
// It has seasons and ratings of its own, and only a match record calls it a variant of Tresette.
import { message, refuse } from '../../refusal';
import { scoredGame } from '../../scored/scored-game';
import { pointsToThirds, THIRDS_PER_POINT } from '../../thirds';
import { readWhole } from '../../typed-number';
import { perdereLesson } from './lesson';
import { perderePlay } from './play';
import { creditPoints, POINTS_IN_A_DEAL, SEATINGS } from './scoring';
import type { PerdereRules } from './types';

const scored = scoredGame({
  name: 'perdere',
  seatings: SEATINGS,
  deal: { share: POINTS_IN_A_DEAL },
  target: 31,
  measure: 'rounded-thirds',
  direction: 'lower',
  sheet: {
    credits: ({ points }) => [creditPoints(points)],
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

export const perdere = {
  ...scored,
  clauses: (rules: PerdereRules) => [...(scored.clauses?.(rules) ?? []), message('perdere.clause')],
  play: perderePlay,
  lessons: { perdere: perdereLesson(scored.rules.parse({ game: 'perdere' })) },
};
