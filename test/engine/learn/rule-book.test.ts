import { describe, expect, it } from 'vitest';
import { formatCard } from '#engine/cards/card';
import { ruleBook } from '#engine/learn/rule-book';

const book = ruleBook();

describe('the rule book', () => {
  it('ranks the cards from high to low, with equal cards on one step', () => {
    const written = (game) =>
      book.ranks[game].map((step) => step.map((card) => formatCard(card, game)).join(' '));
    expect(written('tresette').join(' ')).toBe('3c 2c 1c 10c 9c 8c 7c 6c 5c 4c');
    expect(written('truco').slice(0, 7)).toEqual([
      '1e',
      '1b',
      '7e',
      '7o',
      '3o 3c 3e 3b',
      '2o 2c 2e 2b',
      '1o 1c',
    ]);
    expect(book.ranks.truco.flat()).toHaveLength(40);
  });

  it('has examples that show what their captions say', () => {
    expect(formatCard(book.trick.winner, 'tresette')).toBe('1c');
    expect(book.declarations.map(({ kind, thirds }) => `${kind} ${thirds}`)).toEqual([
      'three 9',
      'four 12',
      'napoletana 9',
    ]);
    expect(book.envidoHands.map(({ count }) => count)).toEqual([33, 20, 7]);
    expect(book.chiamata).toMatchObject({ together: [2, 1, -1], alone: [4, -1] });
  });

  it('gives what each call pays, accepted and declined', () => {
    const paid = (stakes) =>
      stakes.map(({ accepted, declined }) => `${accepted ?? 'falta'}/${declined}`).join(' ');
    expect(paid(book.trucoStakes)).toBe('2/1 3/2 4/3');
    expect(paid(book.envidoStakes)).toBe('2/1 3/1 4/2 5/2 7/4 falta/1 falta/2');
  });
});
