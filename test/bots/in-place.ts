import { JOBS, type Bots } from '#bots/jobs';
import type { ReplayedDeal } from '#engine/table/replay';
import type { TresettePlayer } from '#bots/tresette/players';
import type { TresetteRules } from '#engine/games/tresette/vocabulary';
import { dealt, playDeal } from './arena';

/** The worker's jobs, done in this thread. */
export const botsUntil = (signal?: AbortSignal) =>
  Object.fromEntries(
    Object.entries(JOBS).map(([name, job]) => [
      name,
      async (input: never) => {
        signal?.throwIfAborted();
        return job(input);
      },
    ]),
  ) as unknown as Bots;

export const botsInPlace = botsUntil();

/** An analysis that nobody watches or cancels. */
export const studyInPlace = { bots: botsInPlace, onProgress: () => {} };

/** A deal played by `player` in every seat, as a replay gives it. */
export function replayedDeal(
  rules: TresetteRules,
  seed: number,
  player: TresettePlayer,
): ReplayedDeal {
  const made: { seat: number; move: ReturnType<TresettePlayer> }[] = [];
  const noting: TresettePlayer = (view, ...rest) => {
    made.push({ seat: view.seat, move: player(view, ...rest) });
    return made.at(-1)!.move;
  };
  const [opening, ...states] = playDeal(dealt(rules, seed), () => noting, seed);
  const steps = made
    .map((step, index) => ({ ...step, state: states[index]! }))
    .filter(({ move }) => move.kind !== 'silent');
  return { deal: opening!.opening.deal, opening: opening!, steps, state: states.at(-1)! };
}
