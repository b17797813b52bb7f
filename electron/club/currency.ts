import { and, eq, isNull } from 'drizzle-orm';
import { clubDetails } from '#db/schema/club';
import { tournaments } from '#db/schema/tournaments';
import type { Club, ClubData } from './club';
import { note } from './history/notes';

/** An ISO 4217 code, or null until the club has chosen one. */
export function clubCurrency({ db }: ClubData): string | null {
  return db.select({ code: clubDetails.currency }).from(clubDetails).get()?.code ?? null;
}

export function currencyOf(club: ClubData, tournament: { currency: string | null }): string | null {
  return tournament.currency ?? clubCurrency(club);
}

/** Finished tournaments keep the money that they were paid in. */
export function chooseCurrency(club: Club, { currency }: { currency: string }): void {
  const before = clubCurrency(club);
  const { db } = club;
  if (before !== null && before !== currency) {
    const paidOut = and(eq(tournaments.finished, true), isNull(tournaments.currency));
    db.update(tournaments).set({ currency: before }).where(paidOut).run();
  }
  db.update(clubDetails).set({ currency }).run();
  note(club, 'prizes.log.currency', {}, { currency });
}
