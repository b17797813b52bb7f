import type { ArchivedMatch } from '#club/archive/matches';
import type { Rules } from '#engine/games/rules';
import { gameIdOf, kindOf } from '#engine/vocabulary';
import { dotted, formats, say, t } from '@/app/words';
import { formatScores, nameOfGame } from '@/score/wording';

export function dateOf({ date }: { date: string | null }): string {
  return date ? formats().date(date) : '';
}

/** An import knows its game, but not which variant was played. */
export function gameOf({ rules, origin }: { rules: Rules | null; origin?: string }): string {
  if (!rules) return t('archive.damaged');
  return nameOfGame(origin === 'import' ? gameIdOf(rules) : kindOf(rules));
}

export function occasionOf({ tournament, roundName }: ArchivedMatch): string {
  if (!tournament) return t('sheet.friendly.title');
  return dotted([tournament.name, roundName && say(roundName)]);
}

export function resultOf({ state, sides, measure }: ArchivedMatch): string {
  if (state === 'damaged') return t('archive.damaged');
  if (state !== 'finished') return t('archive.underWay');
  if (sides.some((side) => side.forfeited)) return t('archive.forfeit');

  const scores = sides.flatMap(({ score }) => score ?? []);
  return scores.length > 0 ? formatScores(scores, measure) : t('archive.noScore');
}

export function hasWon({ sides }: ArchivedMatch, side: number): boolean {
  return sides[side]?.place === 1 && sides.some(({ place }) => place !== 1);
}
