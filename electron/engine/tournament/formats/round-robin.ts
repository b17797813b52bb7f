import { range, sum } from '../../lists';
import { required } from '../../refusal';
import { entrantsByGroup, placesByStandings } from '../groups';
import type { Pair } from '../matching';
import { opponentMeetings, type Meetings } from '../meetings';
import { lastRound, type EntrantId } from '../results';
import {
  activeEntrants,
  drawnMatch,
  hasTwoSides,
  ownMatches,
  type DrawnMatch,
  type Format,
  type FormatOf,
  type FormatProblem,
} from '../stage';
import { MAX_FIXTURES, tooFew } from './limits';

type Fixture = Pair<EntrantId>;

export const roundRobin: Format<FormatOf<'round-robin'>> = {
  schedule: 'all-at-once',
  defaultTiebreaks: ['head-to-head', 'difference', 'scored'],
  fits: hasTwoSides,
  suggest: () => ({ kind: 'round-robin', cycles: 1, groups: 1 }),
  places: placesByStandings,

  check(format, field) {
    const most = Math.floor(field.entrants / 2);
    if (format.groups >= 1 && format.groups <= most) return tooManyFixtures(format, field.entrants);
    return (
      tooFew(field) ?? {
        code: 'formats.too-many-groups',
        params: { groups: format.groups, entrants: field.entrants, most },
        field: 'groups',
        nearest: { ...format, groups: Math.min(most, Math.max(1, format.groups)) },
      }
    );
  },

  roundSizes({ cycles, groups }, { entrants }) {
    const sizes = range(groups).map((group) => Math.ceil((entrants - group) / groups));
    const roundsFor = (size: number): number => cycles * (size % 2 ? size : size - 1);
    return range(Math.max(...sizes.map(roundsFor))).map((round) =>
      sum(sizes.map((size) => (round < roundsFor(size) ? Math.floor(size / 2) : 0))),
    );
  },

  draw(stage) {
    const meetings = opponentMeetings(ownMatches(stage));
    const schedules = entrantsByGroup(stage).map(([group, entrants]) => {
      const ids = activeEntrants(entrants);
      return missingRounds(ids, stage.format.cycles, meetings).map((fixtures) =>
        matchesOf(fixtures, ids, group),
      );
    });
    const first = lastRound(stage.matches) + 1;
    const rounds = range(Math.max(0, ...schedules.map(({ length }) => length))).map((index) => ({
      number: first + index,
      matches: schedules
        .flatMap((schedule) => schedule[index] ?? [])
        .sort((a, b) => b.sides.length - a.sides.length),
    }));
    return { rounds, rematches: [] };
  },
};

export function tooManyFixtures(
  format: FormatOf<'round-robin'>,
  entrants: number,
): FormatProblem | null {
  const fixturesIn = (groups: number): number => {
    const size = Math.floor(entrants / groups);
    return format.cycles * ((groups * size * (size - 1)) / 2 + (entrants % groups) * size);
  };
  const matches = fixturesIn(format.groups);
  if (matches <= MAX_FIXTURES) return null;

  let { groups } = format;
  while (fixturesIn(groups) > MAX_FIXTURES) groups++;
  return {
    code: 'formats.too-many-matches',
    params: { matches, limit: MAX_FIXTURES, groups },
    field: 'groups',
    nearest: { ...format, groups },
  };
}

function matchesOf(
  fixtures: readonly Fixture[],
  ids: readonly EntrantId[],
  group: number | null,
): DrawnMatch[] {
  const playing = new Set(fixtures.flat());
  return [
    ...fixtures.map(([home, away]) => drawnMatch('contest', [[home], [away]], group)),
    ...ids.filter((id) => !playing.has(id)).map((id) => drawnMatch('rest', [[id]], group)),
  ];
}

/** The fixtures not yet drawn: the whole schedule at first, or what a late entry leaves to play. */
function missingRounds(ids: readonly EntrantId[], cycles: number, met: Meetings): Fixture[][] {
  const circle = circleRounds(ids);
  const rounds = range(cycles)
    .flatMap((cycle) =>
      circle.map((round) =>
        round
          .filter((fixture) => met.between(...fixture) <= cycle)
          .map(([home, away]): Fixture => (cycle % 2 ? [away, home] : [home, away])),
      ),
    )
    .filter((round) => round.length > 0);
  if (rounds.every((round) => round.length === Math.floor(ids.length / 2))) return rounds;
  const packed = packedRounds(rounds.flat());
  return packed.length < rounds.length ? packed : rounds;
}

/** One stays put while the others turn around it; the first-named side alternates. */
function circleRounds(ids: readonly EntrantId[]): Fixture[][] {
  const [pivot, ...ring] = ids.length % 2 ? [undefined, ...ids] : ids;
  const at = (index: number): EntrantId => required(ring.at(index % ring.length));
  return range(ring.length).map((round) => {
    const turn = ring.length - 1 - round;
    const across = range((ring.length - 1) / 2).map((step): Fixture => {
      const [a, b] = [at(turn + step + 1), at(turn - step - 1)];
      return step % 2 ? [b, a] : [a, b];
    });
    if (pivot === undefined) return across;
    return [round % 2 ? [at(turn), pivot] : [pivot, at(turn)], ...across];
  });
}

/** Fills one round after another, serving first whoever has most left to play. */
function packedRounds(fixtures: readonly Fixture[]): Fixture[][] {
  const left = new Map<EntrantId, Set<Fixture>>();
  for (const fixture of fixtures) {
    for (const id of fixture) left.set(id, (left.get(id) ?? new Set<Fixture>()).add(fixture));
  }
  const load = ([a, b]: Fixture): number => (left.get(a)?.size ?? 0) + (left.get(b)?.size ?? 0);
  const rounds: Fixture[][] = [];
  for (let placed = 0; placed < fixtures.length; placed += required(rounds.at(-1)).length) {
    const round: Fixture[] = [];
    const busy = new Set<EntrantId>();
    for (const [id, own] of [...left].sort(([, a], [, b]) => b.size - a.size)) {
      const open = busy.has(id) ? [] : [...own].filter(([a, b]) => !busy.has(a) && !busy.has(b));
      if (open.length === 0) continue;
      const chosen = open.reduce((best, next) => (load(next) > load(best) ? next : best));
      round.push(chosen);
      for (const side of chosen) {
        busy.add(side);
        left.get(side)?.delete(chosen);
      }
    }
    rounds.push(round);
  }
  return rounds;
}
