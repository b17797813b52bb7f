import { eq } from 'drizzle-orm';
import { matches } from '#db/schema/matches';
import { games } from '#db/schema/sheets';
import { refuse } from '#engine/refusal';
import { isSameUnit, rulesOfGame } from '#engine/sheet/length';
import type { Club } from './club';
import { readSheets } from './sheets/stored';

/**
 * Makes a change to what a tournament's matches are played by, and refuses it if a game that is
 * written would become another: Briscola's 2–1 is no score of Tresette.
 */
export function keepingWrittenGames(club: Club, tournamentId: number, change: () => void): void {
  const matchIds = club.db
    .selectDistinct({ id: matches.id })
    .from(matches)
    .innerJoin(games, eq(games.matchId, matches.id))
    .where(eq(matches.tournamentId, tournamentId))
    .all()
    .map(({ id }) => id);
  const before = readSheets(club, matchIds);
  change();
  const after = new Map(readSheets(club, matchIds).map(({ matchId, terms }) => [matchId, terms]));

  for (const { matchId, terms: was, games: written } of before) {
    const now = after.get(matchId);
    if (!was || !now) continue;
    for (const [index, { deals, ending }] of written.entries()) {
      const number = index + 1;
      const hasScore = deals.length > 0 || (ending !== null && ending.kind !== 'winner');
      if (hasScore && !isSameUnit(rulesOfGame(was, number), rulesOfGame(now, number))) {
        refuse('sheet.game-written', { number }, 'length');
      }
    }
  }
}
