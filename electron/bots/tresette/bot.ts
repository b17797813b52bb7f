import type { TresetteMove } from '#engine/games/tresette/types';
import { USUAL_EFFORT, type GameBot, type Hint, type Weighing } from '../bot';
import { Dice } from '../dice';
import { verdictOn } from '../weighing';
import { reasonFor, weighAgainst } from './advice/adviser';
import type { SeatView } from './core/view';
import { LEVELS, LEVELS_BESIDE_A_BOT } from './players';

export const tresetteBot: GameBot<SeatView, TresetteMove> = {
  choose: ({ view, level, seed, effort = USUAL_EFFORT, besideBots }) =>
    (besideBots ? LEVELS_BESIDE_A_BOT : LEVELS)[level](view, new Dice(seed), effort),
  hint,
  weigh,
  judge: (view, made, seed) => verdictOn(made, weigh(view, seed)),
};

function hint(view: SeatView, seed: number): Hint<TresetteMove> {
  const move = tresetteBot.choose({ view, level: 'master', seed });
  return { move, reason: reasonFor(view, move, seed) };
}

function weigh(view: SeatView, seed: number): Weighing<TresetteMove> {
  return weighAgainst(view, hint(view, seed), seed);
}
