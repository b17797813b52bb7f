// What the house rules need to know of a deal on paper that its count does not tell.
import { z } from 'zod';
import { sideSchema, type SheetOffers } from '../../game/sheet';
import { addTotals, creditTo, type Totals } from '../../game/totals';
import { refuse } from '../../refusal';
import { creditCounted, lastTrickDecides, tresetteWinner, type Counted } from './scoring';
import { declaredThirds, type SheetDeclaration } from './sheet-declarations';
import type { TresetteRules } from './vocabulary';

export const answersSchema = z.strictObject({
  /** Whether the side that took every point also took every trick. */
  cappotto: z.boolean().nullish(),
  lastTrick: sideSchema.nullish(),
});

interface Row {
  readonly taken: number[];
  readonly declarations: readonly SheetDeclaration[];
  /** Before it. */
  readonly totals: Totals;
}

export function questionsUnder({
  cappotto,
  scoring,
  bothOut,
}: TresetteRules): SheetOffers['questions'] {
  return [
    // Under `thirty-four` every trick counts, so the count tells.
    ...(cappotto !== 'none' && scoring === 'classic' ? (['cappotto'] as const) : []),
    ...(bothOut === 'last-trick' ? (['lastTrick'] as const) : []),
  ];
}

/** An answer is refused as missing only where the result depends on it. */
export function readAnswers(
  typed: z.infer<typeof answersSchema>,
  row: Row,
  rules: TresetteRules,
): Omit<Counted, 'taken'> {
  const whitewashed = row.taken.indexOf(0);
  if (whitewashed >= 0) {
    if (!questionsUnder(rules).includes('cappotto')) return {};
    const isCappotto = typed.cappotto ?? refuse('house.was-it-cappotto', {}, 'cappotto');
    return isCappotto ? { cappotto: 1 - whitewashed } : {};
  }
  if (rules.bothOut !== 'last-trick') return {};
  const lastTrick = typed.lastTrick ?? null;
  if (lastTrick !== null) return { lastTrick };
  return bothGoOut(row, rules) ? refuse('house.who-took-last', {}, 'lastTrick') : {};
}

/** A side that took nothing did not take the last trick, nor under `thirty-four` any other. */
export function withWhatCountTells(
  counted: Counted,
  { cappotto, scoring }: TresetteRules,
): Counted {
  const whitewashed = counted.taken.indexOf(0);
  if (whitewashed < 0) return counted;
  const other = 1 - whitewashed;
  const isCappotto = cappotto !== 'none' && scoring === 'thirty-four';
  return { ...counted, lastTrick: other, ...(isCappotto && { cappotto: other }) };
}

function bothGoOut({ taken, declarations, totals: before }: Row, rules: TresetteRules): boolean {
  let totals = before;
  for (const { side, name } of declarations) {
    totals = addTotals(totals, creditTo(side, declaredThirds(name), totals.length));
    if (tresetteWinner(totals, rules) !== null) return false;
  }
  return lastTrickDecides(addTotals(totals, creditCounted({ taken }, rules)), rules);
}
