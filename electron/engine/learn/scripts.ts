// The guided deals: fixed cards, every move, and where the coach speaks.

import type { RecordedDeal } from '../game/record';
import { tresetteRules, trucoRules } from '../rules';
import type { Rules } from '../vocabulary';
import type { LessonName } from './vocabulary';

/** `say` names the coach's words. With a `move`, written as in a record, they advise it. */
export interface Line {
  readonly say?: string;
  readonly move?: string;
}

export interface Script {
  readonly rules: Rules;
  readonly deal: Omit<RecordedDeal, 'moves'>;
  readonly lines: readonly Line[];
}

function hands(...written: string[]): string[][] {
  return written.map((hand) => hand.split(' '));
}

/** The learner sits at seat 0. The coach advises their card, and then tells how the trick went. */
function trick(topic: string, plays: string): Line[] {
  const lines = plays.split(', ').map((play): Line => {
    const move = play.replace(' ', ' play ');
    return play.startsWith('0') ? { move, say: `${topic}.advice` } : { move };
  });
  return [...lines, { say: `${topic}.outcome` }];
}

export const SCRIPTS: Record<LessonName, Script> = {
  mediatore: {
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
  },
  truco: {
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
  },
};
