import type { Auction, ChiamataView } from '#engine/games/chiamata/types';
import type { TresetteView } from '#engine/games/tresette/types';

type NoAuction = { readonly [Part in keyof Auction | 'partner']?: undefined };

/** One set of bots plays every variant. Only in Chiamata does a view hold an auction. */
export type SeatView = ChiamataView | (TresetteView & NoAuction);
