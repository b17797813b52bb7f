import { expect, it } from 'vitest';
import { parseDate } from '@/ui/typed-date';

it.each([
  ['25/12/2026', '2026-12-25'],
  [' 5.1.27 ', '2027-01-05'],
  ['29-2-2028', '2028-02-29'],
  ['2027-01-15', '2027-01-15'],
  ['29/2/2027', undefined],
  ['12/25/2026', undefined],
  ['1/1/202', undefined],
  ['', undefined],
])('reads the date %j as %s', (text, expected) => {
  expect(parseDate(text)).toBe(expected);
});
