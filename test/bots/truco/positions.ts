import { honestMove, randomMove } from './baselines';
import { parseCard } from '#engine/cards/card';
import { trucoPlay } from '#engine/games/truco/play';
import { trucoRules } from '#engine/games/truco/rules';
import type { TrucoState } from '#engine/games/truco/state';
import type { TrucoRules } from '#engine/games/truco/vocabulary';
import type { TrucoView } from '#engine/games/truco/types';
import { range } from '#engine/lists';
import { seededRandom } from '#engine/random';
import { shuffleDeal } from '#engine/table/deal';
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

/** The choices met in seeded hands, with each side at most `lack` points from the game. */
export function seededChoices(hands: number, lack: number, choices: Partial<TrucoRules> = {}) {
  const rules = trucoRules(choices);
  return range(hands).flatMap((seed) => {
    const random = seededRandom(seed, lack);
    const totals = range(2).map(() => rules.target - 1 - random.below(lack));
    const views: TrucoView[] = [];
    let state = trucoPlay.begin(rules, shuffleDeal(rules, rules.players - 1, random), totals);
    while (trucoPlay.seatToAct(state) !== null) {
      const view = viewToAct(state);
      if (view.legalMoves.length > 1) views.push(view);
      state = trucoPlay.apply(
        state,
        random.below(3) === 0 ? randomMove(view, random) : honestMove(view),
      );
    }
    return views;
  });
}

export function describeView({ dealt, history, totals }: TrucoView) {
  const moves = [
    ...dealt.map((card) => ({ kind: 'play' as const, card })),
    ...history.map((each) => each.move),
  ];
  const words = moves.map((each) => trucoPlay.formatMove(each).replace('play ', ''));
  return `${words.slice(0, 3).join(' ')} at ${totals.join('-')} after "${words.slice(3).join(' ')}"`;
}
