import { greedyCard } from '#bots/tresette/core/greedy';
import { handStrength, plainCall } from '#bots/tresette/core/holdings';
import { toCard, type Slot } from '#bots/tresette/core/masks';
import { Position } from '#bots/tresette/core/position';
import { Dealer } from '#bots/tresette/inference/dealer';
import type { Knowledge } from '#bots/tresette/inference/knowledge';
import { playerOf, type TresettePlayer } from '#bots/tresette/players';
import { bidAtStake } from '#bots/tresette/search/auction';
import { bidThirds } from '#engine/games/chiamata/scoring';
import type { TresetteMove } from '#engine/games/tresette/types';
import { pickOne, type Random } from '#engine/random';
import { bestOnAverage } from './best-on-average';

const DEALS = 100;

/** The fixed opponents that strength is measured against. They never change. */
export const BASELINES = {
  random: (view, random) =>
    pickOne(
      view.legalMoves.filter((move) => !('signal' in move)),
      random,
    ),
  greedy: playerOf({
    card: ({ position }) => greedyCard(position),
    auction: plainAuctionMove,
    signals: false,
  }),
  sampler: playerOf({ card: samplerCard, auction: plainAuctionMove, signals: false }),
} satisfies Record<string, TresettePlayer>;

function samplerCard(knowledge: Knowledge, random: Random): Slot {
  const dealer = new Dealer(knowledge);
  const world = new Position(knowledge.position.layout, 0);
  const draw = (): Position => dealer.fill(world, dealer.deal(random), random);
  return bestOnAverage(knowledge.position, knowledge.position.legalCards(), draw, DEALS, random);
}

/** The lowest bid open, while a count of the hand reaches it. */
function plainAuctionMove({ view, position: { hands } }: Knowledge): TresetteMove {
  const { seat, phase, rules } = view;
  if (phase === 'calling') return { kind: 'call', card: toCard(plainCall(hands, seat)) };
  const strength = handStrength(hands, seat);
  const worth = rules.scoring === 'classic' ? 5.6 + 1.3 * strength : 2.6 + 1.4 * strength;
  const amount = bidAtStake(view);
  return worth >= bidThirds(amount, rules.scoring) ? { kind: 'bid', amount } : { kind: 'pass' };
}
