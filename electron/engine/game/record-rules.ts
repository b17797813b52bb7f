import { quoted, refuse } from '../refusal';
import { rulesSchema } from '../rules';
import { TRUCO_TARGETS } from '../truco/vocabulary';
import type { GameName, Rules, Variant } from '../vocabulary';

interface Scope {
  readonly fits: (variant: Variant) => boolean;
  /** A value that is simply true of the other variants, so that it may be stated there. */
  readonly elsewhere?: unknown;
}

/** The rules that only some variants have. */
const SCOPES: Readonly<Record<string, Scope>> = {
  target: { fits: (variant) => variant !== 'chiamata' },
  credit: { fits: (variant) => variant !== 'chiamata', elsewhere: 'both' },
  declarations: { fits: (variant) => variant !== 'chiamata', elsewhere: false },
  showDraws: { fits: (variant) => variant === 'two-player', elsewhere: true },
  showAside: { fits: (variant) => variant === 'terziglio', elsewhere: false },
  deals: { fits: (variant) => variant === 'chiamata' },
};

/** A sheet takes any Truco target, but the game itself is played to 15 or 30. */
export function isPlayable(rules: Rules): boolean {
  return rules.game !== 'truco' || TRUCO_TARGETS.some((target) => target === rules.target);
}

export function readRules(game: GameName, written: Readonly<Record<string, unknown>>): Rules {
  const parsed = rulesSchema.safeParse({ ...written, game });
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const rule = issue?.code === 'unrecognized_keys' ? issue.keys[0] : issue?.path[0];
    refuse('record.unknown-rule', { rule: quoted(String(rule)) });
  }
  const rules = parsed.data;
  if (!isPlayable(rules)) refuse('record.unknown-rule', { rule: 'target' });
  if (rules.game === 'truco') return rules;

  for (const [rule, { fits, elsewhere }] of Object.entries(SCOPES)) {
    if (rule in written && !fits(rules.variant) && written[rule] !== elsewhere) {
      refuse('record.rule-does-not-fit', { rule, variant: rules.variant });
    }
  }
  return rules;
}

/** Every rule that the game has, defaults included. */
export function writeRules(rules: Rules): Record<string, unknown> {
  const applies = (rule: string): boolean =>
    rule !== 'game' && (rules.game === 'truco' || (SCOPES[rule]?.fits(rules.variant) ?? true));
  return Object.fromEntries(Object.entries(rules).filter(([rule]) => applies(rule)));
}
