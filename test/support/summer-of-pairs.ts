// Three weekly nights for 36 pairs, and who must then play the final. Nothing here asks the app for an order.
import { usualRules } from '#club/games/rules';
import { insertPerson } from '#club/members/people';
import { createSeason } from '#club/seasons/settings';
import { enter } from '#club/tournaments/entries';
import { finishTournament } from '#club/tournaments/finish';
import { transact } from '#club/transaction';
import { range } from '#engine/lists';
import { defaultStandingsRules } from '#engine/tournament/defaults';
import { rankedBy } from '#engine/tournament/standings-rules';
import { setFinalScore } from '#club/sheets/endings';
import { run } from './club';
import { testTournament } from './tournament';

const from = (first, last) => range(last - first + 1).map((step) => first + step);
const inPlace = (place, pairs) => Object.fromEntries(pairs.map((pair) => [pair, place]));

export const nameOfPair = (pair) => `Rossi ${pair} / Verdi ${pair}`;
export const pairNamed = (name) => Number(/\d+/.exec(name)[0]);

const WOMEN = [7, 8, 9, 20];

/** Each night's pairs as they finish. Pair 36 has one good night, and 1 and 2 miss the last. */
const NIGHTS = [
  { date: '2026-07-03', order: from(1, 36) },
  { date: '2026-07-10', order: [1, 36, ...from(2, 35)] },
  { date: '2026-07-17', order: from(3, 36) },
];

/**
 * Place p brings 37 − p. So pair n, from 3 to 35, has (37 − n) + (36 − n) + (39 − n) = 112 − 3n.
 * Pair 1 has 36 + 36 = 72, pair 2 has 35 + 34 = 69, and pair 36 has 1 + 35 + 3 = 39.
 */
export const SEASON_TABLE = [...from(3, 13), 1, 14, 2, ...from(15, 24), 36, ...from(25, 35)].map(
  (pair) => ({ pair, points: { 1: 72, 2: 69, 36: 39 }[pair] ?? 112 - 3 * pair }),
);
export const FINALISTS = SEASON_TABLE.slice(0, 32).map(({ pair }) => pair);

/** The better seed wins, but for pair 36, seed 25, which plays as well as if it were between 4 and 5. */
export function scoresInFinal(names) {
  const [first, second] = names
    .map(pairNamed)
    .map((pair) => (pair === 36 ? 4.5 : FINALISTS.indexOf(pair) + 1));
  return first < second ? [21, 12] : [12, 21];
}

/**
 * Seed 25 beats seed 8 and then seed 9, and loses its quarter-final to seed 1. The other matches go
 * by seed, so the semi-finalists are seeds 1 to 4: pairs 3 to 6.
 */
export const FINAL_PLACES = {
  ...inPlace(1, [3]),
  ...inPlace(2, [4]),
  ...inPlace(3, [5, 6]),
  ...inPlace(5, [7, 8, 9, 36]),
  ...inPlace(9, [11, 12, 13, 1, 14, 2, 15, 16]),
  ...inPlace(17, [10, ...from(17, 31)]),
};

/**
 * 64 players at €5.50 bring €352.00. Of that 90% is €316.80, or €79.20 for each semi-finalist.
 * Three women's pairs are level in fifth place, and split €25.00. That leaves €10.20.
 */
export const PAID_OUT = { takings: 35200, semiFinalist: 7920, women: [834, 833, 833], left: 1020 };

/** Gives the season, which is still open. */
export function playSummer(club) {
  const seasonId = run(club, createSeason, {
    name: 'Summer 2026',
    game: 'tresette',
    firstDate: '2026-07-01',
    lastDate: '2026-08-31',
    gathers: true,
    ranks: 'pairs',
    scheme: { scale: from(1, 36).toReversed(), attendance: 0, bestNights: null },
  });
  const people = transact(club, () =>
    from(1, 36).map((pair) =>
      nameOfPair(pair)
        .split(' / ')
        .map((name) => insertPerson(club, name, 'member')),
    ),
  );
  NIGHTS.forEach((night, week) => playNight(club, people, night, week));
  return seasonId;
}

/** One round, ranked by points scored: whomever they meet, the first score 40, the next 39, and so on. */
function playNight(club, people, { date, order }, week) {
  const format = { kind: 'danish', rounds: 1 } as const;
  const desk = testTournament(0, format, {
    club,
    name: `Week ${week + 1}`,
    date,
    rules: { ...usualRules(club, { kind: 'tresette' }), target: 41 },
    standingsRules: { ...defaultStandingsRules(format), ...rankedBy('scored', []) },
  });
  transact(club, () => {
    for (const pair of order.toSorted((a, b) => a - b)) {
      // A pair is the same pair whichever of the two comes to the desk.
      const personIds = week === 1 ? people[pair - 1].toReversed() : people[pair - 1];
      enter(club, { ...desk.ref, personIds, categories: WOMEN.includes(pair) ? ['Women'] : [] });
    }
  });
  for (const { id, sides } of desk.draw().round.atTables) {
    const scores = sides.map(({ name }) => String(40 - order.indexOf(pairNamed(name))));
    desk.do(setFinalScore, { matchId: id, game: 1, scores, stopped: true, unit: 'points' });
  }
  desk.do(finishTournament, {});
}
