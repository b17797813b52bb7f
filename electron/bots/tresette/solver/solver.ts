import { Dice } from '../core/dice';
import type { Layout } from '../core/layout';
import { COUNT, NO_SLOT, NTH_RANK, type Slot } from '../core/masks';
import { NO_SIGNAL, Position } from '../core/position';
import { meanOfRandomPlayouts } from '../core/random-playouts';
import { BoundsTable, knowledge, leadOf, lowerOf, upperOf } from './bounds-table';
import { OpenDeal } from './open-deal';
import { LEADS, MoveStack } from './ordering';
import { SureThirds } from './sure-thirds';

const TABLE_BITS = 18;
/** Endings are many and cheap, so they get a table of their own that fits the processor's cache. */
const ENDING = { tricks: 4, tableBits: 14 };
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
export class Solver {
  /** Cards tried so far. */
  nodes = 0;
  private readonly deal: OpenDeal;
  private readonly table = new BoundsTable(TABLE_BITS);
  private readonly moves: MoveStack;
  private readonly sureThirds: SureThirds;
  private readonly next: Position;
  private readonly endings = new BoundsTable(ENDING.tableBits);
  private tricksLeft = 0;

  constructor(private readonly layout: Layout) {
    this.deal = new OpenDeal(layout);
    this.moves = new MoveStack(this.deal);
    this.sureThirds = new SureThirds(this.deal);
    this.next = new Position(layout, 0);
  }

  forget(): void {
    this.table.clear();
    this.endings.clear();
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
    const isLong = position.onTable === 0 && position.tricksLeft > 2 * ENDING.tricks;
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
    if (team !== deal.team) this.forget();
    deal.team = team;
    deal.load(position);
    this.tricksLeft = position.tricksLeft;
    let pot = position.tableValue + position.tricksLeft * layout.trickValue + layout.lastTrickValue;
    for (const live of deal.live) pot += deal.valueOf(live);
    return pot;
  }

  /**
   * A bound on what our side takes of the `pot`: a lower one if it is `need` or more, and
   * otherwise an upper one. The three methods below answer in the same way.
   */
  private bound(position: Position, need: number, pot: number): number {
    const { turn, onTable, ledSuit, bestRank, winner, tableValue } = position;
    if (onTable === 0) return this.lead(turn, need, pot);
    const behind = this.layout.seats - onTable - 1;
    return this.reply(turn, behind, ledSuit, bestRank, winner, tableValue, need, pot);
  }

  private lead(seat: number, need: number, pot: number): number {
    const { deal, moves, tricksLeft } = this;
    if (tricksLeft === 1) return deal.isOurs(this.lastTrickWinner(seat)) ? pot : 0;
    const ours = deal.isOurs(seat);
    const sure = this.sureThirds.of(seat, tricksLeft, pot);
    let lower = ours ? sure : 0;
    let upper = ours ? pot : pot - sure;
    if (lower >= need) return lower;
    if (upper < need) return upper;

    const table = tricksLeft <= ENDING.tricks ? this.endings : this.table;
    const outline = deal.outline(seat);
    const at = table.locate(deal.owners, outline);
    const known = table.read(at, deal.owners, outline);
    lower = Math.max(lower, lowerOf(known));
    upper = Math.min(upper, upperOf(known));
    if (lower >= need) return lower;
    if (upper < need) return upper;

    let bestLead = leadOf(known);
    const start = moves.top;
    moves.pushLeads(seat, this.slotAt(bestLead));
    const end = moves.top;
    const next = seat + 1 === deal.seats ? 0 : seat + 1;
    let best = ours ? 0 : pot;
    for (let index = start; index < end; index++) {
      const slot = moves.select(index, end);
      const suit = slot >> 4;
      const rank = slot & 15;
      const value = this.layout.values[rank]!;
      const owners = deal.take(seat, suit, 1 << rank);
      const bound = this.reply(next, deal.seats - 2, suit, rank, seat, value, need, pot);
      deal.putBack(seat, suit, 1 << rank, owners);
      if (bound > best === ours) best = bound;
      if (bound >= need !== ours) continue;
      bestLead = suit * 16 + COUNT[deal.live[suit]! & ((2 << rank) - 1)]!;
      if (index > start) moves.learn(seat, LEADS, start, index);
      break;
    }
    moves.top = start;

    if (best >= need) lower = best;
    else upper = best;
    table.write(at, deal.owners, outline, knowledge(lower, upper, bestLead));
    return best;
  }

  private reply(
    seat: number,
    behind: number,
    ledSuit: number,
    bestRank: number,
    winner: number,
    tableValue: number,
    need: number,
    pot: number,
  ): number {
    const { deal, moves } = this;
    this.nodes++;
    const ours = deal.isOurs(seat);
    const start = moves.top;
    moves.pushReplies(seat, behind, ledSuit, bestRank, winner);
    const end = moves.top;
    const next = seat + 1 === deal.seats ? 0 : seat + 1;
    let best = ours ? 0 : pot;
    for (let index = start; index < end; index++) {
      const slot = moves.select(index, end);
      const suit = slot >> 4;
      const rank = slot & 15;
      const beats = suit === ledSuit && rank > bestRank;
      const winning = beats ? seat : winner;
      const value = tableValue + this.layout.values[rank]!;
      const owners = deal.take(seat, suit, 1 << rank);
      const bound =
        behind === 0
          ? this.gather(winning, value, need, pot)
          : this.reply(
              next,
              behind - 1,
              ledSuit,
              beats ? rank : bestRank,
              winning,
              value,
              need,
              pot,
            );
      deal.putBack(seat, suit, 1 << rank, owners);
      if (bound > best === ours) best = bound;
      if (bound >= need !== ours) continue;
      if (index > start) moves.learn(seat, ledSuit, start, index);
      break;
    }
    moves.top = start;
    return best;
  }

  private gather(winner: number, tableValue: number, need: number, pot: number): number {
    if (this.tricksLeft === 1) return this.deal.isOurs(winner) ? pot : 0;
    const trick = tableValue + this.layout.trickValue;
    const won = this.deal.isOurs(winner) ? trick : 0;
    this.tricksLeft--;
    const rest = this.lead(winner, need - won, pot - trick);
    this.tricksLeft++;
    return won + rest;
  }

  /** The card that a stored lead stands for in this position. */
  private slotAt(lead: number): Slot {
    if (lead === 0) return NO_SLOT;
    return (lead & ~15) + NTH_RANK[this.deal.live[lead >> 4]! * 16 + (lead & 15) - 1]!;
  }

  private lastTrickWinner(leader: number): number {
    const { hands } = this.deal;
    let suit = 0;
    while (hands[leader * 4 + suit] === 0) suit++;
    let winner = leader;
    for (let seat = 0; seat < this.deal.seats; seat++) {
      if (hands[seat * 4 + suit]! > hands[winner * 4 + suit]!) winner = seat;
    }
    return winner;
  }
}
