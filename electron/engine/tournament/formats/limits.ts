import { range } from '../../lists';
import type { RefusalCode } from '../../refusal';
import type { Field, FormatProblem } from '../stage';
import type { StageFormat } from '../vocabulary';

type CountedRounds = Extract<StageFormat, { rounds: number }>;

export const MAX_ROUNDS = 50;
/** Of a round robin, which is drawn all at once: 200 entrants in one group, or 141 twice over. */
export const MAX_FIXTURES = 20_000;

export function entrantsPerTable(field: Field): number {
  return field.sidesPerMatch * field.entrantsPerSide;
}

export function tooFew(field: Field): FormatProblem | null {
  const needed = entrantsPerTable(field);
  if (field.entrants >= needed) return null;
  const params = { needed, entrants: field.entrants };
  const code =
    field.entrantsPerSide > 1 ? 'formats.too-few-for-partners' : 'formats.too-few-entrants';
  return { code, params, field: 'entrants', nearest: null };
}

/** `code` says why the format itself allows no more than `most`. */
export function checkRounds(
  format: CountedRounds,
  field: Field,
  most: number,
  code: RefusalCode = 'formats.rounds-out-of-range',
): FormatProblem | null {
  const limit = Math.min(most, MAX_ROUNDS);
  if (Number.isInteger(format.rounds) && format.rounds >= 1 && format.rounds <= limit) return null;
  return {
    code: format.rounds > most && most === limit ? code : 'formats.rounds-out-of-range',
    params: { rounds: format.rounds, entrants: field.entrants, most: limit },
    field: 'rounds',
    nearest: { ...format, rounds: Math.min(limit, Math.max(1, Math.round(format.rounds))) },
  };
}

/** Every round fills as many tables as the field can. */
export function evenRounds(format: CountedRounds, field: Field): number[] {
  return range(format.rounds).map(() => Math.floor(field.entrants / entrantsPerTable(field)));
}
