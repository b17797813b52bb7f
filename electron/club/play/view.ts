import { desc, eq, max } from 'drizzle-orm';
import { playedGames } from '#db/schema/play';
import { games } from '#db/schema/sheets';
import type { DealerDraw } from '#engine/game/card-play';
import { ONLOOKER, type Seat } from '#engine/game/seats';
import type { Totals } from '#engine/game/totals';
import { hasCardPlay, playOf, sceneOf, type Scene } from '#engine/games/played';
import { refuse } from '#engine/refusal';
import type { Club } from '../club';
import type { MatchRef } from '../sheets/sheet';
import { sheetView, type SheetView } from '../sheets/view';
import { lookingSeat, othersWhoMayLook } from './looking';
import { moveToTakeBack } from './moves';
import { dealsToShow, recordsOf } from './records';
import { readTable, termsDue, type CardTable, type Due, type Position, type Sitter } from './table';

const RECENT = 12;

/** All that the window is told. Of the cards it holds only what the looking seat may know. */
export interface TableView extends Position {
  readonly sitters: readonly Sitter[];
  readonly due: Due;
  /** Null while the curtain is drawn. */
  readonly looking: Seat | null;
  /** Who else may take the laptop before the person who is due. */
  readonly mayLook: readonly Seat[];
  /** The numbers of the game and of its latest deal; 0 before the first. */
  readonly game: number;
  readonly deal: number;
  /** Shown until the cards are dealt. */
  readonly draw: DealerDraw | null;
  readonly scene: Scene | null;
  /** What each side has been credited in this deal. */
  readonly credit: Totals;
  readonly canTakeBack: boolean;
  readonly canReplay: boolean;
  readonly sheet: SheetView;
}

export function tableView(club: Club, { matchId }: MatchRef): TableView {
  const table = readTable(club, matchId);
  const { played, step, sitters, due } = table;
  if (!played && !hasCardPlay(termsDue(table.sheet).rules)) refuse('play.real-cards-only');
  const looking = lookingSeat(club, table);
  return {
    matchId,
    step,
    sitters,
    due,
    looking: looking === ONLOOKER ? null : looking,
    mayLook: othersWhoMayLook(table),
    game: played?.number ?? 0,
    deal: played?.deals.length ?? 0,
    draw: played && !played.state ? played.draw : null,
    scene: sceneFor(table, looking),
    credit: played?.replay.result.deals.at(-1) ?? [],
    canTakeBack: moveToTakeBack(table) !== null,
    canReplay: played !== null && dealsToShow(table.sheet, played).length > 0,
    sheet: sheetView(club, matchId),
  };
}

function sceneFor({ played, due }: CardTable, looking: Seat): Scene | null {
  if (!played?.state) return null;
  const scene = sceneOf(playOf(played.rules).view(played.state, looking));
  // Of a side that may answer, the table waits for its person.
  return due.kind === 'move' && scene.offers.length === 0 ? { ...scene, toAct: due.seat } : scene;
}

export interface PlayLinks {
  /** The match can be begun or carried on at the card table. */
  readonly canPlay: boolean;
  /** The numbers of the games that can be replayed. */
  readonly replays: readonly number[];
}

export function playLinks(club: Club, { matchId }: MatchRef): PlayLinks {
  const { kind } = readTable(club, matchId).due;
  return {
    canPlay: kind !== 'obstacle' && kind !== 'nothing',
    replays: recordsOf(club, matchId).map(({ number }) => number),
  };
}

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
