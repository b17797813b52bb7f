// One match's sheet, as the view and every command start from it.
import { eq, sql } from 'drizzle-orm';
import { preparedOnce } from '#db/prepared';
import { matches } from '#db/schema/matches';
import { games } from '#db/schema/sheets';
import { rounds, tournaments } from '#db/schema/tournaments';
import { seatsAt } from '#engine/game/seats';
import { seatingOf } from '#engine/games/rules';
import { refuse, required } from '#engine/refusal';
import type { ScoredGame } from '#engine/sheet/game';
import { scoreMatch, type ScoredMatch } from '#engine/sheet/match';
import type { MatchTerms } from '#engine/sheet/terms';
import type { Club } from '../club';
import { lineUpOf, type SheetSide } from './line-up';
import { readSheets, type WrittenGame, type StoredSheet } from './stored';

/** Why nothing can be written on a sheet. */
export type SheetLock = 'no-contest' | 'undecided' | 'forfeit' | 'closed' | 'damaged' | 'bots';

export interface SheetHeading {
  readonly tournament: { readonly id: number; readonly name: string } | null;
  readonly round: number | null;
  readonly table: number | null;
  readonly date: string | null;
}

export interface Sheet {
  readonly stored: StoredSheet;
  readonly heading: SheetHeading;
  readonly sides: readonly SheetSide[];
  readonly terms: MatchTerms;
  readonly result: ScoredMatch;
  readonly lock: SheetLock | null;
  readonly isImported: boolean;
}

export interface MatchRef {
  readonly matchId: number;
}

export interface GameRef extends MatchRef {
  /** Its number in the match, from 1. */
  readonly game: number;
}

export interface OpenGame {
  readonly sheet: Sheet;
  readonly number: number;
  readonly result: ScoredGame;
  /** Undefined until something is written in it. */
  readonly stored: WrittenGame | undefined;
}

export function readSheet(club: Club, matchId: number): Sheet {
  const stored = readSheets(club, [matchId])[0] ?? refuse('sheet.gone');
  const asStored = stored.terms ?? refuse('sheet.damaged-rules');
  const sides = lineUpOf(club, matchId);
  const { finished, isImported, ...heading } = headingOf(club, matchId);

  // Where a side may be of one, two or three, they all take their turn to deal.
  const players = Math.max(0, ...sides.map((side) => side.players.length));
  const terms = { ...asStored, seats: seatsAt(seatingOf(asStored.rules), players) };

  const locks: [SheetLock, boolean][] = [
    ['no-contest', stored.kind !== 'contest'],
    ['undecided', heading.tournament !== null && sides.some((side) => side.entrantId === null)],
    ['forfeit', sides.some((side) => side.forfeited)],
    ['damaged', stored.damaged],
    ['closed', finished],
    ['bots', sides.some((side) => side.players.some((player) => player.bot))],
  ];
  const lock = locks.find(([, holds]) => holds)?.[0] ?? null;
  return {
    stored,
    heading,
    isImported,
    sides,
    terms,
    result: scoreMatch(stored.games, terms),
    lock,
  };
}

export function writableSheet(club: Club, matchId: number): Sheet {
  const sheet = readSheet(club, matchId);
  return sheet.lock ? refuse(`sheet.locked-${sheet.lock}`) : sheet;
}

export function openGame(sheet: Sheet, number: number): OpenGame {
  const result = sheet.result.games[number - 1] ?? refuse('sheet.stale');
  return { sheet, number, result, stored: sheet.stored.games[number - 1] };
}

export function writableGame(club: Club, { matchId, game }: GameRef): OpenGame {
  return openGame(writableSheet(club, matchId), game);
}

/** The id of the game's row, which is made when the first thing is written in it. */
export function storedGameId(club: Club, { sheet, number, result, stored }: OpenGame): number {
  if (stored) return stored.id;
  const row = { matchId: sheet.stored.matchId, number, firstDealer: result.dealer };
  return club.db.insert(games).values(row).returning({ id: games.id }).get().id;
}

const headingOfMatch = preparedOnce((db) =>
  db
    .select({
      id: tournaments.id,
      name: tournaments.name,
      finished: tournaments.finished,
      origin: tournaments.origin,
      round: rounds.number,
      table: matches.table,
      ofMatch: matches.date,
      ofRound: rounds.date,
      ofTournament: tournaments.date,
    })
    .from(matches)
    .leftJoin(rounds, eq(rounds.id, matches.roundId))
    .leftJoin(tournaments, eq(tournaments.id, matches.tournamentId))
    .where(eq(matches.id, sql.placeholder('matchId')))
    .prepare(),
);

function headingOf(
  club: Club,
  matchId: number,
): SheetHeading & Record<'finished' | 'isImported', boolean> {
  const { id, name, finished, origin, round, table, ...dates } = required(
    headingOfMatch(club.db).get({ matchId }),
  );
  return {
    tournament: id === null || name === null ? null : { id, name },
    finished: finished === true,
    isImported: origin === 'import',
    round,
    table,
    date: dates.ofMatch ?? dates.ofRound ?? dates.ofTournament,
  };
}
