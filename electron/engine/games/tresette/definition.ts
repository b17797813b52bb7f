import { goalField, houseSwitch, type GameDefinition, type RuleField } from '../../game/definition';
import { message, type Message } from '../../refusal';
import { SCORINGS } from '../../vocabulary';
import { mediatoreLesson } from './lesson';
import { tresettePlay } from './play';
import {
  MAX_TARGET,
  tresetteRules,
  tresetteRulesSchema,
  tresetteSeating,
  usualTresetteRules,
  withoutTarget,
} from './rules';
import { tresetteSheet, type TresetteEntry, type TypedTresette } from './sheet';
import { declarationsLesson, lastTrickLesson, signalsLesson } from './short-lessons';
import {
  BOTH_OUT_RULES,
  CAPPOTTO_RULES,
  DECLARING_TIMES,
  VARIANTS,
  type TresetteRules,
} from './vocabulary';

export const SCORING_FIELD: RuleField = {
  rule: 'scoring',
  label: message('rules.scoring'),
  section: 'main',
  type: 'choice',
  options: SCORINGS.map((value) => ({ value, label: message(`rules.scorings.${value}`) })),
};

const FORM: readonly RuleField[] = [
  SCORING_FIELD,
  goalField('target', message('rules.target')),
  houseSwitch('declarations', message('rules.declarations')),
  { ...houseSwitch('credit', message('rules.higher-only')), on: 'higher', off: 'both' },
];

const OF_PARTNERSHIP: readonly RuleField[] = [
  {
    ...houseChoice('declareAt', DECLARING_TIMES, (value) => message(`house.declareAt.${value}`)),
    when: { rule: 'declarations', is: true },
  },
  houseChoice('cappotto', CAPPOTTO_RULES, (value) => message(`house.cappotto.${value}`)),
  houseChoice('bothOut', BOTH_OUT_RULES, (value) => message(`house.bothOut.${value}`)),
  { ...houseSwitch('claims', message('house.rules.claims')), when: { rule: 'credit', is: 'both' } },
];

const OF_VARIANT: Partial<Record<string, RuleField | readonly RuleField[]>> = {
  partnership: OF_PARTNERSHIP,
  'two-player': { ...houseSwitch('showDraws', message('rules.show-draws')), section: 'card-table' },
  terziglio: { ...houseSwitch('showAside', message('rules.show-aside')), section: 'card-table' },
};

function houseChoice<Value extends string>(
  rule: KeyUnder<'house.rules'>,
  values: readonly Value[],
  nameOf: (value: Value) => Message,
): RuleField {
  const options = values.map((value) => ({ value, label: nameOf(value) }));
  return { rule, label: message(`house.rules.${rule}`), section: 'house', type: 'choice', options };
}

/** The customs of a partnership that are in force, by the names of their words. */
function customsOf(rules: TresetteRules): KeyUnder<'house.clauses'>[] {
  const { declarations, declareAt, cappotto, bothOut, claims } = rules;
  return [
    ...(declarations && declareAt === 'first-turn' ? [declareAt] : []),
    ...(cappotto === 'none' ? [] : [`cappotto-${cappotto}` as const]),
    ...(bothOut === 'last-trick' ? [bothOut] : []),
    ...(claims ? ['claims' as const] : []),
  ];
}

function unusual(rules: TresetteRules): Message[] {
  const { variant, declarations, credit } = rules;
  const isUsual = declarations === tresetteRules({ variant }).declarations;
  return [
    ...(isUsual
      ? []
      : [message(declarations ? 'rules.unusual.declarations' : 'rules.unusual.no-declarations')]),
    ...(credit === 'higher' ? [message('rules.unusual.higher-only')] : []),
    ...customsOf(rules).map((custom) => message(`house.unusual.${custom}`)),
  ];
}

export function countingClause({ scoring }: TresetteRules): Message {
  return message(`regulations.counting.${scoring}`);
}

export const tresette = {
  game: 'tresette',
  kinds: VARIANTS.filter((variant) => variant !== 'chiamata'),
  rules: tresetteRulesSchema,
  usualRules: usualTresetteRules,
  form: ({ variant }) => FORM.concat(OF_VARIANT[variant] ?? []),
  describe: ({ scoring }) => [message(`rules.scorings.${scoring}`)],
  unusual,
  clauses: (rules) => [
    countingClause(rules),
    ...(rules.declarations ? [message('regulations.counting.declarations')] : []),
    ...customsOf(rules).map((custom) => message(`house.clauses.${custom}`)),
  ],
  seating: tresetteSeating,
  measure: ({ scoring }) => scoring,
  direction: () => 'higher',
  deals: () => null,
  withoutTarget,
  maxTarget: MAX_TARGET,
  sheet: tresetteSheet,
  play: tresettePlay,
  lessons: {
    mediatore: mediatoreLesson,
    signals: signalsLesson,
    declarations: declarationsLesson,
    'last-trick': lastTrickLesson,
  },
} satisfies GameDefinition<TresetteRules, TresetteEntry, TypedTresette>;
