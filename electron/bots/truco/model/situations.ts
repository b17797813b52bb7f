// The abstraction: decisions that look alike to the seat that makes them share a row of the strategy.

import { faceOf } from '#engine/cards/card';
import { chanceAfterCard, choiceCount, isAmong, trickChance } from './choices';
import { RANK_COUNT } from './hands';
import { MANO, PIE, SPOTS, type Spot } from './spots';
import type { HandInPlay } from './hand-in-play';

/** Sorts a number into one of `size` bands, each of which starts at a step. */
class Bands {
  readonly size: number;

  constructor(private readonly steps: readonly number[]) {
    this.size = steps.length + 1;
  }

  of(value: number): number {
    let band = 0;
    while (band < this.steps.length && value >= this.steps[band]!) band++;
    return band;
  }
}

const COUNT = new Bands([6, 20, 22, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33]);
const ENVIDO_LACK = new Bands([2, 3, 4, 6, 10, 16, 23]);
const TRUCO_LACK = new Bands([2, 3, 4, 7]);
const LEAD = new Bands([-4, 5]);
const CHANCE = new Bands([1e-9, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.78, 0.85, 0.91, 0.96, 1]);
const ROUGH_CHANCE = new Bands([0.3, 0.65]);
const CHANCE_GIVEN_UP = new Bands([1e-9, 0.04, 0.12, 0.25]);
const RANK = new Bands([4, 8, 10]);
/** How much a stated count raises or lowers the best card that a seat seems to hide. */
const TELL = new Bands([-2, 1]);
const SHOWN_PIPS = new Bands([4, 6]);

const STAKES = 3;
const TRUCO_SCORES = TRUCO_LACK.size ** 2 + LEAD.size - 1;

interface Abstraction {
  /** Spots of the same context share their rows. */
  context(spot: Spot): unknown[];
  readonly rows: number;
  row(table: HandInPlay, spot: Spot, sensible: number): number;
}

function tellOf(table: HandInPlay, spot: Spot, seat: number): number {
  if (spot.envido !== 'counted') return TELL.of(0);
  return TELL.of(table.range(seat, true).strength - table.range(seat, false).strength);
}

/** Nobody has called, the actor called last, or the opponent did. */
function stakeOf(spot: Spot): number {
  if (spot.trucoCaller === null) return 0;
  return spot.trucoCaller === spot.actor ? 1 : 2;
}

function trucoScore(own: number, theirs: number): number {
  const score = TRUCO_LACK.of(own) * TRUCO_LACK.size + TRUCO_LACK.of(theirs);
  const isFarFromEnd = score === TRUCO_LACK.size ** 2 - 1;
  return isFarFromEnd ? score + LEAD.of(theirs - own) : score;
}

const ENVIDO: Abstraction = {
  context: (spot) => ['envido', spot.plays, spot.trucoOpen, spot.chain],
  rows: SHOWN_PIPS.size * ENVIDO_LACK.size ** 2 * ROUGH_CHANCE.size * COUNT.size,
  row(table, spot) {
    const { actor } = spot;
    const shown = actor === PIE && spot.plays === 1 ? faceOf(table.lastPlayed(MANO)) : 0;
    let row = SHOWN_PIPS.of(shown > 7 ? 0 : shown);
    row = row * ENVIDO_LACK.size + ENVIDO_LACK.of(table.lacks[actor]!);
    row = row * ENVIDO_LACK.size + ENVIDO_LACK.of(table.lacks[1 - actor]!);
    row = row * ROUGH_CHANCE.size + ROUGH_CHANCE.of(trickChance(table, spot));
    return row * COUNT.size + COUNT.of(table.hands[actor]!.count);
  },
};

const TRUCO: Abstraction = {
  context: (spot) => [
    'truco',
    spot.plays,
    spot.trickWinners,
    spot.worth,
    spot.answers,
    spot.quickRaise,
  ],
  rows: TELL.size * TRUCO_SCORES * RANK.size * CHANCE.size,
  row(table, spot) {
    const { actor, plays } = spot;
    // The card that says most: the one on the table, or the one that took the last trick.
    const shown = plays === 0 ? 0 : table.lastRank(spot.trickWinners.at(-1) ?? MANO);
    let row = tellOf(table, spot, actor);
    row = row * TRUCO_SCORES + trucoScore(table.lacks[actor]!, table.lacks[1 - actor]!);
    row = row * RANK.size + RANK.of(shown);
    return row * CHANCE.size + CHANCE.of(trickChance(table, spot));
  },
};

const CARD_LED: Abstraction = {
  context: (spot) => ['lead', spot.plays, spot.actor],
  rows: STAKES * TELL.size * RANK_COUNT ** 3,
  row(table, spot) {
    const { actor } = spot;
    let row = stakeOf(spot) * TELL.size + tellOf(table, spot, 1 - actor);
    if (spot.plays > 0) row = row * RANK_COUNT + RANK.of(table.lastRank(actor));
    for (let place = 0; place < table.heldCount(actor); place++) {
      row = row * RANK_COUNT + table.heldRank(actor, place);
    }
    return row;
  },
};

const CARD_FOLLOWING: Abstraction = {
  context: () => ['follow'],
  rows: STAKES * RANK.size * CHANCE.size * (CHANCE_GIVEN_UP.size + 1) ** 3,
  row(table, spot, sensible) {
    const best = trickChance(table, spot);
    let row = stakeOf(spot) * RANK.size + RANK.of(table.lastRank(MANO));
    row = row * CHANCE.size + CHANCE.of(best);
    for (let choice = 0; choice < choiceCount(spot); choice++) {
      const band = isAmong(sensible, choice)
        ? CHANCE_GIVEN_UP.of(best - chanceAfterCard(table, spot, choice))
        : CHANCE_GIVEN_UP.size;
      row = row * (CHANCE_GIVEN_UP.size + 1) + band;
    }
    return row;
  },
};

function abstractionOf(spot: Spot): Abstraction {
  if (spot.kind === 'card') return spot.plays % 2 === 0 ? CARD_LED : CARD_FOLLOWING;
  return spot.kind === 'envido' ? ENVIDO : TRUCO;
}

/** The rows of one context: `width` cells each, from the cell `start`. */
export interface Block {
  readonly start: number;
  readonly width: number;
  readonly abstraction: Abstraction;
}

const blocksByContext = new Map<string, Block>();
let cellCount = 0;

const BLOCK_OF_SPOT = SPOTS.map((spot) => {
  const abstraction = abstractionOf(spot);
  const context = JSON.stringify(abstraction.context(spot));
  if (!blocksByContext.has(context)) {
    blocksByContext.set(context, { start: cellCount, width: choiceCount(spot), abstraction });
    cellCount += abstraction.rows * choiceCount(spot);
  }
  return blocksByContext.get(context)!;
});

export const BLOCKS: readonly Block[] = [...blocksByContext.values()];
export const CELL_COUNT = cellCount;

/** Where the row of this decision starts. It depends on nothing that is hidden from the actor. */
export function firstCell(table: HandInPlay, spot: Spot, sensible: number): number {
  const { start, width, abstraction } = BLOCK_OF_SPOT[spot.id]!;
  return start + width * abstraction.row(table, spot, sensible);
}
