import { expect, it } from 'vitest';
import { readJson, writeJson } from '#db/json';
import { checkClub } from '#test/support/check-club';
import { refusalFrom } from '#test/support/club';
import { testTournament } from '#test/support/tournament';

it.each([
  ['rules', { game: 'truco', target: 30, muestra: true }],
  ['rules', { game: 'poker' }],
  ['length', { kind: 'one-game', games: 5 }],
  ['entry', { kind: 'void', by: 1 }],
  ['ending', { kind: 'clock', minutes: 5 }],
  ['format', { kind: 'howell', rounds: 3 }],
  ['scheme', { scale: [3], attendance: 0, bestNights: null, dropWorst: 1 }],
])('neither reads nor writes %s with something unknown in it: %j', (name, value) => {
  expect(readJson(name, JSON.stringify(value))).toBeUndefined();
  expect(() => writeJson(name, value)).toThrow();
});

it('never half reads a tournament with an unknown rule, and the check finds it', () => {
  const desk = testTournament(2, { kind: 'swiss', rounds: 1 });
  desk.club.db.$client.exec(`UPDATE tournaments SET rules = json_set(rules, '$.trumps', 'coins')`);

  expect(refusalFrom(() => desk.overview).code).toBe('file.damaged-row');
  expect(refusalFrom(() => checkClub(desk.club.path)).params.count).toBe(1);
});
