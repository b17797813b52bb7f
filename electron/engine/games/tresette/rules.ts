// The stored spelling of Tresette's rules, which Chiamata shares as a variant.
import { z } from 'zod';
import type { RulesChoice } from '../../game/definition';
import { seatsAt, type Seating } from '../../game/seats';
import { MAX_DEALS, SCORINGS } from '../../vocabulary';
import { CREDITS, VARIANTS, type TresetteRules, type Variant } from './vocabulary';

export const MAX_TARGET = 101;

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
  })
  .transform((rules): TresetteRules => ({
    ...rules,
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
export function idleRules({ variant }: TresetteRules): Record<string, unknown> {
  return {
    ...(variant === 'chiamata' && { target: undefined, credit: 'both', declarations: false }),
    ...(variant !== 'two-player' && { showDraws: true }),
    ...(variant !== 'terziglio' && { showAside: false }),
    ...(variant !== 'chiamata' && { deals: undefined }),
  };
}
