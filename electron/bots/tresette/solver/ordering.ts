// The solver's guess at the best card. A poor guess costs time, never the right answer. The
// weights are those that searched fewest cards over thirty thousand seven-trick deals.
import { ACE, COUNT, distinctCards, highest, lowest } from '../core/masks';
import type { OpenDeal } from './open-deal';

const LEAD = {
  length: 5,
  allyLength: -2,
  foeLength: -10,
  foeVoid: -97,
  outlastsFoes: 30,
  theirAce: -8,
  ourAce: 6,
  lately: 169,
};
const CASH = { base: 87, perThird: -3 };
const CROSS = { base: 87, perThird: -4, perRank: 4 };
const CONCEDE = { perThird: -18, perRank: 2, holdsTop: -99, drivesOutLast: 63 };
const FOLLOW = {
  wins: 164,
  perThirdWon: 13,
  perThirdGiven: 12,
  perThirdLost: -22,
  spendsTop: -12,
  overtakes: 7,
};
const DISCARD = {
  perThirdGiven: 14,
  perThirdLost: -28,
  master: -40,
  length: -2,
  established: -9,
  allySuit: -17,
  lastLink: -55,
  hopeless: 24,
};
const REPLY = { perRank: -2, lately: 105 };
const NEUTRAL = 1024;

/** Lists of cards to try, one on top of another. A move is 64 times its merit, plus its slot. */
export class MoveStack {
  readonly moves = new Int32Array(40 * 16);
  top = 0;
  /** By seat, suit led and slot: from −1024 to 1024, as the card has lately failed or sufficed. */
  private readonly history = new Int32Array(5 * 5 * 64);

  constructor(private readonly deal: OpenDeal) {}

  forget(): void {
    this.history.fill(0);
  }

  pushLeads(seat: number, favourite: number): void {
    const { deal, moves, history } = this;
    const { hands, seats, values } = deal;
    const allies = deal.alliesOf(seat);
    for (let suit = 0; suit < 4; suit++) {
      const mine = hands[seat * 4 + suit]!;
      if (mine === 0) continue;
      let friendly = 0;
      let hostile = 0;
      let longestFoe = 0;
      let base = COUNT[mine]! * LEAD.length;
      for (let other = 0; other < seats; other++) {
        if (other === seat) continue;
        const held = hands[other * 4 + suit]!;
        if ((allies >> other) & 1) friendly |= held;
        else {
          hostile |= held;
          longestFoe = Math.max(longestFoe, COUNT[held]!);
          base += held === 0 ? LEAD.foeVoid : COUNT[held]! * LEAD.foeLength;
        }
      }
      base += COUNT[friendly]! * LEAD.allyLength;
      if (Math.max(COUNT[mine]!, COUNT[friendly]!) > longestFoe) base += LEAD.outlastsFoes;
      base += ((hostile >> ACE) & 1) * LEAD.theirAce + ((friendly >> ACE) & 1) * LEAD.ourAce;

      for (
        let rest = distinctCards(mine, deal.live[suit]!, deal.topsCount);
        rest;
        rest &= rest - 1
      ) {
        const rank = lowest(rest);
        const slot = suit * 16 + rank;
        const value = values[rank]!;
        let merit = base + ((history[historyAt(seat, LEADS) + slot]! * LEAD.lately) >> 10);
        if (1 << rank > hostile) merit += CASH.base + value * CASH.perThird;
        else if (friendly > hostile) {
          merit += CROSS.base + value * CROSS.perThird + rank * CROSS.perRank;
        } else {
          merit +=
            value * CONCEDE.perThird +
            rank * CONCEDE.perRank +
            (mine > hostile ? CONCEDE.holdsTop : 0);
          if (COUNT[hostile >> highest(mine | friendly)] === 1) merit += CONCEDE.drivesOutLast;
        }
        moves[this.top++] = ((slot === favourite ? 4 * NEUTRAL : NEUTRAL) + merit) * 64 + slot;
      }
    }
  }

