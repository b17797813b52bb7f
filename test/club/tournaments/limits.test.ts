import { expect, it } from 'vitest';
import { choosePlan } from '#club/tournaments/plan';
import { setUpView } from '#club/tournaments/views/set-up';
import { formatOf } from '#engine/tournament/formats';
import { planProblem } from '#engine/tournament/plan';
import { singleStage } from '#engine/tournament/vocabulary';
import { sum } from '#engine/lists';
import { refusalFrom } from '#test/support/club';
import { testTournament } from '#test/support/tournament';

const LIMIT = 20_000;
const KNOCKOUT = singleStage({ kind: 'knockout', thirdPlace: false });

it.each([
  [200, 1, 1],
  [201, 1, 2],
  [141, 2, 1],
  [142, 2, 2],
  [1000, 1, 25],
  [5000, 2, 1000],
])('a round robin of %d, %d times over, needs %d groups', (entrants, cycles, needed) => {
  const field = { entrants, sidesPerMatch: 2, entrantsPerSide: 1 };
  const inGroups = (groups) => ({ kind: 'round-robin', cycles, groups });
  const matchesIn = (groups) => sum(formatOf(inGroups(groups)).roundSizes(inGroups(groups), field));
  const problem = planProblem([{ format: inGroups(1), qualifiers: null }], field);

  expect(problem?.nearest[0].format.groups ?? 1).toBe(needed);
  expect(matchesIn(needed)).toBeLessThanOrEqual(LIMIT);
  if (needed === 1) return;
  expect(matchesIn(needed - 1)).toBeGreaterThan(LIMIT);
  expect(problem.params).toEqual({ matches: matchesIn(1), limit: LIMIT, groups: needed });
});

it('is refused at the draw', () => {
  const desk = testTournament(142, { kind: 'round-robin', cycles: 2, groups: 1 });
  expect(refusalFrom(() => desk.draw()).code).toBe('formats.too-many-matches');
});

it('that is already past the limit is still read, played and given a final, but takes nobody more', () => {
  const desk = testTournament(142, { kind: 'swiss', rounds: 1 }).draw();
  const format = JSON.stringify({ kind: 'round-robin', cycles: 2, groups: 1 });
  desk.club.db.$client.prepare('UPDATE stages SET format = ?').run(format);

  desk.do(choosePlan, { plan: [{ format: JSON.parse(format), qualifiers: 2 }, ...KNOCKOUT] });
  expect(setUpView(desk.club, desk.ref).problem).toBeNull();
  desk.win(desk.round.atTables[0], 0);
  expect(desk.standings.rows[0].points).toBe(2);
  expect(refusalFrom(() => desk.enterLate('Z9')).code).toBe('formats.round-robin-full');
});
