// The roll of honour.
import { and, desc, eq, isNull, type SQL } from 'drizzle-orm';
import type { Club } from '#club/club';
import { note } from '#club/history/notes';
import { personLabels, type PersonLabel } from '#club/members/labels';
import { personById } from '#club/members/people';
import { checkedName } from '#club/names';
import { honours, honourWinners } from '#db/schema/seasons';
import { refuse } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { withPeople } from './competitor-labels';

type HonourRow = Omit<typeof honours.$inferSelect, 'corrected'>;

/** A person of the club or, without a `personId`, only a name. */
export interface Winner {
  readonly personId: number | null;
  readonly name?: string;
  /** Where pairs or teams won: which of them, from 0. */
  readonly side?: number | null;
  /** The name is that side's own, and no person's. */
  readonly isTeam?: boolean;
}

/** Who won together. Where that was not kept, all the winners of a line are one side. */
export interface WinningSide {
  /** The team's name, or else its people's. */
  readonly name: string;
  readonly teamName: string | null;
  readonly people: readonly Required<Winner>[];
}

export interface Honour extends HonourRow {
  readonly winners: readonly Required<Winner>[];
  readonly sides: readonly WinningSide[];
  /** All of them in one text: `Faro (Ada / Bice); Ciro / Dino`. */
  readonly label: string;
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
  const winners = storedWinners(club);
  const { id, seasonId, year, title } = honours;
  const lines = club.db
    .select({ id, seasonId, year, title })
    .from(honours)
    .where(IS_ON_THE_ROLL)
    .orderBy(desc(year), desc(id))
    .all();
  return lines.map((line) => ({
    ...line,
    ...describeWinners(winners.get(line.id) ?? [], labelOf),
  }));
}

export function describeWinners(
  stored: readonly Winner[],
  labelOf: (personId: number) => PersonLabel,
): Pick<Honour, 'winners' | 'sides' | 'label'> {
  const winners = stored.map(({ personId, name = '', side = null, isTeam = false }) => ({
    personId,
    name: personId === null ? name : labelOf(personId).name,
    side,
    isTeam,
  }));
  const sides = [...Map.groupBy(winners, ({ side }) => side).values()].map((own) => {
    const teamName = own.find(({ isTeam }) => isTeam)?.name ?? null;
    const people = own.filter(({ isTeam }) => !isTeam);
    return { name: teamName ?? withPeople({ teamName, people }), teamName, people };
  });
  return { winners, sides, label: sides.map(withPeople).join('; ') };
}

/** By the line's id. */
export function storedWinners(club: Club, where?: SQL): Map<number, Winner[]> {
  const rows = club.db.select().from(honourWinners).where(where).orderBy(honourWinners.id).all();
  const winners = new Map<number, Winner[]>();
  for (const { honourId, personId, name, side, isTeam } of rows) {
    const winner = { personId, name: name ?? undefined, side, isTeam };
    winners.set(honourId, [...(winners.get(honourId) ?? []), winner]);
  }
  return winners;
}

/** Adds a year from before the club's file, or corrects any line, as after a play-off. */
export function saveHonour(club: Club, { honourId, year, ...typed }: TypedHonour): void {
  const title = checkedName(typed.title, 'title');
  const winners = checkedWinners(club, typed.winners);
  if (honourId !== null) {
    honourById(club, honourId);
    club.db.update(honours).set({ year, title }).where(eq(honours.id, honourId)).run();
    replaceWinners(club, honourId, winners);
  }
  const line = honourId ?? insertHonour(club, { seasonId: null, year, title }, winners);
  // Which line it was, and whether it is new, lets two copies of the club be merged.
  const params = { year: String(year), line, isNew: Number(honourId === null) };
  note(club, 'seasons.log.honour-written', {}, params);
}

export function deleteHonour(club: Club, { honourId }: { honourId: number }): void {
  const { seasonId, title, year } = honourById(club, honourId);
  if (seasonId !== null) refuse('seasons.honour-of-season', { name: title });
  club.db.delete(honours).where(eq(honours.id, honourId)).run();
  note(club, 'seasons.log.honour-deleted', {}, { year: String(year), line: honourId });
}

export function insertHonour(
  club: Club,
  line: Omit<HonourRow, 'id'>,
  winners: readonly Winner[],
): number {
  const { id } = club.db.insert(honours).values(line).returning().get();
  replaceWinners(club, id, winners);
  return id;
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
  const checked = winners.map(({ personId, name = '', side, isTeam }): Winner => {
    if (personId === null) return { personId, name: checkedName(name, 'winners'), side, isTeam };
    return { personId: personById(club, personId).id, side };
  });
  return [
    ...new Map(checked.map((winner) => [`${winner.side} ${keyOf(winner)}`, winner])).values(),
  ];
}

/** The same for one person, or one name, wherever it stands. */
export function keyOf({ personId, name = '' }: Winner): string {
  return personId === null ? `name ${nameKey(name)}` : String(personId);
}
