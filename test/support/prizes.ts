import type { Prize } from '#engine/tournament/prize-terms';

type PrizeMoney = NonNullable<Prize['money']>;

export const amount = (cents: number): PrizeMoney => ({ kind: 'amount', cents });
export const share = (percent: number): PrizeMoney => ({
  kind: 'share',
  basisPoints: percent * 100,
});

const worthOf = (worth: PrizeMoney | string) =>
  typeof worth === 'string' ? { words: worth, money: null } : { words: '', money: worth };

export function forPlaces(
  [from, to = from]: number[],
  worth: PrizeMoney | string,
  more = {},
): Prize {
  const places = { kind: 'places', from, to, category: null, shared: false, ...more } as const;
  return { for: places, ...worthOf(worth) };
}

export function forNamed(title: string, worth: PrizeMoney | string): Prize {
  return { for: { kind: 'named', title }, ...worthOf(worth) };
}
