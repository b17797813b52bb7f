import { z } from 'zod';
import type { Seating } from '../../game/seats';
import { SIDES } from './sides';
import { FALTA_RULES, FOLD_POINT_RULES, PLAYER_COUNTS, type TrucoRules } from './vocabulary';

export const MAX_TARGET = 101;

export const trucoRulesSchema = z.strictObject({
  game: z.literal('truco'),
  target: z.int().min(1).max(MAX_TARGET).default(30),
  players: z.literal(PLAYER_COUNTS).default(2),
  flor: z.boolean().default(false),
  picaPica: z.boolean().default(true),
  falta: z.enum(FALTA_RULES).default('leader'),
  foldPoint: z.enum(FOLD_POINT_RULES).default('first-trick'),
  sonBuenas: z.boolean().default(false),
});

export function trucoRules(choices: Partial<TrucoRules> = {}): TrucoRules {
  return trucoRulesSchema.parse({ ...choices, game: 'truco' });
}

/** A sheet or a tournament leaves `players` at its default, and its sides say how many play. */
export function trucoSeating({ players }: TrucoRules): Seating {
  const counts = players === 2 ? PLAYER_COUNTS : [players];
  return { sides: SIDES, sideSizes: counts.map((count) => count / SIDES) };
}

export function rulesForSeats(rules: TrucoRules, seats: number): TrucoRules {
  return { ...rules, players: PLAYER_COUNTS.find((count) => count === seats) ?? rules.players };
}
