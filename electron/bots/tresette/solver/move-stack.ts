import { FIGURES, FULL_SUIT, highest, lowest, PLAIN } from '../core/masks';
import { Candidates, topOfRun } from './candidates';
import { discardMerit, followMerit, LATELY, leadMerit } from './merits';
import type { OpenDeal } from './open-deal';
import { pinnedIn } from './pins';

/** In place of the suit led, for the leader. */
export const LEADS = 4;

/** A lead, or a discard to a trick that its side is sure or likely to win or lose. */
const enum Occasion {
  WonTrick,
  OurTrick,
  TheirTrick,
  LostTrick,
  Lead,
  Count,
}

/** A move is merit · four bits for the top rank of its run · six bits of slot. */
const enum Move {
  SlotBits = 63,
  SuitBits = 48,
  RunShift = 6,
  MeritShift = 10,
  Favourite = 0x1000000,
}

/** Lists of cards to try, one on top of another. */
export class MoveStack {
  top = 0;
  /** What the last call depended on, in leaving cards out. */
  pins = 0;
  private readonly moves = new Int32Array(40 * 16);
  /** By seat, suit led and slot: from −1024 to 1024, as the card has lately failed or sufficed. */
  private readonly history = new Int32Array(5 * 5 * 64);
  private readonly candidates: Candidates;
  /** By seat, occasion, suit and its live cards: where its list starts. */
  private readonly starts = new Int32Array(5 * Occasion.Count * 4096);
  /** A list is its end, its pins and its moves. One deal cannot fill the upper half. */
  private readonly lists = new Int32Array(1 << 20);
  private floor = 1;
  private free = 1;

  constructor(private readonly deal: OpenDeal) {
    this.candidates = new Candidates(deal);
  }

  forget(): void {
    this.history.fill(0);
  }

  /** For a new deal. As in the table, lists below the floor count as gone. */
  clear(): void {
    if (this.free > this.lists.length / 2) {
      this.starts.fill(0);
      this.free = 1;
    }
    this.floor = this.free;
  }

  /** `suits` has a bit for each suit to try. */
  pushLeads(seat: number, suits: number, favourite: number): void {
    const { moves } = this;
    const start = this.top;
    for (let rest = suits; rest; rest &= rest - 1) {
      this.pushSuit(seat, lowest(rest), Occasion.Lead, historyAt(seat, LEADS), LATELY.lead);
    }
    for (let at = start; at < this.top; at++) {
      if ((moves[at]! & Move.SlotBits) === favourite) moves[at]! += Move.Favourite;
    }
  }

  /** `best` is the bit of the card that is winning. */
  pushReplies(seat: number, behind: number, ledSuit: number, best: number, winner: number): void {
    const { deal, moves, history } = this;
    const mine = deal.held(seat, ledSuit);
    const allies = deal.alliesOf(seat);
    const allyWins = (allies >> winner) & 1;
    let friendly = best & -allyWins;
    let hostile = best ^ friendly;
    for (let n = 0, other = seat; n < behind; n++) {
      if (++other === deal.seats) other = 0;
      if ((allies >> other) & 1) friendly |= deal.held(other, ledSuit);
      else hostile |= deal.held(other, ledSuit);
    }
    const isWon = hostile < best;
    const isLost = friendly < best;
    const recent = historyAt(seat, ledSuit);
    this.pins = 0;

    if (mine === 0) {
      const likely = friendly > hostile ? Occasion.OurTrick : Occasion.TheirTrick;
      const occasion = isWon ? Occasion.WonTrick : isLost ? Occasion.LostTrick : likely;
      for (let suit = 0; suit < 4; suit++) {
        if (deal.held(seat, suit) !== 0)
          this.pushSuit(seat, suit, occasion, recent, LATELY.discard);
      }
      return;
    }

    const others = (deal.live[ledSuit]! ^ mine) | best;
    const won = isWon ? FULL_SUIT : -1 << (highest(hostile) + 1);
    const cards = this.candidates.among(ledSuit, mine, others, won, isLost ? best - 1 : 0);
    this.pins = this.candidates.pins;
    for (let rest = cards; rest; rest &= rest - 1) {
      const rank = lowest(rest);
      const slot = ledSuit * 16 + rank;
      const overtakes = behind > 0 && 1 << rank > best;
      const merit =
        followMerit(rank, deal.values[rank]!, friendly, hostile, overtakes) +
        ((history[recent + slot]! * LATELY.reply) >> 10);
      moves[this.top++] = this.moveOf(merit, slot, mine, others);
    }
  }

