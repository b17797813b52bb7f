// A deal gone over again for one seat. Each move is judged from the view that its player had.
import type { Hint, Mistake } from '#bots/bot';
import { REVIEWERS, type Turn } from '#bots/reviewers';
import { seedAt } from '#bots/seed';
import type { OpenHandLine } from '#bots/tresette/advice/open-hand';
import type { Card } from '#engine/cards/card';
import type { Seat } from '#engine/game/seats';
import { playOf, type AnyPlay, type Move, type PlayedRules } from '#engine/games/played';
import { stateBefore, type ReplayedDeal } from '#engine/table/replay';
import { isAuctionMove } from '#engine/table/vocabulary';
import type { Study } from './study';

const MOVES_SHOWN = 3;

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
  readonly mistake: Mistake | null;
  /** Truco's hindsight: the best move with all six cards face up. */
  readonly openMove: Move | null;
}

export interface Review {
  /** How many of the seat's moves were real choices. */
  readonly judged: number;
  /** The auction's and then the play's, since their units differ; the costliest of each first. */
  readonly costly: readonly CostlyMove[];
  /** Hindsight, which plays no part in `costly`. Only for a Tresette deal that was played out. */
  readonly openHand: (OpenHandLine & { readonly firstTrick: number }) | null;
}

export async function reviewDeal(
  { bots, onProgress }: Study,
  { rules, deal, seat }: { rules: PlayedRules; deal: ReplayedDeal; seat: Seat },
): Promise<Review> {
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
    const { best, cost, mistake } = await bots.judge({ view, made, seed: seedAt(view) });
    if (cost === 0) continue;
    const openMove = (await reviewer.openMove?.(bots, view, made, deal.deal)) ?? null;
    const onTable = view.trick.map(({ card }) => card);
    const trickNumber = view.tricks.length + 1;
    const { hand } = view;
    costly.push({ index, trickNumber, hand, onTable, made, best, cost, mistake, openMove });
  }

  onProgress(choices.length, jobs);
  const openHand = open && {
    ...(await bots.openHandLine(open)),
    firstTrick: open.view.tricks.length + 1,
  };
  const { auction = [], play = [] } = Object.groupBy(
    costly.toSorted((a, b) => b.cost - a.cost),
    ({ made }) => (isAuctionMove(made) ? 'auction' : 'play'),
  );
  const shown = [auction, play].flatMap((moves) => moves.slice(0, MOVES_SHOWN));
  return { judged: choices.length, costly: shown, openHand };
}

export function turnsOf(
  game: AnyPlay,
  { opening, steps }: ReplayedDeal,
): (Turn & { index: number })[] {
  return steps.map((step, index) => {
    const reached = steps[index - 1]?.state ?? opening;
    const state = stateBefore(game, reached, step);
    return { index, seat: step.seat, made: step.move, viewOf: (seat) => game.view(state, seat) };
  });
}
