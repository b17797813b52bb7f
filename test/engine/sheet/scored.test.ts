import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DEFINITIONS } from '#engine/games/list';
import { directionOf, rulesSchema, sheetOf, sideCount } from '#engine/games/rules';
import { scoreGame } from '#engine/sheet/game';
import { scoreMatch } from '#engine/sheet/match';
import { readDeal, readFinalScore } from '#engine/sheet/typed';
import { firstGame, game, matchTerms, outcome } from './notation';

const rulesOf = (name, choices = {}) => rulesSchema.parse({ game: name, ...choices });
const own = (choices = {}) =>
  rulesOf('own', {
    ...{ id: 'own-1', sides: 2, sideSize: 1, share: null, negative: false },
    ...{ wins: 'higher', ends: 'target', target: 50, ...choices },
  });

const BRISCOLA = rulesOf('briscola');
const MARAFONE = rulesOf('marafone');
const BURRACO = rulesOf('burraco');
const PERDERE = rulesOf('perdere');
const PERDERE_PAIRS = rulesOf('perdere', { sides: 2 });

/** `70/` is 70 and a blank; `6/5+1` gives side 1 the bonus. */
function typed(text) {
  const [counts, bonus] = text.split('+');
  return { kind: 'points', counts: counts.split('/'), bonus: bonus ? Number(bonus) : null };
}

function played(rules, deals, options?) {
  const terms = firstGame(rules, options);
  const entries = deals.map((text) => readDeal(typed(text), { terms, rows: [] }, 0));
  return scoreGame(game(entries), terms);
}

describe('a game, deal by deal', () => {
  it.each([
    ['61 wins a deal of Briscola', BRISCOLA, '61/', [1, 0], 'playing'],
    ['60–60 is nobody’s', BRISCOLA, '60/ /61 60/60', [0, 1], 'playing'],
    ['two deals win it', BRISCOLA, '120/ 0/ 70/50', [2, 1], 0],
    ['the cricca is 3 more', MARAFONE, '6/ 4/7+0', [13, 12], 'playing'],
    ['both past 41, the higher wins', MARAFONE, '11/+0 11/+0 11/ /11+1 /11+1 /11 4/', [43, 46], 1],
    ['Scopa level at 11 goes on', rulesOf('scopa'), '5/5 6/6', [11, 11], 'playing'],
    ['and the next deal decides', rulesOf('scopa'), '5/5 6/6 1/3', [12, 14], 1],
    ['Scopa for three', rulesOf('scopa', { sides: 3 }), '4/1/0 7/9/2', [11, 10, 2], 0],
    ['Scopone is to 21', rulesOf('scopone'), '11/9 9/9', [20, 18], 'playing'],
    ['Burraco lasts 4 deals', BURRACO, '2.100/-50 −300/85 0/0 5/2_000', [1805, 2035], 1],
    ['and may be drawn', BURRACO, '5/5 5/5 5/5 -5/-5', [10, 10], null],
    [
      'or is played to 2005',
      rulesOf('burraco', { ends: 'target' }),
      '2005/-100000',
      [2005, -1e5],
      0,
    ],
    ['a perdere is kept in thirds', PERDERE, '3/2/2/', [9, 6, 6, 12], 'playing'],
    ['whoever takes all 11 scores nothing', PERDERE, '/11//', [33, 0, 33, 33], 'playing'],
    ['at 31 the lowest wins', PERDERE_PAIRS, '10/ 10/ 10/ 1/', [93, 39], 1],
    [
      'but not while it is shared',
      PERDERE,
      '9/1/1/0 9/0/1/1 9/1/0/1 5/1/1/4',
      [96, 9, 9, 18],
      'playing',
    ],
    ['a club’s game to a target', own(), '30/20 20/29', [50, 49], 0],
    ['one that the lower wins', own({ wins: 'lower' }), '30/20 20/29', [50, 49], 1],
    [
      'one of two shared deals',
      own({ sides: 3, share: 26, ends: 'deals', deals: 2 }),
      '13/13/ /1/2',
      [36, 14, 2],
      0,
    ],
  ])('%s', (_, rules, deals, totals, end) => {
    const result = played(
      rules,
      deals.split(' ').map((deal) => deal.replace('_', ' ')),
    );
    expect(result.totals).toEqual(totals);
    expect(result.state === 'finished' ? result.winner : result.state).toBe(end);
  });

  it('plays a drawn Burraco on in a knockout', () => {
    const level = ['5/5', '5/5', '5/5', '5/5'];
    expect(played(BURRACO, level, { mustDecide: true })).toMatchObject({
      level: true,
      winner: null,
    });
    expect(played(BURRACO, [...level, '-5/0'], { mustDecide: true }).winner).toBe(1);
  });

  it.each([
    [BRISCOLA, '70/60', 'wrong-share@counts.1'],
    [BRISCOLA, '70/40', 'wrong-share@counts.1'],
    [BRISCOLA, '121/', 'wrong-share@counts.0'],
    [BRISCOLA, '/', 'empty@counts.0'],
    [BRISCOLA, '-1/', 'negative@counts.0'],
    [BRISCOLA, '60/60+1', 'not-in-rules'],
    [BRISCOLA, '60/60/0', 'not-in-rules'],
    [MARAFONE, '6/5+2', 'not-in-rules'],
    [MARAFONE, '5,5/', 'not-whole@counts.0'],
    [rulesOf('scopa'), '3/', 'empty@counts.1'],
    [rulesOf('scopa'), '3/-1', 'negative@counts.1'],
    [BURRACO, '100001/0', 'out-of-range@counts.0'],
    [BURRACO, '0/12.50', 'not-whole@counts.1'],
    [PERDERE, '3/2//', 'empty@counts.2'],
    [PERDERE, '3/2/2/3', 'wrong-share@counts.3'],
  ])('is refused beside its field (%#)', (rules, deal, expected) => {
    expect(outcome(() => played(rules, [deal]))).toBe(expected);
  });
});

