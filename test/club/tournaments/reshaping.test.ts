// A late entry can give a bracket another round, or a match for third place.
import { expect, test } from 'vitest';
import { setRoundLength } from '#club/tournaments/draw';
import { translatorFor } from '#language/translator';
import { pairing, testTournament, type Desk } from '#test/support/tournament';

const { say } = translatorFor('en');
const BEST_OF_THREE = { kind: 'best-of-three', deciderTarget: null } as const;

test.each([
  { kind: 'knockout', thirdPlace: true },
  { kind: 'double-elimination', secondFinal: true },
] as const)('a $kind that grows has the rounds of one drawn at that size', (format) => {
  const rounds = (desk: Desk) =>
    desk.contests.map((match) => `${match.round} ${say(match.roundName)} ${pairing(match)}`).sort();
  const desk = testTournament(4, format).draw();
  desk.enterLate('E');
  expect(rounds(desk)).toEqual(rounds(testTournament(5, format).draw()));
});

test.each([
  [3, true],
  [4, true],
  [4, false],
  [5, true],
])('of %i, with third place %s, only the final stays lengthened', (entrants, thirdPlace) => {
  const desk = testTournament(entrants, { kind: 'knockout', thirdPlace }).draw();
  desk.do(setRoundLength, { roundId: desk.overview.rounds.at(-1)!.id, length: BEST_OF_THREE });
  desk.enterLate('Z');
  const long = desk.contests.filter(({ inGames }) => inGames);
  expect(long.map(({ roundName }) => say(roundName))).toEqual(['Final']);
});
