import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '#engine/random';
import {
  bandFor,
  BURRACO_MARGINS,
  evenMargins,
  marginsFor,
  suitsTarget,
  marginProblem,
  mendedMargins,
} from '#engine/tournament/margins';
import { meritOf, standings } from '#engine/tournament/standings';
import { LEADING_CRITERIA, rankedBy } from '#engine/tournament/standings-rules';
import { translatorFor } from '#language/translator';
import { playOut, rounds, stageOf } from './events';

const DANISH = { kind: 'danish', rounds: 4 } as const;
const LOWER = { direction: 'lower' };

function table(size, matches, rules, more = {}) {
  const stage = stageOf(DANISH, size, { matches, ...more });
  return standings({ ...stage, rules: { ...stage.rules, tiebreaks: [], ...rules } });
}
const order = (rows) => rows.map((row) => `${row.rank}:${row.entrant}`).join(' ');
const figures = (rows, name) =>
  rows.toSorted((a, b) => a.entrant - b.entrant).map((row) => row[name]);
const reasons = (rows) => rows.map((row) => row.reason && translatorFor('en').say(row.reason));

/** `1-2 2:1` is a match won by two games to one. */
const inGames = (...written) =>
  rounds(...written).map((match) => ({
    ...match,
    sides: match.sides.map((side) => ({ ...side, score: null, gamesWon: side.score ?? 0 })),
  }));

describe('victory points', () => {
  const rules = { rankBy: 'victory-points' };

  it.each([
    [0, 10, 10],
    [100, 10, 10],
    [101, 11, 9],
    [300, 11, 9],
    [305, 12, 8],
    [1100, 15, 5],
    [1900, 19, 1],
    [1901, 20, 0],
    [5000, 20, 0],
  ])('for a margin of %i in Burraco are %i–%i', (margin, winner, loser) => {
    const rows = table(2, rounds(`1-2 ${500 + margin}:500`), rules);
    expect(figures(rows, 'victoryPoints')).toEqual([winner, loser]);
  });

  it('take a margin of 2⅓ as past a row that ends at 2', () => {
    const thirds = (scores) =>
      table(2, rounds(scores), { ...rules, margins: evenMargins(4) }, { measure: 'thirty-four' });
    expect(figures(thirds('1-2 63:57'), 'victoryPoints')).toEqual([10, 10]);
    expect(figures(thirds('1-2 63:56'), 'victoryPoints')).toEqual([11, 9]);
  });

  it('go to the lower score where that wins', () => {
    const [match] = rounds('1-2 400:50');
    const sides = match.sides.map((side) => ({ ...side, place: 3 - side.place }));
    expect(figures(table(2, [{ ...match, sides }], rules, LOWER), 'victoryPoints')).toEqual([
      8, 12,
    ]);
  });

  it('are those of the narrowest win where a match is won with the worse total, or with no score', () => {
    const margins = [
      { from: 0, to: 5, winner: 3, loser: 2 },
      { from: 6, to: null, winner: 5, loser: 0 },
    ];
    const [match] = rounds('1-2 40:60');
    const sides = match.sides.map((side) => ({ ...side, place: 3 - side.place }));
    const rows = table(6, [{ ...match, sides }, ...rounds('3>4, 5-6 9:9')], { ...rules, margins });
    expect(figures(rows, 'victoryPoints')).toEqual([3, 2, 3, 2, 2.5, 2.5]);
  });

  it('are never the same for a win with no score as for the loss', () => {
    expect(figures(table(2, rounds('1>2'), rules), 'victoryPoints')).toEqual([11, 9]);
  });

  it('for a bye are one’s own average, and at least a draw’s', () => {
    const matches = rounds('1-2 1000:0, 3 bye', '1 bye, 2-3 0:400', '2 bye, 1-3 200:0');
    // 15 + 11 and their average; 5 + 8 and a draw; 12 + 9 and their average.
    expect(figures(table(3, matches, rules), 'victoryPoints')).toEqual([39, 23, 31.5]);
  });

  it('for a bye or a forfeit follow the score that the regulation gives it', () => {
    const fixed = { ...rules, unplayedScore: { for: 800, against: 0 } };
    const rows = table(4, rounds('1!2, 3 bye, 4 excused'), fixed);
    expect(figures(rows, 'victoryPoints')).toEqual([14, 6, 14, 10]);
  });

  it('bear a penalty, and explain each place', () => {
    const entrants = [1, 2, 3, 4].map((id) => ({ id, seed: id, penalty: id === 3 ? 1 : 0 }));
    const matches = rounds('1-2 750:500, 3-4 900:500');
    const rows = table(4, matches, { ...rules, tiebreaks: ['difference'] }, { entrants });
    expect(order(rows)).toBe('1:3 2:1 3:2 4:4');
    expect(rows[0].points).toBe(2);
    expect(reasons(rows)).toEqual([
      'Level on 11 victory points; better difference: 400 to 250',
      'More victory points: 11 to 9',
      'More victory points: 9 to 8',
      null,
    ]);
  });
});

