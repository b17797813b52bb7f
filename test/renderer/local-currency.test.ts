import { expect, it } from 'vitest';
import { localCurrency } from '@/welcome/local-currency';

it.each([
  ['it', ['en-US'], 'EUR'],
  ['de', ['de', 'de-CH'], 'CHF'],
  ['es', ['es-419', 'es-AR'], 'ARS'],
  ['es', ['es-ES'], 'EUR'],
  ['es', ['es-419', 'es-MX'], undefined],
  ['es', ['en-US'], undefined],
  ['en', ['en-US', 'it-IT'], undefined],
])('a new club in %s, on a computer in %j, counts in %s', (language, tags, currency) => {
  expect(localCurrency(language, tags)).toBe(currency);
});