describe('a final score', () => {
  const FOUR_DEALS = { length: { kind: 'fixed-deals', deals: 4 } };

  it.each([
    [BRISCOLA, '2/1', {}, [2, 1]],
    [BRISCOLA, '70/50', {}, 'past-target@scores.0'],
    [BRISCOLA, '1/0', {}, 'target-not-reached@scores.0'],
    [BRISCOLA, '2/2', {}, 'level-score@scores.1'],
    [BRISCOLA, '2/2', FOUR_DEALS, [2, 2]],
    [BRISCOLA, '3/2', FOUR_DEALS, 'too-many-deals@scores.0'],
    [BRISCOLA, '3/2', { ...FOUR_DEALS, mustDecide: true }, [3, 2]],
    [MARAFONE, '54/20', {}, [54, 20]],
    [MARAFONE, '410/20', {}, 'out-of-reach@scores.0'],
    [rulesOf('scopone'), '21/-3', {}, 'negative@scores.1'],
    [BURRACO, '1.250/-100000', {}, [1250, -100_000]],
    [PERDERE_PAIRS, '33/30', {}, [99, 90]],
    [PERDERE_PAIRS, '12/7', {}, [36, 21]],
    [PERDERE, '35/35/9/10', {}, [105, 105, 27, 30]],
    [PERDERE, '35/9/9/10', {}, 'level-score@scores.2'],
  ])('is read or refused (%#)', (rules, scores, options, expected) => {
    const slip = { scores: scores.split('/'), unit: 'points', stopped: false };
    expect(outcome(() => readFinalScore(slip, firstGame(rules, options)))).toEqual(expected);
  });
});

it('parts players level on games by the lower total, where that wins', () => {
  const slips = [
    [3, 6, 93],
    [6, 3, 99],
    [96, 12, 9],
  ].map((scores) => game([], { kind: 'score', scores }));
  const length = { kind: 'best-of-three', deciderTarget: null };
  const terms = matchTerms(rulesOf('perdere', { sides: 3 }), { length });
  expect(scoreMatch(slips, terms).places).toEqual([2, 1, 3]);
});

it('ends every scored game with the best total first, whichever side has it', () => {
  const listed = DEFINITIONS.flatMap(({ kinds, sheet }) =>
    sheet.entryKinds(2).includes('points') ? kinds : [],
  );
  const every = [...listed.map((name) => rulesOf(name)), own({ wins: 'lower', sides: 5 })];
  const numbers = fc.array(fc.array(fc.nat(1000), { minLength: 5, maxLength: 5 }), {
    minLength: 40,
    maxLength: 40,
  });
  let finished = 0;

  const property = fc.property(fc.constantFrom(...every), numbers, (rules, drawn) => {
    const terms = firstGame(rules);
    const sides = sideCount(rules);
    const share = sheetOf(rules).offers(terms, null).points.hint.params.share;
    const deals = drawn.map((some) =>
      some
        .slice(0, sides)
        .map((n, side) => (!share ? n % 9 : side > 0 ? n % Math.ceil(share / (sides - 1)) : '')),
    );
    const result = played(
      rules,
      deals.map((deal) => deal.join('/')),
    );
    const turned = played(
      rules,
      deals.map((deal) => deal.toReversed().join('/')),
    );
    expect(turned.totals).toEqual(result.totals.toReversed());
    if (result.winner === null) return;

    finished++;
    const best = directionOf(rules) === 'lower' ? Math.min : Math.max;
    expect(result.totals.filter((total) => total === best(...result.totals))).toEqual([
      result.totals[result.winner],
    ]);
    expect(turned.winner).toBe(sides - 1 - result.winner);
    if (terms.target) expect(Math.max(...result.totals)).toBeGreaterThanOrEqual(terms.target);
    else expect(result.rows.filter((row) => row.counts)).toHaveLength(terms.deals);
  });
  fc.assert(property, { seed: 11, numRuns: 200 });
  expect(finished).toBeGreaterThan(180);
});
