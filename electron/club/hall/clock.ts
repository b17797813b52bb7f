import { eq } from 'drizzle-orm';
import { clocks } from '#db/schema/clocks';
import { tournaments } from '#db/schema/tournaments';
import { MINUTE_MS } from '#engine/dates';
import { refuse } from '#engine/refusal';
import { DEFAULT_MINUTES_PER_GAME, minutesPerMatch } from '#engine/tournament/proposal';
import type { Club } from '../club';
import { note } from '../history/notes';
import type { TournamentRef } from '../tournaments/lookup';

export const MAX_CLOCK_MINUTES = 600;

/** With neither `endsAt` nor `pausedMs` it is waiting to be started. */
export interface Clock {
  /** The length of a round: the last one used, or else that planned for a match. */
  readonly minutes: number;
  /** Milliseconds since 1970. */
  readonly endsAt: number | null;
  readonly pausedMs: number | null;
}

export function clockOf(club: Club, { tournamentId }: TournamentRef): Clock {
  const { length, minutesPerGame, clock } =
    club.db
      .select({
        length: tournaments.length,
        minutesPerGame: tournaments.minutesPerGame,
        clock: clocks,
      })
      .from(tournaments)
      .leftJoin(clocks, eq(clocks.tournamentId, tournaments.id))
      .where(eq(tournaments.id, tournamentId))
      .get() ?? refuse('hall.gone');
  const planned = minutesPerMatch(length, minutesPerGame ?? DEFAULT_MINUTES_PER_GAME);
  return {
    minutes: clock?.minutes ?? Math.min(planned, MAX_CLOCK_MINUTES),
    endsAt: clock?.endsAt ?? null,
    pausedMs: clock?.pausedMs ?? null,
  };
}

/** When the first of the running clocks will end, whichever tournament is on screen. */
export function nextBell(club: Club): number | null {
  const now = club.now().getTime();
  const ends = club.db
    .select({ endsAt: clocks.endsAt })
    .from(clocks)
    .innerJoin(tournaments, eq(tournaments.id, clocks.tournamentId))
    .where(eq(tournaments.finished, false))
    .all()
    .flatMap(({ endsAt }) => (endsAt !== null && endsAt > now ? [endsAt] : []));
  return ends.length > 0 ? Math.min(...ends) : null;
}

export function startClock(club: Club, input: TournamentRef & { readonly minutes: number }): void {
  const { minutes } = input;
  const endsAt = club.now().getTime() + minutes * MINUTE_MS;
  store(club, input, 'started', { minutes, endsAt, pausedMs: null });
}

export function pauseClock(club: Club, input: TournamentRef): void {
  const left = (clockOf(club, input).endsAt ?? 0) - club.now().getTime();
  if (left > 0) store(club, input, 'paused', { endsAt: null, pausedMs: left });
}

export function resumeClock(club: Club, input: TournamentRef): void {
  const { pausedMs } = clockOf(club, input);
  if (pausedMs === null) return;
  store(club, input, 'resumed', { endsAt: club.now().getTime() + pausedMs, pausedMs: null });
}

/** A clock that has run out starts again from now. */
export function extendClock(club: Club, input: TournamentRef & { readonly minutes: number }): void {
  const { endsAt, pausedMs } = clockOf(club, input);
  const added = input.minutes * MINUTE_MS;
  if (pausedMs !== null) store(club, input, 'extended', { pausedMs: pausedMs + added });
  if (endsAt !== null) {
    store(club, input, 'extended', { endsAt: Math.max(endsAt, club.now().getTime()) + added });
  }
}

export function resetClock(club: Club, input: TournamentRef): void {
  store(club, input, 'reset', { endsAt: null, pausedMs: null });
}

function store(
  club: Club,
  { tournamentId }: TournamentRef,
  what: KeyUnder<'hall.log'>,
  change: Partial<Clock>,
): void {
  const clock = { ...clockOf(club, { tournamentId }), ...change };
  club.db
    .insert(clocks)
    .values({ tournamentId, ...clock })
    .onConflictDoUpdate({ target: clocks.tournamentId, set: clock })
    .run();
  note(club, `hall.log.${what}`, { tournament: tournamentId });
}
