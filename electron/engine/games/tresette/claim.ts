// Chiamarsi fuori: a side says in mid-deal that it has enough, and wins or loses the game by it.
import type { Seat } from '../../game/seats';
import { creditScore, writtenUp, type Totals } from '../../game/totals';
import { refuse, required } from '../../refusal';
import { pointsToThirds } from '../../thirds';
import { thirdsTaken } from './count';
import { sidesIn } from './rules';
import { roundTaken } from './scoring';
import type { TresetteState } from './state';
import type { Claim, TresetteMove, Trick } from './types';
import type { TresetteRules } from './vocabulary';

export const CLAIM: TresetteMove = { kind: 'claim' };

export function mayClaim({ opening, tricks, trick }: TresetteState): boolean {
  return opening.rules.claims && tricks.length > 0 && trick.length === 0;
}

/** Whether its side's total reaches the target with what it has taken so far in this deal. */
export function isRightToClaim(
  { rules, tricks, totals }: { rules: TresetteRules; tricks: readonly Trick[]; totals: Totals },
  seat: Seat,
): boolean {
  const side = seat % sidesIn(rules);
  const taken = required(thirdsTaken(rules, tricks)[side]);
  return required(totals[side]) + roundTaken(taken, rules.scoring) >= pointsToThirds(rules.target);
}

export function winnerByClaim({ side, right }: Omit<Claim, 'lacked'>): number {
  return right ? side : 1 - side;
}

export function claim(state: TresetteState): TresetteState {
  const { opening, score, tricks } = state;
  const { rules } = opening;
  if (!mayClaim(state)) refuse(rules.claims ? 'move.claim-after-trick' : 'move.no-claims');
  const side = state.turn % sidesIn(rules);
  const target = pointsToThirds(rules.target);
  const lacked = Math.max(0, target - required(score.total[side]));
  const made = {
    side,
    lacked,
    right: isRightToClaim({ rules, tricks, totals: score.total }, state.turn),
  };
  const winner = winnerByClaim(made);
  return {
    ...state,
    opening: { ...opening, claim: made },
    score: creditScore(score, writtenUp(score.total, winner, target), () => winner),
    phase: 'over',
  };
}
