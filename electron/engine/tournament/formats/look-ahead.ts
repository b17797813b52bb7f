// Whether a small field can go on being paired. A set of entrants is a bit mask, and a graph
// lists for each entrant the set of those it may still meet.
import { range } from '../../lists';
import type { Cost, Pair } from '../matching';

type Graph = readonly number[];

export const LOOK_AHEAD_LIMIT = 16;

// Proving a dead end can take for ever, so past these counts of steps one is assumed. They are
// counted, not timed, so that a draw can be reproduced.
const STEPS_PER_QUESTION = 50_000;
const STEPS_PER_DEPTH = 1_000_000;

/**
 * The cheapest round among those that leave as many as possible of the `rounds` (this one
 * included) pairable along allowed pairs. Null if not even this one is.
 */
export function cheapestLastingRound(
  size: number,
  isAllowed: (a: number, b: number) => boolean,
  cost: Cost<number>,
  rounds: number,
): Pair<number>[] | null {
  const graph = range(size).map((a) =>
    range(size).reduce((set, b) => (a !== b && isAllowed(a, b) ? set | (1 << b) : set), 0),
  );
  for (let depth = Math.min(rounds, size - 1); depth > 0; depth--) {
    const canLast = lastingTest(size);
    if (!canLast(graph, depth)) continue;
    const round = cheapestRound(graph, cost, (rest) => canLast(rest, depth - 1));
    if (round) return round;
  }
  return null;
}

/** Branch and bound, guided by the exact cost of finishing a round when the future is ignored. */
function cheapestRound(
  graph: Graph,
  cost: Cost<number>,
  isAcceptable: (rest: Graph) => boolean,
): Pair<number>[] | null {
  const known = new Map<number, number>([[0, 0]]);
  const choices = (unpaired: number): { pair: Pair<number>; rest: number; total: number }[] => {
    const a = lowest(unpaired);
    return members(unpaired & at(graph, a)).map((b) => {
      const rest = unpaired ^ (1 << a) ^ (1 << b);
      return { pair: [a, b], rest, total: cost(a, b) + leastCost(rest) };
    });
  };
  const leastCost = (unpaired: number): number => {
    const least = known.get(unpaired) ?? Math.min(...choices(unpaired).map(({ total }) => total));
    known.set(unpaired, least);
    return least;
  };

  let best: Pair<number>[] | null = null;
  let bestCost = Infinity;
  const extend = (pairs: Pair<number>[], unpaired: number, spent: number): void => {
    if (unpaired === 0) {
      if (isAcceptable(without(graph, pairs))) [best, bestCost] = [pairs, spent];
      return;
    }
    const possible = choices(unpaired).filter(({ total }) => total < Infinity);
    for (const { pair, rest, total } of possible.sort((a, b) => a.total - b.total)) {
      if (spent + total < bestCost) extend([...pairs, pair], rest, spent + cost(...pair));
    }
  };
  extend([], everyone(graph.length), 0);
  return best;
}

/** Tests whether a graph holds so many rounds with no pair in common. */
function lastingTest(size: number): (graph: Graph, rounds: number) => boolean {
  const bottlenecks: number[] = [];
  let steps = 0;
  let limit = 0;

  // Every round pairs someone of an odd set with an outsider, so the set needs a way out for each.
  const hasBottleneck = (graph: Graph, rounds: number): boolean => {
    steps += size;
    if (bottlenecks.some((set) => waysOut(graph, set) < rounds)) return true;
    const found = oddSetWithFewWaysOut(graph, rounds);
    if (found) bottlenecks.push(found);
    steps += 2 ** size / 64;
    return found !== 0;
  };

  const lasts = (graph: Graph, rounds: number): boolean => {
    // Where everyone may meet half the field there is a round (Dirac), and each takes one away.
    if (rounds === 0 || Math.min(...graph.map(count)) - (rounds - 1) >= size / 2) return true;
    if (rounds > 1 && hasBottleneck(graph, rounds)) return false;
    const extend = (pairs: Pair<number>[], unpaired: number): boolean => {
      if (unpaired === 0) return lasts(without(graph, pairs), rounds - 1);
      if (++steps > limit) return false;
      const options = (entrant: number): number => count(at(graph, entrant) & unpaired);
      const a = members(unpaired).reduce((x, y) => (options(y) < options(x) ? y : x));
      return members(unpaired & at(graph, a)).some((b) =>
        extend([...pairs, [a, b]], unpaired ^ (1 << a) ^ (1 << b)),
      );
    };
    return extend([], everyone(size));
  };

  return (graph, rounds) => {
    limit = steps + STEPS_PER_QUESTION;
    return steps < STEPS_PER_DEPTH && lasts(graph, rounds);
  };
}

/** Walks the sets in Gray-code order, so that each differs from the last by one entrant. */
function oddSetWithFewWaysOut(graph: Graph, needed: number): number {
  let set = 0;
  let ways = 0;
  for (let step = 1; step < 1 << (graph.length - 1); step++) {
    const changed = lowest(step);
    const neighbours = at(graph, changed);
    const gain = count(neighbours) - 2 * count(neighbours & set);
    set ^= 1 << changed;
    ways += set & (1 << changed) ? gain : -gain;
    if (step % 2 === 1 && ways < needed) return set;
  }
  return 0;
}

function waysOut(graph: Graph, set: number): number {
  return members(set).reduce((ways, entrant) => ways + count(at(graph, entrant) & ~set), 0);
}

function without(graph: Graph, pairs: readonly Pair<number>[]): Graph {
  const rest = [...graph];
  for (const [a, b] of pairs) {
    rest[a] = at(rest, a) & ~(1 << b);
    rest[b] = at(rest, b) & ~(1 << a);
  }
  return rest;
}

const at = (graph: Graph, entrant: number): number => graph[entrant] ?? 0;
const everyone = (size: number): number => (1 << size) - 1;
const lowest = (set: number): number => 31 - Math.clz32(set & -set);

function members(set: number): number[] {
  const found = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) found.push(lowest(rest));
  return found;
}

function count(set: number): number {
  let found = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) found++;
  return found;
}
