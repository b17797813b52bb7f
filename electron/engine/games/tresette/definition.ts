import { goalField, type GameDefinition, type RuleField } from '../../game/definition';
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
} from './rules';
import { tresetteSheet, type TresetteEntry, type TypedTresette } from './sheet';
import { VARIANTS, type TresetteRules } from './vocabulary';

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
  houseRule('declarations', message('rules.declarations')),
  { ...houseRule('credit', message('rules.higher-only')), on: 'higher', off: 'both' },
];

const OF_VARIANT: Partial<Record<string, RuleField>> = {
  'two-player': { ...houseRule('showDraws', message('rules.show-draws')), section: 'card-table' },
  terziglio: { ...houseRule('showAside', message('rules.show-aside')), section: 'card-table' },
};

function houseRule(rule: string, label: Message): RuleField & { type: 'switch' } {
  return { rule, label, section: 'house', type: 'switch', on: true, off: false };
}

function unusual({ variant, declarations, credit }: TresetteRules): Message[] {
  const isUsual = declarations === tresetteRules({ variant }).declarations;
  return [
    ...(isUsual
      ? []
      : [message(declarations ? 'rules.unusual.declarations' : 'rules.unusual.no-declarations')]),
    ...(credit === 'higher' ? [message('rules.unusual.higher-only')] : []),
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
  ],
  seating: tresetteSeating,
  measure: ({ scoring }) => scoring,
  direction: () => 'higher',
  deals: () => null,
  maxTarget: MAX_TARGET,
  sheet: tresetteSheet,
  play: tresettePlay,
  lessons: { mediatore: mediatoreLesson },
} satisfies GameDefinition<TresetteRules, TresetteEntry, TypedTresette>;
