// A deal gone over again for one seat. Each move is judged from the view that its player had.
import type { Hint } from '#bots/bot';
import type { Bots } from '#bots/jobs';
import { REVIEWERS, type Turn } from '#bots/reviewers';
import type { OpenHandLine } from '#bots/tresette/advice/open-hand';
import type { Card } from '#engine/cards/card';
import type { Seat } from '#engine/game/seats';
import { playOf, type AnyPlay, type Move, type PlayedRules } from '#engine/games/played';
import { afterSilence, silencesBefore, type ReplayedDeal } from '#engine/table/replay';

const MOVES_SHOWN = 3;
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

/** Gives null once cancelled. Each move is a job of its own, so a game can go on meanwhile. */
export async function reviewDeal(
  bots: Bots,
  { rules, deal, seat }: { rules: PlayedRules; deal: ReplayedDeal; seat: Seat },
  { signal, onProgress }: ReviewWatcher,
): Promise<Review | null> {
  const turns = turnsOf(playOf(rules), deal);
  const reviewer = REVIEWERS[rules.game];
  const choices = turns.filter(
    (turn) => turn.seat === seat && reviewer.isJudged(turn.viewOf(seat), turn.made),
  );
  const open = reviewer.openHand?.(turns, seat) ?? null;
  const jobs = choices.length + (open ? 1 : 0);

  const costly: CostlyMove[] = [];
  for (const [done, { index, made, viewOf }] of choices.entries()) {
    onProgress(done, jobs);
    const view = viewOf(seat);
    const { best, cost } = await bots.judge({ view, made, seed: SEED });
    if (signal.aborted) return null;
    if (cost === 0) continue;
    const openMove = (await reviewer.openMove?.(bots, view, made, deal.deal)) ?? null;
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

function turnsOf(game: AnyPlay, { opening, steps }: ReplayedDeal): (Turn & { index: number })[] {
  return steps.map((step, index) => {
    const reached = steps[index - 1]?.state ?? opening;
    const state = afterSilence(game, reached, silencesBefore(game, reached, step));
    return { index, seat: step.seat, made: step.move, viewOf: (seat) => game.view(state, seat) };
  });
}
