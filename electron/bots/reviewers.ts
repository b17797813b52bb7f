// What each game wants gone over after a deal. The thinking itself is left to the bots' worker.
import type { Card } from '#engine/cards/card';
import type { Deal } from '#engine/game/card-play';
import type { Seat } from '#engine/game/seats';
import type { Move, PlayedGameName, View } from '#engine/games/played';
import { allSeats } from '#engine/games/rules';
import type { TrucoMove, TrucoView } from '#engine/games/truco/types';
import type { Bots } from './jobs';
import type { OpenHandRequest } from './tresette/advice/open-hand';
import type { SeatView } from './tresette/core/view';

/** An exact answer for more would take minutes. */
const MAX_OPEN_TRICKS = 10;

export interface Turn<V = View, M = Move> {
  readonly seat: Seat;
  readonly made: M;
  viewOf(seat: Seat): V;
}

interface Reviewer<V, M> {
  isJudged(view: V, made: M): boolean;
  /** The best move with all the cards face up. */
  openMove?(bots: Bots, view: V, made: M, deal: Deal): Promise<M | null>;
  /** Where the rest of the deal can be solved from, with all the cards face up. */
  openHand?(turns: readonly Turn<V, M>[], seat: Seat): OpenHandRequest | null;
}

const tresette: Reviewer<SeatView, Move> = {
  // Cards, where there was more than one to play, and Chiamata's auction.
  isJudged: ({ phase, legalMoves }, made) =>
    made.kind === 'play'
      ? legalMoves.some((move) => 'card' in move && move.card !== made.card)
      : phase === 'auction' || phase === 'calling',

  openHand(turns, seat) {
    for (const [index, { made, viewOf }] of turns.entries()) {
      const view = viewOf(seat);
      if (made.kind !== 'play' || view.trick.length > 0) continue;
      const isDrawing = view.rules.variant === 'two-player' && view.stockSize > 0;
      if (isDrawing || view.hand.length > MAX_OPEN_TRICKS) continue;

      const hands = allSeats(view.rules).map((each) => viewOf(each).hand);
      const played = turns
        .slice(index)
        .flatMap((turn): Card[] => ('card' in turn.made ? [turn.made.card] : []));
      return played.length === hands.flat().length ? { view, hands, played } : null;
    }
    return null;
  },
};

const truco: Reviewer<TrucoView, TrucoMove> = {
  isJudged: ({ legalMoves }, made) => made.kind !== 'sign' && legalMoves.length > 1,
  openMove: (bots, view, made, { hands }) =>
    bots.openHandMove({ view, made, theirCards: hands[1 - view.seat] ?? [] }),
};

export const REVIEWERS: Record<PlayedGameName, Reviewer<View, Move>> = {
  tresette,
  truco,
  perdere: { isJudged: tresette.isJudged },
};
