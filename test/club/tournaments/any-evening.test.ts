// Every format, under random withdrawals, returns, late entries, corrections and undos.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { undo } from '#club/history/undo';
import { setWinner } from '#club/sheets/endings';
import { clearSheet } from '#club/sheets/upkeep';
import { comeBack, withdraw } from '#club/tournaments/comings-and-goings';
import { finishTournament } from '#club/tournaments/finish';
import { payAgain } from '#club/tournaments/late-entry';
import { placesOf } from '#club/tournaments/places';
import {
  currentStage,
  entrantsOf,
  isBegun,
  isOpen,
  matchesOf,
  nextStep,
  scheduleOf,
} from '#club/tournaments/progress';
import { readTournament, type StoredTournament } from '#club/tournaments/stored';
import { setForfeit } from '#club/tournaments/rulings';
import { transact } from '#club/transaction';
import { games } from '#db/schema/sheets';
import { cachedPlaces } from '#db/schema/tournaments';
import { tresetteRules } from '#engine/games/tresette/rules';
import { trucoRules } from '#engine/games/truco/rules';
import { pickOne, seededRandom, type Random } from '#engine/random';
import { Refusal } from '#engine/refusal';
import type { Plan } from '#engine/tournament/plan';
import type { StageFormat } from '#engine/tournament/vocabulary';
import { contentsOf } from '#test/support/club';
import { testTournament, type Desk } from '#test/support/tournament';

const MOST_ENTRANTS = 65;
const MISHAPS = 10;

const only = (format: StageFormat): Plan => [{ format, qualifiers: null }];
const thenKnockout = (format: StageFormat, qualifiers: number): Plan => [
  { format, qualifiers },
  { format: { kind: 'knockout', thirdPlace: true }, qualifiers: null },
];
const swiss = (size: number): StageFormat => ({ kind: 'swiss', rounds: Math.min(3, size - 1) });
const singles = (variant: 'partnership' | 'terziglio' | 'chiamata') => ({
  entrantSize: 1,
  rules: tresetteRules({ variant }),
});

const FORMATS = [
  { name: 'round robin', plan: () => only({ kind: 'round-robin', cycles: 1, groups: 1 }) },
  { name: 'double round robin', plan: () => only({ kind: 'round-robin', cycles: 2, groups: 1 }) },
  { name: 'Swiss', plan: (size: number) => only(swiss(size)) },
  { name: 'Danish', plan: () => only({ kind: 'danish', rounds: 3 }), rules: trucoRules() },
  { name: 'knockout', plan: () => only({ kind: 'knockout', thirdPlace: true }) },
  {
    name: 'double elimination',
    plan: () => only({ kind: 'double-elimination', secondFinal: true }),
  },
  {
    name: 'groups, then knockout',
    plan: (size: number) =>
      thenKnockout(
        { kind: 'round-robin', cycles: 1, groups: Math.ceil((size - 1) / 4) },
        Math.max(2, size >> 1),
      ),
  },
  {
    name: 'Swiss, then knockout',
    plan: (size: number) => thenKnockout(swiss(size), Math.min(size, 6)),
  },
  {
    name: 'drawn partners',
    fewest: 4,
    plan: () => only({ kind: 'drawn-partners', rounds: 3 }),
    ...singles('partnership'),
  },
  {
    name: 'tables of three',
    fewest: 3,
    plan: () => only({ kind: 'tables', rounds: 3 }),
    ...singles('terziglio'),
  },
  {
    name: 'tables of five',
    fewest: 5,
    plan: () => only({ kind: 'tables', rounds: 3 }),
    ...singles('chiamata'),
  },
];

describe.each(FORMATS)('$name', ({ name, plan, fewest = 2, ...settings }) => {
  test('seats everyone once, always finishes, and can be undone to the start', () => {
    const evening = fc.tuple(
      fc.integer({ min: fewest, max: name.includes('round robin') ? 9 : 24 }),
      fc.option(fc.integer({ min: 2, max: 6 }), { freq: 2 }),
      fc.nat(),
    );
    const examples: [[number, null, number]][] = [[[fewest, null, 1]], [[MOST_ENTRANTS, null, 2]]];
    const property = fc.property(evening, ([size, tableCount, seed]) => {
      const desk = testTournament(size, plan(size), { ...settings, tableCount, seeded: false });
      runEvening(desk, seededRandom(seed));
    });
    // EVENINGS=200 makes a longer search of it.
    const numRuns = Number(process.env.EVENINGS ?? 4);
    fc.assert(property, { seed: name.length, numRuns, examples, endOnFailure: true });
  }, 600_000);
});

function runEvening(desk: Desk, random: Random) {
  const { club } = desk;
  const start = contentsOf(club);
  const stepsAtStart = club.history.done.length;
  // A round robin of 65 has thousands of matches, all read again after each step.
  let mishaps = isVast(read(desk)) ? 2 : MISHAPS;
  let steps = 0;

  for (let state = read(desk); nextStep(state).kind !== 'finish'; state = read(desk)) {
    expect(steps++, 'the evening never ends').toBeLessThan(300);
    checkSeating(state);
    if (currentStage(state) && mishaps > 0 && (isVast(state) || random.below(5) < 2)) {
      mishaps--;
      mishap(desk, state, random);
    } else if (state.stages.flatMap(matchesOf).some(isOpen)) {
      play(desk, state, random, mishaps === 0);
    } else {
      desk.draw(true);
      checkDraw(read(desk));
    }
  }
  desk.do(finishTournament, {});

  const end = read(desk);
  checkRoundRobin(end);
  const ranks = desk.standings.rows.map((row) => [row.entrant, row.rank]);
  const cached = club.db.select().from(cachedPlaces).all();
  expect(ranks.map(([id]) => id).toSorted()).toEqual([...end.entrants.keys()].toSorted());
  expect(new Map(cached.map((row) => [row.entrantId, row.place]))).toEqual(
    new Map(placesOf(end).map(({ entrant, place }) => [entrant, place])),
  );

  while (club.history.done.length > stepsAtStart) undo(club);
  expect(JSON.stringify(contentsOf(club))).toBe(JSON.stringify(start));
}

