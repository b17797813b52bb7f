import { z } from 'zod';
import type { Seating } from '../../game/seats';
import type { TrucoRules } from './vocabulary';

export const MAX_TARGET = 101;

/** With real cards it is also played in pairs and threes. */
export const TRUCO_SEATING: Seating = { sides: 2, sideSizes: [1, 2, 3] };

export const trucoRulesSchema = z.strictObject({
  game: z.literal('truco'),
  target: z.int().min(1).max(MAX_TARGET).default(30),
});

export function trucoRules(choices: Partial<TrucoRules> = {}): TrucoRules {
  return trucoRulesSchema.parse({ ...choices, game: 'truco' });
}
