import fs from 'node:fs';
import { textOf } from '#club/encoding';
import { IMPORT_LIMITS, MEGABYTE } from '#engine/exchange/vocabulary';
import { refuse } from '#engine/refusal';

export function readJsonFile(file: string): unknown {
  const limit = IMPORT_LIMITS.fileMegabytes;
  if (fs.statSync(file).size > limit * MEGABYTE) refuse('cli.too-large', { limit });
  const text = textOf(fs.readFileSync(file));
  try {
    return JSON.parse(text);
  } catch {
    refuse('cli.not-json');
  }
}
