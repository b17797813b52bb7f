// Fees. A tick pays whatever an entry still owes, and money follows people into other teams.
import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import { preparedRows } from '#db/prepared';
import { entrants, payments } from '#db/schema/tournaments';
import { sum } from '#engine/lists';
import { required } from '#engine/refusal';
import type { Club } from '../club';
import { note } from '../history/notes';
import { isComplete } from './engine-input';
import { entrantIn, findEntrant, type EntrantRef } from './lookup';
import { currentEvening } from './progress';
import { readTournament, type StoredEntrant, type StoredTournament } from './stored';

export type Payment = typeof payments.$inferSelect;

/** A fee may also be settled after the tournament is finished. */
export function markPaid(club: Club, { entrantId, paid }: EntrantRef & { paid: boolean }): void {
  const { tournament, entrant } = findEntrant(club, entrantId, readTournament);
  const fee = and(eq(payments.entrantId, entrantId), eq(payments.kind, 'entry'));
  const own = club.db.select().from(payments).where(fee).all();
  if (!paid) club.db.delete(payments).where(fee).run();
  else if (!hasPaid(tournament, own)) {
    takeFee(club, tournament, entrantId, 'entry', feeOf(tournament, entrant) - entryCents(own));
  }
  note(club, paid ? 'tournament.log.paid' : 'tournament.log.unpaid', { entrant: entrantId });
}

export function entryCents(own: readonly Payment[]): number {
  return sum(own.filter(({ kind }) => kind === 'entry').map(({ cents }) => cents));
}

/** A team that is only a name pays for as many heads as play. */
export function feeOf(tournament: StoredTournament, entrant: StoredEntrant): number {
  const { feeCents, feePerHead, entrantSize } = tournament;
  if (!feePerHead) return feeCents;
  const { length } = entrant.people;
  return feeCents * (isComplete(entrant, entrantSize) ? Math.max(length, entrantSize) : length);
}

/** Given one entrant's payments. */
export function hasPaid(tournament: StoredTournament, own: readonly Payment[]): boolean {
  const tick = own.find(({ kind }) => kind === 'entry');
  return !!tick && entryCents(own) >= feeOf(tournament, entrantIn(tournament, tick.entrantId));
}

/** A tick stands for the fee as it now is, less what the team's people had paid before. */
export function followFee(club: Club, tournamentId: number): void {
  const tournament = readTournament(club, tournamentId);
  for (const [entrantId, own] of paymentsByEntrant(club, tournamentId)) {
    const tick = own.find(({ kind, personId }) => kind === 'entry' && personId === null);
    if (!tick) continue;
    const fee = feeOf(tournament, entrantIn(tournament, entrantId));
    const cents = Math.max(0, fee - (entryCents(own) - tick.cents));
    club.db.update(payments).set({ cents }).where(eq(payments.id, tick.id)).run();
  }
}

/** For entrants about to be regrouped: what each has paid becomes its people's, in equal shares. */
export function shareOutPayments(
  club: Club,
  tournament: StoredTournament,
  teams: readonly StoredEntrant[],
): void {
  const taken = paymentsByEntrant(club, tournament.id);
  for (const { id: entrantId, people } of teams) {
    for (const { id, cents, ...payment } of taken.get(entrantId) ?? []) {
      if (people.length === 0 || people.some((person) => person.id === payment.personId)) continue;
      const shares = people.map((person, index) => ({
        ...payment,
        personId: person.id,
        // Odd cents go to the last, so that the shares add up.
        cents: Math.floor((cents + index) / people.length),
      }));
      club.db.delete(payments).where(eq(payments.id, id)).run();
      club.db.insert(payments).values(shares).run();
    }
  }
}

/** Once they are shared out. `teamOf` gives each person's new entrant. */
export function movePayments(
  club: Club,
  tournament: StoredTournament,
  from: readonly StoredEntrant[],
  teamOf: ReadonlyMap<number, number>,
): void {
  const taken = paymentsByEntrant(club, tournament.id);
  for (const { id, personId } of from.flatMap((entrant) => taken.get(entrant.id) ?? [])) {
    const entrantId = required(teamOf.get(required(personId)));
    club.db.update(payments).set({ entrantId }).where(eq(payments.id, id)).run();
  }
}

export function takeFee(
  club: Club,
  tournament: StoredTournament,
  entrantId: number,
  kind: Payment['kind'],
  cents = feeOf(tournament, entrantIn(tournament, entrantId)),
): void {
  const payment = { entrantId, kind, cents, date: currentEvening(tournament) };
  club.db.insert(payments).values(payment).run();
}

const paymentsIn = preparedRows(getTableColumns(payments), (db, columns) =>
  db
    .select(columns)
    .from(entrants)
    .innerJoin(payments, eq(payments.entrantId, entrants.id))
    .where(eq(entrants.tournamentId, sql.placeholder('tournamentId')))
    .prepare(),
);

export function paymentsOf(club: Club, tournamentId: number): Payment[] {
  return paymentsIn(club.db).all({ tournamentId });
}

function paymentsByEntrant(club: Club, tournamentId: number): Map<number, Payment[]> {
  return Map.groupBy(paymentsOf(club, tournamentId), (payment) => payment.entrantId);
}
