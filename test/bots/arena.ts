import { Dice } from '#bots/dice';
import type { TresettePlayer } from '#bots/tresette/players';
import { leadOf } from '#bots/tresette/search/payoff';
import { playOf } from '#engine/games/played';
import { seatCount, sideCount, sideOfSeat } from '#engine/games/rules';
import { tresetteRules } from '#engine/games/tresette/rules';
import type { TresetteState } from '#engine/games/tresette/state';
import type { TresetteRules } from '#engine/games/tresette/vocabulary';
import { seededRandom } from '#engine/random';
import { shuffleDeal } from '#engine/table/deal';
import type { Scoring } from '#engine/vocabulary';

/** Chiamata has card play of its own. */
export const playAt = (state: TresetteState) => playOf(state.opening.rules);

export function dealt(rules: TresetteRules, seed: number, start?: number[]): TresetteState {
  return playOf(rules).begin(
    rules,
    shuffleDeal(rules, seed % seatCount(rules), seededRandom(seed)),
    start,
  );
}

/** Every state of a deal, the last included. The engine refuses any illegal move. */
export function playDeal(
  opening: TresetteState,
  playerAt: (seat: number) => TresettePlayer,
  seed: number,
  effort = 100,
): TresetteState[] {
  const states = [opening];
  for (let state = opening, seat; (seat = playAt(state).seatToAct(state)) !== null;) {
    const move = playerAt(seat)(
      playAt(state).view(state, seat),
      new Dice(seed, states.length),
      effort,
    );
    states.push((state = playAt(state).apply(state, move)));
  }
  return states;
}

export interface Duel {
  readonly rules: TresetteRules;
  readonly ours: TresettePlayer;
  readonly theirs: TresettePlayer;
  readonly deals: number;
  readonly firstSeed: number;
  readonly effort?: number;
}

/**
 * Plays each deal once with `ours` on each side. The margin is our points less the mean of the
 * other sides', or in Chiamata our game points. A move's time counts forced cards too.
 */
export function duel({ rules, ours, theirs, deals, firstSeed, effort }: Duel) {
  let micros = 0;
  let moves = 0;
  const timed: TresettePlayer = (view, ...rest) => {
    const before = process.cpuUsage();
    const move = ours(view, ...rest);
    const { user, system } = process.cpuUsage(before);
    micros += user + system;
    if (view.phase !== 'declaring') moves++;
    return move;
  };

  const margins = Array.from({ length: deals }, (_, index) => {
    const seed = firstSeed + index;
    let margin = 0;
    for (let side = 0; side < sideCount(rules); side++) {
      const playerAt = (seat: number) => (sideOfSeat(rules, seat) === side ? timed : theirs);
      const { total } = playOf(rules).result(
        playDeal(dealt(rules, seed), playerAt, seed, effort).at(-1)!,
      );
      margin += rules.variant === 'chiamata' ? total[side]! : leadOf(total, side) / 3;
    }
    return margin / sideCount(rules);
  });
  const margin = margins.reduce((sum, each) => sum + each, 0) / deals;
  const variance = margins.reduce((sum, each) => sum + (each - margin) ** 2, 0) / (deals - 1);
  return { margin, error: Math.sqrt(variance / deals), msPerMove: micros / moves / 1000 };
}

/** The same player with no signals: it gives none, and sees none. */
export function withoutSignals(player: TresettePlayer): TresettePlayer {
  return (view, ...rest) => {
    const unsignalled = (plays: typeof view.trick) =>
      plays.map(({ seat, card }) => ({ seat, card }));
    const tricks = view.tricks.map(({ plays, winner }) => ({ plays: unsignalled(plays), winner }));
    const rules = { ...view.rules, variant: 'mediatore' as const };
    return player({ ...view, rules, tricks, trick: unsignalled(view.trick) }, ...rest);
  };
}

/** The winning bid of each deal of Chiamata among five such players, or null where all passed. */
export function auctions(player: TresettePlayer, scoring: Scoring, seeds: readonly number[]) {
  const rules = tresetteRules({ variant: 'chiamata', scoring });
  const game = playOf(rules);
  return seeds.map((seed) => {
    let state = dealt(rules, seed);
    while (state.phase === 'auction') {
      state = game.apply(state, player(game.view(state, state.turn), new Dice(seed), 100));
    }
    return game.view(state, 0).contract?.bid ?? null;
  });
}
