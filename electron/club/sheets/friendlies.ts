// Matches outside any tournament.
import { and, desc, eq, isNotNull, isNull, notExists } from 'drizzle-orm';
import { matches, players, sides } from '#db/schema/matches';
import { playedGames } from '#db/schema/play';
import { games } from '#db/schema/sheets';
import { seatsAt } from '#engine/game/seats';
import { seatingOf, type MatchLength, type Rules } from '#engine/games/rules';
import { refuse } from '#engine/refusal';
import type { BotLevel } from '#engine/vocabulary';
import { today, type Club } from '../club';
import { checkTerms } from '../games/rules';
import { note } from '../history/notes';
import { insertPerson, personById } from '../members/people';
import { checkedName, optionalName } from '../names';
import { readSheets } from './stored';
import { readSheet, type MatchRef } from './sheet';
import { sheetView, type SheetView } from './view';

/** A person on file, a new guest or a bot; with none of them, someone unnamed. */
export interface NewPlayer {
  readonly personId?: number;
  readonly guest?: string;
  readonly bot?: BotLevel;
}

export interface NewFriendly {
  readonly rules: Rules;
  readonly length: MatchLength;
  readonly sides: readonly {
    readonly name?: string | null;
    readonly players: readonly NewPlayer[];
  }[];
}

const RECENT = 12;

export function createFriendly(club: Club, friendly: NewFriendly): number {
  checkLineUp(club, friendly);
  const { rules, length } = friendly;
  const sideSize = Math.max(...friendly.sides.map((side) => side.players.length));
  checkTerms(club, rules, length, seatsAt(seatingOf(rules), sideSize) / friendly.sides.length);
  const { id: matchId } = club.db
    .insert(matches)
    .values({ rules, length, date: today(club) })
    .returning({ id: matches.id })
    .get();

  for (const [position, side] of friendly.sides.entries()) {
    const name = optionalName(side.name, `sides.${position}.name`);
    const { id: sideId } = club.db
      .insert(sides)
      .values({ matchId, position, name })
      .returning({ id: sides.id })
      .get();

    for (const [place, { personId, guest, bot }] of side.players.entries()) {
      const guestName = guest === undefined ? null : checkedName(guest, fieldOf(position, place));
      const person = personId ?? (guestName ? insertPerson(club, guestName, 'guest') : null);
      club.db.insert(players).values({ sideId, position: place, personId: person, bot }).run();
    }
  }
  note(club, 'sheet.log.friendly-started', { match: matchId });
  return matchId;
}

/** A new sheet for the same people and rules. */
export function repeatFriendly(club: Club, { matchId }: MatchRef): number {
  const { terms, sides: lineUp } = readSheet(club, matchId);
  return createFriendly(club, {
    rules: terms.rules,
    length: terms.length,
    sides: lineUp.map((side) => ({
      name: side.name,
      players: side.players.map(({ personId }) => ({ personId: personId ?? undefined })),
    })),
  });
}

export function deleteFriendly(club: Club, { matchId }: MatchRef): void {
  const friendly = and(eq(matches.id, matchId), isNull(matches.tournamentId));
  note(club, 'sheet.log.friendly-deleted', { match: matchId });
  if (club.db.delete(matches).where(friendly).run().changes === 0) refuse('sheet.gone');
}

/** The latest friendlies with real cards, newest first. */
export function recentFriendlies(club: Club): SheetView[] {
  const bots = club.db
    .select({ id: players.id })
    .from(sides)
    .innerJoin(players, eq(players.sideId, sides.id))
    .where(and(eq(sides.matchId, matches.id), isNotNull(players.bot)));
  const atTable = club.db
    .select({ id: games.id })
    .from(games)
    .innerJoin(playedGames, eq(playedGames.gameId, games.id))
    .where(eq(games.matchId, matches.id));
  const ids = club.db
    .select({ id: matches.id })
    .from(matches)
    .where(and(isNull(matches.tournamentId), notExists(bots), notExists(atTable)))
    .orderBy(desc(matches.date), desc(matches.id))
    .limit(RECENT)
    .all()
    .map(({ id }) => id);
  const readable = readSheets(club, ids).flatMap(({ matchId, terms }) => (terms ? [matchId] : []));
  return ids.filter((id) => readable.includes(id)).map((id) => sheetView(club, id));
}

function fieldOf(side: number, place: number): string {
  return `sides.${side}.players.${place}`;
}

function checkLineUp(club: Club, friendly: NewFriendly): void {
  const shape = seatingOf(friendly.rules);
  const sizes = new Set(friendly.sides.map((side) => side.players.length));
  const fits = sizes.size === 1 && shape.sideSizes.some((size) => sizes.has(size));
  if (friendly.sides.length !== shape.sides || !fits) refuse('sheet.wrong-line-up', {}, 'sides');

  const seated = new Set<number>();
  for (const [position, side] of friendly.sides.entries()) {
    for (const [place, { personId }] of side.players.entries()) {
      if (personId === undefined) continue;
      const { name } = personById(club, personId);
      if (seated.has(personId)) refuse('sheet.seated-twice', { name }, fieldOf(position, place));
      seated.add(personId);
    }
  }
}
