// How long a format takes, and which suits the evening.
import { range, sum } from '../lists';
import { required } from '../refusal';
import { usualGames } from '../sheet/length';
import type { MatchLength } from '../vocabulary';
import { formatOf } from './formats';
import { entrantsPerTable } from './formats/limits';
import { planProblem, stageFields, suggestPlans, type Plan } from './plan';
import { hasTwoSides, type Field } from './stage';
import { singleStage, type StageFormat } from './vocabulary';

export interface Hall {
  /** Null where there are enough for everyone. */
  readonly tables: number | null;
  readonly minutesAvailable: number;
  readonly minutesPerGame: number;
  readonly length: MatchLength;
}

export interface Estimate {
  readonly rounds: number;
  readonly matches: number;
  /** With this many, no match would wait. */
  readonly tablesNeeded: number;
  readonly minutes: number;
  readonly fitsTheTime: boolean;
  /** Where some would rest more often than others: the fewest rounds that even it out. */
  readonly roundsForEqualRests: number | null;
}

export interface Proposal extends Estimate {
  readonly plan: Plan;
}

export const DEFAULT_MINUTES_PER_GAME = 30;

const FEWEST_WORTHWHILE_ROUNDS = 3;
const MOST_PROPOSED_ROUNDS = 9;

export function minutesPerMatch(length: MatchLength, minutesPerGame: number): number {
  return Math.ceil(usualGames(length) * minutesPerGame);
}

/** For a plan that works. */
export function estimate(
  plan: Plan,
  field: Field,
  hall: Omit<Hall, 'minutesAvailable'> & Partial<Hall>,
): Estimate {
  const fields = stageFields(plan, field);
  const sittingsFor = (matches: number): number => Math.ceil(matches / (hall.tables ?? matches));
  const stages = plan.map(({ format }, index) => {
    const { schedule, roundSizes } = formatOf(format);
    const sizes = roundSizes(format, required(fields[index]));
    // With the whole schedule known, a free table takes a match of the next round.
    const sittings =
      schedule === 'all-at-once'
        ? Math.max(sizes.length, sittingsFor(sum(sizes)))
        : sum(sizes.map(sittingsFor));
    return { sizes, sittings };
  });
  const sizes = stages.flatMap((stage) => stage.sizes);
  const minutes =
    sum(stages.map((stage) => stage.sittings)) * minutesPerMatch(hall.length, hall.minutesPerGame);
  return {
    rounds: sizes.length,
    matches: sum(sizes),
    tablesNeeded: Math.max(...sizes),
    minutes,
    fitsTheTime: minutes <= (hall.minutesAvailable ?? Infinity),
    roundsForEqualRests: plan.some(({ format }) => hasUnequalRests(format, field))
      ? restCycle(field)
      : null,
  };
}

/** After this many rounds, or any multiple, everyone has rested equally often. */
function restCycle(field: Field): number {
  const resting = field.entrants % entrantsPerTable(field);
  return (
    range(field.entrants).findIndex((less) => ((less + 1) * resting) % field.entrants === 0) + 1
  );
}

function hasUnequalRests(format: StageFormat, field: Field): boolean {
  const inTurn = formatOf(format).restsInTurn === true && 'rounds' in format;
  return inTurn && format.rounds % restCycle(field) !== 0;
}

/** The fullest evening that fits the time, or else the shortest; null with too few for a table. */
export function propose(field: Field, hall: Hall): Proposal | null {
  const proposals = candidates(field)
    .map(singleStage)
    .filter((plan) => !planProblem(plan, field))
    .map((plan) => ({ plan, ...estimate(plan, field, hall) }));
  const shortest = proposals.toSorted((a, b) => a.minutes - b.minutes)[0];
  return proposals.find((proposal) => proposal.fitsTheTime) ?? shortest ?? null;
}

/** Groups of about four, and a knockout for about half of the field. */
export function groupsThenKnockout({ entrants }: Field): Plan {
  const groups = Math.max(1, Math.round(entrants / 4));
  const qualifiers = 2 ** Math.floor(Math.log2(2 * groups));
  return [
    { format: { kind: 'round-robin', cycles: 1, groups }, qualifiers },
    ...singleStage({ kind: 'knockout', thirdPlace: false }),
  ];
}

/** The most wanted first: a club would sooner have everyone play all evening than send half home. */
function candidates(field: Field): StageFormat[] {
  const countingDown = (format: StageFormat, most: number, fewest: number): StageFormat[] =>
    range(Math.max(0, most - fewest + 1)).map((less) => ({ ...format, rounds: most - less }));
  if (!hasTwoSides(field)) {
    const most = Math.max(MOST_PROPOSED_ROUNDS, restCycle(field));
    return suggestPlans(field)
      .flat()
      .filter(({ format }) => 'rounds' in format)
      .flatMap(({ format }) => [
        ...countingDown(format, most, 1).filter((each) => !hasUnequalRests(each, field)),
        ...countingDown(format, MOST_PROPOSED_ROUNDS, 1),
      ]);
  }
  const swiss = { kind: 'swiss', rounds: 1 } as const;
  const mostSwissRounds = Math.ceil(Math.log2(Math.max(2, field.entrants))) + 1;
  return [
    ...(field.entrants <= 3 ? [{ kind: 'round-robin', cycles: 2, groups: 1 } as const] : []),
    { kind: 'round-robin', cycles: 1, groups: 1 },
    ...countingDown(swiss, mostSwissRounds, FEWEST_WORTHWHILE_ROUNDS),
    { kind: 'knockout', thirdPlace: false },
  ];
}
