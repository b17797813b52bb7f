import { range } from '../lists';
import { formatOf } from './formats';
import type { StandingsRules, TablePoints } from './standings-rules';
import type { StageFormat } from './vocabulary';

const DEFAULT_POINTS: TablePoints = { win: 2, draw: 1, loss: 0 };

export function defaultStandingsRules(
  format: Pick<StageFormat, 'kind'>,
  sidesPerMatch = 2,
): StandingsRules {
  // Two points for each side beaten, so that shared places still give whole numbers.
  const placePoints = range(sidesPerMatch).map((place) => 2 * (sidesPerMatch - 1 - place));
  return {
    points: DEFAULT_POINTS,
    placePoints: sidesPerMatch > 2 ? placePoints : null,
    tiebreaks: formatOf(format).defaultTiebreaks,
    unplayedScore: null,
  };
}
