import { ACE, COUNT, highest } from '../core/masks';
import type { OpenDeal } from './open-deal';

/**
 * What the leader's side is sure to take by cashing the leader's top cards, and then crossing to
 * an ally who cashes its own. Allies add their richest cards, and opponents their cheapest.
 */
export function sureThirds(
  deal: OpenDeal,
  leader: number,
  tricksLeft: number,
  pot: number,
): number {
  const { hands, live, seats, cheapest, worthless } = deal;
  const allies = deal.alliesOf(leader);
  let second = leader;
  let tops = 0;
  for (let suit = 0; suit < 4; suit++) {
    const holder = deal.topHolder(suit);
    tops |= holder << (suit * 4);
    if (holder !== leader && (allies >> holder) & 1 && hands[leader * 4 + suit] !== 0)
      second = holder;
  }

  let thirds = 0;
  let tricks = 0;
  let secondsTricks = 0;
  /** Four bits a suit: how many top cards are cashed in it. */
  let runs = 0;
  for (let suit = 0; suit < 4; suit++) {
    const casher = (tops >> (suit * 4)) & 15;
    if ((casher !== leader && casher !== second) || live[suit] === 0) continue;
    const mine = hands[casher * 4 + suit]!;
    const masters = mine & (-1 << (highest(live[suit]! ^ mine) + 1));
    const run = COUNT[masters]!;
    let cashed = mine;
    for (let seat = 0; seat < seats; seat++) {
      if (seat === casher) continue;
      const held = hands[seat * 4 + suit]!;
      const kept = COUNT[held]! - run;
      if (kept > 0) cashed = masters;
      if (!((allies >> seat) & 1)) thirds += cheapest[held * 16 + run]!;
      else thirds += deal.valueOf(held) - (kept > 0 ? cheapest[held * 16 + kept]! : 0);
    }
    thirds += deal.valueOf(cashed);
    tricks += COUNT[cashed]!;
    if (casher === second) secondsTricks += COUNT[cashed]!;
    runs |= run << (suit * 4);
  }
  if (tricks >= tricksLeft) return pot;
  if (tricks < 2) return thirds + tricks * deal.layout.trickValue;

  // The discards: an opponent may run out of worthless cards, and an ally throws in what counts.
  for (let seat = 0; seat < seats; seat++) {
    if (!((allies >> seat) & 1)) {
      let painful = tricks;
      for (let suit = 0; suit < 4; suit++) {
        const held = hands[seat * 4 + suit]!;
        const run = (runs >> (suit * 4)) & 15;
        painful -= Math.max(Math.min(run, COUNT[held]!), COUNT[held & worthless]!);
      }
      if (painful > 0) thirds += painful;
    } else if (seat !== second) {
      let discards = secondsTricks;
      let counting = 0;
      let aces = 0;
      for (let suit = 0; suit < 4; suit++) {
        const held = hands[seat * 4 + suit]!;
        const run = (runs >> (suit * 4)) & 15;
        if (run === 0) {
          counting += COUNT[held & ~worthless]!;
          aces += (held >> ACE) & 1;
        } else if (((tops >> (suit * 4)) & 15) === second) discards -= Math.min(run, COUNT[held]!);
      }
      if (second === leader || seat === leader)
        thirds += Math.min(discards, counting) + 2 * Math.min(discards, aces);
    }
  }
  return thirds + tricks * deal.layout.trickValue;
}
