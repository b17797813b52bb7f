// Its rules are stored as a variant of Tresette, in whose seasons and ratings it counts.
import { goalField, type GameDefinition } from '../../game/definition';
import { message } from '../../refusal';
import { countingClause, SCORING_FIELD, tresette } from '../tresette/definition';
import type { TresetteRules } from '../tresette/vocabulary';
import { chiamataPlay } from './play';
import { chiamataSheet, type ChiamataEntry, type TypedChiamata } from './sheet';

const { game, rules, usualRules, describe, seating, direction, maxTarget } = tresette;

export const chiamata = {
  game,
  kinds: ['chiamata'],
  rules,
  usualRules,
  form: () => [SCORING_FIELD, goalField('deals', message('rules.deals'))],
  describe,
  clauses: (chosen) => [countingClause(chosen)],
  seating,
  measure: () => 'game-points',
  direction,
  deals: ({ deals }) => deals,
  maxTarget,
  sheet: chiamataSheet,
  play: chiamataPlay,
} satisfies GameDefinition<TresetteRules, ChiamataEntry, TypedChiamata>;
