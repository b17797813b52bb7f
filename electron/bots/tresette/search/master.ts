import { USUAL_EFFORT } from '#bots/bot';
import type { Random } from '#engine/random';
import { greedyCard } from '../core/greedy';
import type { Slot } from '../core/masks';
import { Position } from '../core/position';
import { Belief } from '../inference/belief';
import { playsOf, type Knowledge } from '../inference/knowledge';
import { trainedPolicy } from '../policy/trained';
import { solverFor } from '../solver/solver';
import { payoffFor } from './payoff';
import { playOut } from './playout';
import { race, type Course, type Runner } from './race';

/** Cards played out for one move, at the usual effort. */
const WORK = 100_000;
/** What drawing a deal costs, in cards played out. */
const RUN_OVERHEAD = 10;
/** Thirds of favour for each factor of e in the policy's chances. */
const TRUST = 0.12;
const LEAST_CHANCE = 0.002;
/** Few deals are left near the end, but each must be drawn often enough to be weighed. */
const DRAWS_A_DEAL = 30;
/** Two points changing sides, in thirds of lead. At half a point, one knock in four goes unreturned. */
const BREACH = 12;

/**
 * Plays each card out by the policy, in deals drawn to fit all that the seat has seen. A card
 * that is not among the `expected` must gain two points, or the game.
 */
export function masterCard(
  knowledge: Knowledge,
  random: Random,
  effort: number,
  expected: readonly Slot[],
): Slot {
  const policy = trainedPolicy(knowledge.position.layout);
  policy.weigh(knowledge.position);
  const runners = Array.from({ length: policy.count }, (_, n): Runner => {
    const slot = expected.find((each) => policy.indexOf(each) === n);
    const favour = TRUST * Math.log(policy.chances[n]! + LEAST_CHANCE);
    return slot === undefined
      ? { slot: policy.choices[n]!, favour: favour - BREACH }
      : { slot, favour };
  });
  if (runners.length === 1) return runners[0]!.slot;
  const course = masterCourse(knowledge, random, effort);
  // An exact answer needs no second opinion, except to choose among equals.
  const weight = course.worlds === 1 ? 0.01 : 1;
  return race(
    runners.map(({ slot, favour }) => ({ slot, favour: favour * weight })),
    course,
  );
}

export function masterCourse(knowledge: Knowledge, random: Random, effort: number): Course {
  const { position, view } = knowledge;
  const { layout } = position;
  const policy = trainedPolicy(layout);
  const belief = new Belief(knowledge, policy, random);
  const payoff = payoffFor(view);
  const scratch = new Position(layout, 0);
  const draw = (): Position => belief.draw();
  const choose = (each: Position): Slot =>
    (belief.learners >> each.turn) & 1 ? greedyCard(each) : policy.choose(each);

  if (isOpenBook(knowledge)) {
    const run = (world: Position, slot: Slot): Position => {
      const ours = solverFor(layout).solveAfter(world, slot, view.seat);
      const { taken } = playOut(scratch.copyFrom(world), slot, choose);
      taken[1 - view.seat]! += taken[view.seat]! - ours;
      taken[view.seat] = ours;
      return scratch;
    };
    return { draw, run, payoff, runs: Infinity, worlds: 1 };
  }

  const signalling = signallingSeats(knowledge);
  const cardsLeft = position.tricksLeft * layout.seats - position.onTable;
  return {
    draw,
    run: (world, slot) => playOut(scratch.copyFrom(world), slot, choose, signalling),
    payoff,
    runs: (WORK * effort) / USUAL_EFFORT / (cardsLeft + RUN_OVERHEAD),
    worlds: belief.dealer.size * DRAWS_A_DEAL,
  };
}

/** With two players and no stock left, each knows the other's hand. */
function isOpenBook({ position }: Knowledge): boolean {
  return position.layout.family === 'two-player' && position.stockLeft === 0;
}

/** The seat itself, and any other but one that has led without a signal. */
function signallingSeats({ view }: Knowledge): number {
  if (view.rules.variant !== 'partnership') return 0;
  let seats = 0b0101 << (view.seat & 1);
  for (const [index, { seat, signal }] of playsOf(view).entries()) {
    if (index % 4 !== 0 || seat === view.seat) continue;
    seats = signal ? seats | (1 << seat) : seats & ~(1 << seat);
  }
  return seats;
}
