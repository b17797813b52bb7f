import { Dice } from '#bots/dice';
import type { Layout } from '../core/layout';
import { COUNT, highest, NO_SLOT, NTH_RANK, type Slot } from '../core/masks';
import { NO_SIGNAL, NOBODY, Position } from '../core/position';
import { meanOfRandomPlayouts } from '../core/random-playouts';
import { BoundsTable, NO_ENTRY } from './bounds-table';
import { LEADS, MoveStack } from './move-stack';
import { OpenDeal } from './open-deal';
import { SuitFacts, TOP_HOLDER } from './suit-facts';
import { SureThirds } from './sure-thirds';

const LONG_DEAL_TRICKS = 9;
const GUESSING_PLAYOUTS = 200;
const solvers = new Map<string, Solver>();

/** One for each kind of deal, since its tables are costly to make. */
export function solverFor(layout: Layout): Solver {
  const key = `${layout.family} ${layout.scoring}`;
  if (!solvers.has(key)) solvers.set(key, new Solver(layout));
  return solvers.get(key)!;
}

/**
 * Exact play of up to ten tricks with all hands open and no stock, for one side against all the
 * others together. It narrows the answer down by asking whether the side can take so many thirds.
 */
class Solver {
  private readonly deal: OpenDeal;
  private readonly facts: SuitFacts;
  private readonly table: BoundsTable;
  private readonly moves: MoveStack;
  private readonly sureThirds: SureThirds;
  private readonly next: Position;
  private pins = 0;
  private tricksLeft = 0;

  constructor(private readonly layout: Layout) {
    this.deal = new OpenDeal(layout);
    this.facts = new SuitFacts(this.deal);
    this.table = new BoundsTable(this.facts);
    this.moves = new MoveStack(this.deal);
    this.sureThirds = new SureThirds(this.deal, this.facts);
    this.next = new Position(layout, 0);
  }

  forget(): void {
    this.table.clear();
    this.moves.forget();
  }

  /** The thirds that `side` ends the deal with. A close `guess` saves time. */
  solve(position: Position, side: number, guess?: number): number {
    const taken = position.takenBy(side);
    if (position.tricksLeft === 0) return taken;
    const pot = this.load(position, side);
    let lower = 0;
    let upper = pot;
    let need = (guess ?? this.guess(position, side, pot)) - taken;
    while (lower < upper) {
      need = Math.min(upper, Math.max(lower + 1, need));
      const bound = this.bound(position, need, pot);
      if (bound >= need) lower = bound;
      else upper = bound;
    }
    return taken + lower;
  }

  /** The same, once `slot` is played. */
  solveAfter(position: Position, slot: Slot, side: number, guess?: number): number {
    this.next.copyFrom(position).play(slot, NO_SIGNAL);
    return this.solve(this.next, side, guess);
  }

  /** Whether `slot` is a perfect play, in a position that is worth `thirds` to `side`. */
  keeps(position: Position, slot: Slot, side: number, thirds: number): boolean {
    const { next } = this;
    const ours = position.sides[position.turn] === side;
    next.copyFrom(position).play(slot, NO_SIGNAL);
    if (next.tricksLeft === 0) return true;
    const pot = this.load(next, side);
    const need = thirds - next.takenBy(side) + (ours ? 0 : 1);
    return (need <= 0 || (need <= pot && this.bound(next, need, pot) >= need)) === ours;
  }

  private guess(position: Position, side: number, pot: number): number {
    const isLong = position.onTable === 0 && position.tricksLeft >= LONG_DEAL_TRICKS;
    if (!isLong) return position.takenBy(side) + (pot >> 1);
    return Math.round(meanOfRandomPlayouts(position, side, GUESSING_PLAYOUTS, new Dice(0)));
  }

  /** Returns the thirds still to be won. */
  private load(position: Position, side: number): number {
    const { deal, layout } = this;
    let team = 0;
    for (let seat = 0; seat < layout.seats; seat++) {
      team |= +(position.sides[seat] === side) << seat;
    }
    if (!deal.includes(position, team)) {
      deal.load(position, team);
      this.table.clear();
      this.moves.clear();
    }
    deal.narrowTo(position);
    this.tricksLeft = position.tricksLeft;
    let pot = position.tableValue + position.tricksLeft * layout.trickValue + layout.lastTrickValue;
    for (const live of deal.live) pot += deal.valueOf(live);
    return pot;
  }

  /**
   * A bound on what our side takes of the `pot`: a lower one if it is `need` or more, and
   * otherwise an upper one. The methods below answer in the same way, and leave in `pins` what
   * the answer depends on.
   */
  private bound(position: Position, need: number, pot: number): number {
    const { turn, onTable, ledSuit, bestRank, winner, tableValue } = position;
    if (onTable === 0) return this.lead(turn, need, pot);
    const behind = this.layout.seats - onTable - 1;
    return this.reply(turn, behind, ledSuit, 1 << bestRank, winner, tableValue, need, pot);
  }

  private lead(seat: number, need: number, pot: number): number {
    const { deal, facts, table, sureThirds, tricksLeft } = this;
    if (tricksLeft === 1) return deal.isOurs(this.lastTrickWinner(seat)) ? pot : 0;

    facts.survey();
    const ours = deal.isOurs(seat);
    const sure = sureThirds.of(seat, tricksLeft, pot);
    const sureBound = ours ? sure : pot - sure;
    if (sureBound >= need === ours) {
      this.pins = sureThirds.pins;
      return sureBound;
    }

    // Only now, since a sure bound is tighter and so settles more when it is met again.
    if (need <= 0 || need > pot) {
      this.pins = 0;
      return need <= 0 ? 0 : pot;
    }

    const entry = table.find(seat, need);
    if (entry === NO_ENTRY) return this.tryLeads(seat, need, pot);
    this.pins = deal.pins.fromPlaces(table.placesAt(entry), deal.live);
    return table.boundAt(entry);
  }

