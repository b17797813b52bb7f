// A deal gone over again for one seat. Each move is judged from the view that its player had.
import type { Hint } from '#bots/bot';
import type { Bots } from '#bots/jobs';
import type { OpenHandLine, OpenHandRequest } from '#bots/tresette/advice/open-hand';
import type { Card } from '#engine/cards/card';
import { gameOf, type AnyGame, type Move, type View } from '#engine/game/games';
import { afterSilence, silencesBefore, type ReplayedDeal } from '#engine/game/replay';
import { allSeats, type Seat } from '#engine/game/seats';
import type { TrucoMove } from '#engine/truco/types';
import type { Rules } from '#engine/vocabulary';

const MOVES_SHOWN = 3;
/** An exact answer for more would take minutes. */
const MAX_OPEN_TRICKS = 10;
/** Fixed, so that a deal gets the same review every time. */
const SEED = 1;

export interface CostlyMove {
  /** Its place among the deal's moves, from 0. */
  readonly index: number;
  /** From 1. */
  readonly trickNumber: number;
  readonly hand: readonly Card[];
  readonly onTable: readonly Card[];
  readonly made: Move;
  readonly best: Hint;
  /** In the unit of the game's `Verdict`. */
  readonly cost: number;
  /** Truco's hindsight: the best move with all six cards face up. */
  readonly openMove: Move | null;
}

export interface Review {
  /** How many of the seat's moves were real choices. */
  readonly judged: number;
  /** The costliest first. */
  readonly costly: readonly CostlyMove[];
  /** Hindsight, which plays no part in `costly`. Only for a Tresette deal that was played out. */
  readonly openHand: (OpenHandLine & { readonly firstTrick: number }) | null;
}

export interface ReviewWatcher {
  readonly signal: AbortSignal;
  onProgress(done: number, of: number): void;
}

interface Turn {
  readonly index: number;
  readonly made: Move;
  viewOf(seat: Seat): View;
  readonly seat: Seat;
}

/** Gives null once cancelled. Each move is a job of its own, so a game can go on meanwhile. */
export async function reviewDeal(
  bots: Bots,
  { rules, deal, seat }: { rules: Rules; deal: ReplayedDeal; seat: Seat },
  { signal, onProgress }: ReviewWatcher,
): Promise<Review | null> {
  const turns = turnsOf(gameOf(rules), deal);
  const choices = turns.filter((turn) => turn.seat === seat && isJudged(turn));
  const open = openHandRequest(rules, turns, seat);
  const jobs = choices.length + (open ? 1 : 0);

  const costly: CostlyMove[] = [];
  for (const [done, { index, made, viewOf }] of choices.entries()) {
    onProgress(done, jobs);
    const view = viewOf(seat);
    const { best, cost } = await bots.judge({ view, made, seed: SEED });
    if (signal.aborted) return null;
    if (cost === 0) continue;
    const theirCards = deal.deal.hands[1 - seat] ?? [];
    const openMove =
      view.game === 'truco'
        ? await bots.openHandMove({ view, made: made as TrucoMove, theirCards })
        : null;
    const onTable = view.trick.map(({ card }) => card);
    const trickNumber = view.tricks.length + 1;
    costly.push({ index, trickNumber, hand: view.hand, onTable, made, best, cost, openMove });
  }

  onProgress(choices.length, jobs);
  const openHand = open && {
    ...(await bots.openHandLine(open)),
    firstTrick: open.view.tricks.length + 1,
  };
  if (signal.aborted) return null;
  costly.sort((a, b) => b.cost - a.cost);
  return { judged: choices.length, costly: costly.slice(0, MOVES_SHOWN), openHand };
}

function turnsOf(game: AnyGame, { opening, steps }: ReplayedDeal): Turn[] {
  return steps.map((step, index) => {
    const reached = steps[index - 1]?.state ?? opening;
    const state = afterSilence(game, reached, silencesBefore(game, reached, step));
    return { index, seat: step.seat, made: step.move, viewOf: (seat) => game.view(state, seat) };
  });
}

/** In Tresette only the cards are judged, and only where there was more than one to play. */
function isJudged({ seat, made, viewOf }: Turn): boolean {
  const view = viewOf(seat);
  if (view.game === 'truco') return view.legalMoves.length > 1;
  return (
    made.kind === 'play' &&
    view.legalMoves.some((move) => 'card' in move && move.card !== made.card)
  );
}

function openHandRequest(rules: Rules, turns: readonly Turn[], seat: Seat): OpenHandRequest | null {
  for (const { index, made, viewOf } of turns) {
    const view = viewOf(seat);
    if (view.game !== 'tresette' || made.kind !== 'play' || view.trick.length > 0) continue;
    const isDrawing = view.rules.variant === 'two-player' && view.stockSize > 0;
    if (isDrawing || view.hand.length > MAX_OPEN_TRICKS) continue;

    const hands = allSeats(rules).map((each) => viewOf(each).hand);
    const played = turns
      .slice(index)
      .flatMap((turn) => ('card' in turn.made ? turn.made.card : []));
    return played.length === hands.flat().length ? { view, hands, played } : null;
  }
  return null;
}
