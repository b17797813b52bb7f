// Hints and verdicts, by what the seat could know.

import type { TrucoMove, TrucoView } from '#engine/games/truco/types';
import { sum } from '#engine/lists';
import { seededRandom } from '#engine/random';
import type { Hint, Verdict, WeighedMove, Weighing } from '../../bot';
import { isPlainDuel } from '../duel';
import type { Estimate } from '../estimate';
import { Facts } from '../facts';
import { diceFor, movesOf, policyOf } from '../levels';
import { isSameMove, type Candidate } from '../player';
import { sensibleMoves } from '../sensible';
import { Prospects } from '../table/prospects';
import { mistakeOf } from './mistakes';
import { Outlook } from './outlook';
import { reasonFor } from './reasons';

/** A move that the master itself makes this often is no mistake, unless it is far behind another of them. */
const SOUND_FREQUENCY = 0.05;
const FAR_BEHIND = 0.04;
/** One that it makes this often is not even weighed. */
const USUAL_FREQUENCY = 0.5;
/** Away from the plain game for two, values rest on a rougher guess at what the others will do. */
const SMALLEST_COST = { duel: 0.005, table: 0.015 };
const WORLDS_FOR_ADVICE = 3000;

/** One position. The estimate is worked out only when it is needed. */
export class Adviser {
  private readonly facts: Facts;
  /** The master's moves. */
  private readonly candidates: readonly Candidate[];
  private worked?: Estimate;

  constructor(
    private readonly view: TrucoView,
    private readonly seed: number,
  ) {
    this.facts = new Facts(view);
    this.candidates = movesOf(this.facts, 'master', diceFor(view, seed));
  }

  /** The master's choice, unless it is one of its rare ones and the estimate is well against it. */
  hint(choice: TrucoMove): Hint<TrucoMove> {
    const isGood =
      this.isUsual(choice) || !this.trails(choice, this.bestOf(this.frequentMoves()), FAR_BEHIND);
    return this.explain(isGood ? choice : this.bestOf(this.frequentMoves()));
  }

  judge(made: TrucoMove): Verdict<TrucoMove> {
    if (this.isUsual(made) || this.soundMoves().some((move) => isSameMove(move, made))) {
      return { best: this.explain(made), cost: 0, mistake: null };
    }
    const sound = this.soundMoves();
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

  private explain(move: TrucoMove): Hint<TrucoMove> {
    return { move, reason: reasonFor(this.facts, move, () => this.estimate()) };
  }

  private frequencyOf(move: TrucoMove): number {
    return sum(this.candidates.map((each) => (isSameMove(each.move, move) ? each.probability : 0)));
  }

  private isUsual(move: TrucoMove): boolean {
    return this.frequencyOf(move) >= USUAL_FREQUENCY;
  }

  private frequentMoves(): TrucoMove[] {
    return this.view.legalMoves.filter((move) => this.frequencyOf(move) >= SOUND_FREQUENCY);
  }

  private soundMoves(): TrucoMove[] {
    const frequent = this.frequentMoves();
    const best = this.bestOf(frequent);
    return frequent.filter((move) => this.isUsual(move) || !this.trails(move, best, FAR_BEHIND));
  }

  /** By at least `gap` of the chance of the game, and by more than sampling explains. */
  private trails(move: TrucoMove, other: TrucoMove, gap: number): boolean {
    if (isSameMove(move, other)) return false;
    const estimate = this.estimate();
    return (
      estimate.value(other) - estimate.value(move) >= Math.max(gap, 2 * estimate.error(other, move))
    );
  }

  /** No level makes it, since another is never worse: what it costs needs no proof by sampling. */
  private isPlainlyWorse(move: TrucoMove, best: TrucoMove): boolean {
    if (move.kind === 'mazo' || sensibleMoves(this.facts).some((each) => isSameMove(each, move)))
      return false;
    return this.estimate().value(best) - this.estimate().value(move) >= SMALLEST_COST.duel;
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
    const smallest = SMALLEST_COST[isPlainDuel(this.view) ? 'duel' : 'table'];
    // A move as good as any of the master's is no mistake: nobody is blamed for not bluffing.
    // But a bluff that does badly is no excuse for a bad card.
    const cards = sound.filter(({ kind }) => kind === 'play' && move.kind === 'play');
    const isClear = (cards.length > 0 ? cards : sound).every((other) =>
      this.trails(move, other, smallest),
    );
    return {
      move,
      cost: Math.max(estimate.value(best) - estimate.value(move), 0) * 100,
      error: estimate.error(best, move) * 100,
      mistake: isClear || this.isPlainlyWorse(move, best) ? mistakeOf(estimate, move, best) : null,
    };
  }
}
