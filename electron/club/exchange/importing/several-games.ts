// A match of several games is kept as its totals, or where those would mislead, as its winner.
import { directionOf, type Rules } from '#engine/games/rules';
import { range, sum } from '#engine/lists';
import { message } from '#engine/refusal';
import { placesOf, soleFirst } from '#engine/sheet/places';
import type { Findings } from '../reading/findings';
import type { ResultRow } from './result-row';

export function resultOfGames(
  games: readonly (readonly number[])[],
  rules: Rules,
  { row, findings }: { row: number; findings: Findings },
): Pick<ResultRow, 'scores' | 'winner'> {
  const winnerBy = (scores: readonly number[]): number | null =>
    soleFirst(placesOf(scores, directionOf(rules)));
  const sides = range(games[0]?.length ?? 0);
  const scores = sides.map((side) => sum(games.map((game) => game[side] ?? 0)));
  const won = sides.map((side) => games.filter((game) => winnerBy(game) === side).length);
  const winner = soleFirst(placesOf(won, 'higher'));
  if (winner === null || winner === winnerBy(scores)) return { scores, winner: null };

  const answer = findings.ask({
    topic: 'games',
    subject: '',
    text: message('exchange.questions.games.text', { row }),
    options: [
      { value: 'games', label: message('exchange.questions.games.games') },
      { value: 'total', label: message('exchange.questions.games.total') },
    ],
    answer: 'games',
  });
  return answer === 'games' ? { scores: null, winner } : { scores, winner: null };
}
