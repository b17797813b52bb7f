// All that a tournament is played under, without its name, date and entrants. Stored, so only ever extended.
import { z } from 'zod';
import { matchLengthSchema, rulesSchema } from '../games/rules';
import type { Message } from '../refusal';
import { prizeListSchema } from './prize-terms';
import { calendarSchema, entryRulesSchema, planSchema, storedStandingsRules } from './schemas';

/** Each is a column of the tournament. */
const settings = {
  rules: rulesSchema,
  length: matchLengthSchema,
  standingsRules: storedStandingsRules,
  calendar: calendarSchema.nullable(),
  entrantSize: z.int(),
  entryRules: entryRulesSchema.nullable(),
  seeded: z.boolean(),
  tableCount: z.int().nullable(),
  minutesPerGame: z.int().nullable(),
  minutesAvailable: z.int().nullable(),
  feeCents: z.int(),
  feePerHead: z.boolean(),
  addedCents: z.int(),
};

export const regulationSchema = z.strictObject({
  ...settings,
  ownTiebreaks: z.boolean(),
  /** Null where the format is left to the proposal. */
  plan: planSchema.nullable(),
  prizes: prizeListSchema,
});

export type Regulation = z.output<typeof regulationSchema>;
export type RegulationSettings = Pick<Regulation, keyof typeof settings>;

/** Those fields, out of a tournament or a regulation. */
export function settingsIn(source: RegulationSettings): RegulationSettings {
  const names = Object.keys(settings) as (keyof RegulationSettings)[];
  return Object.fromEntries(names.map((name) => [name, source[name]])) as RegulationSettings;
}

/** A sentence of a printed regulation. */
export interface Clause extends Message {
  /** A list that follows the sentence: the tie-breaks in order, the prizes, a table's rows. */
  readonly items?: readonly Clause[];
}
