import { ACE, COUNT, highest } from '../core/masks';
import type { OpenDeal } from './open-deal';

// What is worked out once about a suit, for each set of its cards that may be left. The last five
// hold a count for every seat, four bits each, so that suits add up in one sum.
const LOAD = 0;
/** What the holder of the top card gets by cashing the suit. */
const THIRDS = 1;
const TRICKS = 2;
const FOLLOWS = 3;
/** Cards that a seat can play to those tricks or spare for others, at no further cost. */
const COVER = 4;
const WORTHLESS = 5;
const COUNTING = 6;
const ACES = 7;
const STRIDE = 8;

/**
 * What the leader's side is sure to take by cashing the leader's top cards, and then crossing to
 * an ally who cashes its own. Allies add their richest cards, and opponents their cheapest.
 */
export class SureThirds {
  private readonly facts = new Int32Array(4 * 1024 * STRIDE);

  constructor(private readonly deal: OpenDeal) {}

  of(leader: number, tricksLeft: number, pot: number): number {
    const { deal, facts } = this;
    const allies = deal.alliesOf(leader);
    let last = leader;
    for (let suit = 0; suit < 4; suit++) {
      const holder = deal.topHolder(suit);
      const canCross = (allies >> holder) & 1 && deal.hands[leader * 4 + suit] !== 0;
      if (canCross && holder !== leader) last = holder;
    }

    // The one who throws riches on the last casher's tricks.
    const giver = (last === leader ? highest(allies & ~(1 << leader)) : leader) * 4;
    let thirds = 0;
    let tricks = 0;
    let discards = 0;
    let cover = 0;
    let counting = 0;
    let aces = 0;
    for (let suit = 0; suit < 4; suit++) {
      const at = this.factsOf(suit);
      const holder = deal.topHolder(suit);
      if (holder === leader || holder === last) {
        thirds += facts[at + THIRDS]!;
        tricks += facts[at + TRICKS]!;
        cover += facts[at + COVER]!;
        if (holder === last) {
          discards += facts[at + TRICKS]! - ((facts[at + FOLLOWS]! >> giver) & 15);
        }
      } else {
        cover += facts[at + WORTHLESS]!;
        counting += facts[at + COUNTING]!;
        aces += facts[at + ACES]!;
      }
    }
    if (tricks >= tricksLeft) return pot;

    for (let seat = 0; seat < deal.seats; seat++) {
      if (!((allies >> seat) & 1)) thirds += Math.max(0, tricks - ((cover >> (seat * 4)) & 15));
    }
    // With no ally the giver is negative, and the shift finds no cards.
    thirds += Math.min(discards, (counting >> giver) & 15);
    return thirds + 2 * Math.min(discards, (aces >> giver) & 15);
  }

  private factsOf(suit: number): number {
    const at = (suit * 1024 + this.deal.live[suit]!) * STRIDE;
    if (this.facts[at + LOAD] !== this.deal.loads) this.workOut(suit, at);
    return at;
  }

  private workOut(suit: number, at: number): void {
    const { deal, facts } = this;
    const { hands, cheapest } = deal;
    const casher = deal.topHolder(suit);
    const mine = hands[casher * 4 + suit]!;
    const masters = mine & (-1 << (highest(deal.live[suit]! ^ mine) + 1));
    const run = COUNT[masters]!;
    let cashed = mine;
    for (let field = 0; field < STRIDE; field++) facts[at + field] = 0;
    for (let seat = 0; seat < deal.seats; seat++) {
      if (seat === casher) continue;
      const held = hands[seat * 4 + suit]!;
      const follows = Math.min(run, COUNT[held]!);
      const kept = COUNT[held]! - follows;
      if (kept > 0) cashed = masters;
      const richest = deal.valueOf(held) - cheapest[held * 16 + kept]!;
      facts[at + THIRDS]! +=
        (deal.alliesOf(casher) >> seat) & 1 ? richest : cheapest[held * 16 + run]!;
      facts[at + FOLLOWS]! += follows << (seat * 4);
      facts[at + COVER]! += Math.max(follows, COUNT[held & deal.worthless]!) << (seat * 4);
    }
    for (let seat = 0; seat < deal.seats; seat++) {
      const held = hands[seat * 4 + suit]!;
      facts[at + WORTHLESS]! += COUNT[held & deal.worthless]! << (seat * 4);
      facts[at + COUNTING]! += COUNT[held & ~deal.worthless]! << (seat * 4);
      facts[at + ACES]! += ((held >> ACE) & 1) << (seat * 4);
    }
    facts[at + THIRDS]! += deal.valueOf(cashed) + COUNT[cashed]! * deal.layout.trickValue;
    facts[at + TRICKS] = COUNT[cashed]!;
    facts[at + LOAD] = deal.loads;
  }
}
