import type { OpenDeal } from './open-deal';
import {
  ACES,
  COUNTING,
  COVER,
  CROSSERS,
  DISCARDS,
  PINS,
  THIRDS,
  TOP_HOLDER,
  TRICKS,
  WORTHLESS,
  type SuitFacts,
} from './suit-facts';

/**
 * What the leader's side is sure to take by cashing the leader's top cards, and then crossing to
 * an ally who cashes its own. Allies add their richest cards, and opponents their cheapest.
 */
export class SureThirds {
  /** What the last answer depends on. */
  pins = 0;

  constructor(
    private readonly deal: OpenDeal,
    private readonly facts: SuitFacts,
  ) {}

  /** In the position last surveyed. */
  of(leader: number, tricksLeft: number, pot: number): number {
    const { deal } = this;
    const { words, rows } = this.facts;
    let last = leader;
    for (let suit = 0; suit < 4; suit++) {
      const row = rows[suit]!;
      if ((words[row + CROSSERS]! >> leader) & 1) last = words[row + TOP_HOLDER]!;
    }

    let thirds = 0;
    let tricks = 0;
    let pins = 0;
    let discards = 0;
    let cover = 0;
    let counting = 0;
    let aces = 0;
    const cashers = (1 << leader) | (1 << last);
    for (let suit = 0; suit < 4; suit++) {
      const row = rows[suit]!;
      const holder = words[row + TOP_HOLDER]!;
      // All ones or all zeros: a branch here would be mispredicted half the time.
      const cashed = -((cashers >> holder) & 1);
      thirds += words[row + THIRDS]! & cashed;
      tricks += words[row + TRICKS]! & cashed;
      pins |= words[row + PINS]! & cashed;
      discards += words[row + DISCARDS]! & cashed;
      cover += (words[row + COVER]! & cashed) | (words[row + WORTHLESS]! & ~cashed);
      counting += words[row + COUNTING]! & ~cashed;
      aces += words[row + ACES]! & ~cashed;
    }
    this.pins = pins;
    if (tricks >= tricksLeft) return pot;

    const allies = deal.alliesOf(leader);
    for (let seat = 0, shift = 0; seat < deal.seats; seat++, shift += 4) {
      if ((allies >> seat) & 1) {
        const gifts = (discards >> shift) & 15;
        thirds += Math.min(gifts, (counting >> shift) & 15);
        thirds += 2 * Math.min(gifts, (aces >> shift) & 15);
      } else thirds += Math.max(0, tricks - ((cover >> shift) & 15));
    }
    return thirds;
  }
}
