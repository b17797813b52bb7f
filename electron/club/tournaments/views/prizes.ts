// The prize list and the cash sheet.
import type { Club } from '#club/club';
import { currencyOf } from '#club/currency';
import { personById } from '#club/members/people';
import { personName } from '#club/names';
import { sum } from '#engine/lists';
import type { Message } from '#engine/refusal';
import { nameKey } from '#engine/text';
import type { Prize } from '#engine/tournament/prize-terms';
import { awardPlaces, centsOf, placesAmong, type Award } from '#engine/tournament/prizes';
import type { Place } from '#engine/tournament/stage';
import { categoriesOf, entrantsInCategory } from '../entry-rules';
import { entrantIn, type TournamentRef } from '../lookup';
import { entrantName } from '../names';
import { paymentsOf } from '../payments';
import { placesOf } from '../places';
import { prizesOf, purseOf, type NamedWinner, type Purse, type StoredPrize } from '../prizes';
import { currentStage, nextStep } from '../progress';
import { readTournament, type StoredTournament } from '../stored';
import { accountsOf, takingsOf, type Account } from '../takings';
import { describeEntrantIn, headingOf, type EntrantName, type Heading } from './heading';
import { describePrize } from './prize-words';

export interface PrizeLine {
  readonly id: number;
  readonly terms: Prize;
  readonly said: Message;
  /** It is for a category that the tournament does not have. */
  readonly isOrphan: boolean;
}

export interface AwardLine extends Omit<Award, 'entrant'> {
  /** Null until the places are decided, and where nobody holds this one. */
  readonly entrant: EntrantName | null;
}

export interface NamedAward extends Pick<Award, 'cents' | 'goods'> {
  readonly prizeId: number;
  readonly title: string;
  readonly winner: NamedWinner;
  readonly name: string | null;
}

export interface CashSheet {
  readonly entries: readonly (Omit<Account, 'entrant'> & { id: number; name: string })[];
  /** What was taken on each, where there were several. */
  readonly evenings: readonly { readonly date: string; readonly cents: number }[];
  readonly paidCents: number;
  readonly reentryCents: number;
  readonly owingCents: number;
  readonly takingsCents: number;
  readonly addedCents: number;
  /** Once the places are decided, without the prizes for places that nobody holds. */
  readonly prizesCents: number;
  /** What the club keeps. Below 0 where the prizes come to more than there is. */
  readonly leftCents: number;
}

export interface PrizesView {
  readonly tournament: Heading;
  readonly currency: string | null;
  readonly categories: readonly string[];
  readonly prizes: readonly PrizeLine[];
  readonly purse: Purse;
  /** Entries that bring a fee may still come. */
  readonly mayGrow: boolean;
  /** Nothing is left to play, so the lists name their winners. */
  readonly decided: boolean;
  /** The overall places first, with no category. */
  readonly lists: readonly { category: string | null; awards: readonly AwardLine[] }[];
  readonly named: readonly NamedAward[];
  /** Places 1 to 3, whether or not they have prizes. */
  readonly podium: readonly { readonly place: number; readonly entrant: EntrantName }[];
  readonly cash: CashSheet;
}

const PODIUM_STEPS = 3;

export function prizesView(club: Club, { tournamentId }: TournamentRef): PrizesView {
  const tournament = readTournament(club, tournamentId);
  const stored = prizesOf(club, tournamentId);
  const terms = stored.map((prize) => prize.terms);
  const accounts = accountsOf(club, tournament);
  const takings = takingsOf(accounts);
  const currency = currencyOf(club, tournament);
  const categories = categoriesOf(tournament);
  const decided = ['finish', 'done'].includes(nextStep(tournament).kind);
  const ranking = decided ? placesOf({ ...tournament, finished: true }) : [];
  const lists = listsOf(tournament, terms, ranking, takings);
  const named = stored.flatMap((prize) => namedAward(club, tournament, prize, takings));
  const purse = purseOf(tournament, terms, takings);
  const won = lists.flatMap(({ awards }) => awards).filter(({ entrant }) => entrant);
  const dueCents = decided ? sum([...won, ...named].map(({ cents }) => cents)) : purse.prizesCents;
  const known = new Set(categories.map(nameKey));

  return {
    tournament: headingOf(tournament),
    currency,
    categories,
    prizes: stored.map(({ id, terms: prize }) => ({
      id,
      terms: prize,
      said: describePrize(prize, currency),
      isOrphan: !!categoryOf(prize) && !known.has(categoryOf(prize)),
    })),
    purse,
    mayGrow: tournament.feeCents > 0 && !currentStage(tournament),
    decided,
    lists,
    named,
    podium: ranking
      .filter(({ place }) => place <= PODIUM_STEPS)
      .map(({ place, entrant }) => ({ place, entrant: describeEntrantIn(tournament, entrant) })),
    cash: cashSheet(club, tournament, accounts, dueCents),
  };
}

