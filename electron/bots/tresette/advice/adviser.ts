// Hints and verdicts for every variant of Tresette, around whichever move the master makes.
import type { Hint, Weighing } from '#bots/bot';
import { Dice } from '#bots/dice';
import { JUDGING } from '#bots/weighing';
import type { TresetteMove } from '#engine/games/tresette/types';
import { message, type Message } from '#engine/refusal';
import { toSlot } from '../core/masks';
import type { SeatView } from '../core/view';
import { knowledgeOf } from '../inference/knowledge';
import { reasonInAuction, weighAuction } from './auction';
import { TableFacts } from './facts';
import { weighCards } from './judge';
import { reasonForCard } from './reasons';

export function reasonFor(view: SeatView, move: TresetteMove, seed: number): Message {
  if (move.kind === 'declare' || move.kind === 'silent') return message(`reasons.why.${move.kind}`);
  if (move.kind === 'claim') return message('house.advice.claim');
  if (move.kind !== 'play') return reasonInAuction(knowledgeOf(view), move, new Dice(seed));
  const table = new TableFacts(view);
  return reasonForCard(table, table.card(toSlot(move.card)));
}

export function weighAgainst(
  view: SeatView,
  best: Hint<TresetteMove>,
  seed: number,
): Weighing<TresetteMove> {
  const { move } = best;
  const dice = new Dice(seed, JUDGING);
  if (move.kind === 'play')
    return { best, moves: weighCards(knowledgeOf(view), toSlot(move.card), dice) };
  const isAuction = view.phase === 'auction' || view.phase === 'calling';
  return { best, moves: isAuction ? weighAuction(knowledgeOf(view), move, dice) : [] };
}
