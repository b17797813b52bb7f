import type { TresetteMove } from '#engine/games/tresette/types';
import { message, type Message } from '#engine/refusal';
import { USUAL_EFFORT, type GameBot, type Hint, type Weighing } from '../bot';
import { verdictOn } from '../weighing';
import { weighCards } from './advice/judge';
import { reason, reasonForCard } from './advice/reasons';
import { Dice } from './core/dice';
import { toSlot } from './core/masks';
import type { SeatView } from './core/view';
import { knowledgeOf } from './inference/knowledge';
import { LEVELS } from './players';
import { bestProspect, bidAtStake } from './search/auction';
import { isOpenBook } from './search/master';

/** A move is judged on other deals than those that chose its rival, which would flatter it. */
const JUDGING = 1;

export const tresetteBot: GameBot<SeatView, TresetteMove> = {
  choose: ({ view, level, seed, effort = USUAL_EFFORT }) =>
    LEVELS[level](view, new Dice(seed), effort),
  hint,
  weigh,
  judge: (view, made, seed) => verdictOn(made, weigh(view, seed)),
};

function weigh(view: SeatView, seed: number): Weighing<TresetteMove> {
  const best = hint(view, seed);
  if (best.move.kind !== 'play') return { best, moves: [] };
  return {
    best,
    moves: weighCards(knowledgeOf(view), toSlot(best.move.card), new Dice(seed, JUDGING)),
  };
}

function hint(view: SeatView, seed: number): Hint<TresetteMove> {
  const move = tresetteBot.choose({ view, level: 'master', seed });
  return { move, reason: reasonFor(view, move, seed) };
}

function reasonFor(view: SeatView, move: TresetteMove, seed: number): Message {
  if (move.kind === 'declare' || move.kind === 'silent') return reason(move.kind);
  if (move.kind === 'claim') return message('house.advice.claim');
  const knowledge = knowledgeOf(view);
  if (move.kind === 'play') {
    const isExact = isOpenBook(knowledge) && view.legalMoves.length > 1;
    return isExact ? reason('exact') : reasonForCard(knowledge.position, toSlot(move.card));
  }
  const { chance, alone } = bestProspect(knowledge, new Dice(seed), USUAL_EFFORT);
  const name = move.kind === 'call' && alone ? 'call-alone' : move.kind;
  return reason(name, { bid: bidAtStake(view), percent: Math.round(chance * 100) });
}
