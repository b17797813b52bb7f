// What was wrong with a card: the most telling fact that is true of it and not of the better one.
import type { Mistake } from '#bots/bot';
import { counting, firstFinding, naming, type Finding } from '#bots/findings';
import type { MistakeKind } from '#engine/game/mistakes';
import { message } from '#engine/refusal';
import { ACE } from '../core/masks';
import type { CardFacts, TableFacts } from './facts';

type Fault = Exclude<KeyUnder<'reasons.fault'>, 'fares-worse'>;
type Test = (made: CardFacts, best: CardFacts, table: TableFacts) => Finding;
type Tests = Partial<Record<Fault, Test>>;

const KINDS: Record<Fault, MistakeKind> = {
  'ace-given': 'gave-points',
  'ace-exposed': 'gave-points',
  'points-thrown': 'gave-points',
  'points-given': 'gave-points',
  'ace-let-in': 'gave-points',
  'ace-missed': 'missed-points',
  'ace-not-banked': 'missed-points',
  'trick-missed': 'missed-points',
  'points-withheld': 'missed-points',
  'lead-given-up': 'missed-points',
  'guard-thrown': 'lost-guard',
  'ace-stranded': 'missed-points',
  'honour-opened': 'lost-guard',
  'partner-overtaken': 'wasted-winner',
  'catcher-spent': 'wasted-winner',
  'winner-thrown': 'wasted-winner',
  'control-spent': 'wasted-winner',
  'too-high': 'wasted-winner',
  'knock-unanswered': 'ignored-partner',
  'knock-unreturned': 'ignored-partner',
  'partner-suit-missed': 'ignored-partner',
  'last-winner-spent': 'last-trick',
  'their-suit': 'wrong-lead',
  'weak-suit': 'wrong-lead',
  'short-suit': 'wrong-lead',
  'good-suit-thrown': 'wrong-discard',
  'stopper-thrown': 'wrong-discard',
  'honour-led-from': 'wrong-lead',
  'suit-not-cleared': 'wrong-lead',
  'stopper-led': 'wrong-lead',
  'useful-suit-thrown': 'wrong-discard',
  'long-suit-thrown': 'wrong-discard',
  'ace-too-soon': 'wasted-winner',
  'too-low': 'wrong-card',
  'lead-left': 'wrong-card',
  'wrong-order': 'wrong-lead',
};

const isAceExposed: Test = (made, best) => made.rank === ACE && !made.isSafe && best.rank !== ACE;

const isAceNotBanked: Test = (made, best) => best.rank === ACE && best.isSafe && made.rank !== ACE;

const isGuardThrown: Test = (made, best) =>
  made.bares !== null && best.bares === null && naming(made.bares);

const isLastWinnerSpent: Test = (made, best, table) =>
  table.isLastTrickAtStake && made.isTop && !best.isTop;

const isCatcherSpent: Test = (made, best) =>
  made.rank > ACE &&
  made.from.isOut(ACE) &&
  made.kept.best < ACE &&
  best.rank < ACE &&
  naming(made.rank);

const isControlSpent: Test = (made, best) => made.isTop && !best.isTop && !made.kept.commands;

const isTooHigh: Test = (made, best) => made.suit === best.suit && made.rank > best.rank;

const isTooLow: Test = (made, best) =>
  made.suit === best.suit && best.goesAhead && made.rank < best.rank && !made.isSafe;

const LEADS: Tests = {
  'ace-exposed': isAceExposed,
  'ace-not-banked': isAceNotBanked,
  'guard-thrown': isGuardThrown,
  'last-winner-spent': isLastWinnerSpent,
  'partner-suit-missed': (made, best, table) =>
    table.hasShownBest(table.partners, best.suit) && !table.hasShownBest(table.partners, made.suit),
  'knock-unreturned': (made, best, table) =>
    table.hasKnocked(table.partners, best.suit) && !table.hasKnocked(table.partners, made.suit),
  'lead-given-up': (made, best) => best.isTop && !made.isSafe,
  'catcher-spent': isCatcherSpent,
  'control-spent': isControlSpent,
  'too-low': isTooLow,
  'too-high': isTooHigh,
  'honour-opened': ({ kept }, best) => kept.isAtRisk && !best.kept.isAtRisk && naming(kept.honour!),
  'their-suit': (made, best, table) => isTheirs(made, table) && !isTheirs(best, table),
  'weak-suit': ({ from }, best) =>
    from.above(from.best) > best.from.above(best.from.best) && counting(from.above(from.best)),
  'short-suit': ({ from }, best) => from.length < best.from.length && counting(best.from.length),
  'honour-led-from': ({ kept }, best) =>
    kept.honour !== null && best.from.honour === null && naming(kept.honour),
  'suit-not-cleared': (made, best) => isOneFromBest(best) && !isOneFromBest(made),
  'stopper-led': (made, best) => !made.isTop && made.from.stops && !best.from.stops,
  'wrong-order': (made, best) => made.isTop && !best.isTop,
};

