import { goalField, type GameDefinition } from '../../game/definition';
import { message } from '../../refusal';
import { HOUSE_FIELDS, trucoClauses, unusualRules } from './house-rules';
import { bluffLesson, teamLesson, trucoLesson } from './lesson';
import { trucoPlay } from './play';
import { MAX_TARGET, trucoRules, trucoRulesSchema, trucoSeating } from './rules';
import { trucoSheet, type TrucoEntry, type TypedTruco } from './sheet';
import type { TrucoRules } from './vocabulary';

export const truco = {
  game: 'truco',
  kinds: ['truco'],
  rules: trucoRulesSchema,
  usualRules: () => trucoRules(),
  form: () => [goalField('target', message('rules.target')), ...HOUSE_FIELDS],
  unusual: unusualRules,
  clauses: trucoClauses,
  seating: trucoSeating,
  measure: () => 'truco-points',
  direction: () => 'higher',
  deals: () => null,
  maxTarget: MAX_TARGET,
  sheet: trucoSheet,
  play: trucoPlay,
  lessons: { truco: trucoLesson, 'truco-teams': teamLesson, bluff: bluffLesson },
} satisfies GameDefinition<TrucoRules, TrucoEntry, TypedTruco>;
