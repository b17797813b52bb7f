// The rules under which a row of results was played.
import { isDeepStrictEqual } from 'node:util';
import type { Club } from '#club/club';
import { namesOfGame } from '#club/games/own-games';
import { gameChoices, ownGameNames, usualRules } from '#club/games/rules';
import { sideCount, type GameId, type GameKind, type Rules } from '#engine/games/rules';
import { refuse } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { FIRST_GAMES, isOwnGame } from '#engine/vocabulary';

type Game = GameId | GameKind;

export const SIDES_IN_A_ROW = 2;

export class ResultGames {
  private readonly rules = new Map<string, Rules>();
  private byName: Map<string, Game> | undefined;

  constructor(
    private readonly club: Club,
    private readonly chosen: GameId = FIRST_GAMES[0],
  ) {}

  /** Undefined where the text names no game that the club knows. */
  named(text: string): Game | undefined {
    if (!text) return undefined;
    this.byName ??= gamesByName(this.club);
    return this.byName.get(nameKey(text));
  }

  /** Equal rules are one object. Tresette at a table of three is Terziglio. */
  rulesFor(game: Game = this.chosen, sides: number): Rules {
    const key = `${game} ${sides}`;
    const known = this.rules.get(key);
    if (known) return known;
    const made = this.seating(game, sides);
    const rules = this.rules.values().find((other) => isDeepStrictEqual(other, made)) ?? made;
    this.rules.set(key, rules);
    return rules;
  }

  private seating(game: Game, sides: number): Rules {
    const usual = usualRules(this.club, { kind: game, sides });
    if (sideCount(usual) === sides) return usual;
    const variants = isOwnGame(game)
      ? []
      : gameChoices(this.club).filter((one) => one.game === game);
    const fitting = variants
      .map(({ kind }) => usualRules(this.club, { kind, sides }))
      .find((rules) => sideCount(rules) === sides);
    if (fitting) return fitting;
    const params = { sides: sideCount(usual), found: sides };
    refuse(
      sides === SIDES_IN_A_ROW ? 'exchange.not-two-sides' : 'exchange.other-sides',
      params,
      'game',
    );
  }
}

function gamesByName(club: Club): Map<string, Game> {
  const own = ownGameNames(club);
  const games = gameChoices(club).flatMap(({ kind, game }): Game[] => [kind, game]);
  const namesOf = (game: Game): string[] =>
    isOwnGame(game) ? [own[game] ?? ''] : namesOfGame(game);
  return new Map(games.flatMap((game) => namesOf(game).map((name) => [nameKey(name), game])));
}
