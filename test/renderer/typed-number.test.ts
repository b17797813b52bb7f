import { expect, it, vi } from 'vitest';
import { formatsOf } from '#language/vocabulary';
import { parseNumber, parseNumbers, showNumber, showNumbers } from '@/ui/typed-number';

vi.mock('@/app/words', () => ({
  t: (key) => key.split('.').at(-1),
  formats: () => formatsOf('it'),
}));

const read = (reading) => ('fault' in reading ? reading.fault : reading.value);

it.each([
  ['7,50', 7.5],
  ['7.50', 7.5],
  [' 21 ', 21],
  ['7,', 7],
  [',5', 0.5],
  ['0,125', 0.125],
  ['−3', -3],
  ['', null],
  ['2.005', 'ambiguous'],
  ['1,250', 'ambiguous'],
  ['1.250,50', 'unreadable'],
  ['7 50', 'unreadable'],
  ['1e3', 'unreadable'],
])('reads "%s" as %s', (text, expected) => {
  expect(read(parseNumber(text))).toBe(expected);
});

it.each([
  ['10; 7,5; 5; 3', [10, 7.5, 5, 3]],
  ['10;7.5;5;', [10, 7.5, 5]],
  ['10 7,5 5', [10, 7.5, 5]],
  ['10, 8, 6', [10, 8, 6]],
  ['10,8,6', [10, 8, 6]],
  ['10, 7.5, 5,', [10, 7.5, 5]],
  ['10,7.5', [10, 7.5]],
  ['', []],
  ['10, 7,5, 5', 'ambiguousList'],
  ['10,8', 'ambiguousList'],
  ['10; 8,6,4', 'unreadable'],
  ['10; otto', 'unreadable'],
])('reads the list "%s" as %j', (text, expected) => {
  expect(read(parseNumbers(text))).toEqual(expected);
});

it('reads back what it shows', () => {
  expect([7.5, 2005].map(showNumber)).toEqual(['7,5', '2005']);
  for (const list of [[7.5], [10, 7.5], [1000, 0.25]]) {
    expect(read(parseNumbers(showNumbers(list)))).toEqual(list);
  }
});
