// Why a card is worth playing. Each reason is a fact that the view proves, never a guess.
import type { Message, MessageParams } from '#engine/refusal';
import { partnerKnocked } from '../beginner';
import { ACE, bitOf, COUNT, highest, type Slot } from '../core/masks';
import { NO_SIGNAL, type Position } from '../core/position';
import { ALLY, relationTo } from '../core/relations';

export function reason(name: KeyUnder<'advice.reasons'>, params: MessageParams = {}): Message {
  return { key: `advice.reasons.${name}`, params };
}

export function reasonForCard(position: Position, slot: Slot): Message {
  if (position.legalCards().length === 1) return reason('only-card');
  const found = position.onTable === 0 ? forLead(position, slot) : forReply(position, slot);
  return found ?? reason('best-on-average');
}

function forLead(position: Position, slot: Slot): Message | undefined {
  const suit = slot >> 4;
  const held = position.playable(suit);
  const out = position.outstanding(suit);
  const count = COUNT[held]!;
  if (out === 0) return reason('nobody-can-follow');
  if (bitOf(slot) > out) return reason('top-card');
  if (isKnockedSuit(position, suit)) return reason('return-knock');
  if (count === 1) return reason('empty-suit');
  const kept = held ^ bitOf(slot);
  if (kept > out) return reason('keep-control');
  if (COUNT[out >> highest(kept)] === 1) return reason('one-above');
  const isLongest = [0, 1, 2, 3].every((each) => COUNT[position.playable(each)]! <= count);
  if (isLongest) return reason('long-suit', { count });
  return position.layout.values[slot & 15] === 0 ? reason('cheap-lead') : undefined;
}

function forReply(position: Position, slot: Slot): Message | undefined {
  const { layout, ledSuit, bestRank, onTable } = position;
  const rank = slot & 15;
  const value = layout.values[rank]!;
  const following = position.hands[position.turn * 4 + ledSuit]!;
  const out = position.outstanding(ledSuit);
  const isLast = onTable === layout.seats - 1;
  const beats = following !== 0 && rank > bestRank;
  const partnerLeads = relationTo(position, position.winner) === ALLY;

  if (beats && (isLast || out >> rank === 0)) return forWinner(position, slot);
  if (partnerLeads && (isLast || out >> bestRank === 0) && value > 0) {
    return reason(rank === ACE ? 'ace-to-partner' : 'third-to-partner');
  }
  const answers = onTable === 2 && isKnockedSuit(position, ledSuit);
  if (answers && rank === highest(following)) return reason('answer-knock');
  if (beats) return reason('go-ahead', { count: COUNT[out >> rank]! });
  if (following >> bestRank !== 0) return reason('hold-up');
  if (value === 0 && rank < ACE) return reason(following ? 'follow-cheaply' : 'discard-cheaply');
  const isCheapest = position.legalCards().every((each) => layout.values[each & 15]! >= value);
  return isCheapest && !partnerLeads ? reason('least-loss') : undefined;
}

function forWinner(position: Position, slot: Slot): Message {
  if (position.onTable < position.layout.seats - 1) return reason('cannot-be-beaten');
  const after = position.clone();
  after.stockLeft = 0;
  after.play(slot, NO_SIGNAL);
  const count = after.taken[position.turn]! - position.taken[position.turn]!;
  return count === 0 ? reason('takes-lead') : reason('takes-trick', { count });
}

function isKnockedSuit(position: Position, suit: number): boolean {
  return position.layout.family === 'partnership' && partnerKnocked(position, suit);
}
