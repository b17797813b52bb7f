import { hands, trick, type Script } from '../../game/lesson';
import { addTotals } from '../../game/totals';
import { formatThirds } from '../../thirds';
import { thirdsTaken } from './count';
import { sidesIn, tresetteRules } from './rules';
import type { TresetteView } from './types';
import type { TresetteRules } from './vocabulary';

function scoreSoFar({ rules, phase, tricks, totals }: TresetteView): readonly number[] {
  return phase === 'over' ? totals : addTotals(totals, thirdsTaken(rules, tricks));
}

export const mediatoreLesson: Script<TresetteRules, TresetteView> = {
  rules: tresetteRules({ variant: 'mediatore' }),
  deal: {
    dealer: 0,
    hands: hands(
      '3d 2d 7d 4d 1c 6c 1s 7s 5s 4b',
      '9d 5d 2c 3s 10s 9s 1b 10b 8b 7b',
      '10d 6d 10c 9c 4c 2s 4s 9b 6b 5b',
      '1d 8d 3c 8c 7c 5c 8s 6s 3b 2b',
    ),
    stock: [],
  },
  lines: [
    { say: 'welcome' },
    { say: 'aim' },
    ...trick('follow', '1 3s, 2 4s, 3 8s, 0 5s'),
    ...trick('give', '1 9s, 2 2s, 3 6s, 0 1s'),
    ...trick('only', '2 6b, 3 3b, 0 4b, 1 10b'),
    ...trick('discard', '3 2b, 0 7s, 1 1b, 2 5b'),
    ...trick('guard', '3 3c, 0 6c, 1 2c, 2 4c'),
    ...trick('ace', '3 7c, 0 1c, 1 7b, 2 10c'),
    ...trick('lead', '0 3d, 1 5d, 2 10d, 3 8d'),
    ...trick('hunt', '0 2d, 1 9d, 2 6d, 3 1d'),
    ...trick('long', '0 7d, 1 8b, 2 9b, 3 5c'),
    ...trick('last', '0 4d, 1 10s, 2 9c, 3 8c'),
    { say: 'count' },
    { say: 'end' },
  ],
  taken: scoreSoFar,
  figures(view) {
    const { rules, tricks } = view;
    const score = scoreSoFar(view);
    const [ours = 0, theirs = 0] = thirdsTaken(rules, tricks);
    const last = tricks.at(-1);
    const lastThirds = last && thirdsTaken(rules, [last])[last.winner % sidesIn(rules)];
    return {
      thirds: lastThirds ?? 0,
      ours,
      theirs,
      ourPoints: formatThirds(score[0] ?? 0),
      theirPoints: formatThirds(score[1] ?? 0),
      target: rules.target,
    };
  },
};
