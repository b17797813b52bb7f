import { expect, test } from 'vitest';
import { splitScores } from '@/score/score-line';

const TO_101 = { mayBeNegative: false, likelyMost: 303 };
const BURRACO = { mayBeNegative: true, likelyMost: 9999 };

test.each([
  ['21-14', '21|14'],
  ['31 a 20', '31|20'],
  ['31 A 20', '31|20'],
  ['31 to 20', '31|20'],
  ['31 zu 20', '31|20'],
  [' 31 : 20 ', '31|20'],
  ['31 20', '31|20'],
  ['31 -20', '31|20'],
  ['21⅓–14,67', '21⅓|14,67'],
  ['20 1/3 14 2/3', '20 1/3|14 2/3'],
  ['98 101', '98|101'],
  ['5 101', '5|101'],
  ['0 101', '0|101'],
  ['98\u00a0101', '98|101'],
  ['98 101 40', '98|101|40'],
  ['21-10-3', '21|10|3'],
])('%s is read as %s', (text, scores) => {
  const expected = scores.split('|');
  expect(splitScores(text, expected.length, TO_101)).toEqual(expected);
});

test.each([
  ['1 250 a 2 010', '1 250|2 010'],
  ['1 520 1 340', '1 520|1 340'],
  ['1 520 980', '1 520|980'],
  ['980 1 520', '980|1 520'],
  ['1 520 -85', '1 520|−85'],
  ['95 640', '95|640'],
  ['-85 120', '-85|120'],
  ['0 640', '0|640'],
  ['1 250 40', '1|250|40'],
  ['2010 -85', '2010|−85'],
  ['2010-85', '2010|85'],
  ['2010 - 85', '2010|85'],
  ['-85 a 2010', '-85|2010'],
  ['2010--85', '2010|-85'],
  ['2 2 -1 -1 -2', '2|2|−1|−1|−2'],
])('where a score may be negative or in thousands, %s is read as %s', (text, scores) => {
  const expected = scores.split('|');
  expect(splitScores(text, expected.length, BURRACO)).toEqual(expected);
});

test.each(['21', '20 1/3', '20 ⅓', '1 250', '-5', '21-10-3', ''])(
  '“%s” is not two scores',
  (text) => {
    expect(splitScores(text, 2, BURRACO)).toBeNull();
  },
);
