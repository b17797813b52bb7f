import type { Move } from '#engine/games/played';
import { isCountedInThirds, isInThirds } from '#engine/vocabulary';
import { t } from '@/app/words';
import type { Company } from '../company';

/** The size of a difference in score, in whole thirds or whole points. */
export function sizeOf(difference: number, { measure }: Company): number {
  const isKeptFiner = isInThirds(measure) && !isCountedInThirds(measure);
  return Math.round(Math.abs(difference) / (isKeptFiner ? 3 : 1));
}

/** The same with its unit: `4 thirds`, `2 points`. */
export function amountText(difference: number, company: Company): string {
  const count = sizeOf(difference, company);
  return t(isCountedInThirds(company.measure) ? 'play.thirds' : 'play.points', { count });
}

/** `lost` is what the master did better. */
export function verdictText(lost: number, hasParted: boolean, company: Company): string {
  if (lost === 0) return t(hasParted ? 'coach.same.level' : 'coach.same.alike');
  const amount = amountText(lost, company);
  return t(lost > 0 ? 'coach.same.behind' : 'coach.same.ahead', { amount });
}

/** A bid, a pass or a call is weighed in game points, and any other move in its game's own way. */
export function costUnit({ kind }: Move, { look }: Company): Company['look']['game'] | 'auction' {
  return ['bid', 'pass', 'call'].includes(kind) ? 'auction' : look.game;
}
