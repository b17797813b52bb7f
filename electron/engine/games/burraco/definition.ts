import { scoredGame } from '../../scored/scored-game';
import { MAX_SCORE } from '../../vocabulary';

export const burraco = scoredGame({
  name: 'burraco',
  seatings: [{ sides: 2, sideSizes: [1, 2] }],
  deal: { share: null, usual: 400, negative: true },
  deals: 4,
  target: 2005,
  maxTarget: MAX_SCORE,
});
