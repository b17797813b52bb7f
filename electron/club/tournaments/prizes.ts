// Promising prizes, and holding them to the money that there is.
import { eq } from 'drizzle-orm';
import { prizes } from '#db/schema/prizes';
import { refuse } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { MAX_CENTS, MAX_PRIZES, WHOLE_SHARE, type Prize } from '#engine/tournament/prize-terms';
import { costOf, sharePromised, timesGiven } from '#engine/tournament/prizes';
import type { Club, ClubData } from '../club';
import { currencyOf } from '../currency';
import { askFirst, note } from '../history/notes';
import { personById } from '../members/people';
import { entrantIn, type TournamentRef } from './lookup';
import { currentStage } from './progress';
import { updateTournament } from './rows';
import { readTournament, type StoredTournament } from './stored';
import { accountsOf, takingsOf } from './takings';

export type StoredPrize = typeof prizes.$inferSelect;

interface PrizeRef {
  readonly prizeId: number;
}

/** Overall places first, then each category's, then the named prizes. */
export function prizesOf({ db }: ClubData, tournamentId: number): StoredPrize[] {
  const own = eq(prizes.tournamentId, tournamentId);
  const rows = db.select().from(prizes).where(own).orderBy(prizes.id).all();
  const listOf = ({ terms }: StoredPrize): string | null | undefined =>
    terms.for.kind === 'places' ? terms.for.category : undefined;
  const lists = [null, ...new Set(rows.flatMap((row) => listOf(row) ?? [])), undefined];
  const placeOf = ({ terms }: StoredPrize): number => ('from' in terms.for ? terms.for.from : 0);
  return rows.sort(
    (a, b) => lists.indexOf(listOf(a)) - lists.indexOf(listOf(b)) || placeOf(a) - placeOf(b),
  );
}

/** As a regulation keeps them: without their winners. */
export function readPrizes(club: ClubData, { id }: Pick<StoredTournament, 'id'>): Prize[] {
  return prizesOf(club, id).map(({ terms }) => terms);
}

/** In place of those that it had. The takings are not yet known, and the first draw checks them. */
export function writePrizes({ db }: Club, tournamentId: number, list: readonly Prize[]): void {
  db.delete(prizes).where(eq(prizes.tournamentId, tournamentId)).run();
  for (const terms of list) db.insert(prizes).values({ tournamentId, terms }).run();
}

export interface PrizeInput extends TournamentRef {
  /** Absent for a new one. */
  readonly prizeId?: number;
  readonly prize: Prize;
  /** What makes up for takings that are too small: the `club`, or `entries` still to come. */
  readonly coveredBy?: 'club' | 'entries';
}

export function savePrize(club: Club, input: PrizeInput): number {
  const { tournamentId, prizeId } = input;
  const tournament = readTournament(club, tournamentId);
  const all = prizesOf(club, tournamentId);
  if (prizeId === undefined && all.length >= MAX_PRIZES) {
    refuse('prizes.too-many', { limit: MAX_PRIZES });
  }
  if (prizeId !== undefined && !all.some(({ id }) => id === prizeId)) refuse('prizes.gone');
  const terms = checkedPrize(input.prize);
  const others = all.filter(({ id }) => id !== prizeId).map((row) => row.terms);
  if (terms.money?.kind === 'share' && tournament.feeCents === 0) {
    refuse('prizes.share-without-fee', {}, 'prize.money');
  }
  checkShares(terms, others);
  cover(club, tournament, { ...input, prize: terms }, others);

  note(club, 'prizes.log.saved', { tournament: tournamentId });
  passDownAlike(club, terms, all);
  if (prizeId === undefined) {
    return club.db.insert(prizes).values({ tournamentId, terms }).returning().get().id;
  }
  const winner = terms.for.kind === 'named' ? {} : { entrantId: null, personId: null };
  club.db
    .update(prizes)
    .set({ terms, ...winner })
    .where(eq(prizes.id, prizeId))
    .run();
  return prizeId;
}

export function deletePrize(club: Club, { prizeId }: PrizeRef): void {
  const { tournamentId } = findPrize(club, prizeId);
  club.db.delete(prizes).where(eq(prizes.id, prizeId)).run();
  note(club, 'prizes.log.deleted', { tournament: tournamentId });
}

export type NamedWinner = { readonly entrantId: number } | { readonly personId: number } | null;

export function nameWinner(club: Club, input: PrizeRef & { winner: NamedWinner }): void {
  const { tournamentId, terms } = findPrize(club, input.prizeId);
  if (terms.for.kind !== 'named') refuse('prizes.not-named');
  const winner = { entrantId: null, personId: null, ...input.winner };
  if (winner.entrantId !== null) entrantIn(readTournament(club, tournamentId), winner.entrantId);
  if (winner.personId !== null) personById(club, winner.personId);
  club.db.update(prizes).set(winner).where(eq(prizes.id, input.prizeId)).run();
  note(club, 'prizes.log.named', { tournament: tournamentId });
}

