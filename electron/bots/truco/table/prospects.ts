// What each move is worth in deals that fit the view, as a chance of winning the game.

import type { Card } from '#engine/cards/card';
import { foldPoints } from '#engine/games/truco/scoring';
import { areOpponents, sideOf } from '#engine/games/truco/sides';
import { stillIn } from '#engine/games/truco/state';
import type { TrucoMove } from '#engine/games/truco/types';
import type { Random } from '#engine/random';
import { betCalled, isDecline, openBet, termsOf, type Bet } from '../bets';
import type { Estimate, Reception } from '../estimate';
import type { Facts } from '../facts';
import { howOften, tendencyToAccept, weighByConduct } from './conduct';
import { confidenceInCount, confidenceInTricks, contenders, countOf } from './confidence';
import { TUNED_HABITS, type Habits } from './habits';
import { Playout } from './playout';
import type { Sight } from './suspects';
import { drawWorlds, type World } from './worlds';

/** A number for each world. An outcome is 1 where the seat's side wins, and else 0. */
type ByWorld = Float64Array;

export class Prospects implements Estimate {
  readonly isSampled = true;
  private readonly worlds: readonly World[];
  private readonly weights: ByWorld;
  private readonly playout: Playout;
  private readonly outcomes = new Map<Bet | Card, ByWorld>();
  private readonly confidences = new Map<Bet, ByWorld>();

  constructor(
    readonly facts: Facts,
    sight: Sight,
    worldCount: number,
    random: Random,
    readonly habits: Habits = TUNED_HABITS,
  ) {
    this.worlds = drawWorlds(facts, sight, worldCount, random);
    const weights =
      sight === 'conduct' ? weighByConduct(facts.view, this.worlds) : this.each(() => 1);
    const total = weights.reduce((sum, weight) => sum + weight);
    this.weights = weights.map((weight) => weight / total);
    this.playout = new Playout(facts, this.worlds);
  }

  chance(of: Bet | Card): number {
    return this.mean(this.outcome(of));
  }

  reception(call: TrucoMove): Reception {
    const accepts = this.acceptance(call);
    const wins = this.outcome(betCalled(call)!);
    const accepted = this.mean(accepts);
    const won = this.mean(this.each((at) => accepts[at]! * wins[at]!));
    return { declined: 1 - accepted, chance: accepted > 0 ? won / accepted : null };
  }

  value(move: TrucoMove): number {
    const value = this.mean(this.values(move));
    const called = betCalled(move);
    if (called === null) return value;
    const { view } = this.facts;
    const open = openBet(view);
    const { hasteFirstTrick, hasteSecondTrick, hasteCount, hasteRaise } = this.habits;
    const byTrick = [hasteFirstTrick, hasteSecondTrick, 0];
    const haste = called === 'truco' ? byTrick[view.tricks.length]! : hasteCount;
    const point = (this.facts.oddsAfter(1, 0) - this.facts.oddsAfter(0, 1)) / 2;
    const net = value - point * (haste + (called === open ? hasteRaise : 0));
    if (open !== 'truco' || called === 'truco') return net;

    // The truco is still to be answered, once the envido is settled.
    const answered = Math.max(this.value({ kind: 'quiero' }), this.value({ kind: 'no-quiero' }));
    return net + answered - this.mean(this.afterTricks(this.outcome('truco'), view.stake.worth));
  }

  error(move: TrucoMove, other: TrucoMove): number {
    const [first, second] = [this.values(move), this.values(other)];
    const gap = this.mean(first) - this.mean(second);
    return Math.sqrt(
      this.mean(this.each((at) => this.weights[at]! * (first[at]! - second[at]! - gap) ** 2)),
    );
  }

  private each(valueAt: (at: number) => number): ByWorld {
    const values = new Float64Array(this.worlds.length);
    for (let at = 0; at < values.length; at++) values[at] = valueAt(at);
    return values;
  }

  private mean(values: ByWorld): number {
    let sum = 0;
    for (let at = 0; at < values.length; at++) sum += this.weights[at]! * values[at]!;
    return sum;
  }

  private outcome(of: Bet | Card): ByWorld {
    if (!this.outcomes.has(of)) this.outcomes.set(of, this.findOutcome(of));
    return this.outcomes.get(of)!;
  }

