import { scoredGame } from '../../scored/scored-game';

export const scopone = scoredGame({
  name: 'scopone',
  seatings: [{ sides: 2, sideSizes: [2] }],
  deal: { share: null },
  target: 21,
});
