import { betweenScores } from '../text';
import { formatScore, type Measure } from '../vocabulary';

interface Scored {
  readonly measure: Measure;
  readonly sides: readonly { readonly score: number; readonly gamesWon: number }[];
}

/** `21–20⅓`, or for a final of several games `2–1 (58–55)`. */
export function finalScore({ measure, sides }: Scored): string {
  const scores = sides.map(({ score }) => formatScore(score, measure));
  const total = scores.join(betweenScores(scores));
  const games = sides.map(({ gamesWon }) => gamesWon);
  return games.reduce((a, b) => a + b) > 1 ? `${games.join('–')} (${total})` : total;
}