/** For comparing: empty for an overall place or a named prize. */
function categoryOf({ for: winners }: Prize): string {
  return winners.kind === 'places' ? nameKey(winners.category ?? '') : '';
}

function listsOf(
  tournament: StoredTournament,
  prizes: readonly Prize[],
  ranking: readonly Place[],
  takings: number,
): PrizesView['lists'] {
  const byCategory = Map.groupBy(prizes, categoryOf);
  const overall = awardPlaces(byCategory.get('') ?? [], ranking, takings);
  const awarded = new Set(overall.map(({ entrant }) => entrant));
  byCategory.delete('');

  const ofCategories = [...byCategory.values()].map((own) => {
    const terms = own.flatMap((prize) => (prize.for.kind === 'places' ? prize.for : []));
    const category = terms[0]?.category ?? '';
    const members = new Set(entrantsInCategory(tournament, category).map(({ id }) => id));
    const passesDown = terms.some((each) => each.passesDown);
    const places = placesAmong(
      ranking,
      (id) => members.has(id) && !(passesDown && awarded.has(id)),
    );
    return { category, awards: awardPlaces(own, places, takings) };
  });
  return [{ category: null, awards: overall }, ...ofCategories]
    .filter(({ awards }) => awards.length > 0)
    .map(({ category, awards }) => ({
      category,
      awards: awards.map(({ entrant, ...award }) => ({
        ...award,
        entrant: entrant === null ? null : describeEntrantIn(tournament, entrant),
      })),
    }));
}

function namedAward(
  club: Club,
  tournament: StoredTournament,
  { id, terms, entrantId, personId }: StoredPrize,
  takings: number,
): NamedAward[] {
  if (terms.for.kind !== 'named') return [];
  const award = {
    prizeId: id,
    title: terms.for.title,
    cents: centsOf(terms, takings),
    goods: terms.words ? [{ words: terms.words, sharedBy: 1 }] : [],
  };
  if (entrantId !== null) {
    const name = entrantName(entrantIn(tournament, entrantId));
    return [{ ...award, winner: { entrantId }, name }];
  }
  if (personId === null) return [{ ...award, winner: null, name: null }];
  return [{ ...award, winner: { personId }, name: personName(personById(club, personId)) }];
}

function cashSheet(
  club: Club,
  tournament: StoredTournament,
  accounts: readonly Account[],
  prizesCents: number,
): CashSheet {
  const total = (figure: Exclude<keyof Account, 'entrant'>): number =>
    sum(accounts.map((account) => account[figure]));
  const byDate = Map.groupBy(paymentsOf(club, tournament.id), ({ date }) => date);
  const dates = [...new Set(tournament.evenings.map(({ date }) => date))];
  const takingsCents = takingsOf(accounts);
  const { addedCents } = tournament;
  return {
    entries: accounts
      .filter((account) => takingsOf([account]) > 0)
      .map(({ entrant, ...sums }) => ({ id: entrant.id, name: entrantName(entrant), ...sums })),
    evenings: (dates.length > 1 ? dates : []).map((date) => ({
      date,
      cents: sum(byDate.get(date)?.map(({ cents }) => cents) ?? []),
    })),
    paidCents: total('paidCents'),
    reentryCents: total('reentryCents'),
    owingCents: total('owingCents'),
    takingsCents,
    addedCents,
    prizesCents,
    leftCents: takingsCents + addedCents - prizesCents,
  };
}
