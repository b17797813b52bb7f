import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dealEntrySchema } from '#engine/games/rules';
import { tresetteRules } from '#engine/games/tresette/rules';
import { checkDeclarations } from '#engine/games/tresette/sheet-declarations';
import { readCount, readPile } from '#engine/games/tresette/typed-count';
import { trucoRules } from '#engine/games/truco/rules';
import { readDeal, readFinalScore } from '#engine/sheet/typed';
import { formatThirds } from '#engine/thirds';
import { deal, firstGame, outcome } from './notation';

const USUAL = tresetteRules();
const CLASSIC = tresetteRules({ scoring: 'classic' });
const TWO = tresetteRules({ variant: 'two-player' });
const THREE = tresetteRules({ variant: 'terziglio' });
const THREE_CLASSIC = tresetteRules({ variant: 'terziglio', scoring: 'classic' });
const FIVE = tresetteRules({ variant: 'chiamata' });
const TRUCO = trucoRules();

describe('the count of a deal', () => {
  it.each([
    ['20|', 'thirds', USUAL, null, [20, 14]],
    ['|0', 'thirds', USUAL, null, [34, 0]],
    ['6 2/3|', 'thirds', USUAL, null, [20, 14]],
    ['6⅔|14', 'thirds', USUAL, null, [20, 14]],
    ['6|', 'points', USUAL, null, [18, 16]],
    ['6|', 'points', CLASSIC, null, [18, 15]],
    ['6⅓|', 'points', CLASSIC, null, [19, 16]],
    ['18|', 'thirds', CLASSIC, null, [18, 17]],
    ['30|', 'thirds', TWO, null, [30, 14]],
    ['10||12', 'thirds', THREE, 3, [10, 12, 12]],
    ['10|14|12', 'thirds', THREE, null, [10, 14, 12]],
    ['4|3|3', 'points', THREE_CLASSIC, null, [12, 9, 9]],
    ['35|', 'thirds', USUAL, null, 'too-many-thirds@counts.0'],
    ['20|', 'points', USUAL, null, 'too-many-points@counts.0'],
    ['12|', 'points', CLASSIC, null, 'too-many-points@counts.0'],
    ['20|13', 'thirds', USUAL, null, 'too-few-thirds@counts.1'],
    ['|-3', 'thirds', USUAL, null, 'negative@counts.1'],
    [' |', 'thirds', USUAL, null, 'empty@counts.0'],
    ['venti|', 'thirds', USUAL, null, 'not-a-score@counts.0'],
    ['10||', 'thirds', THREE, 0, 'two-counts@counts.1'],
    ['10|12|', 'thirds', THREE, null, 'aside-unknown@aside'],
    ['10|13|12', 'thirds', THREE, null, 'too-few-thirds@counts.2'],
    ['4|3|', 'points', THREE_CLASSIC, 0, 'all-three@counts.2'],
    ['4|4|2', 'points', { ...THREE_CLASSIC, credit: 'higher' }, 0, 'needs-thirds@counts.2'],
  ])('%s in %s (%#)', (text, unit, rules, aside, expected) => {
    const typed = { counts: text.split('|'), unit, aside };
    expect(outcome(() => readCount(typed, rules).taken)).toEqual(expected);
  });

  it.each([
    [USUAL, { aces: 2, figures: 7, tricks: 6, lastTrick: true }, 19],
    [CLASSIC, { aces: 2, figures: 11, tricks: 0, lastTrick: true }, 20],
    [USUAL, { aces: 5, figures: 0, tricks: 2, lastTrick: false }, 'pile-too-big@pile.aces'],
    [USUAL, { aces: 0, figures: 13, tricks: 5, lastTrick: false }, 'pile-too-big@pile.figures'],
  ])('is worked out from a pile (%#)', (rules, pile, expected) => {
    expect(outcome(() => readPile(pile, rules))).toEqual(expected);
  });
});

it.each([
  ['0:three-1 1:three-2 0:four-3', USUAL, undefined],
  ['0:three-1 1:napoletana-cups', CLASSIC, undefined],
  ['0:four-1 0:napoletana-cups', CLASSIC, undefined],
  ['0:three-1 1:three-1', USUAL, 'declared-twice@declarations'],
  ['0:three-1 0:four-1', USUAL, 'three-and-four@declarations'],
  ['0:four-1 1:napoletana-cups', CLASSIC, 'same-cards@declarations'],
  ['0:three-2 1:napoletana-cups 1:napoletana-coins', CLASSIC, 'same-cards@declarations'],
  ['0:napoletana-cups', USUAL, 'not-in-rules@declarations'],
  ['0:three-1', tresetteRules({ variant: 'mediatore' }), 'not-in-rules@declarations'],
])('declarations %s', (text, rules, expected) => {
  expect(outcome(() => checkDeclarations(deal(text).declarations, rules))).toBe(expected);
});

