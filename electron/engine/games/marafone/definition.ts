// Counted as classic Tresette, with 3 more for the cricca: the ace, 2 and 3 of trumps in one hand.
import { message } from '../../refusal';
import { scoredGame } from '../../scored/scored-game';

export const marafone = scoredGame({
  name: 'marafone',
  seatings: [{ sides: 2, sideSizes: [2] }],
  deal: { share: 11, bonus: { name: message('rules.cricca'), points: 3 } },
  target: 41,
});
