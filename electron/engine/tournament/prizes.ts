// Who wins what, to the cent.
import { range, sum, tiersBy } from '../lists';
import { WHOLE_SHARE, type Prize } from './prize-terms';
import type { EntrantId } from './results';
import { placesByTier, type Place } from './stage';

type ForPlaces = Extract<Prize['for'], { kind: 'places' }>;

export interface Goods {
  readonly words: string;
  /** How many must divide it among them: 1 where it is theirs alone. */
  readonly sharedBy: number;
}

export interface Award {
  readonly place: number;
  /** Null where nobody holds the place. */
  readonly entrant: EntrantId | null;
  readonly cents: number;
  readonly goods: readonly Goods[];
}

/** The shares differ by a cent at most, and the odd cents go to the first. */
export function splitCents(cents: number, ways: number): number[] {
  return range(ways).map((index) => Math.floor((cents + ways - 1 - index) / ways));
}

/** How many times over the prize is given. */
export function timesGiven({ for: winners }: Prize): number {
  return winners.kind === 'places' && !winners.shared ? winners.to - winners.from + 1 : 1;
}

/** Of one giving. A share is rounded down, so that shares never come to more than the takings. */
export function centsOf({ money }: Prize, takings: number): number {
  if (money?.kind !== 'share') return money?.cents ?? 0;
  return Number((BigInt(takings) * BigInt(money.basisPoints)) / BigInt(WHOLE_SHARE));
}

/** Places beyond the `field` cost nothing, since nobody can hold them. */
export function costOf(prizes: readonly Prize[], takings: number, field = Infinity): number {
  return sum(
    prizes.map((prize) => {
      if (prize.for.kind === 'named') return centsOf(prize, takings);
      const held = Math.max(0, field - prize.for.from + 1);
      return sum(centsByPlace(prize.for, centsOf(prize, takings)).slice(0, held));
    }),
  );
}

function centsByPlace({ from, to, shared }: ForPlaces, cents: number): number[] {
  const places = to - from + 1;
  return shared ? splitCents(cents, places) : range(places).map(() => cents);
}

export function sharePromised(prizes: readonly Prize[]): number {
  return sum(
    prizes.map((prize) =>
      prize.money?.kind === 'share' ? timesGiven(prize) * prize.money.basisPoints : 0,
    ),
  );
}

/** A ranking of some of the entrants among themselves. Those level in the whole stay level. */
export function placesAmong(
  ranking: readonly Place[],
  belongs: (entrant: EntrantId) => boolean,
): Place[] {
  const own = ranking.filter(({ entrant }) => belongs(entrant));
  return placesByTier(
    tiersBy(own, ({ place }) => -place).map((tier) => tier.map(({ entrant }) => entrant)),
  );
}

interface Promised {
  readonly cents: number;
  readonly prizes: readonly Prize[];
}

/**
 * The prizes for the places of one ranking. Sides that are level take up as many places as they
 * are, and split what those places bring.
 */
export function awardPlaces(
  prizes: readonly Prize[],
  ranking: readonly Place[],
  takings: number,
): Award[] {
  const promised = promisedByPlace(prizes, takings);
  const awards: Award[] = [];
  let firstFree = 1;
  for (const tier of tiersBy(ranking, ({ place }) => -place)) {
    const place = tier[0]?.place ?? firstFree;
    // Where first place stays empty, the places below it may be closer than their sides are many.
    const start = Math.max(place, firstFree);
    firstFree = start + tier.length;
    const taken = range(tier.length).flatMap((step) => promised.get(start + step) ?? []);
    for (const step of range(tier.length)) promised.delete(start + step);
    if (taken.length === 0) continue;

    const shares = splitCents(sum(taken.map(({ cents }) => cents)), tier.length);
    const goods = goodsOf(taken, tier.length);
    for (const [index, { entrant }] of tier.entries()) {
      awards.push({ place, entrant, cents: shares[index] ?? 0, goods });
    }
  }
  for (const [place, left] of promised) {
    awards.push({ place, entrant: null, cents: left.cents, goods: goodsOf([left], 1) });
  }
  return awards.sort((a, b) => a.place - b.place);
}

function promisedByPlace(prizes: readonly Prize[], takings: number): Map<number, Promised> {
  const promised = new Map<number, Promised>();
  for (const prize of prizes) {
    if (prize.for.kind !== 'places') continue;
    const { from } = prize.for;
    for (const [step, amount] of centsByPlace(prize.for, centsOf(prize, takings)).entries()) {
      const before = promised.get(from + step) ?? { cents: 0, prizes: [] };
      promised.set(from + step, {
        cents: before.cents + amount,
        prizes: [...before.prizes, prize],
      });
    }
  }
  return promised;
}

function goodsOf(taken: readonly Promised[], sides: number): Goods[] {
  const inWords = taken.flatMap(({ prizes }) => prizes).filter(({ words }) => words !== '');
  return [...Map.groupBy(inWords, ({ words }) => words)].map(([words, [prize, ...more]]) => {
    const winners = prize?.for;
    const places = winners?.kind === 'places' && winners.shared ? winners.to - winners.from + 1 : 1;
    // Level sides that each have a place with this same prize need not cut it up.
    return { words, sharedBy: more.length + 1 >= sides ? places : Math.max(places, sides) };
  });
}
