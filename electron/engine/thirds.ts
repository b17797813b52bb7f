declare const thirdsBrand: unique symbol;

/** A Tresette score: a whole number of thirds of a point. */
export type Thirds = number & { readonly [thirdsBrand]: true };

export const SCORE_UNITS = ['thirds', 'points'] as const;
export type ScoreUnit = (typeof SCORE_UNITS)[number];

export const THIRDS_PER_POINT = 3;

const FRACTIONS = ['', '⅓', '⅔'] as const;
const WHOLE = /^\d{1,6}$/;
const DECIMAL = /^\d{1,6}[.,]\d+$/;
const WITH_FRACTION = /^(?:(\d{1,6}) ?[ +e] ?)?([12]) ?\/ ?3$/;

export function asThirds(count: number): Thirds {
  if (!Number.isSafeInteger(count)) throw new Error(`${count} is not a whole number of thirds`);
  return count as Thirds;
}

export function pointsToThirds(points: number): Thirds {
  return asThirds(points * THIRDS_PER_POINT);
}

/** 44 thirds are `14⅔`. */
export function formatThirds(thirds: number): string {
  const size = Math.abs(thirds);
  const whole = Math.floor(size / THIRDS_PER_POINT);
  const fraction = FRACTIONS[size % THIRDS_PER_POINT];
  const sign = thirds < 0 ? '−' : '';
  return `${sign}${whole === 0 && fraction ? '' : whole}${fraction}`;
}

export function formatInUnit(thirds: number, unit: ScoreUnit): string {
  return unit === 'thirds' ? String(thirds) : formatThirds(thirds);
}

/**
 * Reads a score that is not negative. A bare whole number is in `unit`; anything with a fraction
 * (`6 2/3`, `6⅔`, `6,67`) is always in points, and decimals go to the nearest third.
 */
export function parseThirds(text: string, unit: ScoreUnit): Thirds | undefined {
  const plain = text
    .replaceAll('⅓', ' 1/3')
    .replaceAll('⅔', ' 2/3')
    .replaceAll('⁄', '/')
    .replace(/\s+/g, ' ')
    .trim();

  if (WHOLE.test(plain)) {
    return unit === 'thirds' ? asThirds(Number(plain)) : pointsToThirds(Number(plain));
  }
  if (DECIMAL.test(plain)) {
    return asThirds(Math.round(Number(plain.replace(',', '.')) * THIRDS_PER_POINT));
  }
  const parts = WITH_FRACTION.exec(plain);
  if (!parts) return undefined;
  return asThirds(Number(parts[1] ?? 0) * THIRDS_PER_POINT + Number(parts[2]));
}
