// Makes the whole definition of a game that is only scored, from the few facts in which they differ.
import { z } from 'zod';
import { goalField, type GameDefinition, type RuleField } from '../game/definition';
import type { Seating } from '../game/seats';
import { message, required, type Message } from '../refusal';
import { GOALS, kindOf, MAX_DEALS, type Direction, type Goal, type Measure } from '../vocabulary';
import {
  pointsSheet,
  type DealPoints,
  type PointsEntry,
  type PointsSheet,
  type ScoredRules,
  type TypedPoints,
} from './points-sheet';

export interface RulesOf<Name extends string> extends ScoredRules {
  readonly game: Name;
}

export interface ScoredGameFacts<Name extends string> {
  readonly name: Name;
  /** The usual one first. Each has another number of sides. */
  readonly seatings: readonly Seating[];
  readonly deal: DealPoints;
  readonly target: number;
  /** Given where the game usually lasts so many deals, and may be played to its target instead. */
  readonly deals?: number;
  readonly maxTarget?: number;
  readonly targetLabel?: Message;
  readonly measure?: Measure;
  readonly direction?: Direction;
  /** Whatever differs from adding up the points of each deal. */
  readonly sheet?: Partial<Omit<PointsSheet<RulesOf<Name>>, `${string}Schemas`>>;
}

export interface ScoredDefinition<R extends ScoredRules, Input> extends GameDefinition<
  R,
  PointsEntry,
  TypedPoints
> {
  readonly rules: z.ZodType<R, Input>;
  readonly sheet: PointsSheet<R>;
}

export const USUAL_DEALS = 4;
const USUAL_MAX_TARGET = 1000;

export function scoredGame<const Name extends string>(
  facts: ScoredGameFacts<Name>,
): ScoredDefinition<RulesOf<Name>, Partial<RulesOf<Name>> & { game: Name }> {
  const {
    name,
    seatings,
    maxTarget = USUAL_MAX_TARGET,
    direction = 'higher',
    measure = 'points',
  } = facts;
  const sides = seatings.map((seating) => seating.sides);
  const goals: readonly Goal[] = facts.deals ? ['deals', 'target'] : ['target'];
  const rules = z.strictObject({
    game: z.literal(name),
    sides: z.literal(sides).default(required(sides[0])),
    ends: z.literal(goals).default(required(goals[0])),
    target: z.int().min(1).max(maxTarget).default(facts.target),
    deals: z
      .int()
      .min(1)
      .max(MAX_DEALS)
      .default(facts.deals ?? USUAL_DEALS),
  });
  const targetLabel = facts.targetLabel ?? targetLabelFor(direction);
  const form = [
    ...(sides.length > 1 ? [sidesField(seatings)] : []),
    ...(facts.deals ? goalFields(targetLabel) : [goalField('target', targetLabel)]),
  ];

  return {
    game: name,
    kinds: [kindOf(rules.parse({ game: name }))],
    rules,
    usualRules: (choice) =>
      rules.parse({ game: name, sides: sides.find((count) => count === choice.sides) }),
    form: () => form,
    describe: (chosen) =>
      sides.length > 1 ? [seatingName(seatingOf(seatings, chosen.sides))] : [],
    clauses: (chosen) =>
      sides.length > 1
        ? [
            {
              ...message('regulations.clauses.seating'),
              parts: { seating: seatingName(seatingOf(seatings, chosen.sides)) },
            },
          ]
        : [],
    seating: (chosen) => seatingOf(seatings, chosen.sides),
    measure: () => measure,
    direction: () => direction,
    deals: dealsOf,
    maxTarget,
    sheet: {
      ...pointsSheet(
        () => facts.deal,
        () => direction,
      ),
      ...facts.sheet,
    },
  };
}

export function dealsOf({ ends, deals }: ScoredRules): number | null {
  return ends === 'deals' ? deals : null;
}

/** Where the lowest total wins, reaching the target only ends the game. */
export function targetLabelFor(direction: Direction): Message {
  return message(direction === 'lower' ? 'rules.ending-target' : 'rules.target');
}

/** For a game that may be played either way. */
export function goalFields(targetLabel: Message): RuleField[] {
  const options = GOALS.map((value) => ({ value, label: message(`rules.goals.${value}`) }));
  return [
    { rule: 'ends', label: message('rules.ends'), section: 'goal', type: 'choice', options },
    { ...goalField('target', targetLabel), when: { rule: 'ends', is: 'target' } },
    { ...goalField('deals', message('rules.deals')), when: { rule: 'ends', is: 'deals' } },
  ];
}

function seatingOf(seatings: readonly Seating[], sides: number): Seating {
  return required(seatings.find((seating) => seating.sides === sides));
}

function sidesField(seatings: readonly Seating[]): RuleField {
  const options = seatings
    .toSorted((a, b) => a.sides - b.sides)
    .map((seating) => ({ value: seating.sides, label: seatingName(seating) }));
  return {
    rule: 'sides',
    label: message('rules.sides'),
    section: 'seating',
    type: 'choice',
    options,
  };
}

function seatingName({ sides, sideSizes }: Seating): Message {
  const size = sideSizes.length === 1 ? sideSizes[0] : undefined;
  const of = size === 1 ? 'players' : size === 2 ? 'pairs' : 'sides';
  return message(`rules.seatings.${of}`, { sides });
}
