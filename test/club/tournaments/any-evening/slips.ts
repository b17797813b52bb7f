// Makes up what a table reports, and works out by itself who won.
import { directionOf, seatCount } from '#engine/games/rules';
import { range, sum } from '#engine/lists';
import { pickOne, seededRandom, shuffled, type Random } from '#engine/random';
import { Refusal } from '#engine/refusal';
import { gameTerms } from '#engine/sheet/terms';
import { readFinalScore } from '#engine/sheet/typed';

export interface Slip {
  /** Each game's scores, in points; none where only the winner is reported. */
  readonly games: number[][];
  /** For each side, how many others did better. */
  readonly behind: number[];
}

/** So few that sides often end level on every tie-break. */
const SCORES_A_GAME = 2;
const knownScores = new Map<string, number[][]>();

export function anySlip({ rules, length }, match, random: Random): Slip {
  const sides = match.sides.length;
  if (random.below(5) === 0) {
    const winner = random.below(sides);
    return { games: [], behind: range(sides).map((side) => (side === winner ? 0 : 1)) };
  }

  const terms = { rules, length, sides, seats: seatCount(rules), mustDecide: match.mustDecide };
  const sign = directionOf(rules) === 'lower' ? -1 : 1;
  const games = [];
  for (;;) {
    const scores = pickOne(possibleScores(gameTerms(terms, games.length + 1)), random);
    games.push(shuffled(scores, random));
    const merits = games.map((game) => game.map((score) => sign * score));
    const behind = outcomeOf(merits, length.kind, match.mustDecide);
    if (behind) return { games, behind };
  }
}

/** Null while another game is due. */
function outcomeOf(games: number[][], length: string, mustDecide: boolean) {
  const behindBy = (merits) => merits.map((own) => merits.filter((other) => other > own).length);
  if (length === 'one-game' || length === 'fixed-deals') return behindBy(games[0]);

  const sides = range(games[0].length);
  const wins = sides.map(
    (side) =>
      games.filter((game) => sides.every((at) => at === side || game[at] < game[side])).length,
  );
  const isOver = length === 'two-games' ? games.length >= 2 : games.length > 2 || wins.includes(2);
  if (!isOver) return null;
  // At a larger table the scores part those who won as many games.
  const total = (side) => (sides.length > 2 ? sum(games.map((game) => game[side])) : 0);
  const behind = behindBy(sides.map((side) => wins[side] * 1e6 + total(side)));
  return mustDecide && behind.indexOf(0) !== behind.lastIndexOf(0) ? null : behind;
}

/** Found by trial, so that a new game needs nothing here. */
function possibleScores(terms) {
  const key = JSON.stringify(terms);
  if (knownScores.has(key)) return knownScores.get(key);
  const random = seededRandom(1);
  const found = [];
  for (let attempt = 0; found.length < SCORES_A_GAME; attempt++) {
    if (attempt > 5000) throw new Error(`No score fits ${key}`);
    const top =
      terms.target === null ? 1 + random.below(pickOne([4, 40], random)) : terms.rules.target;
    const others = range(terms.sides - 1).map(() => random.below(top + 1));
    const lowest = pickOne([others[0], -others[0], -top - sum(others.slice(1))], random);
    const scores = [top, ...others.with(0, lowest)];
    if (isTaken(scores, terms)) found.push(scores);
  }
  const level = found[0].map(() => found[0][0]);
  knownScores.set(key, isTaken(level, terms) ? [...found, level] : found);
  return knownScores.get(key);
}

function isTaken(scores: number[], terms) {
  try {
    readFinalScore({ scores: scores.map(String), unit: 'points', stopped: false }, terms);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
