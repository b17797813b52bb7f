import fs from 'node:fs';
import { textOf } from '#club/encoding';
import { refuse } from '#engine/refusal';

const MAX_MEGABYTES = 32;

export function readJsonFile(file: string): unknown {
  if (fs.statSync(file).size > MAX_MEGABYTES * 2 ** 20) {
    refuse('cli.too-large', { limit: MAX_MEGABYTES });
  }
  const text = textOf(fs.readFileSync(file));
  try {
    return JSON.parse(text);
  } catch {
    refuse('cli.not-json');
  }
}
