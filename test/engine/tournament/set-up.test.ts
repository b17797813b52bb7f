import { describe, expect, it } from 'vitest';
import { range, sum } from '#engine/lists';
import { fixtureDates } from '#engine/tournament/calendar';
import { checkPlan, planProblem, suggestPlans } from '#engine/tournament/plan';
import { estimate, groupsThenKnockout, propose } from '#engine/tournament/proposal';
import { drawTeams } from '#engine/tournament/teams';
import { singleStage } from '#engine/tournament/vocabulary';

const pairs = (entrants) => ({ entrants, sidesPerMatch: 2, entrantsPerSide: 1 });
const singles = (entrants) => ({ ...pairs(entrants), entrantsPerSide: 2 });
const threes = (entrants) => ({ ...pairs(entrants), sidesPerMatch: 3 });
const swiss = (rounds) => ({ kind: 'swiss', rounds });
const groups = (count) => ({ kind: 'round-robin', cycles: 1, groups: count });
const KNOCKOUT = { kind: 'knockout', thirdPlace: false };
const thenKnockout = (format, qualifiers) => [{ format, qualifiers }, ...singleStage(KNOCKOUT)];
const hallOf = (tables, hours, length = { kind: 'one-game' }) => ({
  tables,
  minutesAvailable: hours * 60,
  minutesPerGame: 30,
  length,
});

describe('a plan that cannot work', () => {
  it.each([
    ['too-many-swiss-rounds', singleStage(swiss(6)), pairs(6), singleStage(swiss(5))],
    ['rounds-out-of-range', singleStage(swiss(0)), pairs(6), singleStage(swiss(1))],
    ['too-many-groups', singleStage(groups(4)), pairs(7), singleStage(groups(3))],
    ['too-many-qualifiers', thenKnockout(swiss(3), 8), pairs(6), thenKnockout(swiss(3), 6)],
    ['too-few-qualifiers', thenKnockout(swiss(3), 1), pairs(6), thenKnockout(swiss(3), 2)],
    ['too-many-swiss-rounds', thenKnockout(swiss(9), 8), pairs(6), thenKnockout(swiss(5), 6)],
    ['needs-tables', singleStage(KNOCKOUT), threes(9), singleStage({ kind: 'tables', rounds: 4 })],
    ['too-few-entrants', singleStage(KNOCKOUT), pairs(1), null],
    ['too-few-for-partners', singleStage({ kind: 'drawn-partners', rounds: 3 }), singles(3), null],
  ])('is refused as %s, with the nearest that can', (cause, plan, field, nearest) => {
    expect(planProblem(plan, field)).toMatchObject({ code: `formats.${cause}`, nearest });
    expect(() => checkPlan(plan, field)).toThrow(`formats.${cause}`);
  });

  it('is never suggested', () => {
    for (const size of range(62).map((index) => index + 4)) {
      for (const field of [pairs(size), singles(size), threes(size)]) {
        const plans = [...suggestPlans(field), propose(field, hallOf(5, 3)).plan];
        expect(plans.map((plan) => planProblem(plan, field)).filter(Boolean)).toEqual([]);
      }
      expect(planProblem(groupsThenKnockout(pairs(size)), pairs(size))).toBeNull();
    }
  });
});

describe('the proposal', () => {
  it.each([
    [pairs(6), hallOf(null, 3), groups(1), 150],
    [pairs(16), hallOf(8, 2), swiss(4), 120],
    [pairs(13), hallOf(5, 4), swiss(4), 240],
    [pairs(16), hallOf(4, 2.5), KNOCKOUT, 150],
    [singles(12), hallOf(3, 3), { kind: 'drawn-partners', rounds: 6 }, 180],
  ])('for %o in %o', (field, hall, format, minutes) => {
    expect(propose(field, hall)).toMatchObject({
      plan: singleStage(format),
      minutes,
      fitsTheTime: true,
    });
  });

  it('is the shortest format when nothing fits, and none without a full table', () => {
    expect(propose(pairs(40), hallOf(4, 1))).toMatchObject({
      plan: singleStage(KNOCKOUT),
      fitsTheTime: false,
    });
    expect(propose(pairs(1), hallOf(4, 1))).toBeNull();
  });

  it('counts every stage, the queue for tables and the length of a match', () => {
    const hall = hallOf(5, 8, { kind: 'two-games' });
    expect(estimate(thenKnockout(groups(3), 4), pairs(13), hall)).toEqual({
      roundsForEqualRests: null,
      rounds: 7,
      matches: 25,
      tablesNeeded: 6,
      minutes: 420,
      fitsTheTime: true,
    });
  });
});

describe('drawing pairs', () => {
  it('uses everyone once, and repeats from its seed', () => {
    const { teams, leftOver } = drawTeams(range(9), 2, 4);
    expect([...teams.flat(), ...leftOver].sort()).toEqual(range(9));
    expect(leftOver).toHaveLength(1);
    expect(drawTeams(range(9), 2, 4).teams).toEqual(teams);
    expect(drawTeams(range(9), 2, 5).teams).not.toEqual(teams);
  });

  it('by rating puts the strongest with the weakest', () => {
    expect(drawTeams(range(8), 2, 4, (rating) => rating).teams.map(sum)).toEqual([7, 7, 7, 7]);
  });
});

it('dates a league week by week, across the change of the clocks and around a break', () => {
  const breaks = [{ from: '2027-04-01', to: '2027-04-09' }];
  expect(fixtureDates(3, { firstDate: '2027-03-19', daysBetween: 7, breaks })).toEqual([
    '2027-03-19',
    '2027-03-26',
    '2027-04-16',
  ]);
});
