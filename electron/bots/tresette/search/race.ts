import type { Slot } from '../core/masks';
import type { Position } from '../core/position';
import type { Payoff } from './payoff';

export interface Runner {
  readonly slot: Slot;
  /** Added to its mean: a lean towards the policy's card, which is what partner will read. */
  readonly favour: number;
}

export interface Course {
  draw(): Position;
  /** How a deal ends once a card is played. Good until the next run. */
  run(world: Position, slot: Slot): Position;
  readonly payoff: Payoff;
  /** How many runs there is time for, and how many deals are worth drawing. */
  readonly runs: number;
  readonly worlds: number;
}

const FIRST_LAP = 32;
const LAP_GROWTH = 1.4;
/** A card drops out when it trails by this many standard errors. */
const CONFIDENCE = 2.5;

/** Tries every card in the same deals, and spends less and less on those that fall behind. */
export function race(runners: readonly Runner[], course: Course): Slot {
  let field = runners.map((runner) => ({ ...runner, total: 0, results: [] as number[] }));
  let runs = 0;
  let worlds = 0;
  const hasTime = (): boolean => worlds === 0 || (runs < course.runs && worlds < course.worlds);
  for (let lap = FIRST_LAP; field.length > 1 && hasTime(); lap *= LAP_GROWTH) {
    for (; worlds < lap && hasTime(); worlds++, runs += field.length) {
      const world = course.draw();
      for (const runner of field) {
        const result = course.payoff(course.run(world, runner.slot)) + runner.favour;
        runner.results.push(result);
        runner.total += result;
      }
    }
    field.sort((a, b) => b.total - a.total);
    const leader = field[0]!;
    field = field.filter((runner) => runner === leader || !trails(runner.results, leader.results));
  }
  return field[0]!.slot;
}

/** The mean by which `behind` falls short of `ahead` in the same deals, and its standard error. */
export function gapBetween(
  behind: readonly number[],
  ahead: readonly number[],
): { gap: number; error: number } {
  let sum = 0;
  let squares = 0;
  for (let n = 0; n < ahead.length; n++) {
    const difference = ahead[n]! - behind[n]!;
    sum += difference;
    squares += difference * difference;
  }
  const gap = sum / ahead.length;
  return { gap, error: Math.sqrt(Math.max(0, squares / ahead.length - gap * gap) / ahead.length) };
}

function trails(behind: readonly number[], ahead: readonly number[]): boolean {
  const { gap, error } = gapBetween(behind, ahead);
  // The last term keeps a card in while a rare deal that favours it may still turn up.
  return gap > CONFIDENCE * error + 8 / ahead.length;
}
