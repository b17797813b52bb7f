// The optional part of a game that lets it be played at the card table.
import type { Card, Notation } from '../cards/card';
import type { Random } from '../random';
import type { NamedRules } from '../vocabulary';
import type { SceneOf } from './scene';
import type { Seat } from './seats';
import type { SheetEntry } from './sheet';
import type { GameResult, Totals } from './totals';

/** The cards as they were dealt. */
export interface Deal {
  readonly dealer: Seat;
  readonly hands: readonly (readonly Card[])[];
  /** The undealt cards, top first. */
  readonly stock: readonly Card[];
}

/** How many cards go where. Undealt cards that take no part are no stock. */
export interface DealShape {
  readonly handSize: number;
  readonly stockSize: number;
  /** The stock, where it is always the same cards. */
  readonly leftOut?: readonly Card[];
}

export interface DealerDraw {
  readonly dealer: Seat;
  /** The cards drawn, a list a round: the tied draw again. Empty where lots decide. */
  readonly rounds: readonly (readonly { readonly seat: Seat; readonly card: Card }[])[];
}

/** For a game in which others than the seat to act may move. */
export interface TeamPlay<State, Move, View> {
  /** Any of these may act for their side. The first is the seat to act. */
  seatsToAct(state: State): readonly Seat[];
  /** Whether the move is this seat's to make at all: as one of those, or since it uses no turn. */
  mayMove(state: State, seat: Seat, move: Move): boolean;
  /** The true signs that the seat has not yet given its partners, and now may. */
  signsToGive(view: View): readonly Move[];
}

/** The rules of one game, as pure functions over immutable states. */
export interface CardPlay<
  R extends NamedRules,
  State,
  Move,
  View,
  Scene extends SceneOf<Move, unknown, unknown>,
  Entry extends SheetEntry,
> {
  /** For a game that a record writes as a variant of another, whose pack it uses. */
  readonly recordedAs?: { readonly game: Notation; readonly variant: string };
  /** Where a sheet takes higher targets than a match record may state. */
  readonly highestTarget?: number;
  /** The rules for so many seats, in a game whose sides may be of several sizes. */
  forSeats?(rules: R, seats: number): R;
  /** The rules that this variant lacks, each with the value, if any, that a record may still state. */
  idleRules?(rules: R): Readonly<Record<string, unknown>>;

  dealShape(rules: R): DealShape;
  drawForDealer(rules: R, random: Random): DealerDraw;
  /** Whether these totals leave nothing to play for, before any deal. */
  isOverAt(rules: R, start: Totals): boolean;
  /** The first deal. `start` holds the totals before it. */
  begin(rules: R, deal: Deal, start?: Totals): State;
  /** The next deal, once nobody is to act and nobody has won. */
  dealAgain(state: State, deal: Deal): State;

  /** Null when the deal is over. */
  seatToAct(state: State): Seat | null;
  legalMoves(state: State): readonly Move[];
  /**
   * Makes a move for the seat to act, or for another that `teams` allows. Any that is not a legal
   * move is refused, with the reason.
   */
  apply(state: State, move: Move, seat?: Seat): State;
  readonly teams?: TeamPlay<State, Move, View>;
  /** All that the seat may know, and nothing else. */
  view(state: State, seat: Seat): View;
  result(state: State): GameResult;
  /** What lies on the table. It is made from one seat's view, so it cannot show more than that. */
  scene(view: View): Scene;
  /** The deal so far as the score sheet writes it; null while it has nothing to write. */
  sheetEntry(view: View): Entry | null;

  /** The move that a record leaves unwritten (keeping silent), while it can be made. */
  unwrittenMove(state: State): Move | null;
  /** A move as a record writes it, without the seat. */
  formatMove(move: Move): string;
  parseMove(text: string): Move | undefined;
}

export interface RecordedDeal {
  readonly dealer: number;
  readonly hands: readonly (readonly string[])[];
  readonly stock?: readonly string[];
  /** Each is the seat and then its move: `2 play 3d knock`. */
  readonly moves: readonly string[];
}
