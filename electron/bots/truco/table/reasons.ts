// Why a move is made at any table. Each reason is a fact of the view, or says that it is an estimate.

import type { Card } from '#engine/cards/card';
import type { TrucoMove } from '#engine/games/truco/types';
import { rankOf } from '#engine/games/truco/vocabulary';
import { message, type Message } from '#engine/refusal';
import { betCalled, isDecline, openBet, termsOf } from '../bets';
import type { Facts } from '../facts';
import type { Prospects } from './prospects';

/** `move` is a sensible one: of cards that do the same job, it is the lowest. */
export function tableReason(prospects: Prospects, move: TrucoMove): Message {
  const { facts } = prospects;
  const { view, theirLack } = facts;
  if (move.kind === 'play') return cardReason(facts, move.card);
  if (move.kind === 'flor') return message('trucoAdvice.singFlor');

  const called = betCalled(move);
  const bet = called ?? openBet(view)!;
  const { declined } = termsOf(view, move);
  if (move.kind === 'quiero' && declined >= theirLack) return message('advice.truco.mustAccept');
  if (called === 'truco' && declined >= theirLack) {
    return message('advice.truco.nothingToLose');
  }

  const chance = prospects.chance(bet);
  // A sample proves nothing certain.
  const percent = Math.min(Math.max(Math.round(chance * 100), 1), 99);
  const subject = bet === 'truco' ? 'tricks' : 'count';
  if (
    called &&
    (bet === 'truco' ? facts.isSureOfTricks() : bet === 'envido' && facts.isSureOfEnvido())
  ) {
    return message(`trucoAdvice.${subject}.sure`);
  }
  const answer = isDecline(move) ? 'decline' : 'accept';
  const call = chance >= 0.5 ? 'call' : 'bluff';
  return message(`trucoAdvice.${subject}.${called ? call : answer}`, { percent });
}

function cardReason(facts: Facts, card: Card): Message {
  const { view, ours, theirs, hasOpponentToPlay, hasPartnerToPlay } = facts;
  const rank = rankOf(card);
  const highest = rankOf(view.hand[0]!);
  if (view.hand.length === 1) return message('advice.truco.lastCard');
  if (view.trick.length === 0) {
    return message(`advice.truco.${rank === highest ? 'leadHighest' : 'keepHighest'}`);
  }
  if (ours > theirs) {
    const isLowest = rank === rankOf(view.hand.at(-1)!);
    return message(`trucoAdvice.${isLowest ? 'partnerWinning' : 'overtake'}`);
  }
  if (rank > theirs) {
    return message(hasOpponentToPlay ? 'trucoAdvice.aheadSoFar' : 'advice.truco.takeTrick');
  }
  if (rank === theirs) return message('trucoAdvice.levelSoFar');
  if (highest <= theirs) return message('trucoAdvice.cannotBeat');
  return message(hasPartnerToPlay ? 'trucoAdvice.partnerToPlay' : 'advice.truco.keepHighest');
}
