import type { MistakeKind } from '#engine/game/mistakes';
import type { Move, View } from '#engine/games/played';
import type { Message } from '#engine/refusal';
import type { BotLevel } from '#engine/vocabulary';

export const USUAL_EFFORT = 100;

/** Work is counted, not timed, so the same request always gives the same move. */
export interface MoveRequest<V = View> {
  /** Of the seat to act. A bot is never given more. */
  readonly view: V;
  readonly level: BotLevel;
  readonly seed: number;
  /** A percentage of the level's usual search. */
  readonly effort?: number;
  /** Set where the seat's side has no person on it, who would be owed the conventions. */
  readonly besideBots?: boolean;
}

export interface Hint<M = Move> {
  readonly move: M;
  /** Worded in `advice.json`. It states only what the view shows, or what the search found. */
  readonly reason: Message;
}

export interface Mistake {
  readonly kind: MistakeKind;
  /** What was wrong with the move. As true as a hint's reason. */
  readonly reason: Message;
}

/** One legal move, weighed against the best by what its player could know. */
export interface WeighedMove<M = Move> {
  readonly move: M;
  /** What it gives up on average, in the unit of `Verdict.cost`. Never below 0. */
  readonly cost: number;
  /** The standard error of `cost`. */
  readonly error: number;
  /** Null unless it is clearly worse than the best. */
  readonly mistake: Mistake | null;
}

export interface Weighing<M = Move> {
  readonly best: Hint<M>;
  /** Each legal move that is judged, the best among them. A card is listed once, with no signal. */
  readonly moves: readonly WeighedMove<M>[];
}

/** A move that was made, weighed against the best by what its player could know. */
export interface Verdict<M = Move> {
  readonly best: Hint<M>;
  /**
   * What the move gave up on average, or 0 if that is too small to be sure of: thirds for a card of
   * Tresette, game points for a bid, pass or call, and in Truco hundredths of the chance of winning.
   */
  readonly cost: number;
  /** Null where `cost` is 0. */
  readonly mistake: Mistake | null;
}

/** The players of one game. */
export interface GameBot<V, M> {
  choose(request: MoveRequest<V>): M;
  /** The master's move for this seed, and why. */
  hint(view: V, seed: number): Hint<M>;
  judge(view: V, made: M, seed: number): Verdict<M>;
  weigh(view: V, seed: number): Weighing<M>;
}
