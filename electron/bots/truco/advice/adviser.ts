// Hints and verdicts, by what the seat could know.

import type { TrucoMove, TrucoView } from '#engine/games/truco/types';
import { sum } from '#engine/lists';
import { seededRandom } from '#engine/random';
import type { Hint, Verdict, WeighedMove, Weighing } from '../../bot';
import { isSameMove } from '../analysis';
import { isPlainDuel } from '../duel';
import type { Estimate } from '../estimate';
import { Facts } from '../facts';
import { diceFor, movesOf, policyOf } from '../levels';
import { Prospects } from '../table/prospects';
import { mistakeOf } from './mistakes';
import { Outlook } from './outlook';
import { reasonFor } from './reasons';

/** A move that the master itself makes this often is no mistake. */
const SOUND_FREQUENCY = 0.05;
/** Away from the plain game for two, values rest on a rougher guess at what the others will do. */
const SMALLEST_COST = { duel: 0.005, table: 0.015 };
const WORLDS_FOR_ADVICE = 3000;

/** One position. Nothing is worked out until it is asked for. */
export class Adviser {
  private readonly facts: Facts;
  private worked?: Estimate;

  constructor(
    private readonly view: TrucoView,
    private readonly seed: number,
  ) {
    this.facts = new Facts(view);
  }

  explain(move: TrucoMove): Hint<TrucoMove> {
    return { move, reason: reasonFor(this.facts, move, () => this.estimate()) };
  }

  judge(made: TrucoMove): Verdict<TrucoMove> {
    const sound = this.soundMoves();
    if (sound.some((move) => isSameMove(move, made)))
      return { best: this.explain(made), cost: 0, mistake: null };
    const best = this.bestOf(sound);
    const { cost, mistake } = this.weighed(made, best, sound);
    return { best: this.explain(best), cost: mistake ? cost : 0, mistake };
  }

  weigh(): Weighing<TrucoMove> {
    const sound = this.soundMoves();
    const best = this.bestOf(sound);
    return {
      best: this.explain(best),
      moves: this.view.legalMoves.map((move) => this.weighed(move, best, sound)),
    };
  }

  private estimate(): Estimate {
    const { view, facts, seed } = this;
    return (this.worked ??= isPlainDuel(view)
      ? new Outlook(facts, policyOf('master'), seededRandom(seed))
      : new Prospects(facts, 'conduct', WORLDS_FOR_ADVICE, diceFor(view, seed)));
  }

  private soundMoves(): TrucoMove[] {
    const moves = movesOf(this.facts, 'master', diceFor(this.view, this.seed));
    const frequencyOf = (move: TrucoMove): number =>
      sum(moves.map((each) => (isSameMove(each.move, move) ? each.probability : 0)));
    return this.view.legalMoves.filter((move) => frequencyOf(move) >= SOUND_FREQUENCY);
  }

  private bestOf(moves: readonly TrucoMove[]): TrucoMove {
    return moves.reduce((a, b) => (this.estimate().value(b) > this.estimate().value(a) ? b : a));
  }

  private weighed(
    move: TrucoMove,
    best: TrucoMove,
    sound: readonly TrucoMove[],
  ): WeighedMove<TrucoMove> {
    if (isSameMove(move, best)) return { move, cost: 0, error: 0, mistake: null };
    const estimate = this.estimate();
    const behind = (other: TrucoMove): number => estimate.value(other) - estimate.value(move);
    const smallest = SMALLEST_COST[isPlainDuel(this.view) ? 'duel' : 'table'];
    // A move as good as any of the master's is no mistake: nobody is blamed for not bluffing.
    const isClear = sound.every(
      (other) => behind(other) >= Math.max(smallest, 2 * estimate.error(other, move)),
    );
    return {
      move,
      cost: Math.max(behind(best), 0) * 100,
      error: estimate.error(best, move) * 100,
      mistake: isClear ? mistakeOf(estimate, move, best) : null,
    };
  }
}
