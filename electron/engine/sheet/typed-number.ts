// Numbers as people type them. Each refusal names the field that it came from.
import { refuse } from '../refusal';
import { parseThirds, type ScoreUnit } from '../thirds';

const SIGNED_WHOLE = /^([+\-−–]?) ?(\d{1,6})$/;
const NEGATIVE = /^[-−–] ?[\d⅓⅔]/;

export function isBlank(text: string | undefined): boolean {
  return !text?.trim();
}

export function readThirds(text: string | undefined, unit: ScoreUnit, field: string): number {
  const typed = filledIn(text, field);
  if (NEGATIVE.test(typed)) refuse('sheet.negative', {}, field);
  return parseThirds(typed, unit) ?? refuse('sheet.not-a-score', {}, field);
}

export function readSigned(text: string | undefined, field: string): number {
  const [, sign, digits] =
    SIGNED_WHOLE.exec(filledIn(text, field)) ?? refuse('sheet.not-whole', {}, field);
  return sign === '' || sign === '+' ? Number(digits) : 0 - Number(digits);
}

export function readWhole(text: string | undefined, field: string): number {
  const value = readSigned(text, field);
  return value < 0 ? refuse('sheet.negative', {}, field) : value;
}

function filledIn(text: string | undefined, field: string): string {
  return text?.trim() || refuse('sheet.empty', {}, field);
}