  pushReplies(
    seat: number,
    behind: number,
    ledSuit: number,
    bestRank: number,
    winner: number,
  ): void {
    const { deal, moves, history } = this;
    const { hands, seats, values } = deal;
    const held = hands[seat * 4 + ledSuit]!;
    const following = distinctCards(held, deal.live[ledSuit]! | (1 << bestRank), deal.topsCount);
    if (COUNT[following] === 1) {
      moves[this.top++] = ledSuit * 16 + highest(following);
      return;
    }

    const allies = deal.alliesOf(seat);
    const allyWins = (allies >> winner) & 1;
    let friendly = allyWins << bestRank;
    let hostile = (allyWins ^ 1) << bestRank;
    for (let n = 0, other = seat; n < behind; n++) {
      if (++other === seats) other = 0;
      if ((allies >> other) & 1) friendly |= hands[other * 4 + ledSuit]!;
      else hostile |= hands[other * 4 + ledSuit]!;
    }
    const isOurTrick = friendly > hostile;
    if (held === 0) return this.pushDiscards(seat, ledSuit, isOurTrick);

    for (let rest = following; rest; rest &= rest - 1) {
      const rank = lowest(rest);
      const slot = ledSuit * 16 + rank;
      const value = values[rank]!;
      let merit = (history[historyAt(seat, ledSuit) + slot]! * REPLY.lately) >> 10;
      if (!isOurTrick && 1 << rank > hostile) {
        merit += FOLLOW.wins + value * FOLLOW.perThirdWon + rank * REPLY.perRank;
      } else if (rank > ACE) merit += FOLLOW.spendsTop + rank * REPLY.perRank;
      else {
        merit +=
          value * (isOurTrick ? FOLLOW.perThirdGiven : FOLLOW.perThirdLost) + rank * REPLY.perRank;
      }
      if (rank > bestRank && behind > 0) merit += FOLLOW.overtakes;
      moves[this.top++] = (NEUTRAL + merit) * 64 + slot;
    }
  }

  /** Brings the most promising card of those from `start` on to `start`, and returns its slot. */
  select(start: number, end: number): number {
    const { moves } = this;
    let best = moves[start]!;
    for (let index = start + 1; index < end; index++) {
      const move = moves[index]!;
      if (move <= best) continue;
      moves[index] = best;
      best = move;
    }
    return (moves[start] = best & 63);
  }

  /** The card at `index` sufficed, after all those from `start` had failed. */
  learn(seat: number, ledSuit: number, start: number, index: number): void {
    const { history, moves } = this;
    for (let tried = start; tried <= index; tried++) {
      const at = historyAt(seat, ledSuit) + moves[tried]!;
      history[at]! += ((tried === index ? 1024 : -1024) - history[at]!) >> 3;
    }
  }

  private pushDiscards(seat: number, ledSuit: number, isOurTrick: boolean): void {
    const { deal, moves, history } = this;
    const perThird = isOurTrick ? DISCARD.perThirdGiven : DISCARD.perThirdLost;
    for (let suit = 0; suit < 4; suit++) {
      const mine = deal.hands[seat * 4 + suit]!;
      if (mine === 0) continue;
      const others = deal.live[suit]! ^ mine;
      const holder = deal.topHolder(suit);
      const isHopeless = COUNT[mine]! <= COUNT[others >> highest(mine)]!;
      let base = COUNT[mine]! * DISCARD.length + (isHopeless ? DISCARD.hopeless : 0);
      if (others === 0) base += DISCARD.established;
      if (holder !== seat && (deal.alliesOf(seat) >> holder) & 1) {
        base += COUNT[mine] === 1 ? DISCARD.lastLink : DISCARD.allySuit;
      }
      for (let rest = distinctCards(mine, mine | others, deal.topsCount); rest; rest &= rest - 1) {
        const rank = lowest(rest);
        const slot = suit * 16 + rank;
        let merit = base + deal.values[rank]! * perThird + rank * REPLY.perRank;
        merit += (history[historyAt(seat, ledSuit) + slot]! * REPLY.lately) >> 10;
        if (1 << rank > others && others !== 0) merit += DISCARD.master;
        moves[this.top++] = (NEUTRAL + merit) * 64 + slot;
      }
    }
  }
}

/** In place of the suit led, for the leader. */
export const LEADS = 4;

function historyAt(seat: number, ledSuit: number): number {
  return (seat * 5 + ledSuit) * 64;
}