  private tryLeads(seat: number, need: number, pot: number): number {
    const { deal, facts, moves, table, sureThirds } = this;
    const { live } = deal;
    const ours = deal.isOurs(seat);
    let best = ours ? 0 : pot;
    let pins = 0;

    // To lead a suit that an opponent heads is no better than handing that opponent the lead.
    let suits = 0;
    let asked = NOBODY;
    let handedOver = 0;
    for (let suit = 0; suit < 4; suit++) {
      if (deal.held(seat, suit) === 0) continue;
      const holder = facts.words[facts.rows[suit]! + TOP_HOLDER]!;
      const isTheirs = deal.isOurs(holder) !== ours;
      if (isTheirs && holder !== asked) {
        const sure = sureThirds.of((asked = holder), this.tricksLeft, pot);
        handedOver = ours ? pot - sure : sure;
      }
      if (isTheirs && handedOver >= need !== ours) {
        if (handedOver > best === ours) best = handedOver;
        pins |= sureThirds.pins;
      } else suits |= 1 << suit;
    }

    const start = moves.top;
    moves.pushLeads(seat, suits, this.slotAt(table.lead));
    let end = moves.top;
    const next = seat + 1 === deal.seats ? 0 : seat + 1;
    let bestLead = 0;
    for (let index = start; index < end; index++) {
      const slot = moves.select(index, end);
      const suit = slot >> 4;
      const bit = 1 << (slot & 15);
      live[suit]! ^= bit;
      const bound = this.reply(
        next,
        deal.seats - 2,
        suit,
        bit,
        seat,
        deal.values[slot & 15]!,
        need,
        pot,
      );
      live[suit]! ^= bit;
      if (bound > best === ours) best = bound;
      if (bound >= need === ours) {
        pins = this.pins;
        bestLead = suit * 16 + COUNT[live[suit]! & (2 * bit - 1)]!;
        if (index > start) moves.learn(seat, LEADS, start, index);
        break;
      }
      end = moves.dropAlike(index, end, this.pins);
      pins |= moves.pins;
    }
    moves.top = start;

    this.pins = pins;
    facts.survey();
    table.add(seat, deal.pins.toPlaces(pins, live), best, best >= need, bestLead);
    return best;
  }

  /** `followed` holds the cards of the suit led that are on the table. */
  private reply(
    seat: number,
    behind: number,
    ledSuit: number,
    followed: number,
    winner: number,
    tableValue: number,
    need: number,
    pot: number,
  ): number {
    const { deal, moves } = this;
    const { live } = deal;
    const ours = deal.isOurs(seat);
    const start = moves.top;
    moves.pushReplies(seat, behind, ledSuit, 1 << highest(followed), winner);
    let end = moves.top;
    let pins = moves.pins;
    const next = seat + 1 === deal.seats ? 0 : seat + 1;
    let best = ours ? 0 : pot;
    for (let index = start; index < end; index++) {
      const slot = moves.select(index, end);
      const suit = slot >> 4;
      const bit = 1 << (slot & 15);
      const follows = suit === ledSuit ? bit : 0;
      const winning = follows > followed ? seat : winner;
      const value = tableValue + deal.values[slot & 15]!;
      live[suit]! ^= bit;
      const bound =
        behind === 0
          ? this.gather(ledSuit, followed | follows, winning, value, need, pot)
          : this.reply(next, behind - 1, ledSuit, followed | follows, winning, value, need, pot);
      live[suit]! ^= bit;
      if (bound >= need === ours) {
        if (index > start) moves.learn(seat, ledSuit, start, index);
        moves.top = start;
        return bound;
      }
      if (bound > best === ours) best = bound;
      end = moves.dropAlike(index, end, this.pins);
      pins |= moves.pins;
    }
    moves.top = start;
    this.pins = pins;
    return best;
  }

  private gather(
    ledSuit: number,
    followed: number,
    winner: number,
    tableValue: number,
    need: number,
    pot: number,
  ): number {
    if (this.tricksLeft === 1) return this.deal.isOurs(winner) ? pot : 0;
    const trick = tableValue + this.layout.trickValue;
    const won = this.deal.isOurs(winner) ? trick : 0;
    this.tricksLeft--;
    const rest = this.lead(winner, need - won, pot - trick);
    this.tricksLeft++;
    this.pins |= this.deal.pins.toBeat(ledSuit, highest(followed), followed);
    return won + rest;
  }

  /** The card that a stored lead stands for in this position. */
  private slotAt(lead: number): Slot {
    if (lead === 0) return NO_SLOT;
    return (lead & ~15) + NTH_RANK[this.deal.live[lead >> 4]! * 16 + (lead & 15) - 1]!;
  }

  /** Sets `pins` too. */
  private lastTrickWinner(leader: number): number {
    let suit = 0;
    while (this.deal.held(leader, suit) === 0) suit++;
    const live = this.deal.live[suit]!;
    this.pins = this.deal.pins.toBeat(suit, highest(live), live);
    return this.deal.topHolder(suit);
  }
}
