// The last tricks, worked out in every deal that fits the view.
import { Dice } from '#bots/dice';
import { addTotals } from '#engine/game/totals';
import { bidThirds } from '#engine/games/chiamata/scoring';
import {
  creditCounted,
  creditDeal,
  roundTaken,
  thirdsInDeal,
  winnerAfter,
  type Counted,
} from '#engine/games/tresette/scoring';
import { pointsToThirds } from '#engine/thirds';
import { bitOf, type Slot } from '../core/masks';
import type { Position } from '../core/position';
import type { SeatView } from '../core/view';
import { areTwins, undominated, type Measure } from '../endgame/dominance';
import { minimax } from '../endgame/minimax';
import { Dealer } from '../inference/dealer';
import type { Knowledge } from '../inference/knowledge';
import { countOf, leadOf } from '../search/payoff';
import { solverFor } from '../solver/solver';
import { isClaimable } from './sure-cards';

/** By tricks left: how many deals there is time to solve. */
const MOST_DEALS = [0, 0, 2520, 1680, 600, 100, 20];
/** With more tricks left, the cards are compared only if every deal can be. */
const SAMPLED_TRICKS = 4;

export function undominatedCard(knowledge: Knowledge, choice: Slot): Slot {
  const { position, view } = knowledge;
  const { tricksLeft, layout, gone, onTable, ledSuit, bestRank, called } = position;
  const cards = position.legalCards();
  const most = MOST_DEALS[tricksLeft];
  if (!most || cards.length === 1) return choice;
  const dealer = new Dealer(knowledge);
  const byThirds = areThirdsAll(knowledge);
  if (tricksLeft > SAMPLED_TRICKS && (dealer.size > most || !byThirds)) return choice;

  const live = (suit: number): number =>
    ~gone[suit]! | (onTable > 0 && suit === ledSuit ? bitOf(bestRank) : 0);
  const world = position.clone();
  const dice = new Dice(0);
  const solved = new Map<Slot, number>();
  const thirds: Measure<Position> = (deal, slot) => {
    if (!solved.has(slot)) {
      const guess = solved.values().next().value;
      solved.set(slot, solverFor(layout).solveAfter(deal, slot, deal.sides[view.seat]!, guess));
    }
    return solved.get(slot)!;
  };
  return undominated(choice, {
    cards,
    dealings: dealer,
    areTwins: (a, b) => a !== called && b !== called && areTwins(a, b, live(a >> 4), layout.values),
    most,
    layOut(guess) {
      solved.clear();
      return dealer.fill(world, guess, dice);
    },
    measures: [...(byThirds ? fromThirds(knowledge, thirds) : byPlayingOn(view)), thirds],
  });
}

/** Whether nothing counts but the thirds that the seat's side takes. */
function areThirdsAll(knowledge: Knowledge): boolean {
  const { rules } = knowledge.view;
  const { takers } = knowledge.position;
  if (rules.variant === 'chiamata') return true;
  if (rules.cappotto !== 'none' && !(takers & 0b0101 && takers & 0b1010)) return false;
  const endsOtherwise = rules.variant === 'terziglio' || rules.claims || rules.bothOut !== 'higher';
  return !endsOtherwise || !mayEndGame(knowledge);
}

function mayEndGame({ view: { rules, totals }, position }: Knowledge): boolean {
  const { taken } = countOf(position, rules);
  const pot = taken.reduce((left, each) => left - each, +thirdsInDeal(rules));
  return totals.some((total, side) => total + taken[side]! + pot >= pointsToThirds(rules.target));
}

/** The game, the points and the contract, where they hang on this deal. */
function fromThirds(knowledge: Knowledge, thirds: Measure<Position>): Measure<Position>[] {
  const { rules, contract, seat, totals } = knowledge.view;
  const all = thirdsInDeal(rules);
  if (contract) {
    const needed = bidThirds(contract.bid, rules.scoring);
    const isCallers = knowledge.position.sides[seat] === 0;
    return [(deal, slot) => +(thirds(deal, slot) >= (isCallers ? needed : all - needed + 1))];
  }
  if (rules.variant === 'terziglio') {
    return [(deal, slot) => roundTaken(thirds(deal, slot), rules.scoring)];
  }
  const side = seat & 1;
  const credits = Array.from({ length: all + 1 }, (_, ours) =>
    creditDeal([all - ours, all - ours].with(side, ours), rules),
  );
  const credit = (deal: Position, slot: Slot): number[] => credits[thirds(deal, slot)]!;
  const game: Measure<Position> = (deal, slot) =>
    resultFor(side, winnerAfter({}, addTotals(totals, credit(deal, slot)), rules));
  const points: Measure<Position> = (deal, slot) => leadOf(credit(deal, slot), side);
  const isRounded = rules.scoring === 'classic' || rules.credit !== 'both';
  return [...(mayEndGame(knowledge) ? [game] : []), ...(isRounded ? [points] : [])];
}

/** The game and the points, where they hang on who takes which trick. */
function byPlayingOn(view: SeatView): Measure<Position>[] {
  const { rules, seat, totals } = view;
  const side = seat % totals.length;
  const isOurTurn = ({ sides, turn }: Position): boolean => sides[turn] === side;
  const atTheEnd = (worth: (counted: Counted) => number) => (deal: Position) =>
    deal.tricksLeft === 0 ? worth(countOf(deal, rules)) : undefined;
  const ending = atTheEnd((counted) =>
    resultFor(side, winnerAfter(counted, addTotals(totals, creditCounted(counted, rules)), rules)),
  );
  const game = (deal: Position): number | undefined => {
    const leaders = deal.sides[deal.leader]!;
    const isClaimed =
      deal.onTable === 0 &&
      deal.tricksLeft > 0 &&
      isClaimable(view, leaders, deal.takenBy(leaders));
    return isClaimed ? resultFor(side, leaders) : ending(deal);
  };
  const points = atTheEnd((counted) => {
    const credit = creditCounted(counted, rules);
    return credit.length === 2 ? leadOf(credit, side) : credit[side]!;
  });
  return [minimax(game, isOurTurn), minimax(points, isOurTurn)];
}

function resultFor(side: number, winner: number | null): number {
  if (winner === null) return 0;
  return winner === side ? 1 : -1;
}
