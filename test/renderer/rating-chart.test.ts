import { expect, it } from 'vitest';
import { ratingOverTime } from '@/members/page/rating-chart';
import { scaled, ticksFor, withRoom } from '@/ui/chart-layout';

const placesOf = (...dates) =>
  scaled(ratingOverTime(dates.map((date) => ({ date, rating: 1510 }))).days, 0, 100);

it('draws time to scale, with the start and undated matches just before it', () => {
  expect(placesOf('2027-01-01', '2027-01-10', '2027-04-10').map(Math.round)).toEqual([
    0, 1, 10, 100,
  ]);
  expect(placesOf(null, '2027-01-01', '2027-01-09').map(Math.round)).toEqual([0, 10, 20, 100]);
  expect(placesOf(null)).toEqual([0, 100]);
});

it('labels the last step, and each before it that has room', () => {
  expect(withRoom([0, 5, 10, 95, 100], 30)).toEqual([2, 4]);
});

it('marks the axis in whole numbers, however little the line moves', () => {
  expect(ticksFor([1499, 1500])).toEqual([1499, 1500]);
});