/**
 * The first draw stands only if the club will make up what the takings lack. No sum is stored,
 * since late entries may yet cover it.
 */
export function checkPurse(club: Club, tournamentId: number): void {
  const promised = readPrizes(club, { id: tournamentId });
  if (promised.length === 0) return;
  const tournament = readTournament(club, tournamentId);
  const takings = takingsOf(accountsOf(club, tournament));
  const sums = purseOf(tournament, promised, takings);
  if (sums.shortCents <= 0) return;
  askFirst(club, 'prizes.short', { ...sums, currency: currencyOf(club, tournament) ?? '' });
}

export type Purse = Readonly<Record<'prizesCents' | 'purseCents' | 'shortCents', number>>;

/** `shortCents` is below 0 where something is left. */
export function purseOf(
  tournament: StoredTournament,
  promised: readonly Prize[],
  takings: number,
): Purse {
  const field = currentStage(tournament) ? tournament.entrants.size : Infinity;
  const prizesCents = costOf(promised, takings, field);
  const purseCents = takings + tournament.addedCents;
  return { prizesCents, purseCents, shortCents: prizesCents - purseCents };
}

function addToPurse(club: Club, tournament: StoredTournament, cents: number): void {
  const addedCents = tournament.addedCents + cents;
  if (addedCents > MAX_CENTS) {
    const currency = currencyOf(club, tournament) ?? '';
    refuse('prizes.too-much-added', { limitCents: MAX_CENTS, currency }, 'prize.money');
  }
  updateTournament(club, tournament.id, { addedCents });
}

/** A category has one order for all its prizes, so they all pass over the overall winners, or none does. */
function passDownAlike({ db }: Club, { for: saved }: Prize, all: readonly StoredPrize[]): void {
  if (saved.kind !== 'places' || saved.category === null) return;
  const { category, passesDown = false } = saved;
  for (const { id, terms } of all) {
    if (terms.for.kind !== 'places' || nameKey(terms.for.category ?? '') !== nameKey(category))
      continue;
    const alike = { ...terms, for: { ...terms.for, passesDown } };
    db.update(prizes).set({ terms: alike }).where(eq(prizes.id, id)).run();
  }
}

function findPrize({ db }: Club, prizeId: number): StoredPrize {
  return db.select().from(prizes).where(eq(prizes.id, prizeId)).get() ?? refuse('prizes.gone');
}

function checkedPrize({ for: winners, money, ...typed }: Prize): Prize {
  const folded = (text: string): string => text.trim().replace(/\s+/g, ' ');
  const words = folded(typed.words);
  const isMoney = money !== null && ('cents' in money ? money.cents : money.basisPoints) > 0;
  if (!isMoney && words === '') refuse('prizes.nothing', {}, money ? 'prize.money' : 'prize.words');
  const worth = { words, money: isMoney ? money : null };

  if (winners.kind === 'named') {
    const title = folded(winners.title) || refuse('prizes.no-title', {}, 'prize.for.title');
    return { for: { ...winners, title }, ...worth };
  }
  const { from, to } = winners;
  if (to < from) refuse('prizes.places-reversed', { from }, 'prize.for.to');
  const category = folded(winners.category ?? '') || null;
  return { for: { ...winners, category, shared: winners.shared && to > from }, ...worth };
}

function checkShares(prize: Prize, others: readonly Prize[]): void {
  const total = sharePromised([...others, prize]);
  if (total <= WHOLE_SHARE) return;
  const most = Math.max(0, Math.floor((WHOLE_SHARE - sharePromised(others)) / timesGiven(prize)));
  const percents = { total: total / 100, most: most / 100 };
  refuse(most > 0 ? 'prizes.shares-above' : 'prizes.no-share-left', percents, 'prize.money');
}

/** A change that makes a shortfall no worse always passes, or one could never be mended. */
function cover(
  club: Club,
  tournament: StoredTournament,
  { prize, coveredBy }: PrizeInput,
  others: readonly Prize[],
): void {
  const takings = takingsOf(accountsOf(club, tournament));
  const sums = purseOf(tournament, [...others, prize], takings);
  const before = purseOf(tournament, readPrizes(club, tournament), takings);
  if (sums.shortCents <= Math.max(0, before.shortCents)) return;
  if (coveredBy === 'club') {
    addToPurse(club, tournament, sums.shortCents);
    return;
  }
  const mayGrow = tournament.feeCents > 0 && !currentStage(tournament);
  if (mayGrow && (coveredBy === 'entries' || tournament.entrants.size === 0)) return;

  const left = -purseOf(tournament, others, takings).shortCents;
  const mostCents = Math.floor(left / timesGiven(prize));
  refuse(
    mostCents > 0 ? 'prizes.above-takings' : 'prizes.nothing-left',
    { ...sums, mostCents, currency: currencyOf(club, tournament) ?? '' },
    'prize.money',
  );
}
