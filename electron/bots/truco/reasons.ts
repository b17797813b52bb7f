// Why a move is made. Each reason states only a fact of the view, or a count over the possible hands.

import type { Card } from '#engine/cards/card';
import { envidoCount } from '#engine/games/truco/scoring';
import type { TrucoMove, TrucoView } from '#engine/games/truco/types';
import { rankOf } from '#engine/games/truco/vocabulary';
import type { Message, MessageParams } from '#engine/refusal';
import { decliningLosesMatch, trickChance } from './model/choices';
import { opponentHands, readView, spotOfMove } from './model/reading';

type Reason = KeyUnder<'advice.truco'>;

/** `move` is one that a bot would weigh: of cards that do the same job, it is the lowest. */
export function reasonFor(view: TrucoView, move: TrucoMove): Message {
  if (move.kind === 'play') return reason(cardReason(view, move.card));

  const position = readView(view);
  const { table } = position;
  const spot = spotOfMove(position, move);
  if (move.kind === 'quiero' && decliningLosesMatch(table, spot)) return reason('mustAccept');
  const isFreeCall =
    spot.kind === 'truco' && !spot.answers && spot.worth >= table.lacks[1 - spot.actor]!;
  if (isFreeCall) return reason('nothingToLose');

  const bet = spot.kind === 'envido' ? 'envido' : 'truco';
  const share = bet === 'envido' ? envidoChance(view) : trickChance(table, spot);
  const params = { percent: percentOf(share), envido: envidoCount(view.dealt) };
  return reason(`${bet}.${betReason(move.kind, share)}`, params);
}

function reason(name: Reason, params: MessageParams = {}): Message {
  return { key: `advice.truco.${name}`, params };
}

function betReason(saying: TrucoMove['kind'], share: number): KeyUnder<'advice.truco.truco'> {
  if (saying === 'quiero') return 'accept';
  if (saying === 'no-quiero') return 'decline';
  return share >= 0.5 ? 'call' : 'bluff';
}

function cardReason({ hand, trick: [led] }: TrucoView, card: Card): Reason {
  const rank = rankOf(card);
  const highest = rankOf(hand[0]!);
  if (hand.length === 1) return 'lastCard';
  if (!led) return rank === highest ? 'leadHighest' : 'keepHighest';
  if (rank > rankOf(led.card)) return 'takeTrick';
  if (rank === rankOf(led.card)) return 'tieTrick';
  return highest > rankOf(led.card) ? 'giveTrick' : 'cannotWin';
}

function envidoChance(view: TrucoView): number {
  const count = envidoCount(view.dealt);
  const winsTies = view.seat === view.mano;
  const hands = opponentHands(view);
  const beaten = hands.filter((hand) => hand.count < count || (winsTies && hand.count === count));
  return beaten.length / hands.length;
}

/** Rounding never turns the likely into the certain. */
function percentOf(share: number): number {
  const percent = Math.round(share * 100);
  return share === 0 || share === 1 ? percent : Math.min(Math.max(percent, 1), 99);
}
