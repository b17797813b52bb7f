import type { Random } from '#engine/random';
import type { Slot } from '../core/masks';
import { Belief } from '../inference/belief';
import type { Knowledge } from '../inference/knowledge';
import { trainedPolicy } from '../policy/trained';
import { bestOnAverage } from './best-on-average';

const DEALS = 8;
/** Cards that the policy thinks less likely than this would look silly. */
const LEAST_CHANCE = 0.0005;

/**
 * Tries the sensible cards in a few deals. It heeds voids, declarations and signals, but draws
 * no conclusions from how the others play.
 */
export function clubCard(knowledge: Knowledge, random: Random, effort: number): Slot {
  const { position } = knowledge;
  const policy = trainedPolicy(position.layout);
  policy.weigh(position);
  const cards = [...policy.choices.subarray(0, policy.count)].filter(
    (_, n) => policy.chances[n]! >= LEAST_CHANCE,
  );
  if (cards.length === 1) return cards[0]!;
  const belief = new Belief(knowledge, null, random);
  return bestOnAverage(
    position,
    cards,
    () => belief.draw(),
    Math.ceil((DEALS * effort) / 100),
    random,
  );
}
