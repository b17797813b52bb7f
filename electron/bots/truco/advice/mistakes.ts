// What was wrong with a move that is clearly worse than the best, and its kind.

import type { Card } from '#engine/cards/card';
import type { MistakeKind } from '#engine/game/mistakes';
import type { TrucoMove } from '#engine/games/truco/types';
import { rankOf } from '#engine/games/truco/vocabulary';
import { message, type Message, type MessageParams } from '#engine/refusal';
import type { Mistake } from '../../bot';
import { LARGE_STAKE, betCalled, isDecline, openBet, termsThatCount, type Bet } from '../bets';
import type { Estimate } from '../estimate';
import { neededToAccept, percentOf, receptionOf, withOdds } from './odds';
import { canAccept, risksNothing } from './reasons';

/** In hundredths: a call won this often even when accepted was not made on too little. */
const WELL_BACKED = 65;
const MOSTLY = 50;
/** Below this the cards were not worth playing, but for a bluff. */
const HOPELESS = 5;

function wrong(name: KeyUnder<'trucoAdvice.wrong'>, params: MessageParams = {}): Message {
  return message(`trucoAdvice.wrong.${name}`, params);
}

function mistake(kind: MistakeKind, reason: Message): Mistake {
  return { kind, reason };
}

export function mistakeOf(estimate: Estimate, made: TrucoMove, best: TrucoMove): Mistake {
  if (made.kind === 'mazo') {
    if (betCalled(best) && percentOf(estimate, 'truco') < HOPELESS)
      return missedCall(estimate, best);
    return mistake('timid-decline', withOdds(estimate, 'truco', wrong('folded')));
  }
  if (made.kind === 'play') return cardMistake(estimate, made.card, best);
  const called = betCalled(made);
  return called ? callMistake(estimate, made, called, best) : answerMistake(estimate, made, best);
}

function missedCall(estimate: Estimate, call: TrucoMove): Mistake {
  const bet = betCalled(call)!;
  if (risksNothing(estimate.facts, bet)) return mistake('missed-bet', wrong('noFreeCall'));
  const { declining } = receptionOf(estimate, call);
  const isBluff = percentOf(estimate, bet) < MOSTLY && declining >= MOSTLY;
  const missed =
    bet === openBet(estimate.facts.view) ? 'noRaise' : bet === 'truco' ? 'noTruco' : 'noEnvido';
  return mistake(
    'missed-bet',
    withOdds(estimate, bet, isBluff ? wrong('noBluff', { declining }) : wrong(missed)),
  );
}

function callMistake(estimate: Estimate, call: TrucoMove, bet: Bet, best: TrucoMove): Mistake {
  const { facts } = estimate;
  if (bet !== 'truco' && facts.hasGameInHand()) return mistake('rash-bet', wrong('riskedGame'));
  const { won, lost, declined } = termsThatCount(facts, call);
  const better = betCalled(best);
  const isBacked = better !== null && percentOf(estimate, better) >= MOSTLY;
  if (isBacked && better === bet && termsThatCount(facts, best).won > won) {
    return mistake('missed-bet', withOdds(estimate, bet, wrong('tooSmall', { count: won })));
  }
  const { declining, accepted } = receptionOf(estimate, call);
  if (isBacked && better === 'envido' && bet === 'truco') return missedCall(estimate, best);
  if (accepted >= WELL_BACKED && declining >= MOSTLY) {
    return mistake('hasty-bet', wrong('scaredOff', { declining, count: declined }));
  }
  if (accepted >= MOSTLY && lost < LARGE_STAKE) {
    return better === bet
      ? mistake('missed-bet', withOdds(estimate, bet, wrong('otherCall')))
      : mistake('hasty-bet', wrong('tooSoon', { accepted }));
  }
  return mistake('rash-bet', wrong('rashCall', { accepted, count: lost }));
}

function answerMistake(estimate: Estimate, answer: TrucoMove, best: TrucoMove): Mistake {
  const { facts } = estimate;
  const bet = openBet(facts.view)!;
  const needed = neededToAccept(facts);
  const isEnough = percentOf(estimate, bet) >= needed;
  const { lost, declined } = termsThatCount(facts, answer);
  const isBestACall = betCalled(best) !== null;
  if (isDecline(answer)) {
    if (declined === facts.theirLack) return mistake('timid-decline', wrong('declinedGame'));
    if (isBestACall && !isEnough) return missedCall(estimate, best);
    const reason =
      isEnough && canAccept(facts)
        ? wrong('wasEnough', { needed })
        : wrong('declined', { count: declined });
    return mistake('timid-decline', withOdds(estimate, bet, reason));
  }
  if (bet !== 'truco' && !isBestACall && facts.hasGameInHand())
    return mistake('rash-accept', wrong('riskedGame'));
  if (isBestACall && isEnough) return missedCall(estimate, best);
  const reason = isEnough ? wrong('accepted', { count: lost }) : wrong('wasTooSeldom', { needed });
  return mistake('rash-accept', withOdds(estimate, bet, reason));
}

/** Where a call was best, the fault is the card or the silence, whichever cost more. */
function cardMistake(estimate: Estimate, card: Card, best: TrucoMove): Mistake {
  const valueOf = (each: Card): number => estimate.value({ kind: 'play', card: each });
  const { hand } = estimate.facts.view;
  const better =
    best.kind === 'play'
      ? best.card
      : hand.reduceRight((a, b) => (valueOf(b) > valueOf(a) ? b : a));
  const isSilence = estimate.value(best) - valueOf(better) >= valueOf(better) - valueOf(card);
  return isSilence
    ? missedCall(estimate, best)
    : mistake('wrong-card', wrongCard(estimate, card, better));
}

function wrongCard(estimate: Estimate, card: Card, better: Card): Message {
  const { facts } = estimate;
  const { view, ours, theirs, hasOpponentToPlay } = facts;
  const [rank, betterRank] = [rankOf(card), rankOf(better)];
  if (facts.hasLostTricks(card) && !facts.hasLostTricks(better)) return wrong('lostHand');
  if (view.trick.length > 0 && rank > betterRank) {
    if (ours > theirs && rank > ours && betterRank <= ours) return wrong('overtookPartner');
    if (rank < theirs) return wrong('thrownAway');
    if (betterRank > theirs && !hasOpponentToPlay) return wrong('lowerWon');
  }
  if (facts.isSureOfTricks(better) && !facts.isSureOfTricks(card)) return wrong('wasSure');
  const [percent, best] = [percentOf(estimate, card), percentOf(estimate, better)];
  const name = rank === betterRank ? 'toldTooMuch' : rank > betterRank ? 'tooHigh' : 'tooLow';
  const fault = wrong(name);
  return percent < best ? { ...wrong('lowerChance', { percent, best }), parts: { fault } } : fault;
}
