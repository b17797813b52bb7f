// Numbers as people type them. Each refusal names the field that it came from.
import { refuse } from './refusal';
import { parseThirds, type ScoreUnit } from './thirds';
import { MAX_SCORE } from './vocabulary';

/** Thousands may be set apart, as in `1.250`: a whole number has no decimals to mistake them for. */
const SIGNED_WHOLE = /^([+\-−–]?) ?(\d{1,9}|[1-9]\d{0,2}(?:[.,'’\s]\d{3})+)$/;
const NEGATIVE = /^[-−–] ?[\d⅓⅔]/;

export function isBlank(text: string | undefined): boolean {
  return !text?.trim();
}

export function readThirds(text: string | undefined, unit: ScoreUnit, field: string): number {
  const typed = filledIn(text, field);
  if (NEGATIVE.test(typed)) refuse('sheet.negative', {}, field);
  return parseThirds(typed, unit) ?? refuse('sheet.not-a-score', {}, field);
}

export function parseSigned(text: string): number | undefined {
  const [, sign, digits] = SIGNED_WHOLE.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const size = Number(digits.replace(/\D/g, ''));
  return sign === '' || sign === '+' ? size : 0 - size;
}

export function readSigned(text: string | undefined, field: string): number {
  const value = parseSigned(filledIn(text, field)) ?? refuse('sheet.not-whole', {}, field);
  if (Math.abs(value) > MAX_SCORE) refuse('sheet.out-of-range', { limit: MAX_SCORE }, field);
  return value;
}

export function readWhole(text: string | undefined, field: string): number {
  const value = readSigned(text, field);
  return value < 0 ? refuse('sheet.negative', {}, field) : value;
}

function filledIn(text: string | undefined, field: string): string {
  return text?.trim() || refuse('sheet.empty', {}, field);
}
