// The stored spelling of Tresette's rules, which Chiamata shares as a variant.
import { z } from 'zod';
import type { RulesChoice } from '../../game/definition';
import { seatsAt, type Seating } from '../../game/seats';
import { MAX_DEALS, SCORINGS } from '../../vocabulary';
import {
  BOTH_OUT_RULES,
  CAPPOTTO_RULES,
  CREDITS,
  DECLARING_TIMES,
  VARIANTS,
  type PartnershipRules,
  type TresetteRules,
  type Variant,
} from './vocabulary';

export const MAX_TARGET = 101;

export const PLAIN_PARTNERSHIP: PartnershipRules = {
  declareAt: 'before-play',
  cappotto: 'none',
  bothOut: 'higher',
  claims: false,
};

export const tresetteRulesSchema = z
  .strictObject({
    game: z.literal('tresette'),
    variant: z.enum(VARIANTS).default('partnership'),
    scoring: z.enum(SCORINGS).default('thirty-four'),
    target: z.int().min(1).max(MAX_TARGET).default(21),
    credit: z.enum(CREDITS).default('both'),
    declarations: z.boolean().optional(),
    showDraws: z.boolean().default(true),
    showAside: z.boolean().default(false),
    deals: z.int().min(1).max(MAX_DEALS).default(5),
    declareAt: z.enum(DECLARING_TIMES).default(PLAIN_PARTNERSHIP.declareAt),
    cappotto: z.enum(CAPPOTTO_RULES).default(PLAIN_PARTNERSHIP.cappotto),
    bothOut: z.enum(BOTH_OUT_RULES).default(PLAIN_PARTNERSHIP.bothOut),
    claims: z.boolean().default(PLAIN_PARTNERSHIP.claims),
  })
  .transform((rules): TresetteRules => ({
    ...rules,
    ...idleHouseRules(rules),
    declarations:
      rules.variant !== 'chiamata' && (rules.declarations ?? rules.variant !== 'mediatore'),
  }));

export function tresetteRules(choices: Partial<TresetteRules> = {}): TresetteRules {
  return tresetteRulesSchema.parse({ ...choices, game: 'tresette' });
}

/** Another variant keeps the rules of the last, but for whether it has declarations. */
export function usualTresetteRules({ kind, scoring, before }: RulesChoice): TresetteRules {
  const kept = tresetteRulesSchema.safeParse(before).data;
  const variant = VARIANTS.find((each) => each === kind);
  return tresetteRules({ scoring, ...kept, declarations: undefined, variant });
}

const SEATINGS: Record<Variant, Seating> = {
  partnership: { sides: 2, sideSizes: [2] },
  mediatore: { sides: 2, sideSizes: [2] },
  'two-player': { sides: 2, sideSizes: [1] },
  terziglio: { sides: 3, sideSizes: [1] },
  // Its partnerships belong to the deal, so each seat has a column of its own.
  chiamata: { sides: 5, sideSizes: [1] },
};

export function tresetteSeating({ variant }: TresetteRules): Seating {
  return SEATINGS[variant];
}

export function seatsIn(rules: TresetteRules): number {
  return seatsAt(tresetteSeating(rules));
}

export function sidesIn(rules: TresetteRules): number {
  return tresetteSeating(rules).sides;
}

/** The rules that a variant lacks, each with the value that is true of it anyway. */
export function idleRules(rules: TresetteRules): Record<string, unknown> {
  const { variant } = rules;
  return {
    ...idleHouseRules(rules),
    ...(variant === 'chiamata' && { target: undefined, credit: 'both', declarations: false }),
    ...(variant !== 'two-player' && { showDraws: true }),
    ...(variant !== 'terziglio' && { showAside: false }),
    ...(variant !== 'chiamata' && { deals: undefined }),
  };
}

/** A claim counts on the thirds taken so far, which only the side that takes more might keep. */
function idleHouseRules({
  variant,
  credit,
}: Pick<TresetteRules, 'variant' | 'credit'>): Partial<PartnershipRules> {
  if (variant !== 'partnership') return PLAIN_PARTNERSHIP;
  return credit === 'both' ? {} : { claims: false };
}

/** A game of so many deals is not won by reaching anything. */
export function withoutTarget(rules: TresetteRules): TresetteRules {
  const cappotto = rules.cappotto === 'wins' ? 'none' : rules.cappotto;
  return { ...rules, cappotto, bothOut: 'higher', claims: false };
}
