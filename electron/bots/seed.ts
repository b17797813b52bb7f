import type { View } from '#engine/games/played';
import { SEED_LIMIT, seededRandom } from '#engine/random';

/**
 * The seed of every move, hint and verdict in the app. It follows from what the seat knows, so the
 * same card gets the same reply: after Take back, after a restart, and in the coach's lines.
 */
export function seedAt({ seat, dealer, hand, totals, tricks, trick }: View): number {
  const played = [...tricks.flatMap(({ plays }) => plays), ...trick].map(({ card }) => card);
  return seededRandom(seat, dealer, ...hand, ...totals, ...played).below(SEED_LIMIT);
}
