import { randomMove } from './baselines';
import { parseCard } from '#engine/cards/card';
import { trucoPlay } from '#engine/games/truco/play';
import { trucoRules } from '#engine/games/truco/rules';
import type { TrucoState } from '#engine/games/truco/state';
import { playMatch } from './matches';

export const cards = (text: string) => text.split(' ').map((card) => parseCard(card, 'truco')!);
export const move = (text: string) =>
  trucoPlay.parseMove(text) ?? trucoPlay.parseMove(`play ${text}`)!;
export const viewToAct = (state: TrucoState) => trucoPlay.view(state, trucoPlay.seatToAct(state)!);

/** The view of the seat to act after `moves`. Seat 0 is the mano. */
export function after(mano: string, pie: string, moves = '', totals = [0, 0]) {
  const deal = { dealer: 1, hands: [cards(mano), cards(pie)], stock: [] };
  const made = moves.split(' ').filter(Boolean).map(move);
  return viewToAct(
    made.reduce(
      (state, move) => trucoPlay.apply(state, move),
      trucoPlay.begin(trucoRules(), deal, totals),
    ),
  );
}

/** States from random play, which reaches every kind of call, at short and long targets. */
export function randomStates(matches: number) {
  const states: TrucoState[] = [];
  for (let seed = 0; seed < matches; seed++) {
    const target = [15, 30, 40][seed % 3];
    playMatch([randomMove, randomMove], seed, {
      rules: { target },
      watch: (state) => states.push(state),
    });
  }
  return states;
}
