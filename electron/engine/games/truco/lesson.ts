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

/** The learner deals, and so is the last of the side to play. */
export const teamLesson: Script<TrucoRules, TrucoView> = {
  ...trucoLesson,
  rules: trucoRules({ players: 4 }),
  deal: { dealer: 0, hands: hands('1b 7c 5c', '2o 6o 10e', '3e 12o 4b', '7o 11b 5e'), stock: [] },
  lines: [
    { say: 'welcome' },
    { move: '2 sign tres' },
    { say: 'partner' },
    { move: '0 sign ancho-de-bastos', say: 'sign.advice' },
    { move: '1 play 2o' },
    { move: '2 play 3e' },
    { move: '3 play 11b' },
    { move: '0 envido', say: 'envido.advice' },
    { move: '1 quiero' },
    { say: 'envido.outcome' },
    ...trick('first', '0 5c'),
    { move: '2 play 4b' },
    { move: '3 play 7o' },
    { move: '0 truco', say: 'call.advice' },
    { move: '3 quiero' },
    ...trick('second', '0 1b, 1 10e'),
    { say: 'count' },
    { say: 'end' },
  ],
};

export const bluffLesson: Script<TrucoRules, TrucoView> = {
  ...trucoLesson,
  deal: { dealer: 0, hands: hands('2o 5b 4c', '1c 11e 6o'), stock: [] },
  lines: [
    { say: 'welcome' },
    { move: '1 play 6o' },
    { move: '0 envido', say: 'envido.advice' },
    { move: '1 no-quiero' },
    { say: 'envido.outcome' },
    ...trick('first', '0 2o'),
    { move: '0 truco', say: 'call.advice' },
    { move: '1 no-quiero' },
    { say: 'call.outcome' },
    { say: 'count' },
    { say: 'end' },
  ],
};
