// The fixed opponents that strength is measured against. They never change.

import type { Card } from '#engine/cards/card';
import { envidoCount } from '#engine/games/truco/scoring';
import type { TrucoMove, TrucoView } from '#engine/games/truco/types';
import { rankOf, type Saying } from '#engine/games/truco/vocabulary';
import { pickOne, type Random } from '#engine/random';

const RANK_OF_A_THREE = 9;
const COUNT_TO_OPEN = 27;
const COUNT_TO_ACCEPT = 26;
const COUNT_TO_ACCEPT_FALTA = 31;

export function randomMove(view: TrucoView, random: Random): TrucoMove {
  return pickOne(
    view.legalMoves.filter((move) => move.kind !== 'mazo'),
    random,
  );
}

/** Calls only with good cards, and never raises, bluffs or folds. */
export function honestMove(view: TrucoView): TrucoMove {
  const may = (saying: Saying): boolean => view.legalMoves.some((move) => move.kind === saying);
  const count = envidoCount(view.dealt);
  const highCards = view.dealt.filter((card) => rankOf(card) >= RANK_OF_A_THREE).length;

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

function honestCard({ hand, trick: [led] }: TrucoView): Card {
  if (!led) return hand[0]!;
  return hand.findLast((card) => rankOf(card) > rankOf(led.card)) ?? hand.at(-1)!;
}
