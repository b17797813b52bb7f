import { trucoBot } from '#bots/truco/bot';
import type { TrucoPlayer } from '#bots/truco/player';
import { signFault } from '#engine/games/truco/legality';
import { trucoPlay } from '#engine/games/truco/play';
import { trucoRules } from '#engine/games/truco/rules';
import { sideOf } from '#engine/games/truco/sides';
import type { TrucoState } from '#engine/games/truco/state';
import type { TrucoRules } from '#engine/games/truco/vocabulary';
import { seededRandom } from '#engine/random';
import { shuffleDeal } from '#engine/table/deal';
import type { BotLevel } from '#engine/vocabulary';

export function botAt(level: BotLevel): TrucoPlayer {
  return (view, random) => trucoBot.choose({ view, level, seed: random.below(2 ** 30) });
}

interface Conditions {
  readonly rules?: Partial<TrucoRules>;
  /** By side: whether its seats give their true signs. */
  readonly signs?: readonly boolean[];
  readonly watch?: (state: TrucoState) => void;
  readonly afterDeal?: (state: TrucoState) => void;
}

/** Plays a match between two sides and returns the winner. The seed fixes every deal. */
export function playMatch(
  players: TrucoPlayer[],
  seed: number,
  { rules: choices, signs = [true, true], watch, afterDeal }: Conditions = {},
) {
  const rules = trucoRules(choices);
  const shuffler = seededRandom(seed);
  const dice = seededRandom(seed, 1);
  let state = trucoPlay.begin(rules, shuffleDeal(rules, seed % rules.players, shuffler));
  let hasSigned = false;
  for (;;) {
    const seat = trucoPlay.seatToAct(state);
    if (seat !== null) {
      if (!hasSigned && signFault(state, state.seats.at(-1)!) === null) {
        state = withSigns(state, signs);
        hasSigned = true;
      }
      watch?.(state);
      state = trucoPlay.apply(state, players[sideOf(seat)](trucoPlay.view(state, seat), dice));
      continue;
    }
    afterDeal?.(state);
    const { winner } = trucoPlay.result(state);
    if (winner !== null) return winner;
    const dealer = (state.deal.dealer + 1) % rules.players;
    state = trucoPlay.dealAgain(state, shuffleDeal(rules, dealer, shuffler));
    hasSigned = false;
  }
}

function withSigns(before: TrucoState, signs: readonly boolean[]) {
  let state = before;
  for (const seat of state.seats.filter((each) => signs[sideOf(each)])) {
    for (const sign of trucoPlay.teams!.signsToGive(trucoPlay.view(state, seat))) {
      state = trucoPlay.apply(state, sign, seat);
    }
  }
  return state;
}

/** The share of matches won, each played twice with the sides swapped, and its standard error. */
export function winRate(
  player: TrucoPlayer,
  opponent: TrucoPlayer,
  pairs: number,
  firstSeed: number,
  { rules, signs = [true, true] }: Conditions = {},
) {
  const shares = Array.from({ length: pairs }, (_, pair) => {
    const seed = firstSeed + pair;
    const first = playMatch([player, opponent], seed, { rules, signs });
    const second = playMatch([opponent, player], seed, { rules, signs: signs.toReversed() });
    return (1 - first + second) / 2;
  });
  const mean = shares.reduce((sum, share) => sum + share) / pairs;
  const variance = shares.reduce((sum, share) => sum + (share - mean) ** 2, 0) / (pairs - 1);
  return { mean, error: Math.sqrt(variance / pairs) };
}