function isVast({ entrants, stages }: StoredTournament) {
  return entrants.size >= MOST_ENTRANTS && stages.length === 1 && 'cycles' in stages[0]!.format;
}

function read(desk: Desk) {
  return readTournament(desk.club, desk.tournamentId);
}

/** Some of the tables finish. Once the mishaps are over, all that can be played is played at once. */
function play(desk: Desk, state: StoredTournament, random: Random, hurry: boolean) {
  const open = state.stages.flatMap(matchesOf).filter(isOpen);
  const seated = open.filter((match) => match.table !== null);
  expect(seated.length, 'matches are left, and no table is playing').toBeGreaterThan(0);
  const known = open.filter((match) => match.sides.every((side) => side.entrantId));
  const finishing = hurry ? known : seated.filter((_, index) => index === 0 || random.below(3));
  const rows = finishing.map(({ id, sides }) => ({
    matchId: id,
    number: 1,
    ending: { kind: 'winner', side: random.below(sides.length), wholeMatch: true },
  }));
  transact(desk.club, () => desk.club.db.insert(games).values(rows).run(), { confirmed: true });
}

const EXPECTED_REFUSALS = /no-slot|entries-closed|not-beaten|withdrawn$|locked-forfeit/;

function mishap(desk: Desk, state: StoredTournament, random: Random) {
  const entrants = [...state.entrants.values()];
  const entrantId = pickOne(entrants, random).id;
  const gone = entrants.filter((entrant) => entrant.withdrawn);
  const played = state.stages.flatMap(matchesOf).filter(isBegun);
  const match = played.length > 0 ? pickOne(played, random) : undefined;
  const side = random.below(2);
  const matchId = match?.id ?? 0;
  const isCurrent = matchesOf(currentStage(state)!).includes(match!);
  const choices = [
    () => desk.do(withdraw, { entrantId, drawnMatch: side ? 'forfeit' : 'pair-again' }, true),
    () => gone.length && desk.do(comeBack, { entrantId: pickOne(gone, random).id }, true),
    () => desk.enterLate(`Late ${entrants.length}`, state.entrantSize),
    () => match && desk.do(setWinner, { matchId, game: 1, side, wholeMatch: true }, true),
    () => isCurrent && desk.do(clearSheet, { matchId }, true),
    () => match && desk.do(setForfeit, { matchId, absent: side ? [0] : [0, 1] }, true),
    () => desk.do(payAgain, { entrantId }),
    () => undo(desk.club),
  ];
  try {
    pickOne(choices, random)();
  } catch (error) {
    if (!(error instanceof Refusal && EXPECTED_REFUSALS.test(error.code))) throw error;
  }
}

function checkSeating(state: StoredTournament) {
  const stage = currentStage(state);
  if (!stage) return;
  const rounds = scheduleOf(stage) === 'round-by-round' ? stage.rounds.slice(-1) : stage.rounds;
  const seated = matchesOf({ ...stage, rounds }).filter((m) => isOpen(m) && m.table !== null);
  const tables = seated.map((match) => match.table!);
  expectNoRepeat(seated.flatMap(entrantsOf), 'someone sits at two tables');
  expectNoRepeat(tables, 'two matches share a table');
  expect(Math.max(0, ...tables)).toBeLessThanOrEqual(state.tableCount ?? Infinity);
  if (scheduleOf(stage) === 'bracket') return;
  const drawn = stage.rounds.flatMap(({ number, matches }) =>
    matches.flatMap(entrantsOf).map((id) => `${id} in round ${number}`),
  );
  expectNoRepeat(drawn, 'someone is drawn twice in a round');
}

function checkDraw(state: StoredTournament) {
  const stage = currentStage(state)!;
  const staying = [...state.entrants.values()].filter((entrant) => !entrant.withdrawn);
  const rounds = scheduleOf(stage) === 'round-by-round' ? stage.rounds.slice(-1) : stage.rounds;
  const drawn = new Set(matchesOf({ ...stage, rounds }).flatMap(entrantsOf));
  const due =
    stage.number === 1 ? staying.map(({ id }) => id) : stage.participants.map((p) => p.entrantId);
  expect([...drawn].toSorted()).toEqual(due.toSorted());
}

/** Whatever happened, all who share a group were drawn against each other once a cycle. */
function checkRoundRobin({ stages: [stage] }: StoredTournament) {
  if (stage?.format.kind !== 'round-robin') return;
  const { cycles } = stage.format;
  const contests = matchesOf(stage).filter((match) => match.kind === 'contest');
  const meetings = Map.groupBy(contests, (match) => entrantsOf(match).toSorted().join());
  const groups = [...Map.groupBy(stage.participants, ({ group }) => group).values()];
  expect(meetings.size).toBe(
    groups.reduce((all, { length }) => all + (length * (length - 1)) / 2, 0),
  );
  expect([...meetings.values()].filter(({ length }) => length !== cycles)).toEqual([]);
}

function expectNoRepeat(items: unknown[], message: string) {
  expect(new Set(items).size, message).toBe(items.length);
}
