import { seededRandom, type Random } from '#engine/random';
import { UNSTATED, rangeStating, type Hand } from '#bots/truco/model/hands';
import { EVEN_ODDS, LONGEST_LACK, matchOdds } from '#bots/truco/model/match-odds';
import { MANO, PIE } from '#bots/truco/model/spots';
import { HandInPlay } from '#bots/truco/model/hand-in-play';
import type { Strategy } from '#bots/truco/strategy';
import { playInStyle } from '#bots/truco/styles';
import { Learner, type Opponent } from './regrets';

export interface TrainingPlan {
  readonly seed: number;
  readonly deals: number;
  /** The share of hands played against players who go by their cards and seldom bluff. */
  readonly plainShare: number;
  /** The share played against a player who does anything at all. The rest is self-play. */
  readonly wildShare: number;
}

/** Working out a deal's chances costs more than a pass over it, so each serves several scores. */
const SCORES_PER_DEAL = 6;
const PLAIN_PLAYERS = 200;
const ENDGAME_SHARE = 0.15;
const ENDGAME_LACK = 8;
const WIDEST_GAP = 16;

const SELF: Opponent = { plays: 'self', odds: EVEN_ODDS };
const WILD: Opponent = { plays: 'wild', odds: matchOdds(0.2) };
const ODDS_AGAINST_PLAIN = matchOdds(0.04);

export function train({ seed, deals, plainShare, wildShare }: TrainingPlan): Strategy {
  const random = seededRandom(seed);
  const learner = new Learner(random);
  const plainPlayers = Array.from({ length: PLAIN_PLAYERS }, () => plainPlayer(random));

  function drawOpponent(): Opponent {
    const lot = random.fraction();
    if (lot < plainShare) return plainPlayers[random.below(PLAIN_PLAYERS)]!;
    return lot < plainShare + wildShare ? WILD : SELF;
  }

  for (let deal = 1; deal <= deals; deal++) {
    learner.progress = deal / deals;
    const table = new HandInPlay(dealHands(random));
    for (let round = 0; round < SCORES_PER_DEAL; round++) {
      for (const seat of [MANO, PIE]) {
        drawScore(table, random);
        learner.learn(table, seat, drawOpponent());
      }
    }
  }
  return learner.averageStrategy();
}

function plainPlayer(random: Random): Opponent {
  const between = (low: number, high: number): number => low + random.fraction() * (high - low);
  const plays = playInStyle({
    envido: { call: between(24, 29), accept: between(24, 29), raise: between(30, 36) },
    truco: { call: between(0.65, 0.95), accept: between(0.3, 0.7), raise: between(0.9, 1.1) },
    bluffs: Math.max(0, between(-0.1, 0.1)),
    thinksAhead: random.below(2) === 0,
  });
  return { plays, odds: ODDS_AGAINST_PLAIN };
}

function dealHands(random: Random): Hand[] {
  const { hands } = rangeStating(UNSTATED);
  for (;;) {
    const mano = hands[random.below(hands.length)]!;
    const pie = hands[random.below(hands.length)]!;
    if (!mano.cards.some((card) => pie.cards.includes(card))) return [mano, pie];
  }
}

/** Close scores come up most, as they do in play. */
function drawScore({ lacks }: HandInPlay, random: Random): void {
  const longest = random.fraction() < ENDGAME_SHARE ? ENDGAME_LACK : LONGEST_LACK;
  do {
    lacks[MANO] = 1 + random.below(longest);
    lacks[PIE] = lacks[MANO] + random.below(WIDEST_GAP) - random.below(WIDEST_GAP);
  } while (lacks[PIE] < 1 || lacks[PIE] > longest);
}
