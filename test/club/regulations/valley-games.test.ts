// Burraco to 1,500: groups, then brackets for places 1–4, 5–8 and 9–12.
import { expect, it } from 'vitest';
import { usualRules } from '#club/games/rules';
import { finishTournament } from '#club/tournaments/finish';
import { translatorFor } from '#language/translator';
import { reopened, testClub } from '../../support/club';
import { pairing, testTournament } from '../../support/tournament';

const { say } = translatorFor('en');

const PLAN = [
  { format: { kind: 'round-robin', cycles: 1, groups: 4 }, qualifiers: null },
  { format: { kind: 'play-offs', size: 4 }, qualifiers: null },
] as const;

it('plays for every place from the first to the twelfth', () => {
  const club = testClub();
  const rules = { ...usualRules(club, { kind: 'burraco' }), ends: 'target', target: 1500 };
  const desk = testTournament(12, PLAN, { club, rules }).draw();
  const beat = (match, winner, against) =>
    desk.score(
      match,
      match.sides.map(({ name }) => (name === winner ? 1535 : against)),
    );
  const playTables = (winners) => {
    const { atTables } = desk.round;
    for (const match of atTables) {
      beat(match, match.sides.find(({ name }) => winners.includes(name)).name, -45);
    }
    return atTables.map((match) => `${say(match.roundName)}: ${pairing(match)}`).sort();
  };

  // The groups are AHI, BGJ, CFK and DEL, and the earlier letter wins. The loser makes 400 in
  // group A, 500 in B, 600 in C and 700 in D. So by difference the winners stand A, B, C, D, and
  // the last L, K, J, I; the runners-up are all even, and by points scored stand E, F, G, H.
  for (const match of desk.contests) {
    beat(match, match.sides.map(({ name }) => name).sort()[0], 300 + 100 * match.group);
  }

  desk.draw();
  expect(playTables('DBEGIK')).toEqual([
    'Places 1–4: A–D',
    'Places 1–4: B–C',
    'Places 5–8: E–H',
    'Places 5–8: F–G',
    'Places 9–12: K–J',
    'Places 9–12: L–I',
  ]);
  expect(playTables('DCGHIL')).toEqual([
    'Final: D–B',
    'Places 11–12: L–J',
    'Places 5–6: E–G',
    'Places 7–8: H–F',
    'Places 9–10: I–K',
    'Third place: A–C',
  ]);
  desk.do(finishTournament, {});
  desk.club = reopened(club);

  const { rows } = desk.standings;
  expect(rows.map(({ rank, name }) => rank + name).join(' ')).toBe(
    '1D 2B 3C 4A 5G 6E 7H 8F 9I 10K 11L 12J',
  );
  expect([0, 3, 4, 11].map((at) => say(rows[at].reason))).toEqual([
    'Won the final',
    'Lost the match for third place',
    'Places 5–6: won',
    'Places 11–12: lost',
  ]);
});
