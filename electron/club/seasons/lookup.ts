import { desc, eq, isNotNull } from 'drizzle-orm';
import type { Club } from '#club/club';
import { seasons } from '#db/schema/seasons';
import { refuse } from '#engine/refusal';

export type Season = typeof seasons.$inferSelect;

export interface SeasonRef {
  readonly seasonId: number;
}

export type SeasonHeading = Omit<Season, 'scheme' | 'frozenNights'>;

/** The open ones first, and the latest first among each. */
export function listSeasons(club: Club): SeasonHeading[] {
  const { id, name, game, firstDate, lastDate, gathers, closedOn, ranks, asWritten } = seasons;
  return club.db
    .select({ id, name, game, firstDate, lastDate, gathers, closedOn, ranks, asWritten })
    .from(seasons)
    .orderBy(isNotNull(closedOn), desc(firstDate), id)
    .all();
}

export function seasonById(club: Club, seasonId: number): Season {
  const season = club.db.select().from(seasons).where(eq(seasons.id, seasonId)).get();
  return season ?? refuse('seasons.unknown');
}

export function openSeasonById(club: Club, seasonId: number): Season {
  const season = seasonById(club, seasonId);
  if (season.asWritten) refuse('seasons.as-written', { name: season.name });
  return season.closedOn ? refuse('seasons.closed', { name: season.name }) : season;
}

export function updateSeason(club: Club, seasonId: number, values: Partial<Season>): void {
  club.db.update(seasons).set(values).where(eq(seasons.id, seasonId)).run();
}
