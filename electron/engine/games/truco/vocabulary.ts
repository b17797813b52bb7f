import { PACK, formatCard, type Card } from '../../cards/card';

export const PLAYER_COUNTS = [2, 4, 6] as const;
export const FALTA_RULES = ['leader', 'game', 'half'] as const;
export const FOLD_POINT_RULES = ['first-trick', 'until-truco'] as const;

export interface TrucoRules {
  readonly game: 'truco';
  readonly target: number;
  readonly players: (typeof PLAYER_COUNTS)[number];
  readonly flor: boolean;
  /** It is nothing to fewer than six. */
  readonly picaPica: boolean;
  /** What a falta is worth in the malas of a game to 30. */
  readonly falta: (typeof FALTA_RULES)[number];
  readonly foldPoint: (typeof FOLD_POINT_RULES)[number];
  /** Two players state their counts as teams always do. */
  readonly sonBuenas: boolean;
}

/** In the order in which a chain may hold them. */
export const ENVIDO_CALLS = ['envido', 'real-envido', 'falta-envido'] as const;
export type EnvidoCall = (typeof ENVIDO_CALLS)[number];

export const TRUCO_CALLS = ['truco', 'retruco', 'vale-cuatro'] as const;
export type TrucoCall = (typeof TRUCO_CALLS)[number];

/** In the order in which a chain may hold them. */
export const FLOR_CALLS = ['flor', 'contraflor', 'contraflor-al-resto'] as const;
export type FlorCall = (typeof FLOR_CALLS)[number];

/** Every move that is spoken. */
export const SAYINGS = [
  ...ENVIDO_CALLS,
  ...TRUCO_CALLS,
  ...FLOR_CALLS,
  'quiero',
  'no-quiero',
  'me-achico',
  'mazo',
] as const;
export type Saying = (typeof SAYINGS)[number];

export const SIGNS = [
  'ancho-de-espadas',
  'ancho-de-bastos',
  'siete-de-espadas',
  'siete-de-oros',
  'tres',
  'dos',
  'ancho-falso',
  'envido',
  'nada',
] as const;
export type Sign = (typeof SIGNS)[number];

const STEPS_HIGH_TO_LOW = [
  '1e',
  '1b',
  '7e',
  '7o',
  '3e 3b 3o 3c',
  '2e 2b 2o 2c',
  '1o 1c',
  '12e 12b 12o 12c',
  '11e 11b 11o 11c',
  '10e 10b 10o 10c',
  '7b 7c',
  '6e 6b 6o 6c',
  '5e 5b 5o 5c',
  '4e 4b 4o 4c',
];

const STEPS = STEPS_HIGH_TO_LOW.toReversed().map((step) => step.split(' '));
const RANKS = PACK.map((card) =>
  STEPS.findIndex((step) => step.includes(formatCard(card, 'truco'))),
);

/** From 0 for a 4 to 13 for the ace of swords. Equal cards tie. */
export function rankOf(card: Card): number {
  return RANKS[card] as number;
}
