import type { SameCards } from '#club/advice/same-cards';
import type { Move } from '#engine/games/played';
import { isAuctionMove } from '#engine/table/vocabulary';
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

export function verdictText({ lost, parting }: SameCards, company: Company): string {
  if (lost === 0) return t(parting ? 'coach.same.level' : 'coach.same.alike');
  const amount = amountText(lost, company);
  return t(lost > 0 ? 'coach.same.behind' : 'coach.same.ahead', { amount });
}

export function costUnit(move: Move, { look }: Company): Company['look']['game'] | 'auction' {
  return isAuctionMove(move) ? 'auction' : look.game;
}
