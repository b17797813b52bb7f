// The roll of honour.
import { and, desc, eq, isNull } from 'drizzle-orm';
import type { Club } from '#club/club';
import { note } from '#club/history/notes';
import { personLabels } from '#club/members/labels';
import { personById } from '#club/members/people';
import { checkedName } from '#club/names';
import { honours, honourWinners } from '#db/schema/seasons';
import { refuse } from '#engine/refusal';

type HonourRow = Omit<typeof honours.$inferSelect, 'corrected'>;

/** A person of the club or, without a `personId`, only a name. */
export interface Winner {
  readonly personId: number | null;
  readonly name?: string;
}

export interface Honour extends HonourRow {
  readonly winners: readonly Required<Winner>[];
}

export interface TypedHonour {
  /** Null for a new line. */
  readonly honourId: number | null;
  readonly year: number;
  readonly title: string;
  readonly winners: readonly Winner[];
}

/** A reopened season's line is set aside until it is closed again. */
export const IS_ON_THE_ROLL = isNull(honours.corrected);

/** The latest first. */
export function rollOfHonour(club: Club): Honour[] {
  const labelOf = personLabels(club);
  const winners = Map.groupBy(club.db.select().from(honourWinners).all(), (row) => row.honourId);
  const { id, seasonId, year, title } = honours;
  const lines = club.db
    .select({ id, seasonId, year, title })
    .from(honours)
    .where(IS_ON_THE_ROLL)
    .orderBy(desc(year), desc(id))
    .all();
  return lines.map((line) => ({
    ...line,
    winners: (winners.get(line.id) ?? []).map(({ personId, name }) =>
      personId === null ? { personId, name: name ?? '' } : labelOf(personId),
    ),
  }));
}

/** Adds a year from before the club's file, or corrects any line, as after a play-off. */
export function saveHonour(club: Club, { honourId, year, ...typed }: TypedHonour): void {
  const title = checkedName(typed.title, 'title');
  const winners = checkedWinners(club, typed.winners);
  if (honourId === null) {
    insertHonour(club, { seasonId: null, year, title }, winners);
  } else {
    honourById(club, honourId);
    club.db.update(honours).set({ year, title }).where(eq(honours.id, honourId)).run();
    replaceWinners(club, honourId, winners);
  }
  note(club, 'seasons.log.honour-written', {}, { year: String(year) });
}

export function deleteHonour(club: Club, { honourId }: { honourId: number }): void {
  const { seasonId, title, year } = honourById(club, honourId);
  if (seasonId !== null) refuse('seasons.honour-of-season', { name: title });
  club.db.delete(honours).where(eq(honours.id, honourId)).run();
  note(club, 'seasons.log.honour-deleted', {}, { year: String(year) });
}

export function insertHonour(
  club: Club,
  line: Omit<HonourRow, 'id'>,
  winners: readonly Winner[],
): void {
  replaceWinners(club, club.db.insert(honours).values(line).returning().get().id, winners);
}

export function replaceWinners(club: Club, honourId: number, winners: readonly Winner[]): void {
  club.db.delete(honourWinners).where(eq(honourWinners.honourId, honourId)).run();
  for (const winner of winners) {
    club.db
      .insert(honourWinners)
      .values({ honourId, ...winner })
      .run();
  }
}

function honourById(club: Club, honourId: number): HonourRow {
  const isIt = and(eq(honours.id, honourId), IS_ON_THE_ROLL);
  const line = club.db.select().from(honours).where(isIt).get();
  return line ?? refuse('seasons.no-honour');
}

/** A person's name is not copied, so that renaming them, or making them anonymous, reaches here. */
function checkedWinners(club: Club, winners: readonly Winner[]): Winner[] {
  if (winners.length === 0) refuse('seasons.no-winner', {}, 'winners');
  const checked = winners.map(({ personId, name = '' }): Winner => {
    if (personId === null) return { personId, name: checkedName(name, 'winners') };
    return { personId: personById(club, personId).id };
  });
  return [...new Map(checked.map((winner) => [winner.personId ?? winner.name, winner])).values()];
}
