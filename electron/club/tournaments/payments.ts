import { and, eq } from 'drizzle-orm';
import { entrants, payments } from '#db/schema/tournaments';
import type { Club } from '../club';
import { note } from '../history/notes';
import { findEntrant, type EntrantRef } from './lookup';
import { currentEvening } from './progress';
import type { StoredTournament } from './stored';

export type Payment = typeof payments.$inferSelect;

export function markPaid(club: Club, { entrantId, paid }: EntrantRef & { paid: boolean }): void {
  const { tournament } = findEntrant(club, entrantId);
  const fee = and(eq(payments.entrantId, entrantId), eq(payments.kind, 'entry'));
  const hasPaid = club.db.select().from(payments).where(fee).get() !== undefined;
  if (!paid) club.db.delete(payments).where(fee).run();
  else if (!hasPaid) takeFee(club, tournament, entrantId, 'entry');
  note(club, paid ? 'tournament.log.paid' : 'tournament.log.unpaid', { entrant: entrantId });
}

export function takeFee(
  club: Club,
  tournament: StoredTournament,
  entrantId: number,
  kind: Payment['kind'],
): void {
  const payment = { entrantId, kind, cents: tournament.feeCents, date: currentEvening(tournament) };
  club.db.insert(payments).values(payment).run();
}

export function paymentsOf(club: Club, tournamentId: number): Payment[] {
  return club.db
    .select({ payment: payments })
    .from(entrants)
    .innerJoin(payments, eq(payments.entrantId, entrants.id))
    .where(eq(entrants.tournamentId, tournamentId))
    .all()
    .map((row) => row.payment);
}
