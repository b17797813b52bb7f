// Policy gradient. At each of its decisions in a hand the learner tries every choice, and moves its
// tables towards those that did better. Self-play would go round in circles, but for a reward for variety
// at first, and later a pull towards how it has lately played.

import type { Random } from '#engine/random';
import {
  MOST_CHOICES,
  cardChoices,
  choiceCount,
  drawChoice,
  isAmong,
  isForced,
  lastOf,
  sensibleChoices,
} from '#bots/truco/model/choices';
import type { HandInPlay } from '#bots/truco/model/hand-in-play';
import { soften } from '#bots/truco/model/layout';
import { EVEN_ODDS, type MatchOdds } from '#bots/truco/model/match-odds';
import { Search } from '#bots/truco/model/search';
import { FIRST_SPOT, PASS, momentOf, type Spot } from '#bots/truco/model/spots';
import type { Strategy } from '#bots/truco/strategy';
import type { Player } from './games';

export interface Opponent {
  readonly player: Player;
  /** The learner's prospects against it in the hands to come. */
  readonly odds: MatchOdds;
}

const DEEPEST = 32;
/** How often the learner goes on learning after a choice that it would not make. */
const CURIOSITY = 0.15;
/** As if each row had already been moved this much, so that its first hands do not sway it. */
const INERTIA = 1.5;
/** The score with which a free learner starts against a move that no level makes. */
const UNUSUAL = -3;
/** A point counts for at least this much of the game, however lopsided the score. */
const LEAST_POINT = 0.008;

const scratch = (): Float64Array[] =>
  Array.from({ length: DEEPEST }, () => new Float64Array(MOST_CHOICES));
const [mixes, choiceValues] = [scratch(), scratch()];
const rowsFound = Array.from({ length: DEEPEST }, () => new Int32Array(DEEPEST));

export class Learner implements Player {
  readonly playsAnyCard = false;
  /** The size of a step. */
  rate = 0;
  /** In points: a choice that is worse by this much is made e times less often. */
  variety = 0;
  /** In points: how hard a choice is pulled back for each unit that its score has left the anchor. */
  steadiness = 0;
  /** The scores as they have lately been. */
  readonly anchor: Float32Array;
  /** How many rows went into the last choice weighed. */
  rowCount = 0;
  /** At each row's first cell, the sum of its squared steps. A row that has learnt much moves less. */
  readonly moved: Float32Array;

  /** A free learner may also make the moves that the levels leave out. */
  constructor(
    readonly strategy: Strategy,
    private readonly isFree: boolean,
  ) {
    this.anchor = new Float32Array(strategy.cells.length);
    this.moved = new Float32Array(strategy.cells.length).fill(INERTIA);
  }

  /** Tells which choices it weighed. */
  weigh(table: HandInPlay, spot: Spot, into: Float64Array): number {
    const sensible = sensibleChoices(table, spot);
    const choices = this.isFree ? anyChoice(table, spot, sensible) : sensible;
    if (isForced(choices)) {
      for (let choice = 0; choice < MOST_CHOICES; choice++) into[choice] = (choices >> choice) & 1;
      return choices;
    }
    this.rowCount = this.strategy.layout.score(this.strategy.cells, table, spot, sensible, into);
    for (let choice = 0; choices !== sensible && choice < MOST_CHOICES; choice++) {
      if (!isAmong(sensible, choice)) into[choice]! += UNUSUAL;
    }
    soften(into, choices);
    return choices;
  }

  learn(table: HandInPlay, seat: number, opponent: Opponent, random: Random): void {
    new Lesson(this, table, seat, opponent, random).valueAt(FIRST_SPOT, 0);
  }
}

/** After the first trick, the card that is left out can only lose. */
function anyChoice(table: HandInPlay, spot: Spot, sensible: number): number {
  if (spot.kind !== 'card') return (1 << choiceCount(spot)) - 1;
  return spot.plays === 1 ? cardChoices(table, spot) : sensible;
}

