// A game's final score, as typed from a paper slip.
import { soleLeader, type Totals } from '../game/totals';
import { range, sum } from '../lists';
import { refuse } from '../refusal';
import { isChiamata } from '../rules';
import { THIRDS_PER_POINT, formatThirds, pointsToThirds, type ScoreUnit } from '../thirds';
import { thirdsInDeal } from '../tresette/scoring';
import type { TresetteRules } from '../vocabulary';
import type { GameTerms } from './terms';
import { readSigned, readThirds, readWhole } from './typed-number';

export interface TypedScore {
  readonly unit: ScoreUnit;
  readonly scores: readonly string[];
  /** By the clock, so that nobody need have reached the target. */
  readonly stopped: boolean;
}

/** Four aces, four 2s and four 3s, and with them all four napoletane. */
const MOST_DECLARED = { 'thirty-four': pointsToThirds(12), classic: pointsToThirds(24) };

const fieldOf = (side: number): string => `scores.${side}`;

export function readFinalScore(typed: TypedScore, terms: GameTerms): number[] {
  const { rules, target } = terms;
  const scores = range(terms.sides).map((side) => readScore(typed, side, terms));
  const highest = Math.max(...scores);
  const field = fieldOf(scores.lastIndexOf(highest));
  const level = soleLeader(scores) === null;

  if (rules.game === 'truco') {
    if (highest > (target ?? Infinity)) {
      refuse('sheet.past-target', { target: rules.target }, field);
    }
  } else if (isChiamata(rules)) {
    if (sum(scores) !== 0) refuse('sheet.not-zero', { sum: sum(scores) }, fieldOf(terms.sides - 1));
  } else if (highest > highestPossible(scores, rules, terms)) {
    refuse('sheet.too-high', { score: formatThirds(highest) }, field);
  }

  const reached = target !== null && highest >= target;
  if (target !== null && !reached && !typed.stopped) {
    refuse('sheet.target-not-reached', { target: rules.target }, field);
  }
  const mayDraw = typed.stopped
    ? !(reached && rules.game === 'truco')
    : target === null && !isChiamata(rules);
  if (level && terms.mustDecide) refuse('sheet.level-in-knockout', {}, field);
  if (level && !mayDraw) refuse('sheet.level-score', {}, field);
  return scores;
}

function readScore(typed: TypedScore, side: number, { rules }: GameTerms): number {
  const text = typed.scores[side];
  const field = fieldOf(side);
  if (rules.game === 'truco') return readWhole(text, field);
  if (isChiamata(rules)) return readSigned(text, field);

  const thirds = readThirds(text, typed.unit, field);
  const whole = thirds % THIRDS_PER_POINT === 0;
  return rules.scoring === 'classic' && !whole ? refuse('sheet.whole-points', {}, field) : thirds;
}

/** It catches a slip of the finger, and thirds typed as points. */
function highestPossible(scores: Totals, rules: TresetteRules, terms: GameTerms): number {
  const oneDeal = thirdsInDeal(rules) + (rules.declarations ? MOST_DECLARED[rules.scoring] : 0);
  const runnerUp = scores.toSorted((a, b) => b - a)[1] ?? 0;
  // Before the last deal the winner was short of the end, or level with the runner-up.
  const before = terms.target ?? ((terms.deals ?? 1) - 1) * oneDeal;
  return Math.max(before, runnerUp) + oneDeal;
}
