// The games that a club defines for itself.
import { eq } from 'drizzle-orm';
import { ownGames } from '#db/schema/club';
import { DEFINITIONS } from '#engine/games/list';
import { ownShapeSchema, type OwnShape } from '#engine/games/own/definition';
import { BUILT_IN_GAMES, type GameId, type GameKind } from '#engine/games/rules';
import { refuse } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { isOwnGame, type OwnGameId } from '#engine/vocabulary';
import { translatorFor } from '#language/translator';
import { LANGUAGES } from '#language/vocabulary';
import type { Club } from '../club';
import { note } from '../history/notes';
import { checkedName } from '../names';
import { isSameGame, isUsed, listOwnGames, ownGameById, ownGameId } from './rules';

/** As the form has it: the number that `ends` asks for may have been left out. */
export interface OwnGameForm extends Omit<OwnShape, 'target' | 'deals'> {
  readonly name: string;
  readonly target?: number | null;
  readonly deals?: number | null;
}

export interface OwnGameRef {
  readonly game: OwnGameId;
}

export interface OwnGameView extends OwnGameRef, OwnShape {
  readonly name: string;
  readonly retired: boolean;
  /** Then only its name and its usual goal can be changed, and it cannot be deleted. */
  readonly isUsed: boolean;
}

export function ownGamesView(club: Club): OwnGameView[] {
  return listOwnGames(club).map(({ id, name, retired, shape }) => {
    const game = ownGameId({ id });
    return { game, name, retired, isUsed: isUsed(club, game), ...shape };
  });
}

export function createOwnGame(club: Club, form: OwnGameForm): OwnGameId {
  const { id } = club.db.insert(ownGames).values(checked(club, form)).returning().get();
  note(club, 'games.log.created', { game: id });
  return ownGameId({ id });
}

export function changeOwnGame(club: Club, { game, ...form }: OwnGameRef & OwnGameForm): void {
  const before = ownGameById(club, game);
  const values = checked(club, form, game);
  if (!isSameGame(before.shape, values.shape) && isUsed(club, game)) {
    refuse('games.rules-in-use', { name: before.name });
  }
  club.db.update(ownGames).set(values).where(eq(ownGames.id, before.id)).run();
  note(club, 'games.log.changed', { game: before.id });
}

/** A retired game leaves the menus, and keeps its results, seasons and ratings. */
export function retireOwnGame(club: Club, input: OwnGameRef & { retired: boolean }): void {
  const { id } = ownGameById(club, input.game);
  club.db.update(ownGames).set({ retired: input.retired }).where(eq(ownGames.id, id)).run();
  note(club, input.retired ? 'games.log.retired' : 'games.log.brought-back', { game: id });
}

export function deleteOwnGame(club: Club, { game }: OwnGameRef): void {
  const { id, name } = ownGameById(club, game);
  if (isUsed(club, game)) refuse('games.in-use', { name });
  note(club, 'games.log.deleted', { game: id });
  club.db.delete(ownGames).where(eq(ownGames.id, id)).run();
}

/** A game as someone would type it: by its name in any language, or a built-in one by its id. */
export function gameNamed(club: Club, name: string): GameId | undefined {
  const isNamed = (other: string): boolean => nameKey(other) === nameKey(name);
  const row = listOwnGames(club).find((each) => isNamed(each.name));
  return row ? ownGameId(row) : BUILT_IN_GAMES.find((game) => namesOfGame(game).some(isNamed));
}

function checked(
  club: Club,
  { name: typedName, target, deals, ...shape }: OwnGameForm,
  game?: OwnGameId,
): { name: string; shape: OwnShape } {
  const name = checkedName(typedName);
  const bearer = listOwnGames(club).find((other) => nameKey(other.name) === nameKey(name));
  if (bearer && ownGameId(bearer) !== game) {
    refuse(bearer.retired ? 'games.name-retired' : 'games.name-taken', { name }, 'name');
  }
  // A later release may bring a game that the club had already defined under that name.
  if (!bearer && builtInNames().has(nameKey(name))) refuse('games.name-built-in', { name }, 'name');

  const goals = { target: target ?? undefined, deals: deals ?? undefined };
  if (goals[shape.ends] === undefined) refuse(`games.no-${shape.ends}`, {}, shape.ends);
  const negative = shape.negative && shape.share === null;
  return { name, shape: ownShapeSchema.parse({ ...shape, negative, ...goals }) };
}

/** In any language, since a club may change its own. */
function builtInNames(): Set<string> {
  const kinds = DEFINITIONS.flatMap(({ kinds }): readonly GameKind[] => kinds);
  return new Set([...BUILT_IN_GAMES, ...kinds].flatMap(namesOfGame).map(nameKey));
}

/** In every language. Italian writes Tressette with one s or two. */
export function namesOfGame(kind: GameKind | GameId): string[] {
  if (isOwnGame(kind)) return [];
  const names = LANGUAGES.map((language) => translatorFor(language).t(`rules.games.${kind}`));
  return [kind, ...names, ...names.map((name) => name.replace('Tressette', 'Tresette'))];
}
