import { desc, eq, max } from 'drizzle-orm';
import { playedGames } from '#db/schema/play';
import { games } from '#db/schema/sheets';
import type { Club } from '../club';
import { sheetView, type SheetView } from '../sheets/view';

const RECENT = 12;

/** The matches last begun at the card table, newest first. */
export function recentTables(club: Club): SheetView[] {
  return club.db
    .select({ matchId: games.matchId })
    .from(playedGames)
    .innerJoin(games, eq(games.id, playedGames.gameId))
    .groupBy(games.matchId)
    .orderBy(desc(max(playedGames.id)))
    .limit(RECENT)
    .all()
    .map(({ matchId }) => sheetView(club, matchId));
}