  private findOutcome(of: Bet | Card): ByWorld {
    const { worlds, playout } = this;
    const { view, side } = this.facts;
    if (typeof of === 'number') return this.each((at) => +playout.takes(at, of));
    if (of === 'truco') {
      if (view.turn !== view.seat) return this.each((at) => +playout.takes(at));
      return this.outcome(view.hand.reduce((a, b) => (this.chance(b) > this.chance(a) ? b : a)));
    }
    const seats = contenders(view, of);
    return this.each((at) => {
      const world = worlds[at]!;
      const best = seats.reduce((a, b) =>
        countOf(of, world[b]!) > countOf(of, world[a]!) ? b : a,
      );
      return +(sideOf(best) === side);
    });
  }

  /** An envido or a flor is credited first, and may end the game before the tricks do. */
  private afterTricks(takes: ByWorld, worth: number, won = 0, lost = 0): ByWorld {
    const ifTaken = lost >= this.facts.theirLack ? 0 : this.facts.oddsAfter(won + worth, lost);
    const ifNot = this.facts.oddsAfter(won, lost + worth);
    return this.each((at) => (takes[at] ? ifTaken : ifNot));
  }

  private afterPayment(bet: Bet, won: number, lost: number): ByWorld {
    if (bet === 'truco')
      return new Float64Array(this.worlds.length).fill(this.facts.oddsAfter(won, lost));
    return this.afterTricks(this.outcome('truco'), this.facts.view.stake.worth, won, lost);
  }

  private values(move: TrucoMove): ByWorld {
    const { view } = this.facts;
    if (move.kind === 'play') return this.afterTricks(this.outcome(move.card), view.stake.worth);
    if (move.kind === 'mazo') return this.afterFold();

    const called = betCalled(move);
    const bet = called ?? openBet(view)!;
    const { won, lost, declined } = termsOf(view, move);
    if (isDecline(move)) return this.afterPayment(bet, 0, declined);
    const wins = this.outcome(bet);
    const [ifWon, ifLost] = [this.afterPayment(bet, won, 0), this.afterPayment(bet, 0, lost)];
    const accepted = this.each((at) => (wins[at] ? ifWon[at]! : ifLost[at]!));
    if (!called) return accepted;

    const ifDeclined = this.afterPayment(bet, declined, 0);
    const accepts = this.acceptance(move);
    return this.each((at) => accepts[at]! * accepted[at]! + (1 - accepts[at]!) * ifDeclined[at]!);
  }

  /** How often the opponents accept a call. */
  private acceptance(call: TrucoMove): ByWorld {
    const bet = betCalled(call)!;
    const { won, lost, declined } = termsOf(this.facts.view, call);
    const risk = this.facts.oddsAfter(won, 0) - this.facts.oddsAfter(declined, 0);
    if (risk <= 0) return this.each(() => 1);
    const breakEven = risk / (this.facts.oddsAfter(won, 0) - this.facts.oddsAfter(0, lost));
    const tendency = tendencyToAccept(bet, breakEven, won, this.habits);
    const confidence = this.theirConfidence(bet);
    return this.each((at) => (confidence[at] === 1 ? 1 : howOften(tendency, confidence[at]!)));
  }

  private afterFold(): ByWorld {
    const { view } = this.facts;
    const isAlone = stillIn(view).every(
      (seat) => seat === view.seat || areOpponents(seat, view.seat),
    );
    if (isAlone) return this.afterPayment('truco', 0, foldPoints(view));
    const playout = new Playout(this.facts, this.worlds, true);
    const takes = this.each((at) => +playout.takes(at));
    return this.afterTricks(takes, view.stake.worth);
  }

  private theirConfidence(bet: Bet): ByWorld {
    if (!this.confidences.has(bet)) {
      const { view, side } = this.facts;
      const confidence =
        bet === 'truco'
          ? confidenceInTricks(view, 1 - side, Infinity)
          : confidenceInCount(view, bet, 1 - side);
      this.confidences.set(
        bet,
        this.each((at) => confidence(this.worlds[at]!)),
      );
    }
    return this.confidences.get(bet)!;
  }
}
