import { hands, LEARNER, trick, type Script } from '../../game/lesson';
import { trucoRules } from './rules';
import { envidoCount } from './scoring';
import type { TrucoView } from './types';
import type { TrucoRules } from './vocabulary';

export const trucoLesson: Script<TrucoRules, TrucoView> = {
  rules: trucoRules(),
  deal: { dealer: 1, hands: hands('7e 3o 6e', '7o 2c 6c'), stock: [] },
  lines: [
    { say: 'welcome' },
    { say: 'cards' },
    { move: '0 envido', say: 'envido.advice' },
    { move: '1 real-envido' },
    { move: '0 quiero', say: 'accept.advice' },
    { say: 'accept.outcome' },
    ...trick('first', '0 3o, 1 6c'),
    ...trick('second', '0 6e, 1 2c'),
    { move: '1 truco' },
    { move: '0 retruco', say: 'raise.advice' },
    { move: '1 quiero' },
    { say: 'raise.outcome' },
    ...trick('third', '1 7o, 0 7e'),
    { say: 'count' },
    { say: 'end' },
  ],
  taken: ({ totals }) => totals,
  figures: ({ rules, dealt, envido, stake, totals }) => ({
    ourCount: envidoCount(dealt),
    theirCount: envido?.outcome?.counts?.[1] ?? 0,
    envido: envido?.outcome?.points ?? 0,
    worth: stake.worth,
    ours: totals[LEARNER] ?? 0,
    target: rules.target,
  }),
};
