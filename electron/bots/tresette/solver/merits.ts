// The solver's guess at the best card. A poor guess costs time, never the right answer. The
// weights are those that searched fewest cards over fifty thousand seven-trick deals.
import { ACE, COUNT, highest } from '../core/masks';
import type { OpenDeal } from './open-deal';

const LEAD = {
  length: 5,
  allyLength: 13,
  foeLength: -15,
  foeVoid: -145,
  outlastsFoes: 36,
  theirAce: -17,
  ourAce: 28,
  allyVoid: 15,
  foeHasChoice: -26,
};
const CASH = { base: 86, perThird: 4, perRank: 4, run: -4, dropsAce: 42 };
const CROSS = { base: 78, perThird: 4, perRank: 8, run: -5, overOwnMaster: 92 };
const CONCEDE = { perThird: -17, holdsTop: -61, drivesOutLast: 63, finesse: 47 };
const FOLLOW = {
  wins: 172,
  perThirdWon: 22,
  perRankWon: -4,
  perThirdGiven: 24,
  perThirdLost: -33,
  perRank: -3,
  spendsTop: -19,
  overtakes: 20,
  overtakesAlly: 17,
};
const DISCARD = {
  perThirdGiven: 18,
  perThirdLost: -46,
  perRank: -2,
  master: -45,
  length: -7,
  established: 9,
  allySuit: -7,
  lastLink: -77,
  unguards: -16,
  ownSuit: -30,
  baresAce: -12,
  outlasts: -16,
};
/** What it is worth that a card has lately sufficed every time. */
export const LATELY = { lead: 296, reply: 115, discard: 160 };

export function leadMerit(deal: OpenDeal, seat: number, suit: number, rank: number): number {
  const allies = deal.alliesOf(seat);
  const mine = deal.held(seat, suit);
  let friendly = 0;
  let hostile = 0;
  let longestFoe = 0;
  let merit = COUNT[mine]! * LEAD.length;
  for (let other = 0; other < deal.seats; other++) {
    if (other === seat) continue;
    const held = deal.held(other, suit);
    if ((allies >> other) & 1) friendly |= held;
    else {
      hostile |= held;
      longestFoe = Math.max(longestFoe, COUNT[held]!);
      merit += held === 0 ? LEAD.foeVoid : COUNT[held]! * LEAD.foeLength;
      if (COUNT[held]! > 1) merit += LEAD.foeHasChoice;
    }
  }
  merit += friendly === 0 ? LEAD.allyVoid : COUNT[friendly]! * LEAD.allyLength;
  if (Math.max(COUNT[mine]!, COUNT[friendly]!) > longestFoe) merit += LEAD.outlastsFoes;
  merit += ((hostile >> ACE) & 1) * LEAD.theirAce + ((friendly >> ACE) & 1) * LEAD.ourAce;

  const value = deal.values[rank]!;
  const run = COUNT[(mine | friendly) >> (highest(hostile) + 1)]!;
  if (1 << rank > hostile) {
    if ((hostile >> ACE) & 1 && longestFoe <= run) merit += CASH.dropsAce;
    return merit + CASH.base + value * CASH.perThird + rank * CASH.perRank + run * CASH.run;
  }
  if (friendly > hostile) {
    if (mine > friendly) merit += CROSS.overOwnMaster;
    return merit + CROSS.base + value * CROSS.perThird + rank * CROSS.perRank + run * CROSS.run;
  }
  if (mine > hostile) merit += CONCEDE.holdsTop;
  if (COUNT[hostile >> highest(mine | friendly)] === 1) merit += CONCEDE.drivesOutLast;
  const next = deal.held((seat + 1) % deal.seats, suit);
  if (friendly > (hostile & ~next)) merit += CONCEDE.finesse;
  return merit + value * CONCEDE.perThird;
}

export function discardMerit(
  deal: OpenDeal,
  seat: number,
  suit: number,
  rank: number,
  isOurTrick: boolean,
): number {
  const mine = deal.held(seat, suit);
  const others = deal.live[suit]! ^ mine;
  const holder = deal.topHolder(suit);
  const perThird = isOurTrick ? DISCARD.perThirdGiven : DISCARD.perThirdLost;
  let merit = deal.values[rank]! * perThird + rank * DISCARD.perRank;
  merit += COUNT[mine]! * DISCARD.length;
  if (others === 0) merit += DISCARD.established;
  else if (1 << rank > others) merit += DISCARD.master;
  if (holder === seat) return merit + DISCARD.ownSuit;
  if ((deal.alliesOf(seat) >> holder) & 1) {
    return merit + (COUNT[mine] === 1 ? DISCARD.lastLink : DISCARD.allySuit);
  }
  const guardsNeeded = COUNT[others >> highest(mine)]!;
  if (COUNT[mine] === guardsNeeded + 1) merit += DISCARD.unguards;
  if (COUNT[mine]! > COUNT[deal.held(holder, suit)]!) merit += DISCARD.outlasts;
  if ((mine >> ACE) & 1 && rank !== ACE) merit += DISCARD.baresAce;
  return merit;
}

/** `friendly` and `hostile` hold each side's cards that may yet win the trick. */
export function followMerit(
  rank: number,
  value: number,
  friendly: number,
  hostile: number,
  overtakes: boolean,
): number {
  const isOurTrick = friendly > hostile;
  const merit = overtakes ? (isOurTrick ? FOLLOW.overtakesAlly : FOLLOW.overtakes) : 0;
  if (!isOurTrick && 1 << rank > hostile) {
    return merit + FOLLOW.wins + value * FOLLOW.perThirdWon + rank * FOLLOW.perRankWon;
  }
  if (rank > ACE) return merit + FOLLOW.spendsTop + rank * FOLLOW.perRank;
  const perThird = isOurTrick ? FOLLOW.perThirdGiven : FOLLOW.perThirdLost;
  return merit + value * perThird + rank * FOLLOW.perRank;
}
