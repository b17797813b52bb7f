import { PACK, parseCard, type Card } from '#engine/cards/card';
import { tresetteRules } from '#engine/rules';
import { tresette } from '#engine/tresette/game';
import type { TresetteRules } from '#engine/vocabulary';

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
  const opening = tresette.begin(tresetteRules({ declarations: false, ...rules }), deal, start);
  const state = moves.reduce(
    (now, move) => tresette.apply(now, tresette.parseMove(move)!),
    opening,
  );
  return tresette.view(state, tresette.seatToAct(state)!);
}
