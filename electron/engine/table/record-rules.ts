import type { Notation } from '../cards/card';
import { gameRecordedAs, playedRulesSchema, playOf, type PlayedRules } from '../games/played';
import { quoted, refuse } from '../refusal';
import { kindOf } from '../vocabulary';

type Written = Readonly<Record<string, unknown>>;

export function readRules(named: Notation, written: Written): PlayedRules {
  const game = gameRecordedAs(named, written.variant);
  // A game that is recorded as another's variant may name that game's rules, which it has not.
  const foreign = game === named ? {} : idleRules(playedRulesSchema.parse({ game }));
  const parsed = playedRulesSchema.safeParse({ ...without(written, foreign), game });
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const rule = issue?.code === 'unrecognized_keys' ? issue.keys[0] : issue?.path[0];
    refuse('record.unknown-rule', { rule: quoted(String(rule)) });
  }
  const rules = parsed.data;
  const { highestTarget = rules.target } = playOf(rules);
  if (rules.target > highestTarget) refuse('record.unknown-rule', { rule: quoted('target') });
  for (const [rule, anyway] of Object.entries(idleRules(rules))) {
    if (rule in written && written[rule] !== anyway) {
      refuse('record.rule-does-not-fit', { rule, variant: kindOf(rules) });
    }
  }
  return rules;
}

/** Every rule that the game has, defaults included. */
export function writeRules(rules: PlayedRules): Written {
  const variant = playOf(rules).recordedAs?.variant;
  return {
    ...(variant && { variant }),
    ...without(rules, { game: rules.game, ...idleRules(rules) }),
  };
}

function idleRules(rules: PlayedRules): Written {
  return playOf(rules).idleRules?.(rules) ?? {};
}

function without(rules: object, unwanted: Written): Written {
  return Object.fromEntries(
    Object.entries(rules).filter(([rule]) => !Object.hasOwn(unwanted, rule)),
  );
}