/** One hand. */
class Lesson extends Search {
  /** How much this line counts; 0 while it is only played out, to see what a choice leads to. */
  private weight = 1;
  private readonly luck: number;
  /** What a point is worth, so that hands count alike early and late in a game. */
  private readonly point: number;

  constructor(
    private readonly learner: Learner,
    table: HandInPlay,
    seat: number,
    private readonly opponent: Opponent,
    private readonly random: Random,
  ) {
    super(table, seat, opponent.odds);
    this.luck = random.below(2 ** 30);
    const [own, theirs] = [table.lacks[seat]!, table.lacks[1 - seat]!];
    this.point = Math.max(
      (EVEN_ODDS(own - 2, theirs, true) - EVEN_ODDS(own, theirs - 2, true)) / 4,
      LEAST_POINT,
    );
  }

  valueAt(spot: Spot, depth: number): number {
    const mix = mixes[depth]!;
    if (spot.actor === this.seat) {
      const choices = this.learner.weigh(this.table, spot, mix);
      if (isForced(choices)) return this.valueOfChoice(spot, lastOf(choices), depth);
      if (this.weight > 0) return this.explore(spot, choices, depth);
    } else {
      const { player } = this.opponent;
      player.weigh(this.table, spot, mix);
      if (spot.kind === 'card' && player.playsAnyCard) {
        return this.valueOfCard(spot, drawChoice(mix, this.throwAt(spot)), depth);
      }
    }
    // A declined truco ends the hand, so it is cheap to count by its chance, and not by a throw.
    const declines = spot.kind === 'truco' && spot.answers ? mix[PASS]! : 0;
    if (declines === 0) return this.valueOfChoice(spot, drawChoice(mix, this.throwAt(spot)), depth);
    const declined = this.valueOfChoice(spot, PASS, depth);
    if (declines === 1) return declined;
    const { weight } = this;
    const choice = drawChoice(mix, declines + (1 - declines) * this.throwAt(spot));
    this.weight *= 1 - declines;
    const value = declines * declined + (1 - declines) * this.valueOfChoice(spot, choice, depth);
    this.weight = weight;
    return value;
  }

  /** Like spots of different lines are decided by one throw, so that luck favours no line. */
  private throwAt(spot: Spot): number {
    let bits = Math.imul(this.luck + Math.imul(momentOf(spot), 0x9e3779b9), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
    bits = Math.imul(bits ^ (bits >>> 13), 0x27d4eb2f);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  private explore(spot: Spot, choices: number, depth: number): number {
    const { learner, weight } = this;
    const { strategy, moved, anchor, rowCount, rate, variety, steadiness } = learner;
    const { cells } = strategy;
    const mix = mixes[depth]!;
    const gains = choiceValues[depth]!;
    const rows = rowsFound[depth]!;
    const width = choiceCount(spot);
    for (let at = 0; at < rowCount; at++) rows[at] = strategy.layout.found[at]!;

    let value = 0;
    let meanGain = 0;
    for (let choice = 0; choice < width; choice++) {
      gains[choice] = 0;
      if (!isAmong(choices, choice)) continue;
      this.weight = this.random.fraction() < mix[choice]! + CURIOSITY ? weight : 0;
      const after = this.valueOfChoice(spot, choice, depth + 1);
      let strayed = 0;
      for (let at = 0; steadiness > 0 && at < rowCount; at++) {
        strayed += cells[rows[at]! + choice]! - anchor[rows[at]! + choice]!;
      }
      gains[choice] = after / this.point - variety * Math.log(mix[choice]!) - steadiness * strayed;
      value += mix[choice]! * after;
      meanGain += mix[choice]! * gains[choice]!;
    }
    this.weight = weight;

    let size = 0;
    for (let choice = 0; choice < width; choice++) {
      gains[choice] = weight * mix[choice]! * (gains[choice]! - meanGain);
      size += gains[choice]! * gains[choice]!;
    }
    for (let at = 0; at < rowCount; at++) {
      const first = rows[at]!;
      const step = rate / Math.sqrt((moved[first]! += size));
      for (let choice = 0; choice < width; choice++)
        cells[first + choice]! += step * gains[choice]!;
    }
    return value;
  }
}
