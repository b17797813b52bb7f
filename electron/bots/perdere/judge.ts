import type { PerdereView } from '#engine/games/perdere/types';
import type { TresetteMove } from '#engine/games/tresette/types';
import type { Hint, Weighing } from '../bot';
import { Dice } from '../dice';
import { toCard } from '../tresette/core/masks';
import { JUDGING, weighed } from '../weighing';
import { mistakeOf } from './faults';
import { positionOf } from './position';
import { tryCards } from './search';

const DEALS = 1000;

/** What each legal card gives up against the best, over deals that fit the view. */
export function weighAgainst(
  view: PerdereView,
  best: Hint<TresetteMove>,
  seed: number,
): Weighing<TresetteMove> {
  const position = positionOf(view);
  const trials = tryCards(view, position.legalCards(), DEALS, new Dice(seed, JUDGING)).map(
    ({ slot, charged, losses }) => ({
      slot,
      thirds: charged.map((each) => -each),
      payoffs: losses.map((each) => -each),
    }),
  );
  const ofBest = trials.find(({ slot }) => 'card' in best.move && toCard(slot) === best.move.card)!;
  const moves = trials.map((trial) =>
    weighed({ kind: 'play', card: toCard(trial.slot) }, trial, ofBest, () =>
      mistakeOf(position, trial.slot, ofBest.slot),
    ),
  );
  return { best, moves };
}
