// Victory points: a table that shares out a match's points by how much it was won.
import { range } from '../lists';
import {
  message,
  refuse,
  required,
  type Message,
  type MessageParams,
  type RefusalCode,
} from '../refusal';
import type { MarginBand, StandingsRules } from './standings-rules';

/** Up to 100 is 10–10, up to 300 is 11–9, and so on by 200 to 20–0 above 1,900. */
export const BURRACO_MARGINS: readonly MarginBand[] = evenMargins(200);

/** Eleven rows from 10–10 to 20–0, each `step` points wide but the first, which is half that. */
export function evenMargins(step: number): MarginBand[] {
  const upTo = (row: number): number => Math.floor(step / 2) + row * step;
  return range(11).map((row) => ({
    from: row === 0 ? 0 : upTo(row - 1) + 1,
    to: row === 10 ? null : upTo(row),
    winner: 10 + row,
    loser: 10 - row,
  }));
}

/** The usual table is made for games to a thousand or more. A shorter game gets the same rows, narrower. */
export function marginsFor(target: number): readonly MarginBand[] {
  return target >= 1000 ? BURRACO_MARGINS : evenMargins(Math.max(1, Math.round(target / 10)));
}

/** Not where nearly every match would fall in the first row, or in the last. */
export function suitsTarget(margins: readonly MarginBand[], target: number): boolean {
  const { from: widest } = required(margins.at(-1));
  return margins.length < 3 || (bandFor(margins, target) !== margins[0] && widest > target / 20);
}

export function marginsOf(rules: Pick<StandingsRules, 'margins'>): readonly MarginBand[] {
  return rules.margins ?? BURRACO_MARGINS;
}

/** A line for each row: "101 to 300: 11–9". */
export function describeMargins(rules: Pick<StandingsRules, 'margins'>): Message[] {
  return marginsOf(rules).map(({ to, ...band }) =>
    to === null
      ? message('ranking.clauses.lastBand', band)
      : message('ranking.clauses.band', { ...band, to }),
  );
}

/** A margin between two whole points, as 2⅓ is, has gone past the row that ends at 2. */
export function bandFor(margins: readonly MarginBand[], points: number): MarginBand {
  return margins.find(({ to }) => to === null || points <= to) ?? required(margins.at(-1));
}

/** For a win with no score, which must still be worth more than the loss. */
export function narrowestWin(margins: readonly MarginBand[]): MarginBand {
  return margins.find(({ winner, loser }) => winner > loser) ?? bandFor(margins, 0);
}

/** What each side gets for a drawn match. */
export function levelShare(margins: readonly MarginBand[]): number {
  const { winner, loser } = bandFor(margins, 0);
  return (winner + loser) / 2;
}

export interface MarginProblem {
  readonly code: RefusalCode;
  readonly params: MessageParams;
  /** The row, from 0, and the figure of it that is at fault. */
  readonly at: readonly [row: number, figure: keyof MarginBand];
  /** The value there that mends it. */
  readonly nearest: number | null;
}

/** The first thing that would leave some margin without exactly one fair row. */
export function marginProblem(margins: readonly MarginBand[]): MarginProblem | null {
  for (const [index, { from, to, winner, loser }] of margins.entries()) {
    const problem = (
      code: RefusalCode,
      figure: keyof MarginBand,
      nearest: number | null,
      params: MessageParams = {},
    ): MarginProblem => ({
      code,
      params: { row: index + 1, nearest: nearest ?? '', ...params },
      at: [index, figure],
      nearest,
    });
    const above = margins[index - 1];
    const below = margins[index + 1];
    const start = above ? Number(above.to) + 1 : 0;

    if (from > start) return problem('ranking.margin-gap', 'from', start, { margin: start });
    if (from < start) return problem('ranking.margin-overlap', 'from', start, { margin: from });
    if (below && (to === null || to < from)) {
      return problem('ranking.margin-end', 'to', Math.max(from, below.from - 1), { from });
    }
    if (!below && to !== null) return problem('ranking.margin-top', 'to', null, { to });
    const least = above?.winner ?? loser;
    if (winner < least) return problem('ranking.margin-winner', 'winner', least);
    if (above && loser > above.loser) return problem('ranking.margin-loser', 'loser', above.loser);
  }
  return null;
}

export function checkMargins({ margins }: Pick<StandingsRules, 'margins'>): void {
  const problem = margins && marginProblem(margins);
  if (problem)
    refuse(problem.code, problem.params, `standingsRules.margins.${problem.at.join('.')}`);
}

/** The nearest table that works, mended one figure at a time. */
export function mendedMargins(margins: readonly MarginBand[]): readonly MarginBand[] {
  const problem = marginProblem(margins);
  if (!problem) return margins;
  const [row, figure] = problem.at;
  return mendedMargins(margins.with(row, { ...required(margins[row]), [figure]: problem.nearest }));
}

export interface MarginsView {
  readonly bands: readonly MarginBand[];
  readonly lines: readonly Message[];
  readonly target: number;
  readonly suitsGame: boolean;
  /** What could stand in its place: the nearest that works, one for this game, and Burraco's. */
  readonly offers: Readonly<Record<'mended' | 'fitted' | 'usual', readonly MarginBand[]>>;
}

/** Of a table that need not be stored, nor work. */
export function marginsView(rules: Pick<StandingsRules, 'margins'>, target: number): MarginsView {
  const bands = marginsOf(rules);
  return {
    bands,
    lines: describeMargins(rules),
    target,
    suitsGame: suitsTarget(bands, target),
    offers: { mended: mendedMargins(bands), fitted: marginsFor(target), usual: BURRACO_MARGINS },
  };
}
