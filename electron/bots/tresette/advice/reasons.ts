// Why a card is worth playing: the most telling fact that the view proves of it.
import { counting, firstFinding, naming, type Finding } from '#bots/findings';
import { message, type Message } from '#engine/refusal';
import { ACE, COUNT, distinctCards, TWO } from '../core/masks';
import type { CardFacts, TableFacts } from './facts';

type Test = (card: CardFacts, table: TableFacts) => Finding;
type Tests = Partial<Record<KeyUnder<'reasons.why'>, Test>>;

const isAceHome: Test = ({ rank, goesAhead, isSafe }) => rank === ACE && goesAhead && isSafe;

const isAceUnguarded: Test = ({ rank, goesAhead, from }, table) =>
  rank === ACE && from.isAceAtRisk && (goesAhead || !table.isOpponentsTrick);

const keepsForLast: Test = (card, table) =>
  table.isLastTrickAtStake && !card.isTop && table.after(card).some(({ commands }) => commands);

const areEquals: Test = ({ suit, from }, { cards, position, isLead, isDiscard }) => {
  const onTable = isLead || isDiscard ? 0 : 1 << position.bestRank;
  const distinct = distinctCards(
    from.held,
    from.held | from.out | onTable,
    position.layout.topsCount,
  );
  return cards.every((each) => each.suit === suit) && COUNT[distinct] === 1;
};

const LEADS: Tests = {
  'run-the-rest': (_, { cards, position }) =>
    position.stockLeft === 0 && cards.every(({ isTop }) => isTop),
  'ace-home': isAceHome,
  'nobody-can-follow': ({ from }) => from.out === 0,
  'clear-for-ace': ({ isTop, kept }) => isTop && kept.honour === ACE,
  'hunt-ace': ({ isTop, from, suit }, { partners, position }) =>
    isTop && from.isOut(ACE) && !partners.some((seat) => position.holds(seat, suit * 16 + ACE)),
  'top-card': ({ isTop }) => isTop,
  'partner-shown': ({ suit }, table) => table.hasShownBest(table.partners, suit),
  'return-knock': ({ suit }, table) => table.hasKnocked(table.partners, suit),
  'cannot-be-beaten': ({ isSafe }) => isSafe,
  'keep-for-last': keepsForLast,
  equals: areEquals,
  'drive-out': ({ rank, from, kept }) =>
    from.above(rank) === 1 && kept.length > 0 && kept.above(kept.best) === 1,
  'called-suit': ({ suit, from }, { position: { called, caller, turn } }) =>
    turn === caller && called >> 4 === suit && from.isOut(called & 15),
  'keep-control': ({ kept }) => kept.commands,
  'ace-unguarded': isAceUnguarded,
  'one-above': ({ kept }) => kept.length > 0 && kept.above(kept.best) === 1,
  'long-suit': ({ from }, { holdings }) =>
    from.length >= 3 &&
    holdings.every(({ length }) => length <= from.length) &&
    counting(from.length),
  'find-partner': ({ suit, from }, { position: { called } }) =>
    called >> 4 === suit && from.isOut(called & 15),
  'spare-guard': ({ kept }) => kept.isGuarded && naming(kept.honour!),
  'wait-with-honour': ({ from }, { holdings }) => {
    const honour = holdings.find((each) => each.honour !== null)?.honour;
    return from.honour === null && typeof honour === 'number' && naming(honour);
  },
  'partner-led': ({ suit }, table) => table.hasLed(table.partners, suit),
  'empty-suit': ({ kept }, { position }) => kept.length === 0 && position.tricksLeft > 2,
  'nothing-to-protect': ({ from }) => from.best < ACE,
  'force-high': ({ rank, from }) => rank >= ACE && counting(from.above(rank)),
};

const GOING_AHEAD: Tests = {
  'captures-ace': ({ isSafe }, table) => isSafe && table.hasAceOnTable && !table.isPartnersTrick,
  'ace-home': isAceHome,
  overtake: (card, table) =>
    table.isPartnersTrick && card.isSafe && table.after(card).some(({ commands }) => commands),
  'win-cheaply': (card, table) =>
    table.later.length === 0 && card.kept.best > card.rank && !areEquals(card, table),
  'takes-trick': ({ value }, { later, position }) => {
    const thirds = position.tableValue + value + position.layout.trickValue;
    return later.length === 0 && thirds > 0 && counting(thirds);
  },
  'takes-lead': (_, { later }) => later.length === 0,
  'answer-knock': ({ rank, from }, table) => table.isKnockToAnswer && rank === from.best,
  'cannot-be-beaten': ({ isSafe }) => isSafe,
  'block-ace': ({ rank, suit }, table) => rank > ACE && ((table.threats(suit) >> ACE) & 1) === 1,
  'ace-unguarded': isAceUnguarded,
  'shield-ace': shieldsAce,
  equals: areEquals,
  'wait-for-ace': waitsForAce,
  'force-high': ({ rank, from }) => counting(from.above(rank)),
};

