// Deals of the hidden cards that fit a seat's view.

import { stillIn } from '#engine/games/truco/state';
import type { Random } from '#engine/random';
import type { Facts } from '../facts';
import { holdingOf, type Holding } from './holdings';
import { signsOf, suspectsFor, type Sight, type Suspects } from './suspects';

/** What each seat was dealt, by seat. Those out of the hand have nothing. */
export type World = readonly Holding[];

/** The share of worlds in which a partner's signs are taken to be false. */
const DISTRUST = 0.03;
/** Signs that cannot all be true are doubted more at each failure. */
const DISTRUST_PER_FAILURE = 0.15;
const SUSPECTS = { believed: 120, doubted: 40 };
const TRIES_A_SEAT = 60;

export function drawWorlds(facts: Facts, sight: Sight, count: number, random: Random): World[] {
  const { view } = facts;
  const own = holdingOf(view.dealt);
  const others = stillIn(view)
    .filter((seat) => seat !== view.seat)
    .map((seat) => {
      const signs = signsOf(view, seat);
      const believed = suspectsFor(facts, seat, signs, sight, SUSPECTS.believed, random);
      let doubted = signs.length === 0 ? believed : undefined;
      const suspects = (distrust: number): Suspects =>
        believed.holdings.length > 0 && random.fraction() >= distrust
          ? believed
          : (doubted ??= suspectsFor(facts, seat, [], sight, SUSPECTS.doubted, random));
      return { seat, suspects, choice: believed.holdings.length || Infinity };
    })
    // Those with the fewest possible hands go first, so that nobody takes a card that they need.
    .sort((a, b) => a.choice - b.choice || 0);

  function draw(distrust: number): World | null {
    const world = new Array<Holding>(view.handSizes.length);
    world[view.seat] = own;
    let low = 0;
    let high = 0;
    for (const { seat, suspects } of others) {
      const holding = drawApart(suspects(distrust), low, high, random);
      if (!holding) return null;
      world[seat] = holding;
      low |= holding.low;
      high |= holding.high;
    }
    return world;
  }

  const worlds: World[] = [];
  for (let failures = 0; worlds.length < count;) {
    const world = draw(DISTRUST + failures * DISTRUST_PER_FAILURE);
    if (world) worlds.push(world);
    failures = world ? 0 : failures + 1;
  }
  return worlds;
}

function drawApart(
  { holdings, weights }: Suspects,
  low: number,
  high: number,
  random: Random,
): Holding | null {
  for (let tries = 0; tries < TRIES_A_SEAT; tries++) {
    const at = random.below(holdings.length);
    const holding = holdings[at]!;
    if (holding.low & low || holding.high & high) continue;
    if (weights[at] === 1 || random.fraction() < weights[at]!) return holding;
  }
  return null;
}
