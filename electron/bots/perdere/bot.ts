import type { PerdereView } from '#engine/games/perdere/types';
import type { TresetteMove } from '#engine/games/tresette/types';
import { sum } from '#engine/lists';
import type { BotLevel } from '#engine/vocabulary';
import { USUAL_EFFORT, type GameBot, type Hint, type MoveRequest } from '../bot';
import { Dice } from '../tresette/core/dice';
import { toCard, toSlot, type Slot } from '../tresette/core/masks';
import { gapBetween } from '../tresette/search/race';
import { layoutOf } from './layout';
import { reasonFor } from './reasons';
import { tryCards } from './search';
import { thumbCard } from './thumb';

/** From how many tricks before the end a level works the deal out. Until then it goes by thumb. */
const SIGHT: Record<BotLevel, number> = { beginner: 0, club: 6, master: Infinity };
const DEALS = 1000;

/** A move is judged on other deals than those that chose its rival, which would flatter it. */
const JUDGING = 1;
/** It is blamed only when it trails by this many standard errors, and by this many thirds. */
const CONFIDENCE = 2.5;
const LEAST_COST = 0.3;

export const perdereBot: GameBot<PerdereView, TresetteMove> = {
  choose: (request) => ({ kind: 'play', card: toCard(chooseCard(request)) }),
  hint,
  judge(view, made, seed) {
    const best = hint(view, seed);
    const slots = [made, best.move].flatMap((move) => ('card' in move ? toSlot(move.card) : []));
    const [worse, better] = tryCards(view, slots, DEALS, new Dice(seed, JUDGING));
    if (!worse || !better) return { best, cost: 0 };
    const { gap, error } = gapBetween(better.losses, worse.losses);
    const cost = gapBetween(better.charged, worse.charged).gap;
    return { best, cost: gap > CONFIDENCE * error && cost >= LEAST_COST ? cost : 0 };
  },
};

function hint(view: PerdereView, seed: number): Hint<TresetteMove> {
  const slot = chooseCard({ view, level: 'master', seed });
  return { move: { kind: 'play', card: toCard(slot) }, reason: reasonFor(layoutOf(view), slot) };
}

function chooseCard({ view, level, seed, effort = USUAL_EFFORT }: MoveRequest<PerdereView>): Slot {
  const layout = layoutOf(view);
  const usual = thumbCard(layout);
  const others = layout.legalCards().filter((slot) => slot !== usual);
  if (others.length === 0 || layout.tricksLeft > SIGHT[level]) return usual;

  const deals = Math.ceil((DEALS * effort) / USUAL_EFFORT);
  // Among cards that do equally well, the first is the one that a person would expect.
  return tryCards(view, [usual, ...others], deals, new Dice(seed)).reduce((best, trial) =>
    sum(trial.losses) < sum(best.losses) ? trial : best,
  ).slot;
}