describe('a margin table', () => {
  const changed = (row, change) =>
    BURRACO_MARGINS.with(row, { ...BURRACO_MARGINS[row], ...change });

  it.each([
    ['ranking.margin-gap', 1, { from: 120 }, 101],
    ['ranking.margin-gap', 0, { from: 5 }, 0],
    ['ranking.margin-overlap', 2, { from: 300 }, 301],
    ['ranking.margin-end', 1, { to: null }, 300],
    ['ranking.margin-end', 1, { to: 50 }, 300],
    ['ranking.margin-top', 10, { to: 3000 }, null],
    ['ranking.margin-winner', 3, { winner: 5 }, 12],
    ['ranking.margin-loser', 3, { loser: 9 }, 8],
  ])('is refused as %s for row %i with %j', (code, row, change, nearest) => {
    const at = [row, Object.keys(change)[0]];
    expect(marginProblem(changed(row, change))).toMatchObject({ code, at, nearest });
  });

  it('can always be put right, and then has one row for every margin', () => {
    const figure = fc.nat(30);
    const band = fc.record({ from: figure, to: fc.option(figure), winner: figure, loser: figure });
    fc.assert(
      fc.property(fc.array(band, { minLength: 1, maxLength: 8 }), fc.nat(60), (bands, margin) => {
        const mended = mendedMargins(bands);
        const holding = mended.filter(({ from, to }) => from <= margin && margin <= (to ?? margin));
        expect(holding).toEqual([bandFor(mended, margin)]);
        expect(holding[0].winner).toBeGreaterThanOrEqual(holding[0].loser);
      }),
      { seed: 1 },
    );
  });
});

