import type { Random } from '#engine/random';
import { HandInPlay } from '#bots/truco/model/hand-in-play';
import { MANO, PIE } from '#bots/truco/model/spots';
import { dealHands, drawScore } from './games';
import type { Learner, Opponent } from './learner';

/** A stretch of training. */
export interface Course {
  /** Each is played from both seats. */
  readonly deals: number;
  readonly rate: number;
  /** The learner's `variety` at the start and at the end. */
  readonly variety: readonly [number, number];
  readonly steadiness: number;
  /** Of 100 stages, the last so many are averaged. */
  readonly averaged: number;
}

const STAGES = 100;
/** How far the anchor follows the scores after each stage. */
const DRIFT = 0.1;

/** The learner ends with the mean of its last strategies, which is steadier than any of them. */
export function study(
  learner: Learner,
  course: Course,
  drawOpponent: () => Opponent,
  random: Random,
): void {
  const {
    deals,
    averaged,
    variety: [first, last],
  } = course;
  const {
    anchor,
    strategy: { cells },
  } = learner;
  const mean = new Float32Array(cells.length);
  learner.rate = course.rate;
  learner.steadiness = course.steadiness;
  anchor.set(cells);
  for (let left = STAGES - 1; left >= 0; left--) {
    const early = Math.max(left - averaged, 0) / (STAGES - averaged);
    learner.variety = last * (first / last) ** early;
    for (let deal = 0; deal < deals / STAGES; deal++) {
      const table = new HandInPlay(dealHands(random));
      for (const seat of [MANO, PIE]) {
        drawScore(table, random);
        learner.learn(table, seat, drawOpponent(), random);
      }
    }
    for (let cell = 0; course.steadiness > 0 && cell < cells.length; cell++) {
      anchor[cell]! += DRIFT * (cells[cell]! - anchor[cell]!);
    }
    for (let cell = 0; left < averaged && cell < cells.length; cell++)
      mean[cell]! += cells[cell]! / averaged;
  }
  cells.set(mean);
}
