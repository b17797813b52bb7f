import { z } from 'zod';
import {
  CREDITS,
  SCORINGS,
  VARIANTS,
  type MatchLength,
  type Measure,
  type Rules,
  type TresetteRules,
  type TrucoRules,
} from './vocabulary';

export const MAX_TARGET = 101;
const MAX_DEALS = 200;

const target = z.int().min(1).max(MAX_TARGET);
const deals = z.int().min(1).max(MAX_DEALS);

/** Reads Tresette's rules and fills in the defaults. */
const tresetteRulesSchema = z
  .strictObject({
    game: z.literal('tresette'),
    variant: z.enum(VARIANTS).default('partnership'),
    scoring: z.enum(SCORINGS).default('thirty-four'),
    target: target.default(21),
    credit: z.enum(CREDITS).default('both'),
    declarations: z.boolean().optional(),
    showDraws: z.boolean().default(true),
    showAside: z.boolean().default(false),
    deals: deals.default(5),
  })
  .transform((rules): TresetteRules => ({
    ...rules,
    declarations:
      rules.variant !== 'chiamata' && (rules.declarations ?? rules.variant !== 'mediatore'),
  }));

const trucoRulesSchema = z.strictObject({
  game: z.literal('truco'),
  target: target.default(30),
});

export const rulesSchema = z.discriminatedUnion('game', [tresetteRulesSchema, trucoRulesSchema]);

export const matchLengthSchema: z.ZodType<MatchLength, MatchLength> = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('one-game') }),
  z.strictObject({ kind: z.literal('best-of-three'), deciderTarget: target.nullable() }),
  z.strictObject({ kind: z.literal('two-games') }),
  z.strictObject({ kind: z.literal('fixed-deals'), deals }),
]);

export function tresetteRules(choices: Partial<TresetteRules> = {}): TresetteRules {
  return tresetteRulesSchema.parse({ ...choices, game: 'tresette' });
}

export function trucoRules(choices: Partial<TrucoRules> = {}): TrucoRules {
  return trucoRulesSchema.parse({ ...choices, game: 'truco' });
}

export function measureOf(rules: Rules): Measure {
  if (rules.game === 'truco') return 'truco-points';
  return rules.variant === 'chiamata' ? 'game-points' : rules.scoring;
}

export function isChiamata(rules: Rules): boolean {
  return rules.game === 'tresette' && rules.variant === 'chiamata';
}
