import { seededRandom, type Random } from '#engine/random';
import { MASTER_ASPECTS } from '#bots/truco/model/aspects';
import { Layout } from '#bots/truco/model/layout';
import { matchOdds } from '#bots/truco/model/match-odds';
import type { Strategy } from '#bots/truco/strategy';
import { playInStyle } from '#bots/truco/styles';
import { study, type Course } from './course';
import { WILD_PLAYER, measureOdds, sensiblePlayer, type Player } from './games';
import { Learner, type Opponent } from './learner';

export interface Round extends Course {
  /** What each score is worth is measured first, on this many deals; with none it is estimated. */
  readonly oddsDeals: number;
  /** The share of hands played against players who go by their cards and seldom bluff. */
  readonly plainShare: number;
  /** The share played against a player who does anything at all. The rest is self-play. */
  readonly wildShare: number;
}

export interface TrainingPlan {
  readonly seed: number;
  readonly rounds: readonly Round[];
}

const PLAIN_PLAYERS = 200;
/** How much more than half of the bets the learner is thought to win. */
const EDGE = { self: 0, plain: 0.04, wild: 0.15 };

export function train({ seed, rounds }: TrainingPlan): Strategy {
  const layout = new Layout(MASTER_ASPECTS);
  const learner = new Learner({ layout, cells: new Float32Array(layout.cellCount) }, false);
  rounds.forEach((round, at) => spar(learner, round, seededRandom(seed, at)));
  return learner.strategy;
}

function spar(learner: Learner, round: Round, random: Random): void {
  const { oddsDeals, plainShare, wildShare } = round;
  const against = (player: Player, edge: number): Opponent => ({
    player,
    odds: oddsDeals > 0 ? measureOdds([learner, player], oddsDeals, random) : matchOdds(edge),
  });
  const [self, wild] = [against(learner, EDGE.self), against(WILD_PLAYER, EDGE.wild)];
  const odds = matchOdds(EDGE.plain);
  const plain = Array.from({ length: PLAIN_PLAYERS }, () => ({
    player: plainPlayer(random),
    odds,
  }));
  const drawOpponent = (): Opponent => {
    const lot = random.fraction();
    if (lot < plainShare) return plain[random.below(PLAIN_PLAYERS)]!;
    return lot < plainShare + wildShare ? wild : self;
  };
  study(learner, round, drawOpponent, random);
}

function plainPlayer(random: Random): Player {
  const between = (low: number, high: number): number => low + random.fraction() * (high - low);
  const policy = playInStyle({
    envido: { call: between(24, 29), accept: between(24, 29), raise: between(30, 36) },
    truco: { call: between(0.65, 0.95), accept: between(0.3, 0.7), raise: between(0.9, 1.1) },
    bluffs: Math.max(0, between(-0.1, 0.1)),
    thinksAhead: random.below(2) === 0,
  });
  return sensiblePlayer(policy);
}