describe('points scored first', () => {
  const rules = rankedBy('scored', ['difference']);

  it('goes on to table points, and then to the tie-breaks', () => {
    const rows = table(6, rounds('1-2 41:40, 3-4 40:10, 5-6 40:20'), rules);
    expect(order(rows)).toBe('1:1 2:3 3:5 4:2 5:6 6:4');
    expect(rows.map((row) => row.decidedBy)).toEqual([
      null,
      'difference',
      'points',
      null,
      null,
      null,
    ]);
    expect(reasons(rows).slice(0, 3)).toEqual([
      'Scored more: 41 to 40',
      'Level on 40 scored; better difference: 30 to 20',
      'Level on 40 scored; more table points: 2 to 0',
    ]);
    expect(rows[0].tiebreaks).toEqual({ difference: 1 });
  });

  it('counts a bye as one’s own average or, before any match, as the field’s', () => {
    const matches = rounds('1-2 41:21, 3 bye', '1 bye, 2-3 41:11');
    expect(figures(table(3, matches.slice(0, 2), rules), 'for')).toEqual([41, 21, 31]);
    expect(figures(table(3, matches, rules), 'for')).toEqual([82, 62, 22]);
  });

  it.each([
    ['classic', 48],
    ['thirty-four', 47],
  ])('makes up a bye with a score that %s counting can give', (measure, thirds) => {
    const rows = table(3, rounds('1-2 63:30, 3 bye'), rules, { measure });
    expect(figures(rows, 'for')).toEqual([63, 30, thirds]);
  });

  it('leaves scores as they were written where it is told to', () => {
    const rows = table(3, rounds('1-2 41:21, 3 bye'), { ...rules, scoresAsWritten: true }, LOWER);
    expect(figures(rows, 'for')).toEqual([41, 21, 0]);
  });

  it('prefers less where the lowest wins, and gives nothing for staying away', () => {
    const matches = rounds('1-2 10:30, 3-4 12:20, 5 bye', '1!2, 3-5 15:25');
    const rows = table(5, matches, rules, LOWER);
    // 2 forfeits and 4 has left: each takes 30, the worst of the night.
    expect(figures(rows, 'for')).toEqual([20, 60, 27, 50, 50]);
    expect(reasons(rows)[0]).toBe('Scored less: 20 to 27');
    expect(rows.at(-1)).toMatchObject({ entrant: 2, estimated: { average: 0, worst: 1 } });
  });

  it('adds a penalty where the lowest wins', () => {
    const entrants = [{ id: 1, penalty: 5 }, { id: 2 }];
    expect(order(table(2, rounds('1-2 10:12'), rules, { ...LOWER, entrants }))).toBe('1:2 2:1');
  });
});

describe('games won', () => {
  const matches = inGames('1-2 3:0, 3-4 3:2, 5 bye');

  it('can come first, and a bye brings as many as a win', () => {
    const rows = table(5, matches, { rankBy: 'games' });
    expect(figures(rows, 'games')).toEqual([3, 0, 3, 2, 3]);
    expect(reasons(rows).slice(1, 4)).toEqual([
      'Level on 3 games won, and on every tie-break',
      'More games won: 3 to 2',
      'More games won: 2 to 0',
    ]);
  });

  it('can break a tie', () => {
    expect(table(5, matches, { tiebreaks: ['games'] })[3]).toMatchObject({
      entrant: 4,
      decidedBy: 'games',
      tiebreaks: { games: 2 },
    });
  });
});

it.each(LEADING_CRITERIA)('with %s first, no row is above one that is better in it', (rankBy) => {
  const events = fc.tuple(fc.integer({ min: 3, max: 11 }), fc.nat(), fc.boolean());
  fc.assert(
    fc.property(events, ([size, seed, isLower]) => {
      const blank = stageOf(DANISH, size, isLower ? LOWER : {});
      const rules = { ...blank.rules, rankBy, margins: evenMargins(4) };
      const stage = playOut({ ...blank, rules }, seededRandom(seed));
      const rows = standings(stage);
      const merits = rows.map((row) => meritOf(row, stage));
      expect(merits).toEqual(merits.toSorted((a, b) => b - a));
      expect(rows.slice(0, -1).every((row) => row.reason)).toBe(true);
      const turned = standings({ ...stage, entrants: stage.entrants.toReversed() });
      expect(figures(turned, 'rank')).toEqual(figures(rows, 'rank'));
    }),
    { seed: 1, numRuns: 40 },
  );
});

it.each([2, 11, 21, 41, 120, 1500, 2005])(
  'offers a margin table that suits a game to %i',
  (target) => {
    expect(marginProblem(marginsFor(target))).toBeNull();
    expect(suitsTarget(marginsFor(target), target)).toBe(true);
  },
);

it('sees that a margin table is for a far longer game, or a far shorter one', () => {
  expect(suitsTarget(marginsFor(2005), 21)).toBe(false);
  expect(suitsTarget(marginsFor(21), 2005)).toBe(false);
});
