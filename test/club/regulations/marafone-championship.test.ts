// 96 pairs play four rounds, and the 32 who have scored most go into a knockout.
import { expect, it } from 'vitest';
import { usualRules } from '#club/games/rules';
import { setFinalScore } from '#club/sheets/endings';
import { finishTournament } from '#club/tournaments/finish';
import { range } from '#engine/lists';
import { defaultStandingsRules } from '#engine/tournament/defaults';
import { rankedBy } from '#engine/tournament/standings-rules';
import { translatorFor } from '#language/translator';
import { reopened, testClub } from '../../support/club';
import { teamName, testTournament } from '../../support/tournament';

const PAIRS = range(96).map(teamName);

/** Whomever they meet, the pairs score 60 to 155 in all, each a different total. */
const totalOf = (name) => 60 + ((PAIRS.indexOf(name) * 37) % 96);
const BY_TOTAL = PAIRS.toSorted((a, b) => totalOf(b) - totalOf(a));

/** In uneven parts, so that scoring most and winning most are not the same. */
function scoreOf(name, round) {
  const swing = [9, -7, 4, -6][(PAIRS.indexOf(name) + round) % 4];
  return Math.floor((totalOf(name) + round) / 4) + swing;
}

it('sends the 32 pairs with most points scored into the knockout', () => {
  const club = testClub();
  const swiss = { kind: 'swiss', rounds: 4 } as const;
  const desk = testTournament(
    96,
    [
      { format: swiss, qualifiers: 32 },
      { format: { kind: 'knockout', thirdPlace: false }, qualifiers: null },
    ],
    {
      club,
      rules: usualRules(club, { kind: 'marafone' }),
      standingsRules: { ...defaultStandingsRules(swiss), ...rankedBy('scored', ['difference']) },
    },
  );

  for (const round of range(4)) {
    for (const { id, sides } of desk.draw().round.atTables) {
      const scores = sides.map(({ name }) => scoreOf(name, round));
      const stopped = Math.max(...scores) < 41 || scores[0] === scores[1];
      desk.do(setFinalScore, {
        matchId: id,
        game: 1,
        scores: scores.map(String),
        stopped,
        unit: 'points',
      });
    }
  }

  const { rows } = desk.standings;
  expect(rows.map(({ name, lead }) => [name, lead])).toEqual(
    BY_TOTAL.map((name) => [name, totalOf(name)]),
  );
  expect(rows.filter((row) => row.qualifies).map((row) => row.name)).toEqual(BY_TOTAL.slice(0, 32));
  expect(translatorFor('en').say(rows[31].reason)).toBe('Scored more: 124 to 123');
  // Table points would have chosen others.
  const points = rows.map((row) => row.points);
  expect(Math.max(...points.slice(32))).toBeGreaterThan(Math.min(...points.slice(0, 32)));

  // The better scorer wins every match, but for the last to qualify, who wins them all.
  const strength = (name) => (name === BY_TOTAL[31] ? 1000 : totalOf(name));
  for (desk.draw(); desk.round.atTables.length > 0;) {
    for (const match of desk.round.atTables) {
      const [first, second] = match.sides.map(({ name }) => strength(name));
      desk.score(match, first > second ? [41, 30] : [30, 41]);
    }
  }
  desk.do(finishTournament, {});
  desk.club = reopened(club);

  // Seed 32 takes the road of seed 1, who goes out at once.
  const placeOfSeed = (seed) => {
    if (seed > 32 || seed === 2) return seed;
    if (seed === 32) return 1;
    return seed === 1 || seed > 16 ? 17 : seed > 8 ? 9 : seed > 4 ? 5 : 3;
  };
  const places = Object.fromEntries(desk.standings.rows.map(({ name, rank }) => [name, rank]));
  expect(places).toEqual(
    Object.fromEntries(BY_TOTAL.map((name, index) => [name, placeOfSeed(index + 1)])),
  );
});
