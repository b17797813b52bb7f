// What lies on the card table. It is made from one seat's view, so it cannot show more than that.

import type { Card } from '../cards/card';
import type { Move } from '../game/games';
import type { Seat } from '../game/seats';
import type { Totals } from '../game/totals';
import type { ChiamataDeal } from '../tresette/chiamata-scoring';
import type { Contract, Declared, Play } from '../tresette/types';
import type { EnvidoOutcome, HandOutcome } from '../truco/types';
import type { Saying } from '../truco/vocabulary';

export type Announcement =
  /** `cards` is empty once they are back in the hand. */
  | ({ readonly kind: 'declared'; readonly thirds: number } & Omit<Declared, 'seat' | 'kind'> & {
        readonly size: Declared['kind'];
      })
  | { readonly kind: 'bid'; readonly amount: number | null }
  | { readonly kind: 'called'; readonly card: Card }
  | { readonly kind: 'drew'; readonly card: Card }
  | { readonly kind: 'said'; readonly saying: Saying }
  | { readonly kind: 'counted'; readonly count: number };

export type SeatRole = 'dealer' | 'mano' | 'caller' | 'partner' | 'alone';

export interface SeatScene {
  readonly side: number;
  readonly handSize: number;
  readonly tricksWon: number;
  readonly roles: readonly SeatRole[];
  readonly announcements: readonly Announcement[];
}

export interface SceneTrick {
  readonly plays: readonly Play[];
  readonly winner: Seat | null;
}

/** So many of a thing, and the thirds that they make. */
export interface CountedItem {
  readonly count: number;
  readonly thirds: number;
}

export interface SideCount {
  readonly aces: CountedItem;
  readonly figures: CountedItem;
  /** Under `classic`, the last trick alone. */
  readonly tricks: CountedItem;
  readonly taken: number;
  readonly declared: number;
}

export type DealCount =
  | { readonly kind: 'void' }
  /** A declaration won the game before any card. */
  | { readonly kind: 'declared' }
  | { readonly kind: 'piles'; readonly sides: readonly SideCount[] }
  | {
      readonly kind: 'chiamata';
      readonly sides: readonly SideCount[];
      readonly deal: ChiamataDeal;
      readonly needed: number;
      readonly made: boolean;
    }
  | { readonly kind: 'hand'; readonly outcome: HandOutcome | null };

/** A legal move, as its button shows it. */
export interface Offer {
  /** What to send back in order to make it. */
  readonly text: string;
  readonly move: Move;
  /** Points: what the move wins or puts at stake, or for a refusal what it gives away. */
  readonly stake: number | null;
  /** The cards that it would show. */
  readonly shows: Extract<Announcement, { kind: 'declared' }> | null;
}

export interface HeldCard {
  readonly card: Card;
  /** The move that plays it, legal or not. */
  readonly text: string;
}

export interface Scene {
  readonly toAct: Seat | null;
  readonly task: 'declare' | 'bid' | 'call' | 'play' | 'answer' | null;
  readonly seats: readonly SeatScene[];
  readonly hand: readonly HeldCard[];
  readonly offers: readonly Offer[];
  readonly trick: readonly Play[];
  readonly tricksPlayed: number;
  /** Finished tricks that stay face up, as in Truco. */
  readonly openTricks: readonly SceneTrick[];
  /** Where tricks are gathered face down, the only one that may be looked at again. */
  readonly lastTrick: SceneTrick | null;
  readonly stockSize: number;
  readonly aside: Card | null;
  readonly contract: Contract | null;
  /** Truco: what the hand is worth, its envido, and the viewer's own count while it matters. */
  readonly worth: number | null;
  readonly envido: EnvidoOutcome | null;
  readonly ownEnvido: number | null;
  readonly totals: Totals;
  /** Once the deal is over. */
  readonly count: DealCount | null;
}
