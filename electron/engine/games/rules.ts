// The rules of any game, and the questions that its definition answers about them.
import { z } from 'zod';
import type { GameDefinition } from '../game/definition';
import { seatsAt, type Seat, type Seating } from '../game/seats';
import type { Sheet } from '../game/sheet';
import { range } from '../lists';
import { refuse, required } from '../refusal';
import {
  isOwnGame,
  MAX_DEALS,
  MAX_GAMES,
  MAX_SCORE,
  ownGameNumber,
  type Direction,
  type KindIn,
  type Measure,
  type NamedRules,
  type OwnGameId,
  type Scoring,
} from '../vocabulary';
import { DEFINITIONS, type Listed } from './list';
import { own, ownGameIdSchema } from './own/definition';

type Schemas<Part extends 'entrySchemas' | 'typedSchemas'> = Listed['sheet'][Part][number];

export type Rules = z.output<Listed['rules']>;
export type DealEntry = z.output<Schemas<'entrySchemas'>>;
export type TypedDeal = z.output<Schemas<'typedSchemas'>>;

export type BuiltInGame = Exclude<Rules['game'], typeof own.game>;
/** What has seasons and ratings of its own. */
export type GameId = BuiltInGame | OwnGameId;
/** An entry of a menu: a variant, or a game that has none. */
export type GameKind = KindIn<Rules>;

/** Any game, for code that hands it only its own rules and entries. */
export type AnyDefinition = GameDefinition<Rules, DealEntry, TypedDeal>;

const ALL: readonly AnyDefinition[] = DEFINITIONS;

/** Several definitions may share a schema. */
export function unionOf<Schema extends z.ZodType>(
  key: string,
  schemas: readonly Schema[],
): z.ZodType<z.output<Schema>, z.input<Schema>> {
  // zod wants a tuple of objects, which a list that is put together cannot show itself to be.
  const options = [...new Set(schemas)] as unknown as [z.ZodObject];
  return z.discriminatedUnion(key, options) as z.ZodType as ReturnType<typeof unionOf<Schema>>;
}

export const rulesSchema = unionOf(
  'game',
  DEFINITIONS.map(({ rules }) => rules),
);
export const dealEntrySchema = unionOf(
  'kind',
  DEFINITIONS.flatMap(({ sheet }): readonly Schemas<'entrySchemas'>[] => sheet.entrySchemas),
);
export const typedDealSchema = unionOf(
  'kind',
  DEFINITIONS.flatMap(({ sheet }): readonly Schemas<'typedSchemas'>[] => sheet.typedSchemas),
);

export const BUILT_IN_GAMES = [...new Set(ALL.map(({ game }) => game))].filter(
  (game): game is BuiltInGame => game !== own.game,
);
export const gameIdSchema = z.union([z.enum(BUILT_IN_GAMES), ownGameIdSchema]);

/** The order of the list, and then the club's own as it made them. */
export function compareGames(a: GameId, b: GameId): number {
  const rankOf = (game: GameId): number =>
    isOwnGame(game) ? BUILT_IN_GAMES.length + ownGameNumber(game) : BUILT_IN_GAMES.indexOf(game);
  return rankOf(a) - rankOf(b);
}

/** The decider, the bella, may have a target of its own. */
const deciderTarget = z.int().min(1).max(MAX_SCORE).nullable();

export const matchLengthSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('one-game') }),
  z.strictObject({ kind: z.literal('best-of-three'), deciderTarget }),
  z.strictObject({ kind: z.literal('two-games') }),
  z.strictObject({ kind: z.literal('fixed-deals'), deals: z.int().min(1).max(MAX_DEALS) }),
  z.strictObject({
    kind: z.literal('best-of'),
    games: z.int().min(3).max(MAX_GAMES),
    deciderTarget,
  }),
  /** The first game is played by the match's own rules, and each later one by these. */
  z.strictObject({
    kind: z.literal('list'),
    later: z
      .array(rulesSchema)
      .min(1)
      .max(MAX_GAMES - 1)
      .readonly(),
  }),
]);
export type MatchLength = Readonly<z.output<typeof matchLengthSchema>>;

/** By variant, and by game. A game's own name stands for its first definition. */
const BY_NAME = new Map<string, AnyDefinition>(
  ALL.toReversed().flatMap((each) => [each.game, ...each.kinds].map((name) => [name, each])),
);

export function definitionOf({
  game,
  variant,
}: Pick<NamedRules, 'game' | 'variant'>): AnyDefinition {
  return required(BY_NAME.get(variant ?? game));
}

/** For a game's id, or an entry of a menu. */
export function definitionNamed(name: string): AnyDefinition | undefined {
  if (isOwnGame(name)) return own;
  return name === own.game ? undefined : BY_NAME.get(name);
}

export function sheetOf(rules: Rules): Sheet<Rules, DealEntry, TypedDeal> {
  return definitionOf(rules).sheet;
}

export function measureOf(rules: Rules): Measure {
  return definitionOf(rules).measure(rules);
}

export function directionOf(rules: Rules): Direction {
  return definitionOf(rules).direction(rules);
}

/** With the other's way of counting, where both have a choice of them. */
export function countedAs(rules: Rules, other: Rules | { scoring: Scoring }): Rules {
  return 'scoring' in rules && 'scoring' in other ? { ...rules, scoring: other.scoring } : rules;
}

/** Refuses a target beyond the game's own limit. */
export function checkTarget(rules: Rules, target: number | null, field: string): void {
  const limit = definitionOf(rules).maxTarget;
  if (target !== null && target > limit) refuse('app.too-big', { limit }, field);
}

/** `sideSize` is how many play on a side, where that is known. */
export function checkLength(rules: Rules, length: MatchLength, sideSize?: number): void {
  if ('deciderTarget' in length) checkTarget(rules, length.deciderTarget, 'length.deciderTarget');
  if (length.kind === 'best-of' && length.games % 2 === 0) {
    const { games } = length;
    refuse('rules.even-games', { games, fewer: games - 1, more: games + 1 }, 'length.games');
  }
  const misfit =
    length.kind === 'list'
      ? length.later.findIndex((later) => !seatsAlike(rules, later, sideSize))
      : -1;
  if (misfit >= 0) refuse('rules.other-seating', { number: misfit + 2 }, `length.later.${misfit}`);
}

/** Whether the same people can stay at the table for both. */
export function seatsAlike(first: Rules, later: Rules, sideSize?: number): boolean {
  const [a, b] = [seatingOf(first), seatingOf(later)];
  const sizes = sideSize === undefined ? a.sideSizes : [sideSize];
  return a.sides === b.sides && sizes.some((size) => b.sideSizes.includes(size));
}

export function seatingOf(rules: Rules): Seating {
  return definitionOf(rules).seating(rules);
}

/** With the smallest sides that the game has. */
export function seatCount(rules: Rules): number {
  return seatsAt(seatingOf(rules));
}

export function sideCount(rules: Rules): number {
  return seatingOf(rules).sides;
}

export function allSeats(rules: Rules): Seat[] {
  return range(seatCount(rules));
}

export function sideOfSeat(rules: Rules, seat: Seat): number {
  return seat % sideCount(rules);
}
