// Why a move is made. Each reason states only a fact of the view, or a figure of the estimate.

import type { Card } from '#engine/cards/card';
import type { TrucoMove } from '#engine/games/truco/types';
import { rankOf } from '#engine/games/truco/vocabulary';
import { message, type Message, type MessageParams } from '#engine/refusal';
import { betCalled, isDecline, openBet, termsThatCount, type Bet } from '../bets';
import type { Estimate } from '../estimate';
import type { Facts } from '../facts';
import { neededToAccept, percentOf, receptionOf, withOdds } from './odds';

/** In hundredths: a call that is declined less often than this is no bluff. */
const WORTH_A_BLUFF = 10;

function why(name: KeyUnder<'trucoAdvice.why'>, params: MessageParams = {}): Message {
  return message(`trucoAdvice.why.${name}`, params);
}

/** `move` is a sensible one. The estimate is worked out only if the reason needs it. */
export function reasonFor(facts: Facts, move: TrucoMove, estimate: () => Estimate): Message {
  if (move.kind === 'play') return why(cardReason(facts, move.card));
  if (move.kind === 'flor') return why('singFlor');
  const called = betCalled(move);
  const certain = called ? certainCall(facts, called) : certainAnswer(facts, move);
  if (certain) return why(certain);
  return called ? callReason(estimate(), move, called) : answerReason(estimate(), move);
}

type Certainty = KeyUnder<'trucoAdvice.why'> | null;

function sureOf(facts: Facts, bet: Bet): Certainty {
  if (bet === 'truco') return facts.isSureOfTricks() ? 'sureOfTricks' : null;
  return bet === 'envido' && facts.isSureOfEnvido() ? 'sureOfCount' : null;
}

function certainCall(facts: Facts, bet: Bet): Certainty {
  const free = bet === 'truco' ? 'nothingToLose' : 'freeRaise';
  return sureOf(facts, bet) ?? (risksNothing(facts, bet) ? free : null);
}

/** Losing the bet as it stands, or as it is offered, loses the game already. */
export function risksNothing(facts: Facts, bet: Bet): boolean {
  const { view, theirLack } = facts;
  if (bet !== openBet(view)) return bet === 'truco' && view.stake.worth >= theirLack;
  return canAccept(facts) && termsThatCount(facts, { kind: 'quiero' }).lost === theirLack;
}

function certainAnswer(facts: Facts, move: TrucoMove): Certainty {
  const bet = openBet(facts.view)!;
  if (isDecline(move)) {
    if (bet === 'truco') return facts.hasLostTricks() ? 'lostTricks' : null;
    return facts.hasGameInHand() ? 'gameInHand' : null;
  }
  const { lost, declined } = termsThatCount(facts, move);
  if (declined === facts.theirLack) return 'mustAccept';
  return lost <= declined ? 'freeToAccept' : sureOf(facts, bet);
}

function callReason(estimate: Estimate, call: TrucoMove, bet: Bet): Message {
  const { declining, accepted } = receptionOf(estimate, call);
  const isBluff = percentOf(estimate, bet) < 50 && declining >= WORTH_A_BLUFF;
  return withOdds(estimate, bet, isBluff ? why('bluff', { declining }) : why('call', { accepted }));
}

/** The master varies its close answers, so the chance needed is quoted only where it agrees. */
function answerReason(estimate: Estimate, answer: TrucoMove): Message {
  const { facts } = estimate;
  const bet = openBet(facts.view)!;
  const needed = neededToAccept(facts);
  const isEnough = percentOf(estimate, bet) >= needed;
  const { lost, declined } = termsThatCount(facts, answer);
  if (isDecline(answer)) {
    return withOdds(
      estimate,
      bet,
      isEnough || !canAccept(facts)
        ? why('cutLoss', { count: declined, lost })
        : why('tooSeldom', { needed }),
    );
  }
  return withOdds(
    estimate,
    bet,
    isEnough ? why('enough', { needed }) : why('sureLoss', { count: declined }),
  );
}

/** A flor that has only been sung cannot be accepted. */
export function canAccept({ view }: Facts): boolean {
  return view.legalMoves.some(({ kind }) => kind === 'quiero');
}

function cardReason(facts: Facts, card: Card): KeyUnder<'trucoAdvice.why'> {
  const { view, ours, theirs, takers, side, hasOpponentToPlay, hasPartnerToPlay } = facts;
  const rank = rankOf(card);
  const highest = rankOf(view.hand[0]!);
  const isAhead = takers[0] === side;
  if (view.hand.length === 1) return 'lastCard';
  const mayOpenEnvido = view.legalMoves.some((move) => betCalled(move) === 'envido');
  if (mayOpenEnvido && facts.hasGameInHand()) return 'gameInHand';
  if (view.trick.length === 0) {
    if (rank < highest) return isAhead ? 'leadLowWhenAhead' : 'keepHighest';
    if (takers[0] === null) return 'afterParda';
    return isAhead ? 'leadToFinish' : 'leadHighest';
  }
  if (ours > theirs) return rank === rankOf(view.hand.at(-1)!) ? 'partnerWinning' : 'overtake';
  if (rank > theirs) {
    if (hasOpponentToPlay) return 'aheadSoFar';
    if (takers.length === 0) return 'takeFirstTrick';
    return takers[0] === 1 - side ? 'stayIn' : 'takeHand';
  }
  if (rank === theirs) return isAhead && !hasOpponentToPlay ? 'pardaWins' : 'levelSoFar';
  if (highest <= theirs) return 'cannotBeat';
  return hasPartnerToPlay ? 'partnerToPlay' : 'giveTrick';
}
