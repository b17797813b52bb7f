import { rate, rating } from 'openskill';
import { describe, expect, it } from 'vitest';
import { RatingBook } from '#engine/league/ratings';
import { range } from '#engine/lists';
import { seededRandom, shuffled } from '#engine/random';

const match = (winners, losers, date = '2027-01-01', loserPlace = 2) => ({
  date,
  sides: [
    { place: 1, members: winners },
    { place: loserPlace, members: losers },
  ],
});

function rated(matches) {
  const book = new RatingBook();
  for (const each of matches) book.rate(each);
  return book;
}

const ratingOf = (book, id) => book.table().find(({ personId }) => personId === id).rating;

/** Eight players in changing pairs. The higher a pair's ids, the likelier it is to win. */
function evenings(count) {
  const random = seededRandom(1);
  return range(count).map(() => {
    const [a, b, c, d] = shuffled(range(8), random);
    const wins = random.fraction() < 0.5 + (a + b - c - d) / 26;
    return wins ? match([a, b], [c, d]) : match([c, d], [a, b]);
  });
}

describe('ratings', () => {
  it('move both partners alike, by as much as the losers fall, and not at all for a draw', () => {
    const [first, second, third] = rated([match([1, 2], [3, 4])]).table();
    expect(first.rating).toBeGreaterThan(1500);
    expect(second.rating).toBe(first.rating);
    expect(third.rating).toBe(3000 - first.rating);
    expect(ratingOf(rated([match([1, 2], [3, 4], null, 1)]), 1)).toBe(1500);
  });

  it('reward a surprise more', () => {
    const before = range(5).map(() => match([1], [2]));
    const afterBeating = (id) => ratingOf(rated([...before, match([3], [id])]), 3);
    expect(afterBeating(1)).toBeGreaterThan(afterBeating(2));
  });

  it('treat a guest partner as a newcomer', () => {
    const withGuest = rated([match([1], [3, 4])]);
    expect(ratingOf(withGuest, 1)).toBe(ratingOf(rated([match([1, 2], [3, 4])]), 1));
    expect(withGuest.table()).toHaveLength(3);
  });

  it('are provisional for about fifteen matches', () => {
    const seen = range(60).flatMap((count) => rated(evenings(count)).table());
    const settled = seen.filter((row) => !row.provisional).map((row) => row.matches);
    const provisional = seen.filter((row) => row.provisional).map((row) => row.matches);
    expect(Math.min(...settled)).toBeGreaterThanOrEqual(13);
    expect(Math.max(...provisional)).toBeLessThanOrEqual(17);
  });

  it('find the strong and the weak through changing partners', () => {
    const order = rated(evenings(1500))
      .table()
      .map(({ personId }) => personId);
    expect(order.slice(0, 4).sort()).toEqual([4, 5, 6, 7]);
  });

  it('are those of the openskill library, for any sides, places and guests', () => {
    const random = seededRandom(2);
    const book = new RatingBook();
    const expected = new Map();
    for (let played = 0; played < 2000; played++) {
      const free = shuffled(range(20), random);
      const count = 2 + random.below(4);
      const sides = range(count).map((side) => ({
        place: 1 + random.below(count),
        members: free.splice(0, side < 2 ? 1 + random.below(3) : random.below(3)),
      }));
      const seats = range(Math.max(...sides.map(({ members }) => members.length)));
      const after = rate(
        sides.map(({ members }) => seats.map((seat) => expected.get(members[seat]) ?? rating())),
        { beta: rating().sigma, rank: sides.map(({ place }) => place) },
      );
      sides.forEach(({ members }, side) =>
        members.forEach((id, seat) => expected.set(id, after[side][seat])),
      );
      book.rate({ date: null, sides });

      for (const { personId, ...own } of played % 10 === 0 ? book.table() : []) {
        const { mu, sigma } = expected.get(personId);
        expect(own.rating).toBe(Math.round(1500 + 20 * (mu - 25)));
        expect(own.provisional).toBe(sigma > 0.855 * rating().sigma);
      }
    }
  });

  it('keep one point a day', () => {
    const book = rated([match([1], [2]), match([1], [2]), match([2], [1], '2027-01-08')]);
    expect(book.historyOf(1).map(({ date }) => date)).toEqual(['2027-01-01', '2027-01-08']);
    expect(book.historyOf(1).at(-1).rating).toBe(ratingOf(book, 1));
  });
});
