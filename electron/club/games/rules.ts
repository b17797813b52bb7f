// The games that a club can choose from, and the rules that each starts with.
import { eq } from 'drizzle-orm';
import { ownGames } from '#db/schema/club';
import type { RuleField, RulesChoice } from '#engine/game/definition';
import { DEFINITIONS } from '#engine/games/list';
import { own, type OwnRules, type OwnShape } from '#engine/games/own/definition';
import { hasCardPlay } from '#engine/games/played';
import {
  checkLength,
  definitionNamed,
  definitionOf,
  sideCount,
  type GameId,
  type GameKind,
  type MatchLength,
  type Rules,
} from '#engine/games/rules';
import { refuse } from '#engine/refusal';
import {
  FIRST_GAMES,
  gameIdOf,
  isOwnGame,
  kindOf,
  ownGameNumber,
  type OwnGameId,
} from '#engine/vocabulary';
import type { Club } from '../club';
import { detailsOf } from '../club-file';
import { houseRulesFor, underHouseRules, type HouseRules } from './house-rules';

export type OwnGameRow = typeof ownGames.$inferSelect;

/** An entry of a menu of games. */
export interface GameChoice {
  readonly kind: GameKind;
  readonly game: GameId;
  /** It stands in the short menu. The others wait behind "Another game". */
  readonly isUsual: boolean;
  readonly isRetired: boolean;
  readonly hasCardPlay: boolean;
  readonly form: readonly RuleField[];
  /** What a new game starts from, and those of its rules that the club has set. */
  readonly usual: Rules;
  readonly house: HouseRules;
}

/** In SQL, the game of a row of `tournaments`; null where its rules are damaged. */
export const TOURNAMENT_GAME = `iif(json_valid(tournaments.rules),
  coalesce(tournaments.rules ->> 'id', tournaments.rules ->> 'game'), NULL)`;

const IS_USED = `
  SELECT EXISTS (SELECT 1 FROM cached_matches WHERE game = :game)
    OR EXISTS (SELECT 1 FROM seasons WHERE game = :game)
    OR EXISTS (SELECT 1 FROM tournaments WHERE instr(rules, :game) AND ${TOURNAMENT_GAME} = :game)`;

/** A later game of a match, or a regulation's, is named only inside stored settings. */
const IS_IN_SETTINGS = `
  SELECT EXISTS (SELECT 1 FROM regulations WHERE instr(settings, :id))
    OR EXISTS (SELECT 1 FROM tournaments WHERE instr(length, :id))
    OR EXISTS (SELECT 1 FROM rounds WHERE instr(length, :id))
    OR EXISTS (SELECT 1 FROM matches WHERE instr(length, :id))`;

/** Whether any match, tournament or season is of this game, or anything relies on it. */
export function isUsed(club: Club, game: GameId): boolean {
  const holds = (query: string, params: object): boolean =>
    club.db.$client.prepare(query).pluck().get(params) === 1;
  return (
    holds(IS_USED, { game }) ||
    (isOwnGame(game) && holds(IS_IN_SETTINGS, { id: JSON.stringify(game) }))
  );
}

export function gameChoices(club: Club): GameChoice[] {
  const choiceOf = (rules: Rules, isUsual: boolean, isRetired = false): GameChoice => ({
    kind: kindOf(rules),
    game: gameIdOf(rules),
    isUsual,
    isRetired,
    hasCardPlay: hasCardPlay(rules),
    form: definitionOf(rules).form(rules),
    usual: rules,
    house: houseRulesFor(club, rules),
  });
  const builtIn = DEFINITIONS.flatMap(({ kinds }): readonly GameKind[] => kinds).map((kind) => {
    const rules = usualRules(club, { kind });
    const game = gameIdOf(rules);
    return choiceOf(rules, FIRST_GAMES.some((first) => first === game) || isUsed(club, game));
  });
  const owned = listOwnGames(club).map((row) => choiceOf(rulesOf(row), !row.retired, row.retired));
  return [...builtIn, ...owned];
}

/** For an entry of a menu, or a game's id. */
export function usualRules(
  club: Club,
  choice: Omit<RulesChoice, 'scoring'> & { before?: Rules },
): Rules {
  const { kind, before } = choice;
  // Pairs that are already entered then stay pairs.
  const sides = before && sideCount(before);
  if (isOwnGame(kind)) return rulesOf(ownGameById(club, kind));
  const definition = definitionNamed(kind) ?? refuse('games.gone', {}, 'game');
  const { scoring } = detailsOf(club);
  return underHouseRules(club, definition.usualRules({ sides, ...choice, scoring }));
}

/** An event may give a club's own game another goal, and must take the rest as it is defined. */
export function checkTerms(club: Club, rules: Rules, length: MatchLength, sideSize?: number): void {
  checkLength(rules, length, sideSize);
  checkOwnGame(club, rules, 'rules');
  for (const [index, later] of (length.kind === 'list' ? length.later : []).entries()) {
    checkOwnGame(club, later, `length.later.${index}`);
  }
}

function checkOwnGame(club: Club, rules: Rules, field: string): void {
  if (rules.game !== own.game) return;
  const { shape } = ownGameById(club, rules.id, field);
  if (!isSameGame(shape, rules)) refuse('games.changed', {}, field);
}

export function isSameGame(a: OwnShape, b: OwnShape): boolean {
  const fixed = ['sides', 'sideSize', 'share', 'negative', 'wins'] as const;
  return fixed.every((part) => a[part] === b[part]);
}

export function listOwnGames(club: Club): OwnGameRow[] {
  return club.db.select().from(ownGames).orderBy(ownGames.id).all();
}

export function ownGameId({ id }: Pick<OwnGameRow, 'id'>): OwnGameId {
  return `own-${id}`;
}

export function ownGameById(club: Club, game: OwnGameId, field = 'game'): OwnGameRow {
  const id = ownGameNumber(game);
  const row = club.db.select().from(ownGames).where(eq(ownGames.id, id)).get();
  return row ?? refuse('games.gone', {}, field);
}

/** By id. The other games' names are words of the locales. */
export function ownGameNames(club: Club): Record<string, string> {
  const rows = club.db.select({ id: ownGames.id, name: ownGames.name }).from(ownGames).all();
  return Object.fromEntries(rows.map((row) => [ownGameId(row), row.name]));
}

function rulesOf(row: OwnGameRow): OwnRules {
  return { game: own.game, id: ownGameId(row), ...row.shape };
}
