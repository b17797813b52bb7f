// Where a tournament's entrants came from, as it was stored when they were taken.
import { and, eq, getTableColumns, inArray, isNull, ne, or } from 'drizzle-orm';
import type { Club } from '#club/club';
import { askIfAny, nameLine } from '#club/history/notes';
import { entrySources, qualifications } from '#db/schema/entrants';
import { seasons } from '#db/schema/seasons';
import { tournaments } from '#db/schema/tournaments';
import { message, type Message } from '#engine/refusal';

export type Qualification = typeof qualifications.$inferSelect;

export type StoredSource = typeof entrySources.$inferSelect & {
  /** Of the tournament or the season. */
  readonly name: string;
  readonly taken: readonly Qualification[];
};

/** In the order in which they were taken. */
export function sourcesOf(club: Club, tournamentId: number): StoredSource[] {
  const rows = club.db
    .select({ ...getTableColumns(entrySources), event: tournaments.name, season: seasons.name })
    .from(entrySources)
    .leftJoin(tournaments, eq(tournaments.id, entrySources.fromTournamentId))
    .leftJoin(seasons, eq(seasons.id, entrySources.fromSeasonId))
    .where(eq(entrySources.tournamentId, tournamentId))
    .orderBy(entrySources.id)
    .all();
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const taken = Map.groupBy(
    club.db.select().from(qualifications).where(inArray(qualifications.sourceId, ids)).all(),
    ({ sourceId }) => sourceId,
  );
  return rows.map(({ event, season, ...source }) => ({
    ...source,
    name: event ?? season ?? '',
    taken: taken.get(source.id) ?? [],
  }));
}

/** By entrant. A pair that was formed from two who qualified singly has two. */
export function originsOf(club: Club, tournamentId: number): Map<number, Message[]> {
  const origins = new Map<number, Message[]>();
  for (const source of sourcesOf(club, tournamentId)) {
    for (const { entrantId, place, lapsed } of source.taken) {
      if (entrantId === null) continue;
      const origin = describeOrigin(source, lapsed ? null : place);
      const known = origins.get(entrantId) ?? [];
      const isKnown = known.some((each) => JSON.stringify(each) === JSON.stringify(origin));
      if (!isKnown) origins.set(entrantId, [...known, origin]);
    }
  }
  return origins;
}

export function describeOrigin(
  { name: source, kind, stage, round }: Pick<StoredSource, 'name' | 'kind' | 'stage' | 'round'>,
  place: number | null,
): Message {
  if (kind === 'everyone' || place === null) return message('entrants.origin.from', { source });
  if (kind === 'losers') {
    const parts = { round: describeRound({ stage, round }) };
    return { ...message('entrants.origin.loser', { source }), parts };
  }
  return message('entrants.origin.place', { source, place });
}

/** Each stage numbers its rounds from 1. */
export function describeRound(source: Pick<StoredSource, 'stage' | 'round'>): Message {
  const [stage, round] = [source.stage ?? 1, source.round ?? 1];
  return message(stage > 1 ? 'entrants.origin.roundOfStage' : 'entrants.origin.round', {
    stage,
    round,
  });
}

/** For when single players become a team, or a team breaks up. A place won alone is one's own. */
export function moveOrigins(
  club: Club,
  fromEntrantId: number,
  to: { entrantId: number; personIds: readonly number[] },
): void {
  const { entrantId, personId } = qualifications;
  const isTheirs = or(isNull(personId), inArray(personId, to.personIds));
  club.db
    .update(qualifications)
    .set({ entrantId: to.entrantId })
    .where(and(eq(entrantId, fromEntrantId), isTheirs))
    .run();
}

export type SourceRef = { readonly tournamentId: number } | { readonly seasonId: number };

/** The tournaments for which it has qualified some. */
export function fedBy(
  club: Club,
  from: SourceRef,
): Pick<typeof tournaments.$inferSelect, 'name' | 'kind'>[] {
  const isIt =
    'seasonId' in from
      ? eq(entrySources.fromSeasonId, from.seasonId)
      : eq(entrySources.fromTournamentId, from.tournamentId);
  return club.db
    .select({ name: tournaments.name, kind: tournaments.kind })
    .from(entrySources)
    .innerJoin(tournaments, eq(tournaments.id, entrySources.tournamentId))
    .where(and(isIt, ne(entrySources.kind, 'everyone')))
    .groupBy(tournaments.id)
    .all();
}

export function askBeforeDeletingSource(club: Club, from: SourceRef): void {
  const lines = fedBy(club, from).map(({ name }) => nameLine(name));
  askIfAny(club, 'entrants.source-in-use', lines);
}
