// What the opponents' calls, answers and silences say of their cards.

import { areOpponents, opposingSide } from '#engine/games/truco/sides';
import type { TrucoView } from '#engine/games/truco/types';
import { LARGE_STAKE, betCalled, isDecline, type Bet } from '../bets';
import { confidenceInCount, confidenceInTricks, type Confidence } from './confidence';
import type { Habits } from './habits';
import type { World } from './worlds';

/** How often a side does something: `weak` far below the confidence `from`, `strong` far above it. */
interface Tendency {
  readonly weak: number;
  readonly strong: number;
  readonly from: number;
}

const CALLS: Tendency = { weak: 0.15, strong: 1, from: 0.65 };
const RAISES: Tendency = { weak: 0.08, strong: 1, from: 0.8 };
const ACCEPTS: Tendency = { weak: 0.1, strong: 1, from: 0.4 };
const DECLINES: Tendency = { weak: 1, strong: 0.1, from: 0.5 };
const KEEPS_QUIET: Tendency = { weak: 1, strong: 0.3, from: 0.65 };
/** These are not called lightly. */
const LARGE_CALLS = ['falta-envido', 'contraflor-al-resto'];
const ACCEPTS_ON_A_WHIM = 0.08;
const BLUR = 0.4;

export function howOften({ weak, strong, from }: Tendency, confidence: number): number {
  const share = Math.min(Math.max((confidence - from) / BLUR + 0.5, 0), 1);
  return weak + (strong - weak) * share;
}

/** `breakEven` is the chance at which accepting a call worth `stake` is as good as declining it. */
export function tendencyToAccept(
  bet: Bet,
  breakEven: number,
  stake: number,
  habits: Habits,
): Tendency {
  const isLarge = stake >= LARGE_STAKE;
  const respect =
    habits[isLarge ? 'respectLarge' : bet === 'truco' ? 'respectTruco' : 'respectCount'];
  // The less there is to lose by accepting, the less the caller's strength matters.
  const from = breakEven + respect * Math.min(1, 4 * breakEven, 2 * (1 - breakEven));
  return { weak: isLarge ? 0 : ACCEPTS_ON_A_WHIM, strong: 1, from };
}

/** How well each world explains what the opponents have done in this hand. */
export function weighByConduct(view: TrucoView, worlds: readonly World[]): Float64Array {
  const weights = new Float64Array(worlds.length).fill(1);
  for (const [tendency, confidence] of cluesOf(view)) {
    for (let at = 0; at < worlds.length; at++) {
      weights[at]! *= howOften(tendency, confidence(worlds[at]!));
    }
  }
  return weights;
}

function cluesOf(view: TrucoView): [Tendency, Confidence][] {
  const side = opposingSide(view.seat);
  const clues: [Tendency, Confidence][] = [];
  const open: Bet[] = [];
  let played = 0;
  let mayCallTruco = true;
  let lastSilence: number | null = null;
  let hasRaised = false;
  const note = (tendency: Tendency, bet: Bet): void => {
    clues.push([
      tendency,
      bet === 'truco' ? confidenceInTricks(view, side, played) : confidenceInCount(view, bet, side),
    ]);
  };

  for (const { seat, move } of view.history.slice(view.picaPica?.firstMove ?? 0)) {
    const isTheirs = areOpponents(seat, view.seat);
    const called = betCalled(move);
    if (move.kind === 'play') {
      if (isTheirs && mayCallTruco && played >= view.seats.length) lastSilence = played;
      played++;
    } else if (move.kind === 'flor') {
      if (open.at(-1) === 'envido') open.pop();
      if (view.flor?.holders.some((holder) => areOpponents(holder, seat))) open.push('flor');
    } else if (called) {
      const isRaise = open.at(-1) === called || (called === 'truco' && hasRaised);
      if (isTheirs) note(isRaise || LARGE_CALLS.includes(move.kind) ? RAISES : CALLS, called);
      if (open.at(-1) !== called) open.push(called);
      if (called === 'truco') [mayCallTruco, hasRaised, lastSilence] = [!isTheirs, true, null];
    } else if (move.kind === 'quiero' || isDecline(move)) {
      const bet = open.pop()!;
      if (isTheirs) note(isDecline(move) ? DECLINES : ACCEPTS, bet);
    }
  }

  if (lastSilence !== null && !hasRaised) {
    clues.push([KEEPS_QUIET, confidenceInTricks(view, side, lastSilence)]);
  }
  const lastOfThem = view.seats.findLastIndex((seat) => areOpponents(seat, view.seat));
  const hasPassedEnvido = played > lastOfThem && !view.flor && (view.envido || !hasRaised);
  const firstCall = view.history
    .slice(view.picaPica?.firstMove ?? 0)
    .find(({ move }) => betCalled(move) === 'envido');
  const isOursOrNone =
    !firstCall || (firstCall.seat === view.seats.at(-1) && lastOfThem < view.seats.length - 1);
  if (hasPassedEnvido && isOursOrNone) note(KEEPS_QUIET, 'envido');
  return clues;
}
