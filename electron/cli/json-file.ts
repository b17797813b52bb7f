import fs from 'node:fs';
import { textOf } from '#club/encoding';
import { IMPORT_LIMITS, MEGABYTE } from '#engine/exchange/vocabulary';
import { refuse } from '#engine/refusal';

/** Parsed, a value as short as `{}` takes a hundred bytes. */
const MAX_JSON_VALUES = 2_500_000;

export function readJsonFile(file: string): unknown {
  const limit = IMPORT_LIMITS.fileMegabytes;
  if (fs.statSync(file).size > limit * MEGABYTE) refuse('cli.too-large', { limit });
  const text = textOf(fs.readFileSync(file));
  if (hasTooManyValues(text)) refuse('cli.too-many-values', { limit: MAX_JSON_VALUES });
  try {
    return JSON.parse(text);
  } catch {
    refuse('cli.not-json');
  }
}

function hasTooManyValues(json: string): boolean {
  const beforeValue = /[,[{]/g;
  let values = 0;
  while (values <= MAX_JSON_VALUES && beforeValue.test(json)) values++;
  return values > MAX_JSON_VALUES;
}
