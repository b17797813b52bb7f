import type { Card } from '../../cards/card';
import type { Seat } from '../../game/seats';
import type { Totals } from '../../game/totals';
import type { EnvidoCall, FlorCall, Saying, Sign, TrucoRules } from './vocabulary';

export type TrucoMove =
  | { readonly kind: 'play'; readonly card: Card }
  | { readonly kind: 'sign'; readonly sign: Sign }
  | { readonly kind: Saying };

export interface TrucoAction {
  readonly seat: Seat;
  readonly move: TrucoMove;
}

export interface TrucoPlay {
  readonly seat: Seat;
  readonly card: Card;
}

export interface TrucoTrick {
  readonly plays: readonly TrucoPlay[];
  /** The first to have played the highest rank; null where both sides did, a parda. */
  readonly winner: Seat | null;
}

export interface Envido {
  readonly chain: readonly EnvidoCall[];
  readonly lastCaller: Seat;
  /** Null while the last call waits for its answer. */
  readonly outcome: EnvidoOutcome | null;
}

/** A count that is stated, or with null a pass. */
export interface Statement {
  readonly seat: Seat;
  readonly count: number | null;
}

export interface Points {
  /** A side. */
  readonly winner: number;
  /** As credited: never more than the winner lacked. */
  readonly points: number;
}

export interface EnvidoOutcome extends Points {
  /** By seat, with null for one that was not stated; null altogether where it was declined. */
  readonly counts: readonly (number | null)[] | null;
  /** In the order in which they spoke. */
  readonly said: readonly Statement[];
}

export interface Flor {
  /** The singer, and then the other holders in order of play. */
  readonly holders: readonly Seat[];
  readonly chain: readonly FlorCall[];
  readonly lastCaller: Seat;
  /** Null while the last call waits for its reply. */
  readonly outcome: (Points & { readonly said: readonly Statement[] }) | null;
}

export interface Stake {
  /** What the hand is worth, from 1 to 4, without a call that is still open. */
  readonly worth: number;
  /** Whoever called or raised last, and whose side may not raise next. */
  readonly lastCaller: Seat | null;
  /** A call to make it `worth + 1` waits for its answer. */
  readonly open: boolean;
}

export interface HandOutcome extends Points {
  readonly by: 'tricks' | 'no-quiero' | 'mazo';
}

/** What the whole table knows of one hand. A deal is one hand, or in pica-pica three. */
export interface Hand {
  readonly mano: Seat;
  /** Those who take part, in order of play from the mano. */
  readonly seats: readonly Seat[];
  readonly folded: readonly Seat[];
  /** Whoever is due to play a card, once every call is answered. */
  readonly turn: Seat;
  readonly tricks: readonly TrucoTrick[];
  /** The trick on the table. */
  readonly trick: readonly TrucoPlay[];
  /** Null until it is opened, and once a flor has cancelled it. */
  readonly envido: Envido | null;
  /** Null until it is sung. */
  readonly flor: Flor | null;
  readonly stake: Stake;
  /** Null until the hand is decided, and where an envido or a flor ended the game. */
  readonly outcome: HandOutcome | null;
}

export interface PicaPica {
  /** The hands for two before the one under way. */
  readonly earlier: readonly Hand[];
  /** Where that one's moves begin in the history. */
  readonly firstMove: number;
}

/** All that one seat may know of the game. */
export interface TrucoView extends Hand {
  readonly game: 'truco';
  readonly rules: TrucoRules;
  readonly seat: Seat;
  readonly dealer: Seat;
  /** Where any of a side may answer: this seat if it is one of them, or else the first. */
  readonly toAct: Seat | null;
  /** Empty unless this seat is to act. */
  readonly legalMoves: readonly TrucoMove[];
  readonly maySign: boolean;
  /** The cards still held, from high to low. */
  readonly hand: readonly Card[];
  /** All three, played or not, from high to low. */
  readonly dealt: readonly Card[];
  readonly handSizes: readonly number[];
  /** Everything said and played in this deal, and the signs of this seat's own side. */
  readonly history: readonly TrucoAction[];
  /** Null in an ordinary deal. */
  readonly picaPica: PicaPica | null;
  /** What the winners of stated envidos have shown, each once their hand was over. */
  readonly shown: readonly { readonly seat: Seat; readonly cards: readonly Card[] }[];
  /** With this deal's points, as far as they are settled. */
  readonly totals: Totals;
}
