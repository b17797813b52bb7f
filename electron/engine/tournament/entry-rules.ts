import { z } from 'zod';
import { MAX_CATEGORIES, MAX_SQUAD_SIZE, type EntryRules } from './entry-vocabulary';

export const entryRulesSchema: z.ZodType<EntryRules, EntryRules> = z.strictObject({
  squadSize: z.int().min(2).max(MAX_SQUAD_SIZE).nullable(),
  clubMatesApart: z.boolean(),
  categories: z.array(z.string().max(10_000)).max(MAX_CATEGORIES).readonly(),
});
