// Hands and whole games in the model, which is many times faster than the engine.

import { Dice } from '#bots/dice';
import type { Random } from '#engine/random';
import {
  MOST_CHOICES,
  drawChoice,
  fillProbabilities,
  placeOf,
  type Policy,
} from '#bots/truco/model/choices';
import { HandInPlay } from '#bots/truco/model/hand-in-play';
import { UNSTATED, rangeStating, type Hand } from '#bots/truco/model/hands';
import { LONGEST_LACK, type MatchOdds } from '#bots/truco/model/match-odds';
import { Search } from '#bots/truco/model/search';
import { FIRST_SPOT, MANO, PASS, PIE, type Spot } from '#bots/truco/model/spots';

/** Fills in how often each choice is made. Unlike a `Policy`, it may make any. */
export interface Player {
  weigh(table: HandInPlay, spot: Spot, into: Float64Array): void;
  /** Whether its choice of card is a place in the hand, so that it may waste a high one. */
  readonly playsAnyCard: boolean;
}

export function sensiblePlayer(policy: Policy): Player {
  return {
    weigh: (table, spot, into) => fillProbabilities(policy, table, spot, into),
    playsAnyCard: false,
  };
}

/** Makes any move at all. */
export const WILD_PLAYER: Player = {
  playsAnyCard: true,
  weigh(table, spot, into) {
    const cards = table.heldCount(spot.actor);
    if (spot.kind === 'card') return void into.fill(0).fill(1 / cards, 0, cards);
    // Silence stands for all the moves that are left for later in the turn.
    const silences = spot.answers ? 1 : cards;
    const moves = spot.options.length - 1 + silences;
    into.fill(0).fill(1 / moves, 0, spot.options.length);
    into[PASS] = silences / moves;
  },
};

export function dealHands(random: Random): Hand[] {
  const { hands } = rangeStating(UNSTATED);
  for (;;) {
    const mano = hands[random.below(hands.length)]!;
    const pie = hands[random.below(hands.length)]!;
    if (!mano.cards.some((card) => pie.cards.includes(card))) return [mano, pie];
  }
}

const ANY_SCORE_SHARE = 0.15;
const ENDGAME_SHARE = 0.12;
const ENDGAME_LACK = 6;

/** Close scores come up most, as they do in games that are still to be decided. */
export function drawScore({ lacks }: HandInPlay, random: Random): void {
  const lot = random.fraction();
  const longest = lot < ENDGAME_SHARE ? ENDGAME_LACK : LONGEST_LACK;
  do {
    lacks[MANO] = 1 + random.below(longest);
    const spread = Math.ceil(Math.sqrt(lacks[MANO] * (LONGEST_LACK - lacks[MANO]))) + 2;
    lacks[PIE] =
      lot < ENDGAME_SHARE + ANY_SCORE_SHARE
        ? 1 + random.below(longest)
        : lacks[MANO] + random.below(spread) - random.below(spread);
  } while (lacks[PIE] < 1 || lacks[PIE] > longest);
}

const mix = new Float64Array(MOST_CHOICES);

/** One hand played once, with `players[0]` at `seat`. */
class Playing extends Search {
  constructor(
    table: HandInPlay,
    seat: number,
    odds: MatchOdds,
    private readonly players: readonly Player[],
    private readonly random: Random,
  ) {
    super(table, seat, odds);
  }

  valueAt(spot: Spot): number {
    const player = this.players[spot.actor === this.seat ? 0 : 1]!;
    player.weigh(this.table, spot, mix);
    const choice = drawChoice(mix, this.random.fraction());
    if (spot.kind !== 'card') return this.valueOfChoice(spot, choice, 0);
    return this.valueOfCard(
      spot,
      player.playsAnyCard ? choice : placeOf(this.table, spot, choice),
      0,
    );
  }
}

/**
 * The first player's chance of the game from each score, worked back from the end. Each score is
 * tried on the same deals, from both hands, so that luck does not set one score apart from the next.
 */
export function measureOdds(players: readonly Player[], deals: number, random: Random): MatchOdds {
  const known = new Float64Array((LONGEST_LACK + 1) ** 2 * 2);
  const slot = (own: number, theirs: number, isMano: boolean): number =>
    (own * (LONGEST_LACK + 1) + theirs) * 2 + (isMano ? 1 : 0);
  const odds: MatchOdds = (own, theirs, isMano) =>
    own <= 0 ? 1 : theirs <= 0 ? 0 : known[slot(own, theirs, isMano)]!;

  const tables = Array.from({ length: deals }, () => dealHands(random)).flatMap((hands) => [
    new HandInPlay(hands),
    new HandInPlay(hands.toReversed()),
  ]);
  const seed = random.below(2 ** 30);
  const isSelfPlay = players[0] === players[1];
  for (let total = 2; total <= 2 * LONGEST_LACK; total++) {
    const most = Math.min(total - 1, LONGEST_LACK);
    for (let own = total - most; own <= most; own++) {
      for (const seat of isSelfPlay ? [MANO] : [MANO, PIE]) {
        let sum = 0;
        tables.forEach((table, at) => {
          table.lacks[seat] = own;
          table.lacks[1 - seat] = total - own;
          sum += new Playing(table, seat, odds, players, new Dice(seed, at)).valueAt(FIRST_SPOT);
        });
        known[slot(own, total - own, seat === MANO)] = sum / tables.length;
        if (isSelfPlay) known[slot(total - own, own, false)] = 1 - sum / tables.length;
      }
    }
  }
  return odds;
}
