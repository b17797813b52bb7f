// Playing on from a position, with nothing stored: the window holds the moves made since.
import type { Hint, WeighedMove } from '#bots/bot';
import type { Bots } from '#bots/jobs';
import { seedAt } from '#bots/seed';
import type { Seat } from '#engine/game/seats';
import type { Totals } from '#engine/game/totals';
import { playOf, sceneOf, type Move, type PlayedRules, type Scene } from '#engine/games/played';
import { measureOf } from '#engine/games/rules';
import { refuse } from '#engine/refusal';
import type { Measure } from '#engine/vocabulary';
import { Course, type SeatInDeal } from './course';
import { creditIn } from './same-cards';

export interface Trial extends SeatInDeal {
  /** How many of the deal's moves stand as they were. */
  readonly from: number;
}

export interface TrialRequest {
  /** As the last view gave them. */
  readonly moves: readonly string[];
  /** The seat's next move, as its offer writes it; with null, another seat's reply. */
  readonly next?: string | null;
}

/** Of the cards it holds only what the seat may know. */
export interface TrialView {
  readonly rules: PlayedRules;
  readonly measure: Measure;
  readonly seat: Seat;
  /** Everyone's, since the trial began. */
  readonly moves: readonly string[];
  /** Null once the deal is over. */
  readonly due: Seat | null;
  readonly scene: Scene;
  readonly credit: Totals;
}

export interface MoveCost extends WeighedMove {
  /** The offers that make it: a card may be played with any signal. */
  readonly texts: readonly string[];
  readonly isBest: boolean;
}

export interface Costs {
  readonly best: Hint;
  /** The cheapest first. */
  readonly moves: readonly MoveCost[];
}

export function courseOf(trial: Trial, moves: readonly string[]): Course {
  if (trial.from > trial.deal.steps.length) refuse('play.nothing-to-replay');
  const levels = trial.levels.with(trial.seat, null);
  const course = new Course({ ...trial, levels }, trial.from, trial.seat);
  for (const text of moves) {
    const move = playOf(trial.rules).parseMove(text) ?? refuse('move.unknown');
    course.make(move, move.kind === 'sign' ? trial.seat : undefined);
  }
  return course;
}

export async function playOn(bots: Bots, trial: Trial, request: TrialRequest): Promise<TrialView> {
  const { rules, seat } = trial;
  const moves = [...request.moves, ...(await nextMove(bots, trial, request))];
  const { due, state } = courseOf(trial, moves);
  const scene = sceneOf(playOf(rules).view(state, seat));
  const credit = creditIn(rules, state);
  return { rules, measure: measureOf(rules), seat, moves, due, scene, credit };
}

/** What each of the seat's moves costs, by what the seat knows. */
export async function costsAfter(
  bots: Bots,
  trial: Trial,
  made: readonly string[],
): Promise<Costs> {
  const game = playOf(trial.rules);
  const { due, state } = courseOf(trial, made);
  if (due !== trial.seat) refuse('play.not-your-turn');
  const view = game.view(state, due);
  const { best, moves } = await bots.weigh({ view, seed: seedAt(view) });

  const plain = (move: Move): string => withoutSignal(trial.rules, move);
  const legal: readonly Move[] = view.legalMoves;
  const costs = moves.map((weighed) => ({
    ...weighed,
    texts: legal.filter((move) => plain(move) === plain(weighed.move)).map(game.formatMove),
    isBest: plain(weighed.move) === plain(best.move),
  }));
  return { best, moves: costs.sort((a, b) => a.cost - b.cost) };
}

/** A move as it is written, less any signal that goes with its card. */
export function withoutSignal(rules: PlayedRules, move: Move): string {
  return playOf(rules).formatMove(move.kind === 'play' ? { kind: 'play', card: move.card } : move);
}

async function nextMove(
  bots: Bots,
  trial: Trial,
  { moves, next }: TrialRequest,
): Promise<string[]> {
  if (next === undefined) return [];
  const game = playOf(trial.rules);
  const course = courseOf(trial, moves);
  if (course.due === null) refuse('move.deal-over');
  const isOwnTurn = course.due === trial.seat;
  if (next === null) {
    return isOwnTurn ? refuse('play.stale') : [game.formatMove(await course.reply(bots))];
  }
  return isOwnTurn || game.parseMove(next)?.kind === 'sign' ? [next] : refuse('play.not-your-turn');
}
