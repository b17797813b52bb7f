import { scoredGame } from '../../scored/scored-game';

export const scopa = scoredGame({
  name: 'scopa',
  seatings: [
    { sides: 2, sideSizes: [1, 2] },
    { sides: 3, sideSizes: [1] },
  ],
  deal: { share: null, usual: 4 },
  target: 11,
});