const ONTO_PARTNERS_TRICK: Tests = {
  'ace-to-partner': ({ rank, isSafe }) => isSafe && rank === ACE,
  'third-to-partner': ({ value, isSafe }) => isSafe && value === 1,
};

const STAYING_UNDER: Tests = {
  ...ONTO_PARTNERS_TRICK,
  equals: areEquals,
  'partner-has-it': ({ rank, kept, isSafe }) => isSafe && kept.best > rank,
  'shield-ace': shieldsAce,
  'wait-for-ace': waitsForAce,
  'keep-for-last': keepsForLast,
  'leave-to-partner': (_, table) =>
    table.isPartnerAhead && table.cards.some(({ goesAhead }) => goesAhead),
  'keep-best': ({ rank, kept }) => kept.commands && kept.best > rank,
  'hold-up': (_, { cards }) => cards.some(({ goesAhead }) => goesAhead),
  'points-for-partner': pointsForPartner,
  'give-nothing': givesNothing,
  'least-loss': isLeastLoss,
  'keep-higher': ({ rank, kept }) => kept.best > rank,
};

const DISCARDS: Tests = {
  ...ONTO_PARTNERS_TRICK,
  equals: areEquals,
  'points-for-partner': pointsForPartner,
  'ace-unguarded': isAceUnguarded,
  'keep-guards': ({ bares, rank }, { cards }) => {
    const honour = cards.find((each) => each.bares !== null)?.bares;
    return bares === null && rank < ACE && typeof honour === 'number' && naming(honour);
  },
  'keep-for-last': keepsForLast,
  'dead-suit': ({ from }, { position }) => from.out === 0 && position.stockLeft === 0,
  'idle-suit': (card, table) => !card.from.stops && isCheapestOfSuit(card, table),
  'keep-good-suit': ({ from }, { holdings }) =>
    !from.commands && holdings.some(({ commands, length }) => commands && length > 1),
  'spare-card': (card, table) => card.kept.stops && isCheapestOfSuit(card, table),
  'keep-winners': (card, table) =>
    !card.isTop && table.after(card).some(({ commands }) => commands),
  'give-nothing': givesNothing,
  'least-loss': isLeastLoss,
};

export function reasonForCard(table: TableFacts, card: CardFacts): Message {
  if (table.cards.length === 1) return message('reasons.why.only-card');
  const found = firstFinding(testsFor(table, card), card, table);
  if (!found) return message('reasons.why.best-on-average');
  const { name, ...values } = found;
  return { key: `reasons.why.${name}`, ...values };
}

function testsFor({ isLead, isDiscard }: TableFacts, { goesAhead }: CardFacts): Tests {
  if (isLead) return LEADS;
  if (isDiscard) return DISCARDS;
  return goesAhead ? GOING_AHEAD : STAYING_UNDER;
}

function shieldsAce({ suit, rank }: CardFacts, { cards }: TableFacts): boolean {
  return (
    rank < ACE && cards.some((each) => each.suit === suit && each.rank === ACE && !each.isSafe)
  );
}

function waitsForAce({ rank, kept }: CardFacts): Finding {
  return rank < ACE && kept.isOut(ACE) && kept.best >= TWO && naming(kept.best);
}

function pointsForPartner({ value }: CardFacts, table: TableFacts): boolean {
  return !table.isOpponentsTrick && table.cards.some((each) => each.value < value);
}

function givesNothing({ value, isSafe }: CardFacts, { cards }: TableFacts): boolean {
  return !isSafe && value === 0 && cards.some((each) => each.value > 0);
}

function isLeastLoss({ value }: CardFacts, { cards }: TableFacts): boolean {
  return value > 0 && cards.every((each) => each.value >= value);
}

function isCheapestOfSuit({ suit, value }: CardFacts, { cards }: TableFacts): boolean {
  return cards.every((each) => each.suit !== suit || each.value >= value);
}
