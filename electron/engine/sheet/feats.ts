// What a side is remembered for, besides winning.
import { THIRDS_PER_POINT } from '../thirds';
import { declarationsOf } from './credit';
import type { DealEntry } from './facts';
import type { ScoredGame } from './game';

export interface Feats {
  readonly declarations: number;
  /** Deals in which no other side took a whole point: the cappotto. */
  readonly whitewashes: number;
}

export function featsOf(games: readonly ScoredGame[], side: number): Feats {
  const entries = games.flatMap(({ rows }) => rows.flatMap((row) => (row.counts ? row.entry : [])));
  return {
    declarations: entries.flatMap(declarationsOf).filter((made) => made.side === side).length,
    whitewashes: entries.filter((entry) => isWhitewash(entry, side)).length,
  };
}

function isWhitewash(entry: DealEntry, side: number): boolean {
  if (entry.kind !== 'tresette' || !entry.taken) return false;
  return entry.taken.every((thirds, other) => other === side || thirds < THIRDS_PER_POINT);
}
