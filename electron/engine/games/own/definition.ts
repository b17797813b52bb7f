// Any game that a club defines for itself. All that it is lies in its rules; its name is the club's.
import { z } from 'zod';
import { pointsSheet } from '../../scored/points-sheet';
import {
  dealsOf,
  goalFields,
  targetLabelFor,
  USUAL_DEALS,
  type ScoredDefinition,
} from '../../scored/scored-game';
import {
  DIRECTIONS,
  GOALS,
  MAX_DEALS,
  MAX_SCORE,
  MAX_SIDE_SIZE,
  MAX_SIDES,
} from '../../vocabulary';

/** It stands in the field until a game of so many deals is given a target. */
const USUAL_TARGET = 100;

export const ownGameIdSchema = z.templateLiteral(['own-', z.int().positive()]);

/** What the club says of it. */
export const ownShapeSchema = z.strictObject({
  sides: z.int().min(2).max(MAX_SIDES),
  sideSize: z.int().min(1).max(MAX_SIDE_SIZE),
  /** The points that the sides share in a deal; null where each may make any. */
  share: z.int().min(1).max(MAX_SCORE).nullable(),
  negative: z.boolean(),
  wins: z.enum(DIRECTIONS),
  ends: z.enum(GOALS),
  target: z.int().min(1).max(MAX_SCORE).default(USUAL_TARGET),
  deals: z.int().min(1).max(MAX_DEALS).default(USUAL_DEALS),
});
export type OwnShape = z.infer<typeof ownShapeSchema>;

const rules = z.strictObject({
  game: z.literal('own'),
  id: ownGameIdSchema,
  ...ownShapeSchema.shape,
});
export type OwnRules = z.infer<typeof rules>;

export const own: ScoredDefinition<OwnRules, z.input<typeof rules>> = {
  game: 'own',
  // Menus list the club's own games by their ids, and their rules come from its file.
  kinds: [],
  rules,
  usualRules: ({ before }) => rules.parse(before),
  form: ({ wins }) => goalFields(targetLabelFor(wins)),
  seating: ({ sides, sideSize }) => ({ sides, sideSizes: [sideSize] }),
  measure: () => 'points',
  direction: ({ wins }) => wins,
  deals: dealsOf,
  maxTarget: MAX_SCORE,
  sheet: pointsSheet<OwnRules>(
    (deal) => deal,
    ({ wins }) => wins,
  ),
};
