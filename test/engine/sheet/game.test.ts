import { describe, expect, it } from 'vitest';
import { tresetteRules } from '#engine/games/tresette/rules';
import { trucoRules } from '#engine/games/truco/rules';
import { scoreGame } from '#engine/sheet/game';
import { firstGame, game } from './notation';

const score = (choices, deals, ending?, options?) =>
  scoreGame(game(deals, ending), firstGame(tresetteRules(choices), options));
const times = (count, ...deals) => Array.from({ length: count }, () => deals).flat();

describe('a game of Tresette', () => {
  it.each([
    [{}, ['20-14', '24-10'], [44, 24], null],
    [{}, ['20-14', '24-10', '19-15'], [63, 39], 0],
    [{}, ['0:three-1 1:four-3 20-14'], [29, 26], null],
    [{ scoring: 'classic' }, ['20-15', '16-19'], [33, 33], null],
    [{ scoring: 'classic' }, ['1:napoletana-cups 20-15'], [18, 24], null],
    [{ credit: 'higher' }, ['1:three-2 20-14', '17-17'], [37, 26], null],
    [{ variant: 'two-player' }, ['30-14', '33-11'], [63, 25], 0],
    [{ target: 11 }, ['17-17', '16-18'], [33, 35], 1],
    [{ target: 11 }, ['25-9', '0:three-1 1:four-2 0-34'], [34, 9], 0],
  ])('%j: %j', (choices, deals, totals, winner) => {
    expect(score(choices, deals)).toMatchObject({ totals, winner });
  });

  it('says what each side lacks, and who deals', () => {
    expect(score({}, ['20-14', '24-10'])).toMatchObject({ lacking: [19, 39], dealer: 2 });
    expect(score({}, ['20-14', '1:three-1'])).toMatchObject({ lacking: [43, 40], dealer: 1 });
  });

  it('has no winner in a game to 41 at 36–35 when the deal goes 5–6, and asks for another', () => {
    const rules = { scoring: 'classic', target: 41 };
    const opening = ['0:three-1 0:three-2 0:three-3 1:napoletana-cups 15-18', '1:four-1 33-0'];
    const reached = [...opening, '0-33', '33-0', '0-33'];
    expect(score(rules, reached).totals).toEqual([36 * 3, 35 * 3]);
    expect(score(rules, [...reached, '15-18'])).toMatchObject({ winner: null, level: true });
    expect(score(rules, [...reached, '15-18', '18-15'])).toMatchObject({ winner: 0, level: false });
  });

  it('plays on with three players on 42, 42 and 30 to 41', () => {
    const rules = { variant: 'terziglio', target: 41 };
    const deals = [...times(9, '14-14-9'), '2:three-1'];
    expect(score(rules, deals)).toMatchObject({ totals: [126, 126, 90], state: 'playing' });
  });

  it('leaves out deals that a correction has put after the end', () => {
    const result = score({ target: 11 }, ['34-0', '0-34', '0-34']);
    expect(result).toMatchObject({ winner: 0, totals: [34, 0] });
    expect(result.rows.map((row) => row.counts)).toEqual([true, false, false]);
  });

  it.each([
    ['thirty-four', [9, 34]],
    ['classic', [9, 33]],
  ])('gives a penalty deal whole to the other side under %s', (scoring, totals) => {
    const penalty = { kind: 'penalty', offender: 0, declarations: [{ side: 0, name: 'three-1' }] };
    expect(score({ scoring }, [penalty]).totals).toEqual(totals);
  });

  it.each([
    [true, 0, [63, 24]],
    [false, 1, [44, 63]],
  ])('ends at a claim that is %s', (right, winner, totals) => {
    const claim = { kind: 'claim', side: 0, right };
    expect(score({}, ['20-14', '24-10'], claim)).toMatchObject({ winner, totals });
  });

  it('puts a wrong claimer last of three', () => {
    const claim = { kind: 'claim', side: 0, right: false };
    expect(score({ variant: 'terziglio' }, ['20-7-10'], claim).places).toEqual([3, 2, 1]);
  });

  it.each([
    [['20-14'], false, [1, 2]],
    [['17-17'], false, [1, 1]],
    [['17-17'], true, null],
    [['17-17', '16-18'], true, [2, 1]],
    [['20-14', '1:three-1'], false, null],
  ])('stopped by the clock at %j, knockout %s', (deals, mustDecide, places) => {
    expect(score({}, deals, { kind: 'clock' }, { mustDecide }).places).toEqual(places);
  });

  it.each([
    [['34-0', '34-0'], false, null],
    [['34-0', '34-0', '0-34'], false, [1, 2]],
    [times(3, '17-17'), false, [1, 1]],
    [times(3, '17-17'), true, null],
    [[...times(3, '17-17'), '1-33'], true, [2, 1]],
  ])('of three fixed deals: %j, knockout %s', (deals, mustDecide, places) => {
    const length = { kind: 'fixed-deals', deals: 3 };
    expect(score({}, deals, null, { length, mustDecide }).places).toEqual(places);
  });
});

describe('a game of Chiamata', () => {
  const called = (caller, partner, bid, taken) => ({
    kind: 'chiamata',
    caller,
    partner,
    bid,
    taken,
  });
  const rules = { variant: 'chiamata', deals: 2 };

  it.each([
    ['thirty-four', called(0, 2, 20, 20), [2, -1, 1, -1, -1]],
    ['thirty-four', called(0, 2, 20, 19), [-2, 1, -1, 1, 1]],
    ['thirty-four', called(4, null, 17, 25), [-1, -1, -1, -1, 4]],
    ['classic', called(1, 0, 7, 20), [-1, -2, 1, 1, 1]],
  ])('scores %s %j', (scoring, entry, totals) => {
    expect(score({ ...rules, scoring }, [entry]).totals).toEqual(totals);
  });

  it('passes the deal on after a void one, which does not count', () => {
    const deals = [called(0, 1, 17, 20), { kind: 'void' }];
    expect(score(rules, deals)).toMatchObject({ dealsLeft: 1, dealer: 2, winner: null });
  });

  it('goes on while first place is shared', () => {
    const deals = [called(0, 1, 17, 20), called(1, 0, 17, 20)];
    expect(score(rules, deals)).toMatchObject({ state: 'playing', level: true });
    expect(score(rules, [...deals, called(1, 2, 17, 20)]).places).toEqual([2, 1, 3, 4, 4]);
  });
});

describe('a game of Truco', () => {
  const award = (side, points) => (points ? { side, points } : null);
  const hand = (envido, truco) => ({
    kind: 'truco',
    envido: award(...envido),
    truco: award(...truco),
  });
  const stroke = (side, points) => ({ kind: 'stroke', side, points });
  const play = (deals) => scoreGame(game(deals), firstGame(trucoRules({ target: 15 })));

  it('credits the envido first, and never passes the target', () => {
    const deals = [hand([0, 13], [1, 4]), hand([1, 7], [1, 3]), hand([0, 5], [1, 4])];
    expect(play(deals)).toMatchObject({ totals: [15, 14], winner: 0 });
    expect(play(deals).rows[2].credit).toEqual([2, 0]);
  });

  it('takes strokes, which leave the dealer where it was and never go below nothing', () => {
    const deals = [stroke(0, 1), stroke(0, 1), stroke(0, -1), stroke(1, -1)];
    expect(play(deals)).toMatchObject({ totals: [1, 0], dealer: 0 });
  });
});
