// What a seat's view proves about the trick and each card that it may play. Nothing here is a guess.
import { range } from '#engine/lists';
import { ACE, bitOf, COUNT, highest, toSlot, TWO, type Slot } from '../core/masks';
import { KNOCK, SIGNAL_BITS, VOID, type Position } from '../core/position';
import type { SeatView } from '../core/view';
import { knowledgeOf } from '../inference/knowledge';
import { isAlly, isFoe, mayHold } from '../sense/trick';

/** From here on, a card kept back is kept for the last trick. */
const ENDGAME_TRICKS = 3;

/** The seat's cards of one suit. */
export class Holding {
  /** The ace, or else the 2, if a higher card is still out. */
  readonly honour: number | null;

  constructor(
    readonly held: number,
    /** Neither held nor seen to go. */
    readonly out: number,
  ) {
    this.honour = [ACE, TWO].find((rank) => this.has(rank) && this.above(rank) > 0) ?? null;
  }

  get length(): number {
    return COUNT[this.held]!;
  }

  get best(): number {
    return highest(this.held);
  }

  /** It holds the best card left in the suit. */
  get commands(): boolean {
    return this.held > this.out;
  }

  /** The honour has a card beside it for each higher one that is out. */
  get isGuarded(): boolean {
    return this.honour !== null && this.length > this.above(this.honour);
  }

  get isAtRisk(): boolean {
    return this.honour !== null && !this.isGuarded;
  }

  get isAceAtRisk(): boolean {
    return this.honour === ACE && this.isAtRisk;
  }

  /** Its best card would outlast all the higher ones, if they were led one by one. */
  get stops(): boolean {
    return this.length > 0 && this.length > this.above(this.best);
  }

  has(rank: number): boolean {
    return ((this.held >> rank) & 1) === 1;
  }

  isOut(rank: number): boolean {
    return ((this.out >> rank) & 1) === 1;
  }

  above(rank: number): number {
    return COUNT[this.out >> rank]!;
  }
}

export interface CardFacts {
  readonly slot: Slot;
  readonly suit: number;
  readonly rank: number;
  /** In thirds. */
  readonly value: number;
  /** Its suit before and after it is played. */
  readonly from: Holding;
  readonly kept: Holding;
  /** No higher card of its suit is out. */
  readonly isTop: boolean;
  /** It is the best card on the table, for now. */
  readonly goesAhead: boolean;
  /** Once it is played, no opponent can take the trick. */
  readonly isSafe: boolean;
  /** The honour that it leaves short of guards, with no higher card forced out in return. */
  readonly bares: number | null;
}

export class TableFacts {
  readonly position: Position;
  readonly holdings: readonly Holding[];
  readonly cards: readonly CardFacts[];
  readonly isLead: boolean;
  readonly isDiscard: boolean;
  /** The seats still to play to this trick. */
  readonly later: readonly number[];
  /** Only those that the seat knows of: in Chiamata, most sides are secret at first. */
  readonly partners: readonly number[];
  readonly opponents: readonly number[];

  constructor(readonly view: SeatView) {
    const { position } = knowledgeOf(view);
    const { turn, layout, onTable } = position;
    this.position = position;
    this.isLead = onTable === 0;
    this.isDiscard = onTable > 0 && !position.mustFollow();
    this.later = range(layout.seats - onTable - 1).map((n) => (turn + n + 1) % layout.seats);
    const others = range(layout.seats).filter((seat) => seat !== turn);
    this.partners = others.filter((seat) => isAlly(position, seat));
    this.opponents = others.filter((seat) => isFoe(position, seat));
    this.holdings = range(4).map(
      (suit) => new Holding(position.hands[turn * 4 + suit]!, position.outstanding(suit)),
    );
    this.cards = position.legalCards().map((slot) => this.factsOf(slot));
  }

  get isPartnerAhead(): boolean {
    return !this.isLead && this.partners.includes(this.position.winner);
  }

  /** An opponent is ahead, and only opponents may still go higher. */
  get isOpponentsTrick(): boolean {
    const isHarmless = (seat: number): boolean =>
      this.opponents.includes(seat) || !this.mayGoAhead(seat);
    return (
      !this.isLead && this.opponents.includes(this.position.winner) && this.later.every(isHarmless)
    );
  }

  get isPartnersTrick(): boolean {
    return (
      this.isPartnerAhead && this.threats(this.position.ledSuit) >> this.position.bestRank === 0
    );
  }

  get hasAceOnTable(): boolean {
    return this.view.trick.some(({ card }) => (toSlot(card) & 15) === ACE);
  }

  /** The last trick is near, and is worth a point of its own. */
  get isLastTrickAtStake(): boolean {
    const { layout, tricksLeft } = this.position;
    return layout.lastTrickValue > 0 && tricksLeft <= ENDGAME_TRICKS;
  }

  card(slot: Slot): CardFacts {
    return this.cards.find((each) => each.slot === slot)!;
  }

  /** The seat's holdings once the card has gone. */
  after(card: CardFacts): Holding[] {
    return this.holdings.with(card.suit, card.kept);
  }

  /** The cards of a suit that may lie with those still to play, partners apart. */
  threats(suit: number): number {
    return this.later
      .filter((seat) => !this.partners.includes(seat))
      .reduce((cards, seat) => cards | mayHold(this.position, seat, suit), 0);
  }

  /** One of the seats has knocked in the suit, and has not since shown that it has none. */
  hasKnocked(seats: readonly number[], suit: number): boolean {
    const { stories } = this.position;
    return seats.some((seat) => (stories[seat * 4 + suit]! & (SIGNAL_BITS | VOID)) === KNOCK);
  }

  hasLed(seats: readonly number[], suit: number): boolean {
    return this.view.tricks.some(
      ({ plays: [lead] }) => seats.includes(lead!.seat) && toSlot(lead!.card) >> 4 === suit,
    );
  }

  /** One of the seats is known to hold the best card left in the suit. */
  hasShownBest(seats: readonly number[], suit: number): boolean {
    const { out, commands } = this.holdings[suit]!;
    return (
      !commands &&
      out !== 0 &&
      seats.some((seat) => this.position.holds(seat, suit * 16 + highest(out)))
    );
  }

  /** The trick was led by a partner, with a knock. */
  get isKnockToAnswer(): boolean {
    const [lead] = this.view.trick;
    return lead?.signal === 'knock' && this.partners.includes(lead.seat) && !this.isDiscard;
  }

  private mayGoAhead(seat: number): boolean {
    return mayHold(this.position, seat, this.position.ledSuit) >> this.position.bestRank !== 0;
  }

  private factsOf(slot: Slot): CardFacts {
    const [suit, rank] = [slot >> 4, slot & 15];
    const from = this.holdings[suit]!;
    const kept = new Holding(from.held ^ bitOf(slot), from.out);
    const isTop = from.above(rank) === 0;
    const goesAhead = this.isLead || (!this.isDiscard && rank > this.position.bestRank);
    const isSafe = goesAhead ? this.threats(suit) >> rank === 0 : this.isPartnersTrick;
    const isBared = from.isGuarded && kept.honour === from.honour && !kept.isGuarded;
    const bares = isBared && (this.isDiscard || isTop) ? from.honour : null;
    const value = this.position.layout.values[rank]!;
    return { slot, suit, rank, value, from, kept, isTop, goesAhead, isSafe, bares };
  }
}
