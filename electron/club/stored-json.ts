import type { z } from 'zod';

/** Gives nothing where the text is damaged, so that one bad value hides no other. */
export function parseStored<T>(schema: z.ZodType<T>, text: string): T | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
