import type { TrucoMove, TrucoView } from '#engine/games/truco/types';
import { sum } from '#engine/lists';
import { seededRandom, type Random } from '#engine/random';
import { message } from '#engine/refusal';
import type { GameBot, Hint, MoveRequest, Verdict } from '../bot';
import { Dice } from '../tresette/core/dice';
import { Outlook, isSameMove } from './analysis';
import { isDecline } from './bets';
import { isPlainDuel } from './duel';
import { Facts } from './facts';
import { movesOf, policyOf } from './levels';
import { drawMove } from './player';
import { reasonFor } from './reasons';
import { Prospects } from './table/prospects';
import { tableReason } from './table/reasons';

/** A move that the master itself makes this often is no mistake. */
const SOUND_FREQUENCY = 0.05;
/** Away from the plain game for two, values rest on a rougher guess at what the others will do. */
const SMALLEST_COST = { duel: 0.005, table: 0.015 };
const WORLDS_FOR_ADVICE = 3000;

export const trucoBot: GameBot<TrucoView, TrucoMove> = { choose, hint, judge };

/** Salted, so that one seed for a whole game does not bluff at every turn or at none. */
function diceFor(view: TrucoView, seed: number): Random {
  return new Dice(seed, view.history.length, ...view.dealt, ...view.totals);
}

function choose({ view, level, seed }: MoveRequest<TrucoView>): TrucoMove {
  const random = diceFor(view, seed);
  return drawMove(movesOf(new Facts(view), level, random), random);
}

function hint(view: TrucoView, seed: number): Hint<TrucoMove> {
  return explained(view, choose({ view, level: 'master', seed }), seed);
}

function judge(view: TrucoView, made: TrucoMove, seed: number): Verdict<TrucoMove> {
  const moves = movesOf(new Facts(view), 'master', diceFor(view, seed));
  const frequencyOf = (move: TrucoMove): number =>
    sum(moves.map((each) => (isSameMove(each.move, move) ? each.probability : 0)));
  const sound = view.legalMoves.filter((move) => frequencyOf(move) >= SOUND_FREQUENCY);
  if (sound.some((move) => isSameMove(move, made))) {
    return { best: explained(view, made, seed), cost: 0 };
  }

  const outlook = isPlainDuel(view)
    ? new Outlook(view, policyOf('master'), seededRandom(seed))
    : prospectsOf(view, seed);
  const best = sound.reduce((a, b) => (outlook.value(b) > outlook.value(a) ? b : a));
  const lost = outlook.value(best) - outlook.value(made);
  const smallest = SMALLEST_COST[isPlainDuel(view) ? 'duel' : 'table'];
  // A move as good as any of the master's is no mistake: nobody is blamed for not bluffing.
  const isClear = sound.every(
    (move) =>
      outlook.value(move) - outlook.value(made) >=
      Math.max(smallest, 2 * outlook.error(move, made)),
  );
  return { best: explained(view, best, seed), cost: isClear ? lost * 100 : 0 };
}

function prospectsOf(view: TrucoView, seed: number): Prospects {
  return new Prospects(new Facts(view), 'conduct', WORLDS_FOR_ADVICE, diceFor(view, seed));
}

function explained(view: TrucoView, move: TrucoMove, seed: number): Hint<TrucoMove> {
  if (isDecline(move) && new Facts(view).hasGameInHand()) {
    return { move, reason: message('trucoAdvice.gameInHand') };
  }
  const reason = isPlainDuel(view)
    ? reasonFor(view, move)
    : tableReason(prospectsOf(view, seed), move);
  return { move, reason };
}
