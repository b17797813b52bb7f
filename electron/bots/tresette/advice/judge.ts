import { USUAL_EFFORT } from '#bots/bot';
import type { Random } from '#engine/random';
import type { Slot } from '../core/masks';
import type { Knowledge } from '../inference/knowledge';
import { trainedPolicy } from '../policy/trained';
import { masterCourse } from '../search/master';
import { gapBetween } from '../search/race';

const DEALS = 400;
/** A move is blamed only when it trails by this many standard errors, and by this many thirds. */
const CONFIDENCE = 2.5;
const LEAST_COST = 0.3;

/** The thirds that playing `made` rather than `best` gave up, over deals that fit the view. */
export function costOf(knowledge: Knowledge, made: Slot, best: Slot, random: Random): number {
  const { position } = knowledge;
  const policy = trainedPolicy(position.layout);
  policy.weigh(position);
  if (policy.indexOf(made) === policy.indexOf(best)) return 0;

  const course = masterCourse(knowledge, random, USUAL_EFFORT);
  const payoffs: [number[], number[]] = [[], []];
  const thirds: [number[], number[]] = [[], []];
  for (let deal = 0; deal < Math.min(DEALS, course.worlds); deal++) {
    const world = course.draw();
    for (const [n, slot] of [made, best].entries()) {
      const end = course.run(world, slot);
      payoffs[n]!.push(course.payoff(end));
      thirds[n]!.push(end.takenBy(end.sides[position.turn]!));
    }
  }
  const { gap, error } = gapBetween(...payoffs);
  const cost = gapBetween(...thirds).gap;
  return gap > CONFIDENCE * error && cost >= LEAST_COST ? cost : 0;
}
