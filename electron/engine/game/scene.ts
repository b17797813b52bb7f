// What lies on the card table. Each game has moves, announcements and counts of its own.
import type { Card } from '../cards/card';
import type { Seat } from './seats';
import type { Totals } from './totals';

export type SeatRole = 'dealer' | 'mano' | 'caller' | 'partner' | 'alone';

export interface SeatScene<Said> {
  readonly side: number;
  readonly handSize: number;
  readonly tricksWon: number;
  readonly roles: readonly SeatRole[];
  readonly announcements: readonly Said[];
  /** Why it takes no part in the hand under way. */
  readonly out?: 'folded' | 'resting';
}

export interface LaidCard {
  readonly seat: Seat;
  readonly card: Card;
  readonly signal?: 'knock' | 'slide' | 'fly';
}

export interface SceneTrick {
  readonly plays: readonly LaidCard[];
  readonly winner: Seat | null;
}

/** A legal move, as its button shows it. */
export interface OfferOf<Move, Said> {
  /** What to send back in order to make it. */
  readonly text: string;
  readonly move: Move;
  /** Points: what the move wins or puts at stake, or for a refusal what it gives away. */
  readonly stake: number | null;
  /** The cards that it would show. */
  readonly shows: (Said & { readonly kind: 'declared' }) | null;
}

export interface HeldCard {
  readonly card: Card;
  /** The move that plays it, legal or not. */
  readonly text: string;
}

/** What only some games put on the table. */
interface Extras {
  /** Finished tricks that stay face up. */
  readonly openTricks: readonly SceneTrick[];
  /** Where tricks are gathered face down, the only one that may be looked at again. */
  readonly lastTrick: SceneTrick | null;
  readonly stockSize: number;
  readonly aside: Card | null;
  readonly contract: { caller: Seat; bid: number; called: Card | null } | null;
  /** What the hand is worth, its envido, and the viewer's own count while it matters. */
  readonly worth: number | null;
  readonly envido: {
    winner: Seat;
    points: number;
    counts: readonly (number | null)[] | null;
  } | null;
  readonly ownEnvido: number | null;
  /** The same for a flor. */
  readonly flor: { winner: number; points: number } | null;
  readonly ownFlor: number | null;
  /** Where a deal is several hands in turn, the cards of those that are over. Otherwise null. */
  readonly earlierHands: readonly (readonly SceneTrick[])[] | null;
}

export const NO_EXTRAS: Extras & { readonly signs: readonly never[] } = {
  openTricks: [],
  lastTrick: null,
  stockSize: 0,
  aside: null,
  contract: null,
  worth: null,
  envido: null,
  ownEnvido: null,
  flor: null,
  ownFlor: null,
  earlierHands: null,
  signs: [],
};

export interface SceneOf<Move, Said, Count> extends Extras {
  readonly toAct: Seat | null;
  readonly task: 'declare' | 'bid' | 'call' | 'play' | 'answer' | 'sing' | null;
  readonly seats: readonly SeatScene<Said>[];
  readonly hand: readonly HeldCard[];
  readonly offers: readonly OfferOf<Move, Said>[];
  /** What the viewer may show their partners, on turn or not. */
  readonly signs: readonly OfferOf<Move, Said>[];
  readonly trick: readonly LaidCard[];
  /** Whose card is winning it so far. Null while it is empty or tied. */
  readonly taking: Seat | null;
  readonly tricksPlayed: number;
  readonly totals: Totals;
  /** Once the deal is over. */
  readonly count: Count | null;
}
