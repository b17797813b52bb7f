// What a person expects of a partner, and a few things that anyone can see are wrong.
import {
  ACE,
  ACE_BIT,
  bitOf,
  COUNT,
  highest,
  NAPOLETANA,
  PLAIN,
  TOPS,
  type Slot,
} from '../core/masks';
import { KNOCK, SIGNAL_BITS, type Position } from '../core/position';
import { isAlly, isFoe, isPartnersForSure, mayHold } from './trick';

type Convention = (position: Position, slot: Slot) => boolean;

/** Each says whether a card keeps it. Where two disagree, the earlier one holds. */
const ON_LEAD = [returnsKnock, leadsNapoletana, keepsAceSafe, keepsAceGuarded];
const IN_REPLY = [takesAce, givesUnsafeAce, savesAce, answersKnock, keepsAceGuarded, sparesTops];

/** The legal cards that keep the conventions. One that no card can keep asks nothing. */
export function conventionalCards(position: Position): Slot[] {
  const conventions: Convention[] = position.onTable === 0 ? ON_LEAD : IN_REPLY;
  return conventions.reduce((cards, keeps) => {
    const kept = cards.filter((slot) => keeps(position, slot));
    return kept.length > 0 ? kept : cards;
  }, position.legalCards());
}

/** The suit in which partner has knocked, if its last signal there still stands. */
function partnerKnocked({ stories, turn, layout }: Position, suit: number): boolean {
  return (
    layout.family === 'partnership' && (stories[(turn ^ 2) * 4 + suit]! & SIGNAL_BITS) === KNOCK
  );
}

function returnsKnock(position: Position, slot: Slot): boolean {
  const { lastLeader, turn, ledSuit } = position;
  return lastLeader === (turn ^ 2) && partnerKnocked(position, ledSuit) && slot >> 4 === ledSuit;
}

/** A card that keeps the lead may come first. */
function leadsNapoletana(position: Position, slot: Slot): boolean {
  const { shown, turn, layout } = position;
  if (layout.family !== 'partnership') return true;
  const suits = [0, 1, 2, 3].filter(
    (suit) =>
      shown[(turn ^ 2) * 4 + suit] === NAPOLETANA &&
      position.outstanding(suit) & NAPOLETANA &&
      position.playable(suit),
  );
  return suits.length === 0 || suits.includes(slot >> 4) || !canBeBeaten(position, slot);
}

function keepsAceSafe(position: Position, slot: Slot): boolean {
  if ((slot & 15) !== ACE || partnerKnocked(position, slot >> 4)) return true;
  for (let seat = 0; seat < position.layout.seats; seat++) {
    if (!isAlly(position, seat) && mayHold(position, seat, slot >> 4) & TOPS) return false;
  }
  return true;
}

function takesAce(position: Position, slot: Slot): boolean {
  const { onTable, layout, winner, bestRank } = position;
  const isLast = onTable === layout.seats - 1;
  return isLast && bestRank === ACE && isFoe(position, winner) && position.beats(slot);
}

function givesUnsafeAce(position: Position, slot: Slot): boolean {
  return (slot & 15) === ACE && canBeBeaten(position, slot) && isPartnersForSure(position);
}

/** The last to play wins with an ace that would otherwise be left bare. */
function savesAce(position: Position, slot: Slot): boolean {
  const { onTable, layout, ledSuit, bestRank } = position;
  const wins = onTable === layout.seats - 1 && slot === ledSuit * 16 + ACE && bestRank < ACE;
  return wins && COUNT[position.playable(ledSuit)] === 2 && canBeBeaten(position, slot);
}

function sparesTops(position: Position, slot: Slot): boolean {
  return !(bitOf(slot) & TOPS && position.mustFollow() && isPartnersForSure(position));
}

/** Not over a card that is sure to win, nor under one that it cannot beat. */
function answersKnock(position: Position, slot: Slot): boolean {
  const { onTable, ledSuit, bestRank } = position;
  if (onTable !== 2 || !partnerKnocked(position, ledSuit)) return true;
  const best = highest(position.playable(ledSuit));
  return best < bestRank || isPartnersForSure(position) || slot === ledSuit * 16 + best;
}

function keepsAceGuarded(position: Position, slot: Slot): boolean {
  const bares = (card: Slot): boolean => {
    const held = position.playable(card >> 4);
    const ace = (card & ~15) + ACE;
    return COUNT[held] === 2 && (held ^ bitOf(card)) === ACE_BIT && canBeBeaten(position, ace);
  };
  const canSpare = (card: Slot): boolean => (bitOf(card) & PLAIN) !== 0 && !bares(card);
  const isPartnersSuit = position.onTable === 0 && partnerKnocked(position, slot >> 4);
  return !bares(slot) || isPartnersSuit || !position.legalCards().some(canSpare);
}

function canBeBeaten(position: Position, slot: Slot): boolean {
  return position.outstanding(slot >> 4) > bitOf(slot);
}
