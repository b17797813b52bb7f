import { deflateSync } from 'node:zlib';
import { SCORE_STEP, type Strategy } from '#bots/truco/strategy';

const MOST_STEPS = 127;

/** The inverse of `unpackStrategy`, but for rounding. */
export function packStrategy({ cells }: Strategy): string {
  const steps = Int8Array.from(cells, (score) =>
    Math.min(Math.max(Math.round(score / SCORE_STEP), -MOST_STEPS), MOST_STEPS),
  );
  return deflateSync(steps, { level: 9 }).toString('base64');
}
