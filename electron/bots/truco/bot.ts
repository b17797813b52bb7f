import type { TrucoMove, TrucoView } from '#engine/games/truco/types';
import { seededRandom } from '#engine/random';
import type { GameBot, Hint, MoveRequest, Verdict } from '../bot';
import { Outlook, isSameMove } from './analysis';
import { policyOf } from './levels';
import { candidates, playerOf } from './player';
import { reasonFor } from './reasons';

/** A move that the master itself makes this often is no mistake. */
const SOUND_FREQUENCY = 0.05;
const SMALLEST_COST = 0.005;

export const trucoBot: GameBot<TrucoView, TrucoMove> = { choose, hint, judge };

function choose({ view, level, seed }: MoveRequest<TrucoView>): TrucoMove {
  // Salted, so that one seed for a whole game does not bluff at every turn or at none.
  const random = seededRandom(seed, view.history.length, ...view.dealt, ...view.totals);
  return playerOf(policyOf(level))(view, random);
}

function hint(view: TrucoView, seed: number): Hint<TrucoMove> {
  return explained(view, choose({ view, level: 'master', seed }));
}

function judge(view: TrucoView, made: TrucoMove, seed: number): Verdict<TrucoMove> {
  const policy = policyOf('master');
  const sound = candidates(view, policy)
    .filter(({ probability }) => probability >= SOUND_FREQUENCY)
    .map(({ move }) => move);
  if (sound.some((move) => isSameMove(move, made))) return { best: explained(view, made), cost: 0 };

  const outlook = new Outlook(view, policy, seededRandom(seed));
  const best = sound.reduce((a, b) => (outlook.value(b) > outlook.value(a) ? b : a));
  const lost = outlook.value(best) - outlook.value(made);
  const isClear = lost >= Math.max(SMALLEST_COST, 2 * outlook.error(best, made));
  return { best: explained(view, best), cost: isClear ? lost * 100 : 0 };
}

function explained(view: TrucoView, move: TrucoMove): Hint<TrucoMove> {
  return { move, reason: reasonFor(view, move) };
}
