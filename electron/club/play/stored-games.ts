// The rows of a game played at the card table, and the state that they come to.
import { asc, eq } from 'drizzle-orm';
import { playedDeals, playedGames } from '#db/schema/play';
import { games } from '#db/schema/sheets';
import type { DealerDraw, RecordedDeal } from '#engine/game/card-play';
import { playOf, type GameState, type PlayedRules } from '#engine/games/played';
import { refuse, required } from '#engine/refusal';
import { afterSilence, RecordFault, replayRecord, type Replay } from '#engine/table/replay';
import type { Club } from '../club';

export interface StoredGame {
  readonly id: number;
  /** Its number on the sheet, from 1. */
  readonly number: number;
  readonly rules: PlayedRules;
  readonly draw: DealerDraw;
  readonly version: number;
}

export interface StoredDeal {
  readonly id: number;
  readonly record: RecordedDeal;
  readonly silences: number;
}

export interface PlayedGame extends StoredGame {
  readonly deals: readonly StoredDeal[];
  readonly replay: Replay;
  /** Null until the first deal. */
  readonly state: GameState | null;
}

export function storedGames(club: Club, matchId: number): StoredGame[] {
  const { id, rules, draw, version } = playedGames;
  return club.db
    .select({ id, number: games.number, rules, draw, version })
    .from(playedGames)
    .innerJoin(games, eq(games.id, playedGames.gameId))
    .where(eq(games.matchId, matchId))
    .orderBy(asc(games.number))
    .all();
}

export function loadGame(club: Club, stored: StoredGame): PlayedGame {
  const rows = club.db
    .select({ id: playedDeals.id, record: playedDeals.record, silences: playedDeals.silences })
    .from(playedDeals)
    .where(eq(playedDeals.playedGameId, stored.id))
    .orderBy(asc(playedDeals.number))
    .all();
  const records = rows.map((row) => row.record);
  const replay = replayStored(stored.rules, records);
  const silences = rows.at(-1)?.silences ?? 0;
  const state = replay.state && afterSilence(playOf(stored.rules), replay.state, silences);
  const deals = rows.map((row) => ({ ...row, record: required(row.record) }));
  return { ...stored, deals, replay, state };
}

function replayStored(rules: PlayedRules, deals: readonly unknown[]): Replay {
  try {
    return replayRecord({ rules, deals });
  } catch (error) {
    if (!(error instanceof RecordFault)) throw error;
    return refuse('play.damaged', { deal: error.deal, move: error.move });
  }
}
