// A village's Tresette a perdere: the lower score wins, for pairs and for individuals at tables.
import { expect, it } from 'vitest';
import { usualRules } from '#club/games/rules';
import { Rater } from '#club/ratings/rater';
import { finishTournament } from '#club/tournaments/finish';
import { bracketView } from '#club/tournaments/views/bracket';
import { translatorFor } from '#language/translator';
import { reopened, testClub } from '../../support/club';
import { testTournament } from '../../support/tournament';

const { say } = translatorFor('en');
const THIRDS = 3;

function perdere(sides, entrants, format) {
  const club = testClub();
  const rules = usualRules(club, { kind: 'perdere', sides });
  return testTournament(entrants, format, { club, rules, entrantSize: sides === 2 ? 2 : 1 });
}

function finalOrder(desk) {
  desk.do(finishTournament, {});
  desk.club = reopened(desk.club);
  return desk.standings.rows;
}

it('gives a knockout to the pair with 30 in a final of 33–30', () => {
  const desk = perdere(2, 6, { kind: 'knockout', thirdPlace: true }).draw();
  // A and B have byes. The winner is written first.
  for (const line of [
    'E 12 31 D',
    'C 25 32 F',
    'A 8 31 E',
    'C 29 34 B',
    'B 20 31 E',
    'C 30 33 A',
  ]) {
    const [winner, own, other, loser] = line.split(' ');
    const match = desk.match(winner, loser);
    desk.score(
      match,
      match.sides.map(({ name }) => (name === winner ? own : other)),
    );
  }

  const final = bracketView(desk.club, desk.ref).sections[0].columns.at(-1).slots[0].match;
  expect(final.sides.map(({ name, score, outcome }) => [name, score / THIRDS, outcome])).toEqual([
    ['A', 33, 'lost'],
    ['C', 30, 'won'],
  ]);
  const rows = finalOrder(desk);
  expect(rows.map(({ rank, name }) => `${rank} ${name}`).join()).toBe('1 C,2 A,3 B,4 E,5 D,5 F');
  // C made 25 + 29 + 30, and the others 32 + 34 + 33.
  expect([rows[0].for / THIRDS, rows[0].against / THIRDS]).toEqual([84, 99]);
  const [{ table }] = new Rater().answer({ file: desk.club.path, revision: 1 });
  const ratingOf = ({ people }) => table.find((row) => row.personId === people[0].id).rating;
  expect(rows.filter((row) => ratingOf(row) >= ratingOf(rows[0]))).toEqual([rows[0]]);
  expect(ratingOf(rows.at(-1))).toBeLessThan(1500);
});

it('sends the two lowest of each table of four on, until one table is left', () => {
  const desk = perdere(4, 16, { kind: 'table-knockout', advance: 2 });
  // Each table of round 1 has one of A–D, one of E–H, one of I–L and one of M–P. Each of round 2
  // has two winners and two runners-up. So these scores decide it, however the tables are drawn.
  const rounds = [
    { ABCD: 4, EFGH: 11, IJKL: 20, MNOP: 31 },
    { E: 6, F: 7, G: 8, H: 9, AB: 31, CD: 33 },
    { G: 9, E: 17, H: 30, F: 33 },
  ];
  const seated = [];
  for (const scores of rounds) {
    const { atTables, name } = desk.draw().round;
    seated.push(`${say(name)}: ${atTables.length}`);
    const scoreOf = ({ name }) => Object.entries(scores).find(([who]) => who.includes(name))[1];
    for (const match of atTables) desk.score(match, match.sides.map(scoreOf));
  }

  expect(seated).toEqual(['Round 1: 4', 'Round 2: 2', 'Final table: 1']);
  const rows = finalOrder(desk);
  expect(rows.map(({ rank, name }) => rank + name).join(' ')).toBe(
    '1G 2E 3H 4F 5A 5B 5C 5D 9I 9J 9K 9L 9M 9N 9O 9P',
  );
  expect([0, 4, 8].map((at) => say(rows[at].reason))).toEqual([
    'Place 1 at the final table',
    'Round 2: went out',
    'Round 1: went out',
  ]);
});
