import { scoredGame } from '../../scored/scored-game';

export const scopone = scoredGame({
  name: 'scopone',
  seatings: [{ sides: 2, sideSizes: [2] }],
  deal: { share: null, usual: 4 },
  target: 21,
});
