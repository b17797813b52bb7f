// The desk's list: who is here, who has paid, and what can be done for each.
import type { Club } from '#club/club';
import { currencyOf } from '#club/currency';
import { entryCents, feeOf, hasPaid, paymentsOf } from '#club/tournaments/payments';
import { sum } from '#engine/lists';
import type { Message } from '#engine/refusal';
import { awaited } from '../comings-and-goings';
import { couldBePairedAgain } from '../leaving';
import { engineStage, isComplete } from '../engine-input';
import { categoriesOf, entryRulesOf } from '../entry-rules';
import { slotsOf } from '../follow-bracket';
import { emptySeed, knockedOut } from '../late-entry';
import type { TournamentRef } from '../lookup';
import { hatPlaces, nextDraw, type HatPlace } from '../next-draw';
import { originsOf } from '../origins';
import { currentStage, scheduleOf } from '../progress';
import { readTournament, type PenaltyRow, type StoredTournament } from '../stored';
import { describeEntrant, type EntrantName } from './heading';

export interface EntrantLine extends EntrantName {
  /** False for someone still waiting for a partner. */
  readonly complete: boolean;
  readonly present: boolean;
  readonly paid: boolean;
  /** Towards the entry fee: less than all of it where only a partner has paid. */
  readonly paidCents: number;
  /** The whole of this entry's fee, which may go by its heads. */
  readonly feeCents: number;
  readonly reentries: number;
  readonly fixedTable: number | null;
  readonly penalties: readonly Pick<PenaltyRow, 'id' | 'points' | 'note'>[];
  /** If they withdraw now, the round can be paired again instead of forfeiting their match. */
  readonly canPairAgain: boolean;
  readonly canPayAgain: boolean;
  readonly categories: readonly string[];
  /** Where they qualified, or played last time. */
  readonly origins: readonly Message[];
}

export interface EntrantsView {
  /** In order of seed. */
  readonly entrants: readonly EntrantLine[];
  /** Those with something left to play who have not checked in. */
  readonly awaitedIds: readonly number[];
  readonly seeded: boolean;
  readonly categories: readonly string[];
  /** Entries are asked for a home club, or some have one. */
  readonly hasHomeClubs: boolean;
  readonly feeCents: number;
  readonly currency: string | null;
  readonly takingsCents: number;
  readonly evenings: readonly { readonly date: string; readonly takingsCents: number }[];
}

export interface HatView {
  readonly places: readonly Omit<HatPlace, 'entrantId'>[];
  /** Each with its number on the list of entrants. */
  readonly entrants: readonly (EntrantName & { readonly number: number })[];
}

export function entrantsView(club: Club, { tournamentId }: TournamentRef): EntrantsView {
  const tournament = readTournament(club, tournamentId);
  const payments = paymentsOf(club, tournamentId);
  const paymentsBy = Map.groupBy(payments, (payment) => payment.entrantId);
  const penalties = tournament.stages.flatMap((stage) => stage.penalties);
  const pairable = couldBePairedAgain(tournament);
  const beaten = couldPayAgain(tournament);
  const origins = originsOf(club, tournamentId);
  const takings = (taken: typeof payments): number => sum(taken.map(({ cents }) => cents));

  return {
    entrants: [...tournament.entrants.values()].map((entrant) => {
      const own = paymentsBy.get(entrant.id) ?? [];
      return {
        ...describeEntrant(entrant),
        complete: isComplete(entrant, tournament.entrantSize),
        present: entrant.present,
        paid: hasPaid(tournament, own),
        paidCents: entryCents(own),
        feeCents: feeOf(tournament, entrant),
        reentries: own.filter(({ kind }) => kind === 're-entry').length,
        fixedTable: entrant.fixedTable,
        penalties: penalties.filter(({ entrantId }) => entrantId === entrant.id),
        canPairAgain: pairable.has(entrant.id),
        canPayAgain: beaten.has(entrant.id) && !entrant.withdrawn,
        categories: entrant.categories ?? [],
        origins: origins.get(entrant.id) ?? [],
      };
    }),
    awaitedIds: awaited(tournament),
    seeded: tournament.seeded,
    categories: categoriesOf(tournament),
    hasHomeClubs:
      entryRulesOf(tournament).clubMatesApart ||
      [...tournament.entrants.values()].some(({ homeClub }) => homeClub !== null),
    feeCents: tournament.feeCents,
    currency: currencyOf(club, tournament),
    takingsCents: takings(payments),
    evenings: tournament.evenings.map(({ date }) => ({
      date,
      takingsCents: takings(payments.filter((payment) => payment.date === date)),
    })),
  };
}

/** The places of the next draw, and who is in the hat. */
export function hatView(club: Club, { tournamentId }: TournamentRef): HatView {
  const tournament = readTournament(club, tournamentId);
  const places = hatPlaces(nextDraw(tournament));
  return {
    places: places.map(({ kind, number }) => ({ kind, number })),
    entrants: [...tournament.entrants.values()]
      .map((entrant, index) => ({ ...describeEntrant(entrant), number: index + 1 }))
      .filter(({ id }) => places.some(({ entrantId }) => entrantId === id)),
  };
}

function couldPayAgain(tournament: StoredTournament): Set<number> {
  const stage = currentStage(tournament);
  if (!stage || scheduleOf(stage) !== 'bracket') return new Set();
  const out = knockedOut(slotsOf(engineStage(tournament, stage)));
  return new Set(out.size > 0 && emptySeed(tournament, stage) ? out.keys() : []);
}