const REPLIES: Tests = {
  'ace-given': (made, best, table) =>
    made.rank === ACE && best.rank !== ACE && !made.goesAhead && table.isOpponentsTrick,
  'ace-exposed': isAceExposed,
  'ace-missed': (made, best, table) => table.hasAceOnTable && best.isSafe && !made.isSafe,
  'ace-not-banked': isAceNotBanked,
  'guard-thrown': isGuardThrown,
  'knock-unanswered': (made, best, table) =>
    table.isKnockToAnswer && best.rank === best.from.best && !made.isSafe,
  'partner-overtaken': (made, best, table) =>
    table.isPartnersTrick && made.goesAhead && !best.goesAhead,
  'last-winner-spent': isLastWinnerSpent,
  'ace-let-in': (made, best, table) =>
    best.goesAhead &&
    best.rank > ACE &&
    made.rank < ACE &&
    table.position.bestRank < ACE &&
    ((table.threats(best.suit) >> ACE) & 1) === 1,
  'trick-missed': (made, best) => best.isSafe && !made.isSafe,
  'ace-stranded': (made, best, table) =>
    best.rank === ACE &&
    (best.goesAhead || !table.isOpponentsTrick) &&
    table.after(made)[best.suit]!.isAceAtRisk,
  'winner-thrown': (made, best, table) => table.isDiscard && made.isTop && !best.isTop,
  'catcher-spent': (made, best, table) => made.goesAhead && isCatcherSpent(made, best, table),
  'points-withheld': (made, best, table) =>
    made.value < best.value && (made.isSafe || (!best.goesAhead && !table.isOpponentsTrick)),
  'points-thrown': (made, best, table) =>
    made.value > best.value && !made.goesAhead && table.isOpponentsTrick,
  'points-given': (made, best, table) =>
    made.value > best.value && !made.goesAhead && !table.isPartnersTrick,
  'control-spent': isControlSpent,
  'too-low': isTooLow,
  'too-high': isTooHigh,
  'lead-left': (made, best, table) => table.isPartnersTrick && best.goesAhead && !made.goesAhead,
  'good-suit-thrown': (made, best) => made.from.commands && !best.from.commands,
  'stopper-thrown': (made, best, table) => table.isDiscard && losesStop(made) && !losesStop(best),
  'useful-suit-thrown': (made, best) => made.from.out !== 0 && made.from.stops && !best.from.stops,
  'ace-too-soon': ({ rank, from, goesAhead }) => rank === ACE && from.isGuarded && !goesAhead,
  'long-suit-thrown': ({ from }, best) => from.length >= 3 && from.length > best.from.length,
};

export function mistakeOf(table: TableFacts, made: CardFacts, best: CardFacts): Mistake {
  const found = firstFinding(table.isLead ? LEADS : REPLIES, made, best, table);
  if (!found) {
    const kind = table.isLead ? 'wrong-lead' : table.isDiscard ? 'wrong-discard' : 'wrong-card';
    return { kind, reason: message('reasons.fault.fares-worse') };
  }
  const { name, ...values } = found;
  return { kind: KINDS[name], reason: { key: `reasons.fault.${name}`, ...values } };
}

function isTheirs({ suit }: CardFacts, table: TableFacts): boolean {
  return table.hasKnocked(table.opponents, suit) || table.hasShownBest(table.opponents, suit);
}

function losesStop({ from, kept }: CardFacts): boolean {
  return from.out !== 0 && from.stops && !kept.stops;
}

function isOneFromBest({ from }: CardFacts): boolean {
  return from.length > 1 && from.above(from.best) === 1;
}
