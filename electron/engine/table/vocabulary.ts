import type { Seat } from '../game/seats';
import type { Move } from '../games/played';
import { nameKey } from '../text';
import type { BotLevel } from '../vocabulary';

/** By level and seat, so a bot is the same character in every game and nothing need be stored. */
export const BOT_NAMES = {
  beginner: ['Mimì', 'Pippo', 'Lilli', 'Nico', 'Titti', 'Ciccio'],
  club: ['Lola', 'Gigi', 'Nives', 'Tonino', 'Rosetta', 'Beppe'],
  master: ['Zelinda', 'Ettore', 'Delfina', 'Gaspare', 'Ortensia', 'Amilcare'],
} as const satisfies Record<BotLevel, readonly string[]>;

export type BotName = (typeof BOT_NAMES)[BotLevel][number];

/** By seat. */
type Company = readonly (
  { readonly name: string | null; readonly bot: BotLevel | null } | undefined
)[];

/** A bot whose name a person at the table has gives way to the one from that person's seat. */
export function botName(level: BotLevel, seat: Seat, sitters: Company): BotName {
  const name = BOT_NAMES[level][seat] ?? BOT_NAMES[level][0];
  const namesake = sitters.findIndex(
    (sitter) => !sitter?.bot && nameKey(sitter?.name ?? '') === nameKey(name),
  );
  return namesake < 0 ? name : botName(level, namesake, sitters.with(namesake, undefined));
}

/** These are weighed in game points, and any other move in its game's own unit. */
export function isAuctionMove({ kind }: Move): boolean {
  return kind === 'bid' || kind === 'pass' || kind === 'call';
}
