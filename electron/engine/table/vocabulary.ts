import type { Seat } from '../game/seats';
import type { BotLevel } from '../vocabulary';

/** By level and seat, so a bot is the same character in every game and nothing need be stored. */
export const BOT_NAMES = {
  beginner: ['Mimì', 'Pippo', 'Lilli', 'Nico', 'Titti', 'Ciccio'],
  club: ['Lola', 'Gigi', 'Nives', 'Tonino', 'Rosetta', 'Beppe'],
  master: ['Zelinda', 'Ettore', 'Delfina', 'Gaspare', 'Ortensia', 'Amilcare'],
} as const satisfies Record<BotLevel, readonly string[]>;

export type BotName = (typeof BOT_NAMES)[BotLevel][number];

export function botName(level: BotLevel, seat: Seat): BotName {
  return BOT_NAMES[level][seat] ?? BOT_NAMES[level][0];
}
