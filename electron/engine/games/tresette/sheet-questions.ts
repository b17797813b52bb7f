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
  const { taken } = row;
  // A correction further up can leave both sides out after a deal whose last trick was not asked.
  if (lastTrickDecides(row.totals, rules)) refuse('house.last-trick-before');

  const whitewashed = rules.cappotto === 'none' ? -1 : taken.indexOf(0);
  const isCappotto =
    whitewashed >= 0 &&
    (rules.scoring !== 'classic' ||
      (typed.cappotto ?? refuse('house.was-it-cappotto', {}, 'cappotto')));
  const cappotto = isCappotto ? { cappotto: 1 - whitewashed } : {};
  if (rules.bothOut !== 'last-trick') return cappotto;

  // The last trick is worth something, so a side that took nothing did not take it.
  const lastTrick = taken.includes(0) ? 1 - taken.indexOf(0) : (typed.lastTrick ?? null);
  if (lastTrick !== null) return { ...cappotto, lastTrick };
  return bothGoOut(row, rules) ? refuse('house.who-took-last', {}, 'lastTrick') : {};
}

function bothGoOut({ taken, declarations, totals: before }: Row, rules: TresetteRules): boolean {
  let totals = before;
  for (const { side, name } of declarations) {
    totals = addTotals(totals, creditTo(side, declaredThirds(name), totals.length));
    if (tresetteWinner(totals, rules) !== null) return false;
  }
  return lastTrickDecides(addTotals(totals, creditCounted({ taken }, rules)), rules);
}
