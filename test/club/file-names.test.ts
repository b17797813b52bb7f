import { expect, it } from 'vitest';
import { fileStemFor } from '#club/file-names';

it.each([
  ['Società “Più Caffè”', 'Società “Più Caffè”'],
  ['Chi? A/B: <1>...', 'Chi A B 1'],
  ['Con amici', 'Con amici'],
  ['...', 'Circolo'],
  ['CON', 'Circolo CON'],
  ['nul.2027', 'Circolo nul.2027'],
  ['Aux . B', 'Circolo Aux . B'],
  ['COM¹', 'Circolo COM¹'],
])('names the file of %s so that Windows takes it for one', (name, stem) => {
  expect(fileStemFor(name)).toBe(stem);
});
