// The solver's guess at the best card. A poor guess costs time, never the right answer.
import { ACE, COUNT, distinctCards, highest, lowest } from '../core/masks';
import type { OpenDeal } from './open-deal';

/** Cards to try, as 64 times a merit plus the slot. */
export type MoveList = Int32Array;

const NEUTRAL = 512;

export function listLeads(deal: OpenDeal, seat: number, moves: MoveList, start: number): number {
  const { hands, seats, layout } = deal;
  const allies = deal.isOurs(seat) ? deal.team : ~deal.team;
  let end = start;
  for (let suit = 0; suit < 4; suit++) {
    const mine = hands[seat * 4 + suit]!;
    if (mine === 0) continue;
    let friendly = 0;
    let hostile = 0;
    let replies = 0;
    for (let other = 0; other < seats; other++) {
      if (other === seat) continue;
      const held = hands[other * 4 + suit]!;
      if ((allies >> other) & 1) friendly |= held;
      else {
        hostile |= held;
        replies += COUNT[held] || 4;
      }
    }
    const ourLength = COUNT[mine]! * 3 - replies * 2;
    for (
      let rest = distinctCards(mine, deal.live[suit]!, layout.topsCount);
      rest;
      rest &= rest - 1
    ) {
      const rank = lowest(rest);
      const value = layout.values[rank]!;
      let merit = ourLength;
      if (1 << rank > hostile) merit += 40 + value;
      else if (friendly > hostile) merit += 36 + value * 2 - rank;
      else merit += (mine > hostile ? 10 : 0) - value * 6 - rank;
      moves[end++] = (NEUTRAL + merit) * 64 + suit * 16 + rank;
    }
  }
  return end;
}

export function listReplies(
  deal: OpenDeal,
  seat: number,
  behind: number,
  ledSuit: number,
  bestRank: number,
  winner: number,
  moves: MoveList,
  start: number,
): number {
  const { hands, seats, layout } = deal;
  const allies = deal.isOurs(seat) ? deal.team : ~deal.team;
  const allyWins = (allies >> winner) & 1;
  let friendly = allyWins << bestRank;
  let hostile = (allyWins ^ 1) << bestRank;
  for (let n = 0, other = seat; n < behind; n++) {
    if (++other === seats) other = 0;
    if ((allies >> other) & 1) friendly |= hands[other * 4 + ledSuit]!;
    else hostile |= hands[other * 4 + ledSuit]!;
  }
  const perThird = friendly > hostile ? 6 : -8;

  let end = start;
  const following = hands[seat * 4 + ledSuit]!;
  if (following !== 0) {
    const live = deal.live[ledSuit]! | (1 << bestRank);
    for (let rest = distinctCards(following, live, layout.topsCount); rest; rest &= rest - 1) {
      const rank = lowest(rest);
      const value = layout.values[rank]!;
      let merit = rank > ACE ? -12 - rank : value * perThird - rank;
      if (perThird < 0 && 1 << rank > hostile) merit = 40 + value * 2 - rank;
      moves[end++] = (NEUTRAL + merit) * 64 + ledSuit * 16 + rank;
    }
    return end;
  }

  for (let suit = 0; suit < 4; suit++) {
    const mine = hands[seat * 4 + suit]!;
    const others = deal.live[suit]! ^ mine;
    for (let rest = distinctCards(mine, mine | others, layout.topsCount); rest; rest &= rest - 1) {
      const rank = lowest(rest);
      const guards = COUNT[mine]! - 1 === COUNT[others >> highest(mine)]! ? 6 : 0;
      const master = 1 << rank > others && others !== 0 ? 14 : 0;
      const merit = layout.values[rank]! * perThird - rank - guards - master + COUNT[mine]!;
      moves[end++] = (NEUTRAL + merit) * 64 + suit * 16 + rank;
    }
  }
  return end;
}

/** Removes the most promising card from the front of a list. */
export function takeBest(moves: MoveList, start: number, end: number): number {
  let best = moves[start]!;
  for (let index = start + 1; index < end; index++) {
    const move = moves[index]!;
    if (move <= best) continue;
    moves[index] = best;
    best = move;
  }
  return best & 63;
}
