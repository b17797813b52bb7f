// From what is typed on a sheet or from a slip to the facts that are stored.
import { bestOf, soleLeader } from '../game/totals';
import { directionOf, sheetOf, type DealEntry, type TypedDeal } from '../games/rules';
import { range, sum, zeros } from '../lists';
import { refuse } from '../refusal';
import type { ScoreUnit } from '../thirds';
import { entryFits, type GameEnding } from './facts';
import { scoreGame, type ScoredGame } from './game';
import type { GameTerms } from './terms';

/** For the row of that index, which may be the next one. */
export function readDeal(
  typed: TypedDeal,
  { terms, rows }: Pick<ScoredGame, 'terms' | 'rows'>,
  row: number,
): DealEntry {
  const sheet = sheetOf(terms.rules);
  if (!sheet.entryKinds(terms.sides).includes(typed.kind)) refuse('sheet.not-in-rules');
  const earlier = rows.slice(0, row).map(({ entry }) => entry);
  const entry = sheet.read(typed, terms, {
    held: rows[row]?.entry,
    totals: rows[row - 1]?.totals ?? zeros(terms.sides),
    wouldEndGame: (last) =>
      scoreGame({ firstDealer: 0, deals: [...earlier, last], ending: null }, terms).places !== null,
  });
  return entryFits(entry, terms) ? entry : refuse('sheet.not-in-rules');
}

export interface TypedScore {
  readonly unit: ScoreUnit;
  readonly scores: readonly string[];
  /** By the clock, so that nobody need have reached the target. */
  readonly stopped: boolean;
  /** Of an imported match, whose target nobody knows: any scores will do. */
  readonly asWritten?: boolean;
}

type FieldOf = (side: number) => string;

/** The numbers alone, whether or not the game can have ended so. */
export function readScores(typed: TypedScore, terms: GameTerms, fieldOf: FieldOf): number[] {
  const { rules } = terms;
  return range(terms.sides).map((side) =>
    sheetOf(rules).readScore(typed.scores[side], fieldOf(side), rules, typed.unit),
  );
}

export function readFinalScore(
  typed: TypedScore,
  terms: GameTerms,
  fieldOf: FieldOf = (side) => `scores.${side}`,
): number[] {
  const { rules, target } = terms;
  const sheet = sheetOf(rules);
  const scores = readScores(typed, terms, fieldOf);
  const direction = directionOf(rules);
  const hasWinner = soleLeader(scores, direction) !== null;
  if (typed.asWritten && (hasWinner || !terms.mustDecide)) return scores;

  const highest = Math.max(...scores);
  const ofHighest = fieldOf(scores.lastIndexOf(highest));
  const reached = target !== null && highest >= target;

  if (sheet.stopsAtTarget && reached && highest > target) {
    refuse('sheet.past-target', { target: rules.target }, ofHighest);
  }
  sheet.checkScores?.(scores, terms, fieldOf);
  if (target !== null && !reached && !typed.stopped && !sheet.takesAnyTotals) {
    refuse('sheet.target-not-reached', { target: rules.target }, ofHighest);
  }

  if (hasWinner) return scores;
  const ofLevel = fieldOf(scores.lastIndexOf(bestOf(scores, direction)));
  const mayDraw = typed.stopped
    ? !(reached && sheet.stopsAtTarget)
    : target === null && !sheet.playsOnWhenLevel;
  if (terms.mustDecide) refuse('sheet.level-in-knockout', {}, ofLevel);
  return mayDraw ? scores : refuse('sheet.level-score', {}, ofLevel);
}

/** What a game of fixed deals holds at the least, where a slip's scores add up to less. */
export function shortfallOf(
  ending: GameEnding | null,
  { rules, deals }: GameTerms,
): { deals: number; least: number; counted: number } | null {
  const inDeal = sheetOf(rules).leastInDeal?.(rules) ?? null;
  if (ending?.kind !== 'score' || ending.stopped || deals === null || inDeal === null) return null;
  const counted = sum(ending.scores);
  return counted < deals * inDeal ? { deals, least: deals * inDeal, counted } : null;
}
