import { trucoBot } from '#bots/truco/bot';
import type { TrucoPlayer } from '#bots/truco/player';
import { trucoPlay } from '#engine/games/truco/play';
import { trucoRules } from '#engine/games/truco/rules';
import type { TrucoState } from '#engine/games/truco/state';
import { seededRandom } from '#engine/random';
import { shuffleDeal } from '#engine/table/deal';
import type { BotLevel } from '#engine/vocabulary';

export function botAt(level: BotLevel): TrucoPlayer {
  return (view, random) => trucoBot.choose({ view, level, seed: random.below(2 ** 30) });
}

/** Plays a match through the engine and returns the winning seat. The seed fixes every deal. */
export function playMatch(
  players: TrucoPlayer[],
  seed: number,
  { target = 30, watch }: { target?: number; watch?: (state: TrucoState) => void } = {},
) {
  const rules = trucoRules({ target });
  const shuffler = seededRandom(seed);
  const dice = seededRandom(seed, 1);
  let state = trucoPlay.begin(rules, shuffleDeal(rules, seed % 2, shuffler));
  for (;;) {
    const seat = trucoPlay.seatToAct(state);
    if (seat !== null) {
      watch?.(state);
      state = trucoPlay.apply(state, players[seat](trucoPlay.view(state, seat), dice));
      continue;
    }
    const { winner } = trucoPlay.result(state);
    if (winner !== null) return winner;
    state = trucoPlay.dealAgain(state, shuffleDeal(rules, 1 - state.deal.dealer, shuffler));
  }
}

/** The share of matches won, each played twice with the seats swapped, and its standard error. */
export function winRate(
  player: TrucoPlayer,
  opponent: TrucoPlayer,
  pairs: number,
  firstSeed: number,
) {
  const shares = Array.from({ length: pairs }, (_, pair) => {
    const seed = firstSeed + pair;
    return (1 - playMatch([player, opponent], seed) + playMatch([opponent, player], seed)) / 2;
  });
  const mean = shares.reduce((sum, share) => sum + share) / pairs;
  const variance = shares.reduce((sum, share) => sum + (share - mean) ** 2, 0) / (pairs - 1);
  return { mean, error: Math.sqrt(variance / pairs) };
}
