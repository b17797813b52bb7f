import { playedRulesSchema, playOf, type PlayedGameName, type PlayedRules } from '../games/played';
import { quoted, refuse } from '../refusal';
import { kindOf } from '../vocabulary';

export function readRules(
  game: PlayedGameName,
  written: Readonly<Record<string, unknown>>,
): PlayedRules {
  const parsed = playedRulesSchema.safeParse({ ...written, game });
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const rule = issue?.code === 'unrecognized_keys' ? issue.keys[0] : issue?.path[0];
    refuse('record.unknown-rule', { rule: quoted(String(rule)) });
  }
  const rules = parsed.data;
  for (const [rule, anyway] of Object.entries(idleRules(rules))) {
    if (rule in written && written[rule] !== anyway) {
      refuse('record.rule-does-not-fit', { rule, variant: kindOf(rules) });
    }
  }
  return rules;
}

/** Every rule that the game has, defaults included. */
export function writeRules(rules: PlayedRules): Record<string, unknown> {
  const unwritten = { game: rules.game, ...idleRules(rules) };
  return Object.fromEntries(Object.entries(rules).filter(([rule]) => !(rule in unwritten)));
}

function idleRules(rules: PlayedRules): Readonly<Record<string, unknown>> {
  return playOf(rules).idleRules?.(rules) ?? {};
}
