// The chance of winning the match from a score, by a coarse model of the hands still to come.

import { MAX_TARGET } from '#engine/games/truco/rules';

/** The trained strategy plays longer matches as if this many points were left. */
export const LONGEST_LACK = 30;

/** How often a hand's envido, and then its truco, pays each number of points. */
const ENVIDO_POINTS = [0.25, 0.42, 0.22, 0.03, 0.05, 0.03];
const TRUCO_POINTS = [0, 0.55, 0.35, 0.08, 0.02];
const MANO_ADVANTAGE = 0.02;

export type MatchOdds = (ownLack: number, theirLack: number, isMano: boolean) => number;

/** `edge` is how much more than half of the envidos and trucos the player takes. */
export function matchOdds(edge: number): MatchOdds {
  const known = new Float64Array((MAX_TARGET + 1) ** 2 * 2).fill(-1);

  function odds(own: number, theirs: number, isMano: boolean): number {
    if (own <= 0) return 1;
    if (theirs <= 0) return 0;
    const slot = (own * (MAX_TARGET + 1) + theirs) * 2 + (isMano ? 1 : 0);
    if (known[slot]! < 0) known[slot] = overOneHand(own, theirs, isMano);
    return known[slot]!;
  }

  function overOneHand(own: number, theirs: number, isMano: boolean): number {
    const share = 0.5 + edge + (isMano ? MANO_ADVANTAGE : -MANO_ADVANTAGE);
    const contest = (
      frequencies: number[],
      a: number,
      b: number,
      then: (a: number, b: number) => number,
    ): number =>
      frequencies.reduce((sum, frequency, points) => {
        if (frequency === 0) return sum;
        return sum + frequency * (share * then(a - points, b) + (1 - share) * then(a, b - points));
      }, 0);
    const nextHand = (a: number, b: number): number => odds(a, b, !isMano);
    const truco = (a: number, b: number): number =>
      a <= 0 || b <= 0 ? nextHand(a, b) : contest(TRUCO_POINTS, a, b, nextHand);
    return contest(ENVIDO_POINTS, own, theirs, truco);
  }

  return odds;
}

export const EVEN_ODDS = matchOdds(0);
