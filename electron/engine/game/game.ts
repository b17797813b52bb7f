import type { Card } from '../cards/card';
import type { Random } from '../random';
import type { Rules } from '../vocabulary';
import type { Seat } from './seats';
import type { Totals } from './totals';

/** The cards as they were dealt. */
export interface Deal {
  readonly dealer: Seat;
  readonly hands: readonly (readonly Card[])[];
  /** Tresette's undealt cards, top first. */
  readonly stock: readonly Card[];
}

export interface GameResult {
  /** What each side was credited in each deal, the one under way included. */
  readonly deals: readonly Totals[];
  readonly total: Totals;
  readonly winner: number | null;
}

/** How many cards go where. Truco's undealt cards take no part, so it has no stock. */
export interface DealShape {
  readonly handSize: number;
  readonly stockSize: number;
}

export interface DealerDraw {
  readonly dealer: Seat;
  /** The cards drawn, a list a round: the tied draw again. Empty where lots decide. */
  readonly rounds: readonly (readonly { readonly seat: Seat; readonly card: Card }[])[];
}

/** The rules of one game, as pure functions over immutable states. */
export interface Game<R extends Rules, State, Move, View> {
  dealShape(rules: R): DealShape;
  drawForDealer(rules: R, random: Random): DealerDraw;
  /** The side that has won with these totals, before any deal. */
  winnerAtStart(rules: R, start: Totals): number | null;
  /** The first deal. `start` holds the totals before it. */
  begin(rules: R, deal: Deal, start?: Totals): State;
  /** The next deal, once nobody is to act and nobody has won. */
  dealAgain(state: State, deal: Deal): State;

  /** Null when the deal is over. */
  seatToAct(state: State): Seat | null;
  legalMoves(state: State): readonly Move[];
  /** Makes a move for the seat to act. Any that is not a legal move is refused, with the reason. */
  apply(state: State, move: Move): State;
  /** All that the seat may know, and nothing else. */
  view(state: State, seat: Seat): View;
  result(state: State): GameResult;

  /** The move that a record leaves unwritten (keeping silent), while it can be made. */
  unwrittenMove(state: State): Move | null;
  /** A move as a record writes it, without the seat. */
  formatMove(move: Move): string;
  parseMove(text: string): Move | undefined;
}
