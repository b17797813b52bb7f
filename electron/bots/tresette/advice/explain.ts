import type { Mistake } from '#bots/bot';
import type { Card } from '#engine/cards/card';
import type { Message } from '#engine/refusal';
import { toSlot } from '../core/masks';
import type { SeatView } from '../core/view';
import { TableFacts } from './facts';
import { mistakeOf } from './faults';
import { reasonForCard } from './reasons';

export interface Comparison {
  readonly view: SeatView;
  readonly best: Card;
  readonly made: Card;
}

/** Words for two cards of which the better is already known. Nothing is searched. */
export function explainCard({ view, best, made }: Comparison): {
  reason: Message;
  mistake: Mistake;
} {
  const table = new TableFacts(view);
  const better = table.card(toSlot(best));
  return {
    reason: reasonForCard(table, better),
    mistake: mistakeOf(table, table.card(toSlot(made)), better),
  };
}
