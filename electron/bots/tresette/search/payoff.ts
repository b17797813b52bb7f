import { addTotals } from '#engine/game/totals';
import { chiamataPoints, chiamataWinner } from '#engine/games/chiamata/scoring';
import { sideCount, sideOfSeat } from '#engine/games/rules';
import { creditCounted, winnerAfter, type Counted } from '#engine/games/tresette/scoring';
import type { TresetteRules } from '#engine/games/tresette/vocabulary';
import { sum } from '#engine/lists';
import type { Position } from '../core/position';
import type { SeatView } from '../core/view';

/** What ending the match counts for, in thirds: more than any risk in one deal is worth. */
const MATCH = 40;
const THIRDS_A_GAME_POINT = 6;
/** Thirds that rounding or a settled contract makes idle still count a little, so none is thrown away. */
const IDLE_SHARE = 0.2;

/** What a finished deal is worth to the seat, in thirds of lead over the others. */
export type Payoff = (end: Position) => number;

export function payoffFor(view: SeatView): Payoff {
  const isChiamata = view.rules.variant === 'chiamata';
  const isPartnership = view.rules.variant === 'partnership';
  const known = new Map<number, number>();
  return (end) => {
    const third = isChiamata ? partnerIn(end) : isPartnership ? endingOf(end) : end.takenBy(2);
    const key = (end.takenBy(0) * 64 + end.takenBy(1)) * 64 + third;
    if (!known.has(key)) {
      known.set(key, isChiamata ? contractPayoff(view, end) : pointsPayoff(view, end));
    }
    return known.get(key)!;
  };
}

function pointsPayoff({ rules, seat, totals }: SeatView, end: Position): number {
  const side = sideOfSeat(rules, seat);
  const counted = countOf(end, rules);
  const credit = creditCounted(counted, rules);
  const lead = (1 - IDLE_SHARE) * leadOf(credit, side) + IDLE_SHARE * leadOf(counted.taken, side);
  const winner = winnerAfter(counted, addTotals(totals, credit), rules);
  return lead + matchPayoff(winner, side, totals.length);
}

export function countOf(end: Position, rules: TresetteRules): Counted {
  const taken = Array.from({ length: sideCount(rules) }, (_, each) => end.takenBy(each));
  return { taken, cappotto: cappottoIn(end), lastTrick: end.sides[end.leader] };
}

/** What the house rules of a partnership ask of a deal besides its count, as a small number. */
function endingOf(end: Position): number {
  return (end.leader & 1) + (cappottoIn(end) === undefined ? 0 : 2);
}

function cappottoIn({ takers, leader }: Position): number | undefined {
  const opponents = 0b1010 >> (leader & 1);
  return takers & opponents ? undefined : leader & 1;
}

function contractPayoff(view: SeatView, end: Position): number {
  const { rules, seat, totals, contract, dealsCounted = 0 } = view;
  const deal = {
    caller: end.caller,
    partner: partnerIn(end),
    bid: contract!.bid,
    taken: end.takenBy(0),
  };
  const points = chiamataPoints(deal, rules.scoring);
  const winner = chiamataWinner(addTotals(totals, points), dealsCounted + 1, rules.deals);
  const lead = leadOf([end.takenBy(0), end.takenBy(1)], end.sides[seat]!);
  return (
    THIRDS_A_GAME_POINT * points[seat]! +
    (IDLE_SHARE / 2) * lead +
    matchPayoff(winner, seat, totals.length)
  );
}

function matchPayoff(winner: number | null, side: number, sides: number): number {
  if (winner === null) return 0;
  return winner === side ? MATCH : -MATCH / (sides - 1);
}

/** Over the mean of the others. */
export function leadOf(amounts: readonly number[], side: number): number {
  const others = sum(amounts) - amounts[side]!;
  return amounts[side]! - others / (amounts.length - 1);
}

function partnerIn({ sides, caller, layout }: Position): number {
  for (let seat = 0; seat < layout.seats; seat++) {
    if (sides[seat] === 0 && seat !== caller) return seat;
  }
  return caller;
}
