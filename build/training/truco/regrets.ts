// Monte Carlo counterfactual regret minimisation, by external sampling, with linear weights.

import type { Random } from '#engine/random';
import {
  MOST_CHOICES,
  choiceCount,
  drawChoice,
  isAmong,
  isForced,
  lastOf,
  normalise,
  sensibleChoices,
  type Policy,
} from '#bots/truco/model/choices';
import type { MatchOdds } from '#bots/truco/model/match-odds';
import { Search } from '#bots/truco/model/search';
import { BLOCKS, CELL_COUNT, firstCell } from '#bots/truco/model/situations';
import { FIRST_SPOT, type Spot } from '#bots/truco/model/spots';
import type { HandInPlay } from '#bots/truco/model/hand-in-play';
import type { Strategy } from '#bots/truco/strategy';

export interface Opponent {
  /** `self` is the learner's own strategy; `wild` makes any move at all. */
  readonly plays: Policy | 'self' | 'wild';
  /** The learner's prospects against it in the hands to come. */
  readonly odds: MatchOdds;
}

const DEEPEST = 32;
const WEIGHT_STEPS = 16;
/** A choice made less often than this is mostly the noise of sampling. */
const RAREST_CHOICE = 0.06;
const FEWEST_VISITS = 12;

const mixes = Array.from({ length: DEEPEST }, () => new Float64Array(MOST_CHOICES));
const choiceValues = Array.from({ length: DEEPEST }, () => new Float64Array(MOST_CHOICES));

export class Learner {
  /** Two numbers a cell, side by side: its regret, and its weight in the average strategy. */
  readonly cells = new Float32Array(CELL_COUNT * 2);
  /** From 0 to 1 over the training: later hands count for more. */
  progress = 0;

  constructor(readonly random: Random) {}

  learn(table: HandInPlay, seat: number, opponent: Opponent): void {
    new Lesson(this, table, seat, opponent).valueAt(FIRST_SPOT, 0);
  }

  averageStrategy(): Strategy {
    const strategy = new Uint8Array(CELL_COUNT);
    for (const { start, width, abstraction } of BLOCKS) {
      for (let first = start; first < start + width * abstraction.rows; first += width) {
        const weights = Array.from({ length: width }, (_, at) => this.cells[(first + at) * 2 + 1]!);
        const total = weights.reduce((sum, weight) => sum + weight);
        if (total < FEWEST_VISITS) continue;
        const shares = weights.map((weight) => weight / total);
        strategy.set(
          shares.map((share) => (share < RAREST_CHOICE ? 0 : Math.round(share * WEIGHT_STEPS))),
          first,
        );
      }
    }
    return strategy;
  }
}

/** One hand, in which the learner tries all its choices and the opponent makes one of its own. */
class Lesson extends Search {
  /** Off while the hand is only played out, to see what an envido choice leads to. */
  private exploresTricks = true;

  constructor(
    private readonly learner: Learner,
    table: HandInPlay,
    seat: number,
    private readonly opponent: Opponent,
  ) {
    super(table, seat, opponent.odds);
  }

  valueAt(spot: Spot, depth: number): number {
    const { table } = this;
    const { cells, random, progress } = this.learner;
    const isOwn = spot.actor === this.seat;
    const plays = isOwn ? 'self' : this.opponent.plays;
    const count = choiceCount(spot);
    if (plays === 'wild') return this.valueOfAnyMove(spot, depth);

    const sensible = sensibleChoices(table, spot);
    if (isForced(sensible)) return this.valueOfChoice(spot, lastOf(sensible), depth);

    const mix = mixes[depth]!;
    if (plays === 'self') {
      const first = firstCell(table, spot, sensible) * 2;
      for (let choice = 0; choice < count; choice++) {
        mix[choice] = Math.max(cells[first + choice * 2]!, 0);
      }
      normalise(mix, sensible);
      if (isOwn && (this.exploresTricks || spot.kind === 'envido')) {
        return this.explore(spot, sensible, first, depth);
      }
      for (let choice = 0; !isOwn && choice < count; choice++) {
        cells[first + choice * 2 + 1]! += progress * progress * mix[choice]!;
      }
    } else {
      plays(table, spot, sensible, mix.fill(0));
      normalise(mix, sensible);
    }
    return this.valueOfChoice(spot, drawChoice(mix, random.fraction()), depth);
  }

  private valueOfAnyMove(spot: Spot, depth: number): number {
    const { random } = this.learner;
    const cards = this.table.heldCount(spot.actor);
    if (spot.kind === 'card') return this.valueOfCard(spot, random.below(cards), depth);
    // Silence stands for all the moves that are left for later in the turn.
    const extraSilences = spot.answers ? 0 : cards - 1;
    const choice = random.below(spot.options.length + extraSilences) - extraSilences;
    return this.valueOfChoice(spot, Math.max(choice, 0), depth);
  }

  /** Values every choice, and adds to each the regret of not having made it. */
  private explore(spot: Spot, sensible: number, first: number, depth: number): number {
    const { exploresTricks, table } = this;
    const { cells, random, progress } = this.learner;
    const mix = mixes[depth]!;
    const values = choiceValues[depth]!;
    // The tricks are much the same after any envido, so they are explored after only one.
    const followed = spot.kind === 'envido' ? drawChoice(mix, random.fraction()) : null;
    let value = 0;
    for (let choice = 0; choice < MOST_CHOICES; choice++) {
      if (!isAmong(sensible, choice)) continue;
      this.exploresTricks = exploresTricks && (followed === null || followed === choice);
      values[choice] = this.valueOfChoice(spot, choice, depth + 1);
      value += mix[choice]! * values[choice]!;
    }
    this.exploresTricks = exploresTricks;

    // A point moves the odds less early in a match, and those hands must not count for less.
    const weight = progress * Math.sqrt(table.lacks[0]! + table.lacks[1]!);
    for (let choice = 0; choice < MOST_CHOICES; choice++) {
      if (isAmong(sensible, choice)) {
        cells[first + choice * 2]! += weight * (values[choice]! - value);
      }
    }
    return value;
  }
}
