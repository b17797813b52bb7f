// The three bets of a hand, told in the same terms.

import {
  envidoAccepted,
  envidoDeclined,
  faltaNow,
  florAccepted,
  florDeclined,
  furtherFlores,
  trucoWorth,
} from '#engine/games/truco/scoring';
import { opposingSide, sideOf } from '#engine/games/truco/sides';
import { openEnvido, openFlor } from '#engine/games/truco/state';
import type { TrucoMove, TrucoView } from '#engine/games/truco/types';
import { ENVIDO_CALLS, FLOR_CALLS, TRUCO_CALLS } from '#engine/games/truco/vocabulary';
import type { Facts } from './facts';

export type Bet = 'envido' | 'flor' | 'truco';

/** From this many points, a call is neither made nor accepted lightly. */
export const LARGE_STAKE = 6;
/** Below this chance, a call is a plain bluff. */
export const POOR_CHANCE = 0.3;

export interface Terms {
  /** The points that the seat's side wins or loses once the call is accepted. */
  readonly won: number;
  readonly lost: number;
  /** What declining pays the caller. */
  readonly declined: number;
}

/** The bet that waits for an answer. */
export function openBet(view: TrucoView): Bet | null {
  if (openFlor(view)) return 'flor';
  if (openEnvido(view)) return 'envido';
  return view.stake.open ? 'truco' : null;
}

/** The bet that a move calls or raises. */
export function betCalled({ kind }: TrucoMove): Bet | null {
  if (ENVIDO_CALLS.some((call) => call === kind)) return 'envido';
  if (TRUCO_CALLS.some((call) => call === kind)) return 'truco';
  return FLOR_CALLS.some((call) => call === kind) ? 'flor' : null;
}

export function isDecline({ kind }: TrucoMove): boolean {
  return kind === 'no-quiero' || kind === 'me-achico';
}

/** Of the call that `move` makes, or else of the open one that it answers. */
export function termsOf(view: TrucoView, move: TrucoMove): Terms {
  const called = betCalled(move);
  const made = <Call extends string>(calls: readonly Call[]): Call[] =>
    calls.filter((call) => call === move.kind);

  const bet = called ?? openBet(view);
  if (bet === 'envido') {
    const chain = [...(view.envido?.chain ?? []), ...made(ENVIDO_CALLS)];
    const points = envidoAccepted(chain, faltaNow(view));
    return { won: points, lost: points, declined: envidoDeclined(chain) };
  }
  if (bet === 'flor') {
    const chain = [...(view.flor?.chain ?? []), ...made(FLOR_CALLS)];
    const points = florAccepted(chain, faltaNow(view));
    const ours = furtherFlores(view.flor?.holders ?? [], sideOf(view.seat));
    const theirs = furtherFlores(view.flor?.holders ?? [], opposingSide(view.seat));
    const declined = florDeclined(chain) + (called ? ours : theirs);
    return { won: points + ours, lost: points + theirs, declined };
  }
  const [call] = made(TRUCO_CALLS);
  const worth = call ? trucoWorth(call) : view.stake.worth + 1;
  return { won: worth, lost: worth, declined: worth - 1 };
}

/** Points beyond the target count for nothing. */
export function termsThatCount({ view, ourLack, theirLack }: Facts, move: TrucoMove): Terms {
  const { won, lost, declined } = termsOf(view, move);
  return {
    won: Math.min(won, ourLack),
    lost: Math.min(lost, theirLack),
    declined: Math.min(declined, betCalled(move) ? ourLack : theirLack),
  };
}
