import { chunks, sum, tiersBy } from '../../lists';
import { shuffled, type Random } from '../../random';
import { required } from '../../refusal';
import {
  BLOCK_SIZE,
  cheapestPairs,
  cheapestPairsInBlocks,
  type Cost,
  type Pair,
} from '../matching';
import type { Meetings } from '../meetings';
import type { EntrantId } from '../results';
import { cheapestLastingRound, LOOK_AHEAD_LIMIT } from './look-ahead';

export interface Contender {
  readonly id: EntrantId;
  readonly points: number;
  /** A win by forfeit counts as one. */
  readonly byes: number;
}

export interface SwissRound {
  /** The leaders first. */
  readonly tables: readonly Pair<EntrantId>[];
  readonly bye: EntrantId | null;
}

/** In an odd field, whoever is paired with this has the bye. */
const BYE = null;
type Pairable = Contender | typeof BYE;

/**
 * In order of priority: no rematch, now or forced later; no second bye, and the bye to the lowest
 * score; the least sum of squared gaps in points; chance. `roundsLeft` includes this round.
 */
export function swissRound(
  contenders: readonly Contender[],
  meetings: Meetings,
  roundsLeft: number,
  random: Random,
): SwissRound {
  const ranked = shuffled(contenders, random).sort((a, b) => b.points - a.points);
  const byeQueue = tiersBy(ranked, ({ byes }) => -byes).flatMap((tier) =>
    tiersBy(tier, ({ points }) => -points),
  );
  const firstInQueue = byeQueue[0]?.at(-1);
  const field: Pairable[] =
    firstInQueue && ranked.length % 2 === 1
      ? [...ranked.filter((contender) => contender !== firstInQueue), firstInQueue, BYE]
      : ranked;

  const haveMet = (a: Pairable, b: Pairable): boolean =>
    !!a && !!b && meetings.between(a.id, b.id) > 0;
  const isAllowed = (a: Pairable, b: Pairable): boolean =>
    a && b ? !haveMet(a, b) : (a ?? b)?.byes === firstInQueue?.byes;
  const cost = costOf(ranked, byeQueue, haveMet);
  const pairs =
    lookingAhead(field, isAllowed, cost, roundsLeft) ?? matchedDownTheTable(field, cost, haveMet);

  const tables = pairs
    .flatMap(([a, b]): Pair<Contender>[] => (a && b ? [a.points < b.points ? [b, a] : [a, b]] : []))
    .sort(([a, b], [c, d]) => c.points - a.points || d.points - b.points);
  const bye = pairs.find((pair) => pair.includes(BYE))?.find((seat) => seat !== BYE);
  return { tables: tables.map(([a, b]) => [a.id, b.id]), bye: bye?.id ?? null };
}

/** Each rule's least step costs more than the rules below it can add up to. */
function costOf(
  ranked: readonly Contender[],
  byeQueue: readonly (readonly Contender[])[],
  haveMet: (a: Pairable, b: Pairable) => boolean,
): Cost<Pairable> {
  const spread = (ranked[0]?.points ?? 0) - (ranked.at(-1)?.points ?? 0);
  const byeStep = Math.ceil(ranked.length * spread ** 2) + 1;
  const rematch = byeStep * (byeQueue.length + 1);
  const turns = new Map<Pairable, number>(
    byeQueue.flatMap((tier, turn) => tier.map((c) => [c, turn])),
  );
  return (a, b) => {
    if (!a || !b) return required(turns.get(a ?? b)) * byeStep;
    return (a.points - b.points) ** 2 + (haveMet(a, b) ? rematch : 0);
  };
}

function lookingAhead(
  field: readonly Pairable[],
  isAllowed: (a: Pairable, b: Pairable) => boolean,
  cost: Cost<Pairable>,
  roundsLeft: number,
): Pair<Pairable>[] | null {
  if (field.length > LOOK_AHEAD_LIMIT) return null;
  const at = (index: number): Pairable => field[index] ?? BYE;
  const round = cheapestLastingRound(
    field.length,
    (a, b) => isAllowed(at(a), at(b)),
    (a, b) => cost(at(a), at(b)),
    roundsLeft,
  );
  return round?.map(([a, b]) => [at(a), at(b)]) ?? null;
}

function matchedDownTheTable(
  field: readonly Pairable[],
  cost: Cost<Pairable>,
  haveMet: (a: Pairable, b: Pairable) => boolean,
): Pair<Pairable>[] {
  const inBlocks = cheapestPairsInBlocks(field, cost);
  if (field.length < 1.5 * BLOCK_SIZE) return inBlocks;

  // A block's edge may have parted two who suit each other, so look again across each edge.
  const halfBlock = BLOCK_SIZE / 4;
  const pairs = [
    ...inBlocks.slice(0, halfBlock),
    ...chunks(inBlocks.slice(halfBlock), 2 * halfBlock).flatMap((stretch) =>
      sum(stretch.map((pair) => cost(...pair))) > leastGaps(stretch)
        ? cheapestPairs(stretch.flat(), cost)
        : stretch,
    ),
  ];
  return pairs.some((pair) => haveMet(...pair)) ? cheapestPairs(field, cost) : pairs;
}

/** What these tables would cost if anyone could meet anyone. */
function leastGaps(pairs: readonly Pair<Pairable>[]): number {
  const points = pairs.flatMap(([a, b]) => (a && b ? [a.points, b.points] : []));
  const neighbours = chunks(
    points.sort((a, b) => a - b),
    2,
  );
  return sum(neighbours.map(([a = 0, b = 0]) => (a - b) ** 2));
}