describe('other deals', () => {
  const called = {
    kind: 'chiamata',
    caller: 1,
    partner: 3,
    bid: '20',
    taken: '22',
    unit: 'thirds',
  };
  const hand = (envido, truco) => ({
    kind: 'truco',
    envido: envido.split('|'),
    truco: truco.split('|'),
  });

  it.each([
    [
      FIVE,
      { ...called, partner: 1 },
      { kind: 'chiamata', caller: 1, partner: null, bid: 20, taken: 22 },
    ],
    [FIVE, { ...called, caller: null }, 'no-caller@caller'],
    [FIVE, { ...called, partner: null }, 'no-partner@partner'],
    [FIVE, { ...called, bid: '16' }, 'bid-range@bid'],
    [FIVE, { ...called, taken: '33' }, 'too-many-thirds@taken'],
    [TRUCO, hand('0|', '|2'), { kind: 'truco', envido: null, truco: { side: 1, points: 2 } }],
    [TRUCO, hand('2|2', '1|'), 'both-scored@envido.1'],
    [TRUCO, hand('|', '6|'), 'at-most@truco.0'],
    [TRUCO, hand('|', '|'), 'no-hand-winner@truco.0'],
    [TRUCO, called, 'not-in-rules'],
    [USUAL, hand('|', '1|'), 'not-in-rules'],
    [USUAL, { kind: 'penalty', offender: 2 }, 'not-in-rules'],
    [THREE, { kind: 'penalty', offender: 0 }, 'not-in-rules'],
  ])('are read or refused (%#)', (rules, typed, expected) => {
    expect(outcome(() => readDeal(typed, { terms: firstGame(rules), rows: [] }, 0))).toEqual(
      expected,
    );
  });
});

describe('a final score', () => {
  const FIXED = { length: { kind: 'fixed-deals', deals: 4 } };

  it.each([
    ['21 1/3|14', USUAL, {}, [64, 42]],
    ['23|22', USUAL, {}, [69, 66]],
    ['18|14', USUAL, {}, 'target-not-reached@scores.0'],
    ['18|14', USUAL, { stopped: true }, [54, 42]],
    ['14|14', USUAL, { stopped: true }, [42, 42]],
    ['14|14', USUAL, { stopped: true, mustDecide: true }, 'level-in-knockout@scores.1'],
    ['22|22', USUAL, {}, 'level-score@scores.1'],
    ['211|14', USUAL, {}, 'too-high@scores.0'],
    ['21|', USUAL, {}, 'empty@scores.1'],
    ['21|-4', USUAL, {}, 'negative@scores.1'],
    ['21⅓|12', CLASSIC, {}, 'whole-points@scores.0'],
    ['22|22', CLASSIC, FIXED, [66, 66]],
    ['30|17', TRUCO, {}, [30, 17]],
    ['31|17', TRUCO, {}, 'past-target@scores.0'],
    ['30|30', TRUCO, { stopped: true }, 'level-score@scores.1'],
    ['+5|−1|-2|0|-2', FIVE, {}, [5, -1, -2, 0, -2]],
    ['5|1|-2|0|-2', FIVE, {}, 'not-zero@scores.4'],
    ['3|3|-2|-2|-2', FIVE, {}, 'level-score@scores.1'],
  ])('%s (%#)', (text, rules, { stopped = false, ...options }, expected) => {
    const typed = { scores: text.split('|'), unit: 'points', stopped };
    expect(outcome(() => readFinalScore(typed, firstGame(rules, options)))).toEqual(expected);
  });
});

describe('junk', () => {
  const SEEDED = { seed: 34, numRuns: 1500 };
  const piece = fc.constantFrom(...'0123456789 /.,-+e⅓⅔−٣\u0000', '1/3', '2/3', '1e9', 'NaN');
  const text = fc.oneof(
    fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join('')),
    fc.string({ unit: 'binary' }),
    fc.integer({ min: 0, max: 70 }).map(formatThirds),
    fc.constant(''),
  );
  const pair = fc.tuple(text, text);
  const unit = fc.constantFrom('thirds', 'points');

  it('is refused beside a field, or makes a deal of exactly 34 thirds', () => {
    let accepted = 0;
    const property = fc.property(pair, unit, (counts, unit) => {
      const typed = { kind: 'tresette', counts, unit, aside: null };
      const entry = outcome(() => readDeal(typed, { terms: firstGame(USUAL), rows: [] }, 0));
      if (typeof entry === 'string') {
        expect(entry).toMatch(/@counts\.[01]$/);
        return;
      }
      accepted++;
      const { taken } = dealEntrySchema.parse(entry);
      expect(taken[0] + taken[1]).toBe(34);
    });
    fc.assert(property, SEEDED);
    expect(accepted).toBeGreaterThan(20);
  });

  it('is refused beside a field, or makes a final score of whole numbers', () => {
    let accepted = 0;
    const rules = fc.constantFrom(USUAL, CLASSIC, TRUCO);
    const property = fc.property(pair, unit, rules, (scores, unit, rules) => {
      const read = outcome(() => readFinalScore({ scores, unit, stopped: true }, firstGame(rules)));
      if (typeof read === 'string') {
        expect(read).toMatch(/@scores\.[01]$/);
        return;
      }
      accepted++;
      expect(read.every((score) => Number.isInteger(score) && score >= 0)).toBe(true);
    });
    fc.assert(property, SEEDED);
    expect(accepted).toBeGreaterThan(20);
  });
});
