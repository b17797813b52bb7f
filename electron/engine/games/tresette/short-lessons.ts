// One topic each. Only the tricks that teach it are shown.
import { hands, skipped, trick, type Script } from '../../game/lesson';
import { mediatoreLesson } from './lesson';
import { tresetteRules } from './rules';
import type { TresetteView } from './types';
import type { TresetteRules } from './vocabulary';

type Lesson = Script<TresetteRules, TresetteView>;

export const signalsLesson: Lesson = {
  ...mediatoreLesson,
  rules: tresetteRules({ declarations: false }),
  deal: {
    dealer: 1,
    hands: hands(
      '3d 4d 3c 2c 7s 5s 4s 2b 1b 4b',
      '7d 8d 1c 10c 4c 3s 10s 9s 9b 5b',
      '2d 1d 10d 5d 6c 7c 8s 6s 3b 6b',
      '6d 9d 5c 8c 9c 2s 1s 10b 8b 7b',
    ),
    stock: [],
  },
  lines: [
    { say: 'welcome' },
    ...trick('answer', '2 5d knock, 3 6d, 0 3d, 1 7d'),
    ...trick('fly', '0 4d fly, 1 8d, 2 1d, 3 9d'),
    ...trick('slide', '2 6c slide, 3 5c, 0 2c, 1 4c'),
    ...trick('knock', '0 4b knock, 1 5b, 2 3b, 3 7b'),
    ...skipped(
      '2 2d, 3 8c, 0 4s, 1 9s',
      '2 10d, 3 9c, 0 5s, 1 10s',
      '2 6b, 3 8b, 0 1b, 1 9b',
      '0 2b, 1 10c, 2 6s, 3 10b',
      '0 3c, 1 1c, 2 7c, 3 1s',
      '0 7s, 1 3s, 2 8s, 3 2s',
    ),
    { say: 'count' },
    { say: 'end' },
  ],
};

export const declarationsLesson: Lesson = {
  ...mediatoreLesson,
  rules: tresetteRules({ scoring: 'classic' }),
  deal: {
    dealer: 3,
    hands: hands(
      '3d 7d 5d 3c 6c 4c 3s 5s 6b 4b',
      '1d 6d 1c 9c 7c 1s 8s 4s 8b 5b',
      '10d 4d 2c 5c 10s 6s 3b 2b 1b 7b',
      '2d 9d 8d 10c 8c 2s 9s 7s 10b 9b',
    ),
    stock: [],
  },
  lines: [
    { say: 'welcome' },
    { move: '0 declare 3', say: 'declare.advice' },
    { move: '1 declare 1' },
    { move: '2 declare b' },
    { say: 'shown' },
    ...trick('lead', '0 4b, 1 5b, 2 1b, 3 9b'),
    ...trick('block', '2 4d, 3 8d, 0 3d, 1 6d'),
    ...skipped(
      '0 6b, 1 8b, 2 3b, 3 10b',
      '2 2b, 3 7s, 0 5d, 1 4s',
      '2 7b, 3 8c, 0 7d, 1 7c',
      '2 2c, 3 10c, 0 4c, 1 9c',
      '2 5c, 3 9d, 0 3c, 1 1c',
      '0 3s, 1 8s, 2 6s, 3 9s',
      '0 5s, 1 1s, 2 10s, 3 2s',
      '3 2d, 0 6c, 1 1d, 2 10d',
    ),
    { say: 'count' },
    { say: 'end' },
  ],
};

export const lastTrickLesson: Lesson = {
  ...mediatoreLesson,
  rules: tresetteRules({ scoring: 'classic', declarations: false }),
  deal: {
    dealer: 3,
    hands: hands(
      '3d 2d 4d 6c 5c 3s 5s 1b 7b 4b',
      '1d 6d 5d 3c 10c 4c 10s 7s 8b 5b',
      '10d 7d 1c 7c 2s 1s 8s 4s 2b 9b',
      '9d 8d 2c 9c 8c 9s 6s 3b 10b 6b',
    ),
    stock: [],
  },
  lines: [
    ...skipped(
      '0 3d, 1 5d, 2 10d, 3 8d',
      '0 2d, 1 6d, 2 7d, 3 9d',
      '0 4b, 1 5b, 2 2b, 3 6b',
      '2 9b, 3 10b, 0 1b, 1 8b',
      '0 4d, 1 1d, 2 2s, 3 8c',
      '1 3c, 2 7c, 3 9c, 0 5c',
      '1 4c, 2 1c, 3 2c, 0 6c',
      '3 3b, 0 7b, 1 10c, 2 1s',
    ),
    { say: 'welcome' },
    { say: 'counting' },
    ...trick('duck', '3 6s, 0 5s, 1 10s, 2 4s'),
    ...trick('last', '1 7s, 2 8s, 3 9s, 0 3s'),
    { say: 'count' },
    { say: 'end' },
  ],
};
