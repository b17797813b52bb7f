// The estimate for the plain game for two, over every hand that the opponent may hold.

import type { Card } from '#engine/cards/card';
import type { TrucoMove, TrucoView } from '#engine/games/truco/types';
import { sum } from '#engine/lists';
import { shuffled, type Random } from '#engine/random';
import { HiddenPlay } from '../analysis';
import { betCalled, type Bet } from '../bets';
import type { Estimate, Reception } from '../estimate';
import type { Facts } from '../facts';
import {
  MOST_CHOICES,
  choiceOf,
  fillProbabilities,
  trickChance,
  type Policy,
} from '../model/choices';
import type { HandInPlay } from '../model/hand-in-play';
import type { Hand } from '../model/hands';
import {
  opponentHands,
  partOf,
  pickFor,
  replay,
  spotOfMove,
  type Position,
} from '../model/reading';
import { CALL, PASS, RAISE, type Spot } from '../model/spots';
import { isSameMove } from '../player';

/** One hand that the opponent may hold. The weights add up to 1. */
interface World {
  readonly weight: number;
  readonly position: Position;
}

interface ValuedWorld {
  readonly weight: number;
  /** Of each legal move. */
  readonly values: readonly number[];
}

/** Before the opponent shows a card there are 7,770, and this many tell as much to within a hundredth or two. */
const HANDS_WEIGHED = 2000;
const HANDS_VALUED = 240;
/** A person is not the master: this share of those who make a choice may hold anything. */
const DOUBT = 0.15;
/** A person also makes calls that the master seldom does, and then mostly with good cards: this often, from this count or chance. */
const OWN_IDEA = { share: 0.3, count: 30, chance: 0.85 };

export class Outlook implements Estimate {
  readonly isSampled: boolean;
  private readonly part: number;
  private readonly worlds: readonly World[];
  private valued?: readonly ValuedWorld[];

  constructor(
    readonly facts: Facts,
    private readonly policy: Policy,
    private readonly random: Random,
  ) {
    const hands = shuffled(opponentHands(facts.view), random);
    this.isSampled = hands.length > HANDS_WEIGHED;
    this.part = partOf(facts.view);
    this.worlds = worldsOf(facts.view, hands.slice(0, HANDS_WEIGHED), policy);
  }

  chance(of: Bet | Card): number {
    return this.share(
      (position) => +this.wins(position, of),
      () => 1,
    )!;
  }

  reception(call: TrucoMove): Reception {
    const probabilities = new Float64Array(MOST_CHOICES);
    const declines = ({ table, spot }: Position): number => {
      const made = spotOfMove({ table, spot }, call);
      const { next } = made.options[pickFor(table, made, call)]!;
      const answer = spotOfMove({ table, spot: next! }, { kind: 'no-quiero' });
      fillProbabilities(this.policy, table, answer, probabilities);
      return probabilities[PASS]!;
    };
    return {
      declined: this.share(declines, () => 1)!,
      chance: this.share(
        (position) => +this.wins(position, betCalled(call)!),
        (position) => 1 - declines(position),
      ),
    };
  }

  value(move: TrucoMove): number {
    const index = this.indexOf(move);
    return sum(this.valuedWorlds().map(({ weight, values }) => weight * values[index]!));
  }

  error(move: TrucoMove, other: TrucoMove): number {
    if (this.worlds.length <= HANDS_VALUED) return 0;
    const gap = this.value(move) - this.value(other);
    const [first, second] = [this.indexOf(move), this.indexOf(other)];
    const squares = this.valuedWorlds().map(
      ({ weight, values }) => weight * (values[first]! - values[second]! - gap) ** 2,
    );
    return Math.sqrt(sum(squares) / HANDS_VALUED);
  }

  /** The mean of `of` among the hands, each counting as much as `among` says. */
  private share(
    of: (position: Position) => number,
    among: (position: Position) => number,
  ): number | null {
    let [part, whole] = [0, 0];
    for (const { weight, position } of this.worlds) {
      const counted = weight * among(position);
      part += counted * of(position);
      whole += counted;
    }
    return whole > 0 ? part / whole : null;
  }

  private wins(position: Position, of: Bet | Card): boolean {
    const { table } = position;
    if (of === 'truco') return table.takesTricks(this.part);
    if (typeof of !== 'number') return table.higherCount() === this.part;
    const move: TrucoMove = { kind: 'play', card: of };
    const spot = spotOfMove(position, move);
    const place = pickFor(table, spot, move);
    table.play(spot, place);
    const wins = table.takesTricks(this.part);
    table.takeBack(this.part, place);
    return wins;
  }

  private valuedWorlds(): readonly ValuedWorld[] {
    const { view } = this.facts;
    const sampler = this.worlds.length > HANDS_VALUED ? this.random : null;
    return (this.valued ??= thinned(this.worlds, this.random).map(({ weight, position }) => {
      const search = new HiddenPlay(view, position, this.policy, sampler);
      return { weight, values: view.legalMoves.map((move) => search.valueOfMove(move)) };
    }));
  }

  private indexOf(move: TrucoMove): number {
    return this.facts.view.legalMoves.findIndex((legal) => isSameMove(legal, move));
  }
}

/** Each hand is weighted by how often the master, holding it, would have done all that the opponent did. */
function worldsOf(view: TrucoView, hands: readonly Hand[], policy: Policy): World[] {
  const probabilities = new Float64Array(MOST_CHOICES);
  const stories = hands.map((hand) => {
    const fits: number[] = [];
    const position = replay(view, hand, (table, spot, pick) => {
      if (spot.actor === partOf(view)) return;
      fillProbabilities(policy, table, spot, probabilities);
      const fit = probabilities[spot.kind === 'card' ? choiceOf(table, spot, pick) : pick]!;
      fits.push(fit + (isStrongCall(table, spot, pick) ? OWN_IDEA.share : 0));
    });
    return { position, fits, weight: 1 / hands.length };
  });
  stories[0]!.fits.forEach((_, step) => {
    const usual = sum(stories.map(({ weight, fits }) => weight * fits[step]!));
    // What the master never does says nothing of the cards.
    if (usual === 0) return;
    for (const story of stories) story.weight *= DOUBT + ((1 - DOUBT) * story.fits[step]!) / usual;
  });
  return stories;
}

function isStrongCall(table: HandInPlay, spot: Spot, pick: number): boolean {
  if (spot.kind === 'card' || pick < (spot.answers ? RAISE : CALL)) return false;
  return spot.kind === 'envido'
    ? table.hands[spot.actor]!.count >= OWN_IDEA.count
    : trickChance(table, spot) >= OWN_IDEA.chance;
}

/** Picks hands at even steps along their weights, so that the likely ones are never missed. */
function thinned(worlds: readonly World[], random: Random): readonly World[] {
  if (worlds.length <= HANDS_VALUED) return worlds;
  let reached = random.fraction();
  return worlds.flatMap(({ weight, position }) => {
    const picks = Math.floor((reached += weight * HANDS_VALUED));
    reached -= picks;
    return picks > 0 ? { weight: picks / HANDS_VALUED, position } : [];
  });
}
