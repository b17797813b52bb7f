import type { PerdereView } from '#engine/games/perdere/types';
import type { TresetteMove } from '#engine/games/tresette/types';
import { sum } from '#engine/lists';
import type { BotLevel } from '#engine/vocabulary';
import { USUAL_EFFORT, type GameBot, type Hint, type MoveRequest, type Weighing } from '../bot';
import { Dice } from '../dice';
import { toCard, type Slot } from '../tresette/core/masks';
import { verdictOn } from '../weighing';
import { undominatedCard } from './endgame';
import { weighAgainst } from './judge';
import { positionOf } from './position';
import { reasonFor } from './reasons';
import { tryCards } from './search';
import { thumbCard } from './thumb';

/** From how many tricks before the end a level works the deal out. Until then it goes by thumb. */
const SIGHT: Record<BotLevel, number> = { beginner: 0, club: 6, master: Infinity };
const DEALS = 1000;

export const perdereBot: GameBot<PerdereView, TresetteMove> = {
  choose: (request) => ({ kind: 'play', card: toCard(chooseCard(request)) }),
  hint,
  weigh,
  judge: (view, made, seed) => verdictOn(made, weigh(view, seed)),
};

function weigh(view: PerdereView, seed: number): Weighing<TresetteMove> {
  return weighAgainst(view, hint(view, seed), seed);
}

function hint(view: PerdereView, seed: number): Hint<TresetteMove> {
  const slot = chooseCard({ view, level: 'master', seed });
  return { move: { kind: 'play', card: toCard(slot) }, reason: reasonFor(positionOf(view), slot) };
}

function chooseCard(request: MoveRequest<PerdereView>): Slot {
  return undominatedCard(request.view, cardInSight(request));
}

function cardInSight({ view, level, seed, effort = USUAL_EFFORT }: MoveRequest<PerdereView>): Slot {
  const position = positionOf(view);
  const usual = thumbCard(position);
  const others = position.legalCards().filter((slot) => slot !== usual);
  if (others.length === 0 || position.tricksLeft > SIGHT[level]) return usual;

  const deals = Math.ceil((DEALS * effort) / USUAL_EFFORT);
  // Among cards that do equally well, the first is the one that a person would expect.
  return tryCards(view, [usual, ...others], deals, new Dice(seed)).reduce((best, trial) =>
    sum(trial.losses) < sum(best.losses) ? trial : best,
  ).slot;
}
