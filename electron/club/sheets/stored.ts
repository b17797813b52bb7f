// The stored facts of many matches at once. Each value is checked here, so that a damaged row
// marks its own match and no other.
import { readJson, type JsonName, type JsonValue } from '#db/json';
import { statementOf } from '#db/prepared';
import { seatCount } from '#engine/games/rules';
import { endingFits, entryFits, type GameFacts } from '#engine/sheet/facts';
import { rulesOfGame } from '#engine/sheet/length';
import type { MatchTerms } from '#engine/sheet/terms';
import type { MatchKind } from '#engine/tournament/vocabulary';
import type { ClubData } from '../club';

export interface WrittenSide {
  readonly id: number;
  readonly forfeited: boolean;
}

export interface WrittenGame extends GameFacts {
  readonly id: number;
  /** One for each of `deals`. */
  readonly dealIds: readonly number[];
  /** Rows that cannot be read, and are left out of `deals`. */
  readonly damagedDealIds: readonly number[];
  readonly damagedEnding: boolean;
}

export interface StoredSheet {
  readonly matchId: number;
  readonly kind: MatchKind;
  readonly date: string | null;
  /** Null where its rules cannot be read. */
  readonly terms: MatchTerms | null;
  readonly sides: readonly WrittenSide[];
  readonly games: readonly WrittenGame[];
  readonly damaged: boolean;
}

interface Row {
  readonly id: number;
  /** The match of a side or a game, and the game of a deal. */
  readonly owner: number;
}
type MatchRow = {
  id: number;
  kind: MatchKind;
  date: string | null;
  mustDecide: number;
  rules: string;
  length: string;
};
type SideRow = Row & { readonly forfeited: number };
type GameRow = Row & { readonly firstDealer: number; readonly ending: string | null };
type DealRow = Row & { readonly entry: string };

/** Large enough to make few queries, and small enough to keep few sheets in memory. */
export const SHEETS_AT_ONCE = 2000;

const WANTED = '(SELECT value FROM json_each(?))';
const MATCHES = `
  SELECT matches.id, matches.kind, must_decide AS mustDecide,
    coalesce(matches.date, rounds.date, tournaments.date) AS date,
    coalesce(matches.rules, tournaments.rules) AS rules,
    coalesce(matches.length, rounds.length, tournaments.length) AS length
  FROM matches
  LEFT JOIN rounds ON rounds.id = round_id
  LEFT JOIN tournaments ON tournaments.id = matches.tournament_id
  WHERE matches.id IN ${WANTED}`;
const SIDES = `
  SELECT id, match_id AS owner, forfeited FROM sides WHERE match_id IN ${WANTED} ORDER BY position`;
const GAMES = `
  SELECT id, match_id AS owner, first_dealer AS firstDealer, ending
  FROM games WHERE match_id IN ${WANTED} ORDER BY number`;
const DEALS = `
  SELECT deals.id, game_id AS owner, entry FROM deals JOIN games ON games.id = game_id
  WHERE match_id IN ${WANTED} ORDER BY deals.number`;

/** Those of the matches that exist. */
export function readSheets(club: ClubData, matchIds: readonly number[]): StoredSheet[] {
  const wanted = JSON.stringify(matchIds);
  const all = <T>(query: string): T[] =>
    statementOf<[string], T>(club.db.$client, query).all(wanted);
  const byOwner = <T extends Row>(query: string): Map<number, T[]> =>
    Map.groupBy(all<T>(query), (row) => row.owner);

  const sidesOf = byOwner<SideRow>(SIDES);
  const gamesOf = byOwner<GameRow>(GAMES);
  const dealsOf = byOwner<DealRow>(DEALS);
  const readRules = remembering('rules');
  const readLength = remembering('length');

  return all<MatchRow>(MATCHES).map(({ id, kind, date, ...match }) => {
    const sides = (sidesOf.get(id) ?? []).map((side) => ({
      id: side.id,
      forfeited: side.forfeited === 1,
    }));
    const rules = readRules(match.rules);
    const length = readLength(match.length);
    if (!rules || !length) {
      return { matchId: id, kind, date, terms: null, sides, games: [], damaged: true };
    }

    const mustDecide = match.mustDecide === 1;
    const terms = { rules, length, mustDecide, sides: sides.length, seats: seatCount(rules) };
    const games = (gamesOf.get(id) ?? []).map((game, index) =>
      readGame(game, dealsOf.get(game.id) ?? [], {
        ...terms,
        rules: rulesOfGame(terms, index + 1),
      }),
    );
    const damaged = games.some((game) => game.damagedEnding || game.damagedDealIds.length > 0);
    return { matchId: id, kind, date, terms, sides, games, damaged };
  });
}

function readGame(game: GameRow, rows: readonly DealRow[], terms: MatchTerms): WrittenGame {
  const read = rows.map(({ id, entry }) => ({ id, entry: readJson('entry', entry) }));
  const sound = read.flatMap(({ id, entry }) =>
    entry && entryFits(entry, terms) ? [{ id, entry }] : [],
  );
  const dealIds = sound.map(({ id }) => id);
  const stored = game.ending === null ? null : readJson('ending', game.ending);
  const ending = stored && endingFits(stored, terms) ? stored : null;

  return {
    id: game.id,
    firstDealer: Number.isInteger(game.firstDealer) ? Math.abs(game.firstDealer) : 0,
    deals: sound.map(({ entry }) => entry),
    dealIds,
    ending,
    damagedDealIds: rows.map(({ id }) => id).filter((id) => !dealIds.includes(id)),
    damagedEnding: game.ending !== null && ending === null,
  };
}

/** The matches of a tournament all have the same rules, which are then read once. */
function remembering<Name extends JsonName>(
  name: Name,
): (text: string) => JsonValue<Name> | undefined {
  const known = new Map<string, JsonValue<Name> | undefined>();
  return (text) => {
    if (!known.has(text)) known.set(text, readJson(name, text));
    return known.get(text);
  };
}
