// From cards tried in the same deals to what each costs: shared by Tresette and a perdere.
import type { TresetteMove } from '#engine/games/tresette/types';
import type { Mistake, Verdict, WeighedMove, Weighing } from './bot';
import { gapBetween } from './tresette/search/race';

/** A move is judged on other deals than those that chose its rival, which would flatter it. */
export const JUDGING = 1;
/** A card is blamed only when it trails by this many standard errors, and by this many thirds. */
const CONFIDENCE = 2.5;
const LEAST_COST = 0.3;

/** How a card fared, a number for each deal tried. More is better. */
export interface Results {
  readonly thirds: readonly number[];
  /** What the master plays for, which heeds the score of the game too. */
  readonly payoffs: readonly number[];
}

export function weighed(
  move: TresetteMove,
  own: Results,
  best: Results,
  blame: () => Mistake,
): WeighedMove<TresetteMove> {
  const { gap: cost, error } = gapBetween(own.thirds, best.thirds);
  const isClear = isClearGap(gapBetween(own.payoffs, best.payoffs)) && cost >= LEAST_COST;
  return { move, cost: Math.max(0, cost), error, mistake: isClear ? blame() : null };
}

export function isClearGap({ gap, error }: { gap: number; error: number }): boolean {
  return gap > CONFIDENCE * error;
}

export function verdictOn(
  made: TresetteMove,
  { best, moves }: Weighing<TresetteMove>,
): Verdict<TresetteMove> {
  const found = moves.find(({ move }) => nameOf(move) === nameOf(made));
  return found?.mistake
    ? { best, cost: found.cost, mistake: found.mistake }
    : { best, cost: 0, mistake: null };
}

/** A signal makes no other move of a card. */
function nameOf(move: TresetteMove): string {
  return `${move.kind} ${'card' in move ? move.card : 'amount' in move ? move.amount : ''}`;
}
