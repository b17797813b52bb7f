// Chiamata's bids, passes and calls, weighed in game points as if the auction ended with them.
import { USUAL_EFFORT, type Mistake, type WeighedMove } from '#bots/bot';
import { isClearGap } from '#bots/weighing';
import { chiamataPoints } from '#engine/games/chiamata/scoring';
import type { TresetteMove } from '#engine/games/tresette/types';
import { sum } from '#engine/lists';
import type { Random } from '#engine/random';
import { message, type Message } from '#engine/refusal';
import { callableCards } from '../core/holdings';
import { ACE, COUNT, slotsOf, toSlot } from '../core/masks';
import type { SeatView } from '../core/view';
import type { Knowledge } from '../inference/knowledge';
import { bidAtStake, likelyCalls, tryCalls, type CallTrial } from '../search/auction';
import { gapBetween } from '../search/race';

/** In game points: what one more failure in eight costs a caller. */
const LEAST_COST = 0.5;

interface Outlook {
  readonly move: TresetteMove;
  /** For a pass, the bid that was open. */
  readonly bid: number;
  readonly call: CallTrial;
  /** How often the bid was made. */
  readonly percent: number;
  /** The seat's game points in each deal tried. A pass stakes none. */
  readonly points: readonly number[];
}

export function reasonInAuction(knowledge: Knowledge, move: TresetteMove, random: Random): Message {
  const { view, position } = knowledge;
  const { bid, percent, call } = outlooksOf(knowledge, [move], random)[0]!;
  if (move.kind !== 'call') {
    const count = slotsOf(position.hands, view.seat).filter((slot) => (slot & 15) >= ACE).length;
    return said(view, move.kind === 'bid' ? 'bid' : 'pass', {
      count,
      bid,
      percent,
    });
  }
  if (call.alone) return said(view, 'alone', { bid, percent });
  const count = COUNT[position.hands[view.seat * 4 + (call.slot >> 4)]!]!;
  return said(view, 'call', { count, bid, percent });
}

export function weighAuction(
  knowledge: Knowledge,
  best: TresetteMove,
  random: Random,
): WeighedMove<TresetteMove>[] {
  const [ofBest, ...outlooks] = outlooksOf(knowledge, [best, ...knowledge.view.legalMoves], random);
  return outlooks.map((own) => {
    const { gap, error } = gapBetween(own.points, ofBest!.points);
    const isClear = isClearGap({ gap, error }) && gap >= LEAST_COST;
    const mistake = isClear ? mistakeOf(knowledge, own, ofBest!) : null;
    return { move: own.move, cost: Math.max(0, gap), error, mistake };
  });
}

function outlooksOf(
  knowledge: Knowledge,
  moves: readonly TresetteMove[],
  random: Random,
): Outlook[] {
  const { view } = knowledge;
  const named = moves.flatMap((move) => (move.kind === 'call' ? toSlot(move.card) : []));
  const calls = named.length > 0 ? named : likelyCalls(knowledge);
  const trials = tryCalls(knowledge, calls, random, USUAL_EFFORT);

  return moves.map((move, index) => {
    const bid = move.kind === 'bid' ? move.amount : bidAtStake(view);
    const outlooks = (move.kind === 'call' ? [trials[index]!] : trials).map((call) => {
      const points = call.thirds.map((taken) => {
        const deal = { caller: 0, partner: call.alone ? 0 : 1, bid, taken };
        return chiamataPoints(deal, view.rules.scoring)[0]!;
      });
      const percent = Math.round((100 * points.filter((each) => each > 0).length) / points.length);
      return { move, bid, call, percent, points };
    });
    const best = outlooks.reduce((a, b) => (sum(b.points) > sum(a.points) ? b : a));
    return move.kind === 'pass' ? { ...best, points: best.points.map(() => 0) } : best;
  });
}

function mistakeOf({ view, position }: Knowledge, own: Outlook, best: Outlook): Mistake | null {
  const { move, bid, percent, call } = own;
  if (move.kind === 'pass') {
    const reason = said(view, 'underbid', { bid: best.bid, percent: best.percent });
    return { kind: 'underbid', reason };
  }
  if (move.kind === 'bid') {
    // A jump that is usually made may be what shuts the others out.
    if (percent >= 50) return null;
    return { kind: 'overbid', reason: said(view, 'overbid', { bid, percent }) };
  }
  const isHighest = callableCards(position.hands, view.seat).includes(call.slot);
  const name = call.alone
    ? 'own-card'
    : best.call.alone
      ? 'not-alone'
      : isHighest
        ? 'other-suit'
        : 'low-card';
  const params = { bid, percent, better: best.percent };
  return { kind: 'wrong-call', reason: said(view, name, params) };
}

function said(
  { rules }: SeatView,
  name: KeyUnder<'reasons.auction'>,
  { bid, ...params }: { bid: number } & Record<string, number>,
): Message {
  const unit = rules.scoring === 'classic' ? 'play.points' : 'play.thirds';
  return { key: `reasons.auction.${name}`, params, parts: { bid: message(unit, { count: bid }) } };
}
