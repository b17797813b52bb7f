import type { Card } from '../../cards/card';
import type { Seat } from '../../game/seats';
import type { Totals } from '../../game/totals';
import type { Declaration, DeclarationKind, Signal, TresetteRules } from './vocabulary';

/** All that a record of Tresette can write. The last three belong to Chiamata's auction. */
export type TresetteMove =
  | { readonly kind: 'play'; readonly card: Card; readonly signal?: Signal }
  | { readonly kind: 'declare'; readonly declaration: Declaration }
  /** Ends a seat's turn to declare. Every seat makes it, whatever it holds. */
  | { readonly kind: 'silent' }
  /** Chiamarsi fuori, in place of a lead. */
  | { readonly kind: 'claim' }
  | { readonly kind: 'bid'; readonly amount: number }
  | { readonly kind: 'pass' }
  | { readonly kind: 'call'; readonly card: Card };

export type TresettePhase = 'declaring' | 'playing' | 'over';

export interface Play {
  readonly seat: Seat;
  readonly card: Card;
  readonly signal?: Signal;
}

export interface Trick {
  /** The leader's card first. */
  readonly plays: readonly Play[];
  readonly winner: Seat;
}

export interface Declared {
  readonly seat: Seat;
  readonly declaration: Declaration;
  readonly kind: DeclarationKind;
  /** Shown to the table. */
  readonly cards: readonly Card[];
}

export interface Claim {
  readonly side: number;
  readonly right: boolean;
  /** Thirds short of the target, without this deal's tricks. */
  readonly lacked: number;
}

export interface Draw {
  readonly seat: Seat;
  /** Null where the card was not shown to the seat that is looking. */
  readonly card: Card | null;
}

/** All that one seat may know of the game. */
export interface TresetteView<Phase = TresettePhase> {
  readonly game: 'tresette';
  readonly rules: TresetteRules;
  readonly seat: Seat;
  readonly dealer: Seat;
  readonly phase: Phase;
  readonly toAct: Seat | null;
  /** Empty unless this seat is to act. */
  readonly legalMoves: readonly TresetteMove[];
  /** By suit, and from high to low. */
  readonly hand: readonly Card[];
  readonly handSizes: readonly number[];
  /** Cards still undealt: the two-player stock, or Terziglio's card aside. */
  readonly stockSize: number;
  /** Terziglio's fortieth card, where the house shows it. */
  readonly aside: Card | null;
  readonly declarations: readonly Declared[];
  /** This deal's finished tricks. */
  readonly tricks: readonly Trick[];
  /** The trick on the table. */
  readonly trick: readonly Play[];
  /** Two after each trick while the stock lasts, the winner's first. */
  readonly draws: readonly Draw[];
  /** By side, with this deal's declarations. */
  readonly totals: Totals;
  /** The claim that has ended the game. */
  readonly claim?: Claim;
}

/** As much of it as any game of these tricks has. */
export type TricksView<Phase = string> = Pick<
  TresetteView<Phase>,
  'dealer' | 'phase' | 'toAct' | 'legalMoves' | 'hand' | 'handSizes' | 'tricks' | 'trick' | 'totals'
>;
