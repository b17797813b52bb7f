import { expect, test } from 'vitest';
import { splitScores } from '@/score/score-line';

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
  ['1 250 a 2 010', '1 250|2 010'],
  ['21-10-3', '21|10|3'],
])('%s is read as %s', (text, scores) => {
  const expected = scores.split('|');
  expect(splitScores(text, expected.length, false)).toEqual(expected);
});

test.each([
  ['2010 -85', '2010|−85'],
  ['2010-85', '2010|85'],
  ['2010 - 85', '2010|85'],
  ['-85 a 2010', '-85|2010'],
  ['2010--85', '2010|-85'],
  ['2 2 -1 -1 -2', '2|2|−1|−1|−2'],
])('where a score may be negative, %s is read as %s', (text, scores) => {
  const expected = scores.split('|');
  expect(splitScores(text, expected.length, true)).toEqual(expected);
});

test.each(['21', '20 1/3', '20 ⅓', '1 250', '-5', '21-10-3', ''])(
  '“%s” is not two scores',
  (text) => {
    expect(splitScores(text, 2, true)).toBeNull();
  },
);
