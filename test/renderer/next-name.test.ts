import { expect, test } from 'vitest';
import { nextName } from '../../renderer/tournament/qualifying/next-name';

test.each([
  ['Serie A 2027', 'Serie A 2028'],
  ['Liga 2026/27', 'Liga 2027/28'],
  ['Liga 1998-99', 'Liga 1999-00'],
  ['2026–2027, girone 2', '2027–2028, girone 2'],
  ['Serie B', 'Serie B 2030'],
])('%s is followed by %s', (name, next) => {
  expect(nextName(name, '2030-01-07')).toBe(next);
});
