import { randomMove } from './baselines';
import { parseCard } from '#engine/cards/card';
import { trucoPlay } from '#engine/games/truco/play';
import { trucoRules } from '#engine/games/truco/rules';
import type { TrucoState } from '#engine/games/truco/state';
import type { TrucoRules } from '#engine/games/truco/vocabulary';
import { playMatch } from './matches';

export const cards = (text: string) => text.split(' ').map((card) => parseCard(card, 'truco')!);
export const move = (text: string) =>
  trucoPlay.parseMove(text) ?? trucoPlay.parseMove(`play ${text}`)!;
export const viewToAct = (state: TrucoState) => trucoPlay.view(state, trucoPlay.seatToAct(state)!);

/** The view of the seat to act after `moves`. Seat 0 is the mano. */
export function after(mano: string, pie: string, moves = '', totals = [0, 0]) {
  return atTable([mano, pie], moves, { totals });
}

/** The same for any number of hands. Among the moves, `2:tres` is a sign from seat 2. */
export function atTable(
  hands: string[],
  moves = '',
  { totals = [0, 0], ...choices }: Partial<TrucoRules> & { totals?: number[] } = {},
) {
  const rules = trucoRules({ ...choices, players: hands.length as TrucoRules['players'] });
  const deal = { dealer: hands.length - 1, hands: hands.map(cards), stock: [] };
  let state = trucoPlay.begin(rules, deal, totals);
  for (const text of moves.split(' ').filter(Boolean)) {
    const [seat, sign] = text.split(':');
    state = sign
      ? trucoPlay.apply(state, move(`sign ${sign}`), Number(seat))
      : trucoPlay.apply(state, move(text));
  }
  return viewToAct(state);
}

/** States from random play, which reaches every kind of call, at short and long targets. */
export function randomStates(matches: number, choices: Partial<TrucoRules> = {}) {
  const states: TrucoState[] = [];
  for (let seed = 0; seed < matches; seed++) {
    const rules = { target: [15, 30, 40][seed % 3], ...choices };
    playMatch([randomMove, randomMove], seed, { rules, watch: (state) => states.push(state) });
  }
  return states;
}
