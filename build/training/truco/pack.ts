import { deflateSync } from 'node:zlib';
import type { Strategy } from '#bots/truco/strategy';

/** The inverse of `unpackStrategy`. */
export function packStrategy(strategy: Strategy): string {
  return deflateSync(strategy, { level: 9 }).toString('base64');
}
