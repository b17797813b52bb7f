// Where a field does not fill its tables, some rest more often than others.
import { mean } from '../lists';
import { hasResult, type Outing } from './outings';
import type { EntrantId } from './results';

export interface MadeUp {
  readonly rests: number;
  readonly points: number;
  readonly victoryPoints: number;
  readonly games: number;
  readonly for: number;
  readonly against: number;
}

export const NOTHING_MADE_UP: MadeUp = {
  rests: 0,
  points: 0,
  victoryPoints: 0,
  games: 0,
  for: 0,
  against: 0,
};

/**
 * Each rest beyond the fewest of those who were there throughout is worth the entrant's own
 * average match. So equal rests change nothing. Scores are made whole by `rounded`.
 */
export function madeUpRests(
  outings: ReadonlyMap<EntrantId, readonly Outing[]>,
  unplayed: ReadonlySet<number>,
  rounded: (score: number) => number,
): Map<EntrantId, MadeUp> {
  const all = [...outings].map(([entrant, own]) => {
    const results = own.filter(hasResult);
    const rests = own.filter(({ result }) => result === 'rest').length;
    // Being drawn in a round that nobody has played is not having been there for it.
    const rounds = own.filter(({ round }) => !unplayed.has(round)).length;
    return { entrant, results, rests, rounds };
  });
  const mostRounds = Math.max(...all.map(({ rounds }) => rounds));
  const fewest = Math.min(
    ...all.flatMap(({ rounds, rests }) => (rounds < mostRounds ? [] : rests)),
  );

  return new Map(
    all
      .filter(({ results, rests }) => results.length > 0 && rests > fewest)
      .map(({ entrant, results, rests: had }) => {
        const rests = had - fewest;
        const worth = (figure: Exclude<keyof MadeUp, 'rests'>): number =>
          rests * mean(results.map((outing) => outing[figure]));
        const scores = { for: rounded(worth('for')), against: rounded(worth('against')) };
        const shares = { victoryPoints: worth('victoryPoints'), games: worth('games') };
        return [entrant, { rests, points: worth('points'), ...shares, ...scores }];
      }),
  );
}
