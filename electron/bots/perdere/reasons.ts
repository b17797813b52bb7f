// Why a card is good, by a fact that the seat's view proves.
import { message, type Message } from '#engine/refusal';
import { ACE, COUNT, type Slot } from '../tresette/core/masks';
import { VALUES, type Layout } from './layout';

type Reason = KeyUnder<'perdere.reasons'>;

export function reasonFor(layout: Layout, slot: Slot): Message {
  if (layout.legalCards().length === 1) return message('advice.reasons.only-card');
  const reason = layout.onTable === 0 ? ofLead(layout, slot) : ofReply(layout, slot);
  return message(reason ? `perdere.reasons.${reason}` : 'advice.reasons.best-on-average');
}

function ofLead(layout: Layout, slot: Slot): Reason | null {
  const others = layout.outstanding(slot >> 4);
  if (others !== 0 && !hasCardsBelow(layout, slot)) return 'lowest-left';
  return opensDiscards(layout, slot) ? 'empty-suit' : null;
}

function ofReply(layout: Layout, slot: Slot): Reason | null {
  const rank = slot & 15;
  const held = layout.held(slot >> 4);
  const isAceAway = rank === ACE && !layout.isPartnerWinning();
  if (!layout.mustFollow()) {
    if (isAceAway) return 'ace-away';
    if (opensDiscards(layout, slot)) return 'empty-suit';
    return held >> rank === 1 && hasCardsBelow(layout, slot) ? 'shed-high' : null;
  }
  const losers = held & ((1 << layout.bestRank) - 1);
  if (rank < layout.bestRank)
    return isAceAway ? 'ace-away' : losers >> rank === 1 ? 'highest-loser' : 'duck';
  if (!layout.isLastToPlay()) return losers === 0 ? 'cannot-duck' : null;
  if (losers === 0) return 'must-take';
  return layout.tableValue + VALUES[rank]! <= 1 && layout.tricksLeft > 1 ? 'take-cheaply' : null;
}

/** It is the seat's last card of a suit that another can still lead. */
function opensDiscards(layout: Layout, slot: Slot): boolean {
  return COUNT[layout.held(slot >> 4)] === 1 && layout.outstanding(slot >> 4) !== 0;
}

function hasCardsBelow(layout: Layout, slot: Slot): boolean {
  return (layout.outstanding(slot >> 4) & ((1 << (slot & 15)) - 1)) !== 0;
}