  /** Brings the most promising card of those from `start` on to `start`, and returns its slot. */
  select(start: number, end: number): number {
    const { moves } = this;
    let best = moves[start]!;
    for (let index = start + 1; index < end; index++) {
      const move = moves[index]!;
      moves[index] = Math.min(best, move);
      best = Math.max(best, move);
    }
    moves[start] = best;
    return best & Move.SlotBits;
  }

  /**
   * The card at `index` has failed, for reasons that depend on `pins`. If its rank played no part,
   * so would any other unpinned card of its suit and value. Returns the new end of the list.
   */
  dropAlike(index: number, end: number, pins: number): number {
    const { moves } = this;
    const failed = moves[index]!;
    const bit = 1 << (failed & 15);
    const pinned = pinnedIn(pins, (failed & Move.SuitBits) >> 4);
    this.pins = pins | this.pinsOfRun(failed, pinned);
    const alike = (bit & PLAIN ? PLAIN : FIGURES) & ~pinned;
    if (!(alike & bit)) return end;
    let kept = index + 1;
    for (let at = kept; at < end; at++) {
      const move = moves[at]!;
      if ((move ^ failed) & Move.SuitBits || !((alike >> (move & 15)) & 1)) moves[kept++] = move;
      else this.pins |= this.pinsOfRun(move, pinned);
    }
    return kept;
  }

  /** The card at `index` sufficed, after all those from `start` had failed. */
  learn(seat: number, ledSuit: number, start: number, index: number): void {
    const { history, moves } = this;
    for (let tried = start; tried <= index; tried++) {
      const at = historyAt(seat, ledSuit) + (moves[tried]! & Move.SlotBits);
      history[at]! += ((tried === index ? 1024 : -1024) - history[at]!) >> 3;
    }
  }

  /** One card stands for its whole run, so the run must be pinned whole or not at all. */
  private pinsOfRun(move: number, pinned: number): number {
    const isTopPinned = (pinned >> ((move >> Move.RunShift) & 15)) & 1;
    return this.deal.pins.of(move & Move.SlotBits) & -isTopPinned;
  }

  private pushSuit(
    seat: number,
    suit: number,
    occasion: Occasion,
    recent: number,
    lately: number,
  ): void {
    const { lists, moves, history } = this;
    const key = ((seat * Occasion.Count + occasion) << 12) | (suit << 10) | this.deal.live[suit]!;
    let list = this.starts[key]!;
    if (list < this.floor) list = this.starts[key] = this.makeList(seat, suit, occasion);
    this.pins |= lists[list + 1]!;
    let { top } = this;
    for (let at = list + 2, end = lists[list]!; at < end; at++) {
      const move = lists[at]!;
      const bonus = (history[recent + (move & Move.SlotBits)]! * lately) >> 10;
      moves[top++] = move + (bonus << Move.MeritShift);
    }
    this.top = top;
  }

  private makeList(seat: number, suit: number, occasion: Occasion): number {
    const { deal, lists } = this;
    const mine = deal.held(seat, suit);
    const others = deal.live[suit]! ^ mine;
    const won = occasion === Occasion.WonTrick ? FULL_SUIT : 0;
    const lost = occasion === Occasion.LostTrick ? FULL_SUIT : 0;
    const list = this.free;
    let end = list + 2;
    for (let rest = this.candidates.among(suit, mine, others, won, lost); rest; rest &= rest - 1) {
      const rank = lowest(rest);
      const merit =
        occasion === Occasion.Lead
          ? leadMerit(deal, seat, suit, rank)
          : discardMerit(deal, seat, suit, rank, occasion <= Occasion.OurTrick);
      lists[end++] = this.moveOf(merit, suit * 16 + rank, mine, others);
    }
    lists[list] = this.free = end;
    lists[list + 1] = this.candidates.pins;
    return list;
  }

  private moveOf(merit: number, slot: number, mine: number, others: number): number {
    const top = topOfRun(slot & 15, mine, others, this.deal.pins.tierOf(slot & 15));
    return (merit << Move.MeritShift) | (top << Move.RunShift) | slot;
  }
}

function historyAt(seat: number, ledSuit: number): number {
  return (seat * 5 + ledSuit) * 64;
}
