import { PACK, formatCard, type Card } from '../../cards/card';

export interface TrucoRules {
  readonly game: 'truco';
  readonly target: number;
}

/** A sheet takes any target, but the card table plays to these. */
export const TRUCO_TARGETS = [15, 30] as const;

/** In the order in which a chain may hold them. */
export const ENVIDO_CALLS = ['envido', 'real-envido', 'falta-envido'] as const;
export type EnvidoCall = (typeof ENVIDO_CALLS)[number];

export const TRUCO_CALLS = ['truco', 'retruco', 'vale-cuatro'] as const;
export type TrucoCall = (typeof TRUCO_CALLS)[number];

/** Every move but playing a card. */
export const SAYINGS = [...ENVIDO_CALLS, ...TRUCO_CALLS, 'quiero', 'no-quiero', 'mazo'] as const;
export type Saying = (typeof SAYINGS)[number];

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
