// The fixed opponents that strength is measured against. They never change.

import type { Card } from '#engine/cards/card';
import { envidoCount, florCount } from '#engine/games/truco/scoring';
import { areOpponents } from '#engine/games/truco/sides';
import { takerOf } from '#engine/games/truco/turn';
import type { TrucoMove, TrucoView } from '#engine/games/truco/types';
import { rankOf, type Saying } from '#engine/games/truco/vocabulary';
import { pickOne, type Random } from '#engine/random';

const RANK_OF_A_THREE = 9;
const COUNT_TO_OPEN = 27;
const COUNT_TO_ACCEPT = 26;
const COUNT_TO_ACCEPT_FALTA = 31;
const FLOR_TO_COMPARE = 30;
const FLOR_TO_ACCEPT_RESTO = 35;

export function randomMove(view: TrucoView, random: Random): TrucoMove {
  return pickOne(
    view.legalMoves.filter((move) => move.kind !== 'mazo'),
    random,
  );
}

/**
 * Calls only with good cards, and never raises, bluffs or folds. In a team each seat bets on its own
 * cards alone, reads no signs, and does not overtake a partner who is winning the trick.
 */
export function honestMove(view: TrucoView): TrucoMove {
  const may = (saying: Saying): boolean => view.legalMoves.some((move) => move.kind === saying);
  const count = envidoCount(view.dealt);
  const highCards = view.dealt.filter((card) => rankOf(card) >= RANK_OF_A_THREE).length;

  if (may('flor')) return { kind: 'flor' };
  if (may('me-achico')) return honestFlorReply(view);
  if (view.envido && !view.envido.outcome) {
    const isFalta = view.envido.chain.includes('falta-envido');
    return answer(count >= (isFalta ? COUNT_TO_ACCEPT_FALTA : COUNT_TO_ACCEPT));
  }
  if (may('envido') && count >= COUNT_TO_OPEN) return { kind: 'envido' };
  if (view.stake.open) return answer(highCards >= 1);
  if (may('truco') && highCards >= 2) return { kind: 'truco' };
  return { kind: 'play', card: honestCard(view) };
}

function answer(accepts: boolean): TrucoMove {
  return { kind: accepts ? 'quiero' : 'no-quiero' };
}

/** A sung flor cannot be accepted, so a contraflor is its one way to compare. */
function honestFlorReply({ dealt, flor }: TrucoView): TrucoMove {
  const open = flor!.chain.at(-1);
  const wanted = open === 'contraflor-al-resto' ? FLOR_TO_ACCEPT_RESTO : FLOR_TO_COMPARE;
  if (florCount(dealt) < wanted) return { kind: 'me-achico' };
  return { kind: open === 'flor' ? 'contraflor' : 'quiero' };
}

function honestCard({ seat, hand, trick }: TrucoView): Card {
  if (trick.length === 0) return hand[0]!;
  const taker = takerOf(trick);
  if (taker !== null && !areOpponents(taker, seat)) return hand.at(-1)!;
  const best = Math.max(...trick.map(({ card }) => rankOf(card)));
  return hand.findLast((card) => rankOf(card) > best) ?? hand.at(-1)!;
}
