// A deal holds 120 points, and 61 win it. The game's score is the deals won.
import type { Totals } from '../../game/totals';
import { sum } from '../../lists';
import { message, refuse } from '../../refusal';
import { scoredGame } from '../../scored/scored-game';

const POINTS_IN_A_DEAL = 120;

export const briscola = scoredGame({
  name: 'briscola',
  seatings: [{ sides: 2, sideSizes: [1, 2, 3] }],
  deal: { share: POINTS_IN_A_DEAL },
  target: 2,
  maxTarget: 25,
  targetLabel: message('rules.deals-to-win'),
  measure: 'deals-won',
  sheet: {
    credits: ({ points }) => [points.map((taken) => Number(taken > POINTS_IN_A_DEAL / 2))],
    notes({ points }, side) {
      const score = points[side] ?? 0;
      return [message('sheet.points', { score, count: score })];
    },
    stopsAtTarget: true,
    checkScores(scores, { deals, mustDecide }, fieldOf) {
      if (deals === null || isWithin(scores, deals, mustDecide)) return;
      refuse(
        'sheet.too-many-deals',
        { deals, count: deals },
        fieldOf(scores.indexOf(Math.max(...scores))),
      );
    },
    // Nobody wins a deal that ends 60–60.
    leastInDeal: () => null,
    // One more than it can take, for a deal that ends 60–60.
    slipRows: ({ target }) => 2 * target,
  },
});

/** Sides level after their last deal play on where the match must have a winner. */
function isWithin(won: Totals, deals: number, mustDecide: boolean): boolean {
  const [fewer, more] = [Math.min(...won), Math.max(...won)];
  return sum(won) <= deals || (mustDecide && more === fewer + 1 && 2 * fewer <= deals);
}
