import type { Layout } from '../core/layout';
import { COUNT, NTH_RANK, type Slot } from '../core/masks';
import { NO_SIGNAL, Position } from '../core/position';
import { BoundsTable, knowledge, leadOf, lowerOf, upperOf } from './bounds-table';
import { OpenDeal } from './open-deal';
import { listLeads, listReplies, takeBest } from './ordering';

const TABLE_BITS = 18;
const FIRST = 256 * 64;
const solvers = new Map<string, Solver>();

/** One for each kind of deal, since its tables are costly to make. */
export function solverFor(layout: Layout): Solver {
  const key = `${layout.family} ${layout.scoring}`;
  if (!solvers.has(key)) solvers.set(key, new Solver(layout));
  return solvers.get(key)!;
}

/**
 * Exact play with all hands open and no stock, for one side against all the others together. It
 * narrows the answer down with searches that only ask whether the side can take so many thirds.
 */
export class Solver {
  /** Cards tried so far. */
  nodes = 0;
  private readonly deal: OpenDeal;
  private readonly table = new BoundsTable(TABLE_BITS);
  private readonly moves = new Int32Array(40 * 16);
  private readonly next: Position;
  private free = 0;
  private tricksLeft = 0;

  constructor(private readonly layout: Layout) {
    this.deal = new OpenDeal(layout);
    this.next = new Position(layout, 0);
  }

  forget(): void {
    this.table.clear();
  }

  /** The thirds that `side` ends the deal with. A close `guess` saves time. */
  solve(position: Position, side: number, guess?: number): number {
    const taken = position.takenBy(side);
    if (position.tricksLeft === 0) return taken;
    const pot = this.load(position, side);
    let lower = 0;
    let upper = pot;
    let need = guess === undefined ? pot >> 1 : guess - taken;
    for (let stride = 1; lower < upper; stride += 0.5) {
      need = Math.min(upper, Math.max(lower + 1, need));
      if (this.reaches(position, need, pot)) {
        lower = need;
        need += Math.floor(stride);
      } else {
        upper = need - 1;
        need -= Math.floor(stride);
      }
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
    return (need <= 0 || (need <= pot && this.reaches(next, need, pot))) === ours;
  }

  /** Returns the thirds still to be won. */
  private load(position: Position, side: number): number {
    const { deal, layout } = this;
    let team = 0;
    for (let seat = 0; seat < layout.seats; seat++)
      team |= +(position.sides[seat] === side) << seat;
    if (team !== deal.team) this.forget();
    deal.team = team;
    deal.load(position);
    this.tricksLeft = position.tricksLeft;
    let pot = position.tableValue + position.tricksLeft * layout.trickValue + layout.lastTrickValue;
    for (const live of deal.live) pot += deal.valueOf(live);
    return pot;
  }

  private reaches(position: Position, need: number, pot: number): boolean {
    const { turn, onTable, ledSuit, bestRank, winner, tableValue } = position;
    if (onTable === 0) return this.lead(turn, need, pot);
    const behind = this.layout.seats - onTable - 1;
    return this.reply(turn, behind, ledSuit, bestRank, winner, tableValue, need, pot);
  }

  /** Whether our side can take `need` of the `pot`, which is at least 1 and no more than all. */
  private lead(seat: number, need: number, pot: number): boolean {
    const { deal, table, moves } = this;
    const ours = deal.isOurs(seat);
    if (this.tricksLeft === 1) return deal.isOurs(this.lastTrickWinner(seat));
    const sure = deal.sureThirds(seat, this.tricksLeft, pot);
    if (ours ? sure >= need : pot - sure < need) return ours;

    const outline = deal.outline(seat);
    const at = table.locate(deal.owners, outline);
    const known = table.read(at, deal.owners, outline);
    if (lowerOf(known) >= need) return true;
    if (upperOf(known) < need) return false;

    const start = this.free;
    const end = (this.free = listLeads(deal, seat, moves, start));
    let bestLead = leadOf(known);
    if (bestLead !== 0) this.promote(bestLead, start, end);
    const next = seat + 1 === deal.seats ? 0 : seat + 1;
    let result = !ours;
    for (let index = start; index < end && result !== ours; index++) {
      const slot = takeBest(moves, index, end);
      const suit = slot >> 4;
      const rank = slot & 15;
      const owners = deal.take(seat, suit, 1 << rank);
      result = this.reply(
        next,
        deal.seats - 2,
        suit,
        rank,
        seat,
        this.layout.values[rank]!,
        need,
        pot,
      );
      deal.putBack(seat, suit, 1 << rank, owners);
      if (result === ours) bestLead = suit * 16 + COUNT[deal.live[suit]! & ((2 << rank) - 1)]!;
    }
    this.free = start;

    const lower = result ? need : lowerOf(known);
    const upper = result ? upperOf(known) : need - 1;
    table.write(at, deal.owners, outline, knowledge(lower, upper, bestLead));
    return result;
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
  ): boolean {
    const { deal, moves } = this;
    this.nodes++;
    const ours = deal.isOurs(seat);
    const start = this.free;
    const end = (this.free = listReplies(
      deal,
      seat,
      behind,
      ledSuit,
      bestRank,
      winner,
      moves,
      start,
    ));
    const next = seat + 1 === deal.seats ? 0 : seat + 1;
    let result = !ours;
    for (let index = start; index < end && result !== ours; index++) {
      const slot = takeBest(moves, index, end);
      const suit = slot >> 4;
      const rank = slot & 15;
      const beats = suit === ledSuit && rank > bestRank;
      const winning = beats ? seat : winner;
      const value = tableValue + this.layout.values[rank]!;
      const owners = deal.take(seat, suit, 1 << rank);
      result =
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
    }
    this.free = start;
    return result;
  }

  private gather(winner: number, tableValue: number, need: number, pot: number): boolean {
    const won = this.tricksLeft === 1 ? pot : tableValue + this.layout.trickValue;
    const stillNeeded = this.deal.isOurs(winner) ? need - won : need;
    if (stillNeeded <= 0) return true;
    if (stillNeeded > pot - won) return false;
    this.tricksLeft--;
    const result = this.lead(winner, stillNeeded, pot - won);
    this.tricksLeft++;
    return result;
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

  private promote(lead: number, start: number, end: number): void {
    const suit = lead >> 4;
    const slot = suit * 16 + NTH_RANK[this.deal.live[suit]! * 16 + (lead & 15) - 1]!;
    for (let index = start; index < end; index++) {
      if ((this.moves[index]! & 63) === slot) this.moves[index]! += FIRST;
    }
  }
}
