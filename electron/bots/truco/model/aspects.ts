// What the master's choices depend on. Any change here needs `npm run train:truco`.

import { range } from '#engine/lists';
import { CLUE, NO_CHOICE } from './clues';
import { RANK_COUNT } from './hands';
import type { Aspect, Scale } from './layout';
import { LONGEST_LACK } from './match-odds';
import type { Spot } from './spots';

export const scale = (clue: number, steps: readonly number[]): Scale => ({ clue, steps });
/** A band for each value up to `most`. */
export const exactly = (clue: number, most = RANK_COUNT): Scale =>
  scale(clue, range(most + 1).slice(1));
export const roughRank = (clue: number): Scale => scale(clue, [3, 6, 8, 9, 10, 12]);
export const lacks = (steps: readonly number[]): Scale[] => [
  scale(CLUE.ownLack, steps),
  scale(CLUE.theirLack, steps),
];

export const COUNT = scale(CLUE.count, [4, 6, 7, ...range(14).map((pips) => 20 + pips)]);
export const BANDED_COUNT = scale(CLUE.count, [20, 23, 25, 26, 27, 28, 29, 30, 31, 32, 33]);
export const ROUGH_COUNT = scale(CLUE.count, [20, 24, 27, 30]);
export const CHANCE = scale(
  CLUE.chance,
  [1, 8, 16, 25, 34, 43, 52, 60, 68, 75, 81, 87, 92, 96, 100],
);
export const BANDED_CHANCE = scale(CLUE.chance, [1, 20, 38, 55, 70, 82, 92, 100]);
export const ROUGH_CHANCE = scale(CLUE.chance, [12, 40, 65, 85]);
export const LOOK = scale(CLUE.look, [1, 10, 22, 36, 50, 65, 80, 92]);
const LEAD = scale(
  CLUE.lead,
  [-12, -7, -4, -1, 2, 5, 8, 13].map((lead) => lead + LONGEST_LACK),
);
const GIVEN_UP = range(3).map((choice) => scale(CLUE.givenUp + choice, [1, 4, 12, 25, NO_CHOICE]));

/** For each trick, whether the seat took it; null for a parda. */
const taken = ({ trickWinners, actor }: Spot): unknown[] =>
  trickWinners.map((winner) => (winner === null ? null : winner === actor));
const isCounted = (spot: Spot): boolean => spot.envido === 'counted';
export const stage = (spot: Spot): unknown[] => [spot.plays, taken(spot), spot.answers];
export const stageAndStake = (spot: Spot): unknown[] => [stage(spot), spot.worth];
const stageAndRaise = (spot: Spot): unknown[] => [stage(spot), spot.worth > 1];
/** With who called truco, and when. */
export const story = (spot: Spot): unknown[] => [
  stage(spot),
  spot.calledAt,
  spot.trucoCaller === spot.actor,
];
export const envidoStory = (spot: Spot): unknown[] => [
  spot.plays,
  spot.trucoOpen,
  spot.actor,
  spot.chain,
];
const envidoStage = (spot: Spot): unknown[] => [
  spot.plays,
  spot.trucoOpen,
  spot.actor,
  spot.answers,
];
const chain = (spot: Spot): unknown => spot.chain;
const plays = (spot: Spot): unknown => spot.plays;

export const aspect = (
  kind: Spot['kind'],
  context: Aspect['context'],
  ...scales: Scale[]
): Aspect => ({ kind, context, scales });

export const MASTER_ASPECTS: readonly Aspect[] = [
  aspect('envido', envidoStory, COUNT),
  aspect('envido', chain, ...lacks([2, 3, 4, 5, 6, 8, 11, 15, 21]), BANDED_COUNT),
  aspect('envido', chain, LEAD, scale(CLUE.ownLack, [8, 16]), COUNT),
  aspect(
    'envido',
    (spot) => [spot.actor, spot.chain],
    scale(CLUE.pips, [1, 4, 6, 7, 8]),
    BANDED_COUNT,
  ),
  aspect('envido', envidoStage, BANDED_CHANCE, ROUGH_COUNT),
  aspect('envido', envidoStage, ...lacks([2, 3, 4, 6]), ROUGH_CHANCE, ROUGH_COUNT),

  aspect('truco', story, CHANCE),
  aspect('truco', stageAndStake, LOOK, BANDED_CHANCE),
  aspect(
    'truco',
    (spot) => [spot.plays >> 1, spot.answers, spot.worth],
    ...lacks([2, 3, 4, 5, 7, 11, 18]),
    BANDED_CHANCE,
  ),
  aspect(
    'truco',
    (spot) => [stageAndRaise(spot), isCounted(spot)],
    roughRank(CLUE.ownShow),
    scale(CLUE.standing, [30, 60, 85, 100]),
    ROUGH_CHANCE,
  ),
  aspect('truco', stageAndRaise, exactly(CLUE.high), exactly(CLUE.theirLast)),
  aspect('truco', stageAndRaise, exactly(CLUE.ownLast), roughRank(CLUE.high), roughRank(CLUE.low)),
  aspect(
    'truco',
    stage,
    roughRank(CLUE.ownFirst),
    roughRank(CLUE.theirFirst),
    roughRank(CLUE.high),
  ),
  aspect(
    'truco',
    (spot) => [stageAndRaise(spot), isCounted(spot)],
    roughRank(CLUE.theirShow),
    BANDED_CHANCE,
  ),

  aspect('card', plays, exactly(CLUE.low), exactly(CLUE.middle), exactly(CLUE.high)),
  aspect('card', (spot) => [spot.plays, spot.worth > 1], ...GIVEN_UP, ROUGH_CHANCE),
  aspect('card', plays, exactly(CLUE.theirLast), roughRank(CLUE.middle), exactly(CLUE.high)),
  aspect('card', (spot) => [story(spot), spot.envido], BANDED_CHANCE),
  aspect(
    'card',
    (spot) => [spot.plays, spot.envido],
    exactly(CLUE.odd, 3),
    ROUGH_COUNT,
    roughRank(CLUE.high),
  ),
  aspect('card', (spot) => [spot.plays, spot.worth > 1], ...lacks([2, 3, 5]), ROUGH_CHANCE),
  aspect(
    'card',
    (spot) => [spot.plays, spot.worth > 1],
    roughRank(CLUE.ownLast),
    roughRank(CLUE.low),
    exactly(CLUE.high),
  ),
];
