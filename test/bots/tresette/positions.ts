import { PACK, parseCard, type Card } from '#engine/cards/card';
import { tresettePlay } from '#engine/games/tresette/play';
import { tresetteRules } from '#engine/games/tresette/rules';
import type { TresetteRules } from '#engine/games/tresette/vocabulary';

export const cards = (text: string): Card[] =>
  text.split(' ').map((each) => parseCard(each, 'tresette')!);

/** A four-handed deal that seat 0 leads. The last hand is whatever the first three leave. */
export function position(
  hands: string[],
  moves: string[],
  rules: Partial<TresetteRules> = {},
  start?: number[],
) {
  const given = hands.map(cards);
  const rest = PACK.filter((card) => !given.flat().includes(card));
  const deal = { dealer: 3, hands: [...given, rest], stock: [] };
  const opening = tresettePlay.begin(tresetteRules({ declarations: false, ...rules }), deal, start);
  const state = moves.reduce(
    (now, move) => tresettePlay.apply(now, tresettePlay.parseMove(move)!),
    opening,
  );
  return tresettePlay.view(state, tresettePlay.seatToAct(state)!);
}
