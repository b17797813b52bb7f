import { greedyCard } from '#bots/tresette/core/greedy';
import type { Slot } from '#bots/tresette/core/masks';
import { Position } from '#bots/tresette/core/position';
import { Dealer } from '#bots/tresette/inference/dealer';
import type { Knowledge } from '#bots/tresette/inference/knowledge';
import { playerOf, type TresettePlayer } from '#bots/tresette/players';
import { countedAuctionMove } from '#bots/tresette/search/auction';
import { bestOnAverage } from '#bots/tresette/search/best-on-average';
import { pickOne, type Random } from '#engine/random';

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
    auction: countedAuctionMove,
    signals: false,
  }),
  sampler: playerOf({ card: samplerCard, auction: countedAuctionMove, signals: false }),
} satisfies Record<string, TresettePlayer>;

function samplerCard(knowledge: Knowledge, random: Random): Slot {
  const dealer = new Dealer(knowledge);
  const world = new Position(knowledge.position.layout, 0);
  const draw = (): Position => dealer.fill(world, dealer.deal(random), random);
  return bestOnAverage(knowledge.position, knowledge.position.legalCards(), draw, DEALS, random);
}
