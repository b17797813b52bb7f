import type { TrucoMove, TrucoView } from '#engine/games/truco/types';
import type { GameBot, MoveRequest } from '../bot';
import { Adviser } from './advice/adviser';
import { Facts } from './facts';
import { diceFor, movesOf } from './levels';
import { drawMove } from './player';

export const trucoBot: GameBot<TrucoView, TrucoMove> = {
  choose,
  hint: (view, seed) => new Adviser(view, seed).hint(choose({ view, level: 'master', seed })),
  judge: (view, made, seed) => new Adviser(view, seed).judge(made),
  weigh: (view, seed) => new Adviser(view, seed).weigh(),
};

function choose({ view, level, seed }: MoveRequest<TrucoView>): TrucoMove {
  const random = diceFor(view, seed);
  return drawMove(movesOf(new Facts(view), level, random), random);
}
