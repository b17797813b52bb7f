// A player trained only to beat one opponent, whose share of the games shows how much that one gives away.

import type { TrucoMove, TrucoView } from '#engine/games/truco/types';
import { range } from '#engine/lists';
import { seededRandom } from '#engine/random';
import {
  BANDED_CHANCE,
  BANDED_COUNT,
  CHANCE,
  COUNT,
  LOOK,
  MASTER_ASPECTS,
  ROUGH_CHANCE,
  ROUGH_COUNT,
  aspect,
  envidoStory,
  exactly,
  lacks,
  roughRank,
  scale,
  stage,
  stageAndStake,
  story,
} from '#bots/truco/model/aspects';
import { MOST_CHOICES, type Policy } from '#bots/truco/model/choices';
import { CLUE } from '#bots/truco/model/clues';
import { Layout } from '#bots/truco/model/layout';
import { EVEN_ODDS, LONGEST_LACK } from '#bots/truco/model/match-odds';
import { moveOf, readView } from '#bots/truco/model/reading';
import { PASS, type Spot } from '#bots/truco/model/spots';
import type { TrucoPlayer } from '#bots/truco/player';
import type { Strategy } from '#bots/truco/strategy';
import { study, type Course } from './course';
import { measureOdds, sensiblePlayer } from './games';
import { Learner } from './learner';

export interface ResponsePlan {
  readonly seed: number;
  readonly courses: readonly Course[];
  readonly oddsDeals: number;
}

const SCORE = [exactly(CLUE.ownLack, LONGEST_LACK), exactly(CLUE.theirLack, LONGEST_LACK)];
const FINE_CHANCE = scale(CLUE.chance, [1, ...range(33).map((step) => 4 + 3 * step)]);
const THEIR_COUNT = scale(CLUE.theirCount, [...COUNT.steps, 34]);
const wholeStory = (spot: Spot): unknown[] => [story(spot), spot.envido];
const countedStage = (spot: Spot): unknown[] => [stage(spot), spot.envido === 'counted'];

/** Beside all that the master sees: the exact score, both counts, and the cards with all the calls. */
const SHARPER_ASPECTS = [
  aspect('envido', (spot) => spot.chain, ...SCORE, BANDED_COUNT),
  aspect('envido', envidoStory, ...lacks([2, 3, 4, 6, 10, 16, 23]), BANDED_COUNT),
  aspect('envido', envidoStory, exactly(CLUE.pips, 8), COUNT),
  aspect('envido', envidoStory, exactly(CLUE.theirLast), exactly(CLUE.ownLast), ROUGH_COUNT),
  aspect('envido', envidoStory, CHANCE, BANDED_COUNT),

  aspect('truco', wholeStory, FINE_CHANCE),
  aspect('truco', story, exactly(CLUE.high), exactly(CLUE.theirLast)),
  aspect('truco', story, exactly(CLUE.ownLast), ROUGH_CHANCE),
  aspect('truco', wholeStory, LOOK, ROUGH_CHANCE),
  aspect('truco', stage, exactly(CLUE.ownFirst), exactly(CLUE.theirFirst), ROUGH_CHANCE),
  aspect('truco', stage, exactly(CLUE.low), exactly(CLUE.middle), exactly(CLUE.high)),
  aspect('truco', countedStage, COUNT, exactly(CLUE.ownLast), ROUGH_CHANCE),
  aspect('truco', stage, THEIR_COUNT, exactly(CLUE.theirLast), roughRank(CLUE.high)),
  aspect('truco', stageAndStake, ...lacks([2, 3, 4, 5, 7]), BANDED_CHANCE),

  aspect(
    'card',
    (spot) => spot.plays,
    exactly(CLUE.low),
    exactly(CLUE.middle),
    exactly(CLUE.high),
    exactly(CLUE.theirLast),
  ),
  aspect('card', wholeStory, exactly(CLUE.low), roughRank(CLUE.middle), exactly(CLUE.high)),
  aspect('card', countedStage, COUNT, exactly(CLUE.odd, 3), exactly(CLUE.high)),
  aspect('card', stage, THEIR_COUNT, roughRank(CLUE.middle), roughRank(CLUE.high)),
];

/** It starts from a loosened copy of a good strategy, so that all its time goes on the opponent's faults. */
const LOOSENING = 0.6;

export function trainResponse(
  opponent: Policy,
  start: Strategy,
  { seed, courses, oddsDeals }: ResponsePlan,
): TrucoPlayer {
  const random = seededRandom(seed);
  const layout = new Layout([...MASTER_ASPECTS, ...SHARPER_ASPECTS]);
  const cells = new Float32Array(layout.cellCount);
  cells.set(start.cells.map((score) => score * LOOSENING));
  const learner = new Learner({ layout, cells }, true);
  const player = sensiblePlayer(opponent);
  courses.forEach((course, at) => {
    const odds = at === 0 ? EVEN_ODDS : measureOdds([learner, player], oddsDeals, random);
    const target = { player, odds };
    study(learner, course, () => target, random);
  });
  return (view) => bestMove(learner, view);
}

/** Against an opponent that does not adapt, there is no need to vary. */
function bestMove(learner: Learner, view: TrucoView): TrucoMove {
  const { table, spot: first } = readView(view);
  const weights = new Float64Array(MOST_CHOICES);
  for (let spot = first; ; spot = spot.options[PASS]!.next!) {
    learner.weigh(table, spot, weights);
    const move = moveOf(table, spot, weights.indexOf(Math.max(...weights)));
    if (move) return move;
  }
}
