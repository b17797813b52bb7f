// What is played, in the words of a printed regulation.
import { isDeepStrictEqual } from 'node:util';
import { definitionOf, directionOf, sideCount, type Rules } from '#engine/games/rules';
import { range } from '#engine/lists';
import { message, type Message } from '#engine/refusal';
import {
  gamesIn,
  isDecider,
  isSameUnit,
  rulesOfGame,
  winsNeeded,
  type MatchShape,
} from '#engine/sheet/length';
import { gameOnPaper } from '#engine/sheet/terms';
import type { Clause } from '#engine/tournament/regulation';
import { isOwnGame, kindOf } from '#engine/vocabulary';
import type { Club } from '../club';
import { ownGameById } from '../games/rules';
import { finalOf } from '../tournaments/progress';
import { RoundNames } from '../tournaments/round-names';
import type { StoredTournament } from '../tournaments/stored';

export function matchClauses(club: Club, tournament: StoredTournament): Clause[] {
  const { rules, length, stages } = tournament;
  const played = length.kind === 'list' ? [rules, ...length.later] : [rulesOfGame(tournament, 1)];
  const exceptions = stages.flatMap((stage) =>
    stage.rounds.flatMap((round): Clause[] => {
      const own = finalOf(round)?.length ?? round.length;
      if (!own) return [];
      const parts = { round: RoundNames.of(stage).ofRound(round.number) };
      const items = lengthClauses(club, { rules, length: own }).flatMap(
        ({ items = [], ...clause }) => [clause, ...items],
      );
      return [{ ...message('regulations.clauses.in-round'), parts, items }];
    }),
  );
  return [
    ...(length.kind === 'list' ? [] : [about(club, rules, 'regulations.clauses.game')]),
    ...lengthClauses(club, tournament),
    ...levelClauses(tournament, played),
    ...distinct(played.flatMap((game) => rulesClauses(club, game))),
    ...exceptions,
  ];
}

function levelClauses({ rules, length }: MatchShape, played: readonly Rules[]): Clause[] {
  if (sideCount(rules) > 2) {
    return gamesIn(length) > 1 ? [message('regulations.clauses.level-on-games')] : [];
  }
  const hasNoTarget = (game: Rules): boolean => definitionOf(game).deals(game) !== null;
  const mayEndLevel = length.kind === 'fixed-deals' || played.some(hasNoTarget);
  return mayEndLevel ? [message('regulations.clauses.level-deals')] : [];
}

function lengthClauses(club: Club, match: MatchShape): Clause[] {
  const { rules, length } = match;
  const games = gamesIn(length);
  const goalOf = (number: number): Pick<Message, 'parts'> => ({
    parts: { terms: termsOf(match, number) },
  });
  if (games === 1) return [{ ...message('regulations.clauses.one-game'), ...goalOf(1) }];

  const ending = message(`regulations.clauses.${isDecider(length, games) ? 'odd' : 'even'}`, {
    wins: winsNeeded(length),
  });
  if (length.kind !== 'list') {
    const hasOwnBella = !isDeepStrictEqual(goalOf(games), goalOf(1));
    return [
      {
        ...message(`regulations.clauses.${isDecider(length, games) ? 'best-of' : 'games'}`, {
          games,
        }),
        ...goalOf(1),
      },
      ending,
      ...(hasOwnBella ? [{ ...message('regulations.clauses.bella'), ...goalOf(games) }] : []),
    ];
  }
  const items = range(games).map((index) => listedGame(club, match, index + 1));
  const isMixed = length.later.some((later) => !isSameUnit(later, rules));
  return [
    { ...message('regulations.clauses.list'), items },
    ending,
    ...(isMixed ? [about(club, rules, 'regulations.clauses.mixed')] : []),
  ];
}

/** "to 61, no declarations" */
function termsOf(match: MatchShape, number: number): Message {
  const { goal, unusual } = gameOnPaper(match, number);
  return unusual.reduce(
    (first, second) => ({ ...message('regulations.clauses.and'), parts: { first, second } }),
    goal,
  );
}

function listedGame(club: Club, match: MatchShape, number: number): Clause {
  const [{ name }, terms] = [gameOnPaper(match, number), termsOf(match, number)];
  const key = isDecider(match.length, number) ? 'listed-bella' : 'listed';
  const game = about(club, rulesOfGame(match, number), `regulations.clauses.${key}`);
  return { ...game, parts: { ...game.parts, name, terms } };
}

function rulesClauses(club: Club, rules: Rules): Clause[] {
  return [
    ...(definitionOf(rules).clauses?.(rules) ?? []),
    ...(directionOf(rules) === 'lower' ? [about(club, rules, 'regulations.clauses.lowest')] : []),
  ];
}

/** A sentence whose `{game}` is a built-in game's word, or the name of one of the club's own. */
function about(club: Club, rules: Rules, key: MessageKey): Clause {
  const kind = kindOf(rules);
  if (isOwnGame(kind)) return message(key, { game: ownGameById(club, kind).name });
  return { ...message(key), parts: { game: message(`rules.games.${kind}`) } };
}

function distinct(clauses: readonly Clause[]): Clause[] {
  return [...new Map(clauses.map((clause) => [JSON.stringify(clause), clause])).values()];
}
