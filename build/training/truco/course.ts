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
}

const STAGES = 100;
const STAGES_AVERAGED = 30;

/** The learner ends with the mean of its last strategies, which is steadier than any of them. */
export function study(
  learner: Learner,
  { deals, rate, variety: [first, last] }: Course,
  drawOpponent: () => Opponent,
  random: Random,
): void {
  const { cells } = learner.strategy;
  const mean = new Float32Array(cells.length);
  learner.rate = rate;
  for (let left = STAGES - 1; left >= 0; left--) {
    const early = Math.max(left - STAGES_AVERAGED, 0) / (STAGES - STAGES_AVERAGED);
    learner.variety = last * (first / last) ** early;
    for (let deal = 0; deal < deals / STAGES; deal++) {
      const table = new HandInPlay(dealHands(random));
      for (const seat of [MANO, PIE]) {
        drawScore(table, random);
        learner.learn(table, seat, drawOpponent(), random);
      }
    }
    if (left >= STAGES_AVERAGED) continue;
    for (let cell = 0; cell < cells.length; cell++) mean[cell]! += cells[cell]! / STAGES_AVERAGED;
  }
  cells.set(mean);
}
