import { hands, trick, type Script } from '../../game/lesson';
import type { Totals } from '../../game/totals';
import { sum } from '../../lists';
import type { MessageParams } from '../../refusal';
import { THIRDS_PER_POINT } from '../../thirds';
import { pilesAmong } from '../tresette/count';
import { cardThirds, countPile } from '../tresette/scoring';
import type { PerdereRules, PerdereView } from './types';

export function perdereLesson(rules: PerdereRules): Script<PerdereRules, PerdereView> {
  return { rules, deal: DEAL, lines: LINES, taken, figures };
}

const DEAL = {
  dealer: 0,
  hands: hands(
    '10d 4d 1c 5c 3s 7s 1b 9b 5b 4b',
    '5d 7d 2c 10c 9c 2s 8s 4s 2b 8b',
    '2d 1d 6d 7c 4c 1s 10s 6s 3b 7b',
    '3d 9d 8d 3c 8c 6c 9s 5s 10b 6b',
  ),
  stock: [],
};

const LINES = [
  { say: 'welcome' },
  { say: 'aim' },
  ...trick('duck', '1 5d, 2 2d, 3 8d, 0 10d'),
  ...trick('ace', '2 4c, 3 3c, 0 1c, 1 9c'),
  ...trick('empty', '3 6c, 0 5c, 1 10c, 2 7c'),
  ...trick('take', '1 4s, 2 6s, 3 5s, 0 3s'),
  ...trick('exit', '0 4d, 1 7d, 2 6d, 3 9d'),
  ...trick('discard', '3 8c, 0 1b, 1 2c, 2 3b'),
  ...trick('spared', '1 8s, 2 10s, 3 9s, 0 7s'),
  ...trick('again', '2 7b, 3 10b, 0 9b, 1 8b'),
  ...trick('safe', '3 6b, 0 5b, 1 2b, 2 1s'),
  ...trick('last', '1 2s, 2 1d, 3 3d, 0 4b'),
  { say: 'count' },
  { say: 'end' },
];

/** The cards alone, until the deal is counted. */
function taken({ rules, phase, tricks, totals }: PerdereView): Totals {
  if (phase === 'over') return totals;
  return pilesAmong(rules.sides, 'classic', tricks).map((pile) =>
    countPile({ ...pile, lastTrick: false }, 'classic'),
  );
}

function figures({ rules, tricks, totals }: PerdereView): MessageParams {
  const [, bruno = 0, anna = 0, carlo = 0] = totals.map((thirds) => thirds / THIRDS_PER_POINT);
  const thirds = sum(tricks.at(-1)?.plays.map(({ card }) => cardThirds(card, 'classic')) ?? []);
  return { thirds, bruno, anna, carlo, target: rules.target };
}
