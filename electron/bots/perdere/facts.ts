// What a seat's view proves about a card that it may play.
import { ACE, COUNT, type Slot } from '../tresette/core/masks';
import { VALUES, type Position } from './position';

export interface CardFacts {
  readonly suit: number;
  readonly rank: number;
  /** In thirds. */
  readonly value: number;
  /** How many cards of its suit the others hold, above and below it. */
  readonly above: number;
  readonly below: number;
  /** The seat keeps a lower card of the suit, or a higher. */
  readonly keepsLower: boolean;
  readonly keepsHigher: boolean;
  readonly isAceOut: boolean;
  /** It is the best card on the table, for now. */
  readonly goesAhead: boolean;
  /** It is an ace that falls under another side's card. */
  readonly isAceAway: boolean;
  /** It is the seat's last card of a suit that another can still lead, with a choice of discards to come. */
  readonly opensDiscards: boolean;
}

export function factsOf(position: Position, slot: Slot): CardFacts {
  const [suit, rank] = [slot >> 4, slot & 15];
  const [held, out] = [position.held(suit), position.outstanding(suit)];
  const lower = (1 << rank) - 1;
  const goesAhead = position.onTable === 0 || (position.mustFollow() && rank > position.bestRank);
  return {
    suit,
    rank,
    value: VALUES[rank]!,
    above: COUNT[out >> rank]!,
    below: COUNT[out & lower]!,
    keepsLower: (held & lower) !== 0,
    keepsHigher: held >> rank > 1,
    isAceOut: ((out >> ACE) & 1) === 1,
    goesAhead,
    isAceAway: rank === ACE && !goesAhead && !position.isPartnerWinning(),
    opensDiscards: COUNT[held] === 1 && out !== 0 && position.tricksLeft > 2,
  };
}
