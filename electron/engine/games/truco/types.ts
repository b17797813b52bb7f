import type { Card } from '../../cards/card';
import type { Seat } from '../../game/seats';
import type { Totals } from '../../game/totals';
import type { EnvidoCall, Saying, TrucoRules } from './vocabulary';

export type TrucoMove = { readonly kind: 'play'; readonly card: Card } | { readonly kind: Saying };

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
  /** Null for a tie, a parda. */
  readonly winner: Seat | null;
}

export interface Envido {
  readonly chain: readonly EnvidoCall[];
  readonly lastCaller: Seat;
  /** Null while the last call waits for its answer. */
  readonly outcome: EnvidoOutcome | null;
}

export interface EnvidoOutcome {
  readonly winner: Seat;
  /** As credited: never more than the winner lacked. */
  readonly points: number;
  /** By seat; null where the envido was declined. */
  readonly counts: readonly number[] | null;
}

export interface Stake {
  /** What the hand is worth, from 1 to 4, without a call that is still open. */
  readonly worth: number;
  /** Whoever called or raised last, and so may not raise next. */
  readonly lastCaller: Seat | null;
  /** A call to make it `worth + 1` waits for its answer. */
  readonly open: boolean;
}

export interface HandOutcome {
  readonly winner: Seat;
  /** As credited: never more than the winner lacked. */
  readonly points: number;
  readonly by: 'tricks' | 'no-quiero' | 'mazo';
}

/** All that one seat may know of the game. */
export interface TrucoView {
  readonly game: 'truco';
  readonly rules: TrucoRules;
  readonly seat: Seat;
  readonly dealer: Seat;
  readonly mano: Seat;
  readonly toAct: Seat | null;
  /** Empty unless this seat is to act. */
  readonly legalMoves: readonly TrucoMove[];
  /** The cards still held, from high to low. */
  readonly hand: readonly Card[];
  /** All three, played or not, from high to low. */
  readonly dealt: readonly Card[];
  readonly handSizes: readonly number[];
  /** Everything said and played in this hand. */
  readonly history: readonly TrucoAction[];
  readonly tricks: readonly TrucoTrick[];
  /** The trick on the table. */
  readonly trick: readonly TrucoPlay[];
  /** Null until it is opened. */
  readonly envido: Envido | null;
  readonly stake: Stake;
  /** Null until the hand is decided, and where the envido ended the game. */
  readonly outcome: HandOutcome | null;
  /** With this hand's envido, once it is settled. */
  readonly totals: Totals;
}
