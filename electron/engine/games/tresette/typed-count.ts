// The count of a Tresette deal, from what was typed for all the sides or all but one.
import { z } from 'zod';
import { textBySide, type Pile, type TypedCounts } from '../../game/sheet';
import { sum } from '../../lists';
import { refuse } from '../../refusal';
import { formatInUnit, SCORE_UNITS, THIRDS_PER_POINT } from '../../thirds';
import { isBlank, readThirds } from '../../typed-number';
import {
  ACE_THIRDS,
  FIGURE_THIRDS,
  countPile,
  roundTaken,
  thirdsInDeal,
  wholePile,
} from './scoring';
import type { TresetteRules } from './vocabulary';

export interface Count {
  readonly taken: number[];
  readonly rounded: boolean;
}

export const ASIDE_VALUES = [0, FIGURE_THIRDS, ACE_THIRDS] as const;

export const typedCountSchema = z.strictObject({
  unit: z.enum(SCORE_UNITS),
  counts: textBySide,
  aside: z.literal(ASIDE_VALUES).nullable().default(null),
});

export function readCount(typed: TypedCounts, rules: TresetteRules): Count {
  const fieldOf = (side: number): string => `counts.${side}`;
  const read = typed.counts.map((text, side) =>
    isBlank(text) ? null : readThirds(text, typed.unit, fieldOf(side)),
  );
  const known = read.filter((count) => count !== null);
  const blank = read.indexOf(null);
  if (known.length === 0) refuse('sheet.empty', {}, fieldOf(0));
  if (known.length < read.length - 1) refuse('sheet.two-counts', {}, fieldOf(blank));

  const rounded =
    rules.scoring === 'classic' &&
    typed.unit === 'points' &&
    known.every((count) => count % THIRDS_PER_POINT === 0);
  const totals = possibleTotals(typed, rules, rounded);
  const field = fieldOf(read.findLastIndex((count) => count !== null));
  const counted = sum(known);
  const inUnit = (thirds: number): string => formatInUnit(thirds, typed.unit);
  const params = { counted: inUnit(counted), whole: inUnit(Math.max(...totals)) };
  if (counted > Math.max(...totals)) refuse(`sheet.too-many-${typed.unit}`, params, field);
  if (blank < 0 && !totals.includes(counted)) {
    const count = typed.unit === 'thirds' ? counted : counted / THIRDS_PER_POINT;
    refuse(`sheet.too-few-${typed.unit}`, { ...params, count }, field);
  }

  if (blank >= 0 && totals.length > 1) {
    if (rounded) refuse('sheet.all-three', {}, fieldOf(blank));
    refuse('sheet.aside-unknown', {}, 'aside');
  }
  const taken = read.map((count) => count ?? Math.max(...totals) - counted);
  const levelOnTop = taken.filter((count) => count === Math.max(...taken)).length > 1;
  // The odd thirds decide who has taken the most, and whole points have lost them.
  if (rounded && rules.credit === 'higher' && levelOnTop) refuse('sheet.needs-thirds', {}, field);
  return { taken, rounded };
}

/** What the counts can add up to, given the card aside and what rounding down may lose. */
function possibleTotals(typed: TypedCounts, rules: TresetteRules, rounded: boolean): number[] {
  const said = typed.aside === null ? ASIDE_VALUES : [typed.aside];
  const exact = (rules.variant === 'terziglio' ? said : [0]).map((aside) =>
    thirdsInDeal(rules, aside),
  );
  if (!rounded) return exact;

  const mostLost = (THIRDS_PER_POINT - 1) * typed.counts.length;
  const totals = exact.flatMap((thirds) => {
    const kept = roundTaken(thirds, rules.scoring);
    return [kept, kept - THIRDS_PER_POINT].filter((total) => thirds - total <= mostLost);
  });
  return [...new Set(totals)];
}

/** The counting aid: the thirds in one side's pile. */
export function readPile(pile: Pile, rules: TresetteRules): number {
  const whole = wholePile(rules);
  for (const part of ['aces', 'figures', 'tricks'] as const) {
    if (pile[part] > whole[part]) {
      refuse('sheet.pile-too-big', { most: whole[part] }, `pile.${part}`);
    }
  }
  return countPile(pile, rules.scoring);
}
