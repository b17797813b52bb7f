import type { Suit } from '#engine/cards/card';

/** Where a sign stands, from the middle of the card: across, down, its scale and its turn. */
type Pip = readonly [x: number, y: number, scale: number, degrees?: number];
type Layouts = Readonly<Record<number, readonly Pip[]>>;

function row(xs: readonly number[], y: number, scale: number, degrees = 0): Pip[] {
  return xs.map((x) => [x, y, scale, degrees]);
}

const PAIR = [-28, 28];
const WIDE_PAIR = [-36, 36];
const TRIO = [-35, 0, 35];

const COINS: Layouts = {
  2: [...row([0], -62, 1.5), ...row([0], 62, 1.5)],
  3: [...row([16], -88, 1.25), ...row([0], 0, 1.25), ...row([-16], 88, 1.25)],
  4: [...row(WIDE_PAIR, -40, 1.08), ...row(WIDE_PAIR, 40, 1.08)],
  5: [...row(PAIR, -70, 0.88), ...row([0], 0, 1.15), ...row(PAIR, 70, 0.88)],
  6: [...row(PAIR, -78, 0.88), ...row(PAIR, 0, 0.88), ...row(PAIR, 78, 0.88)],
  7: [...row(PAIR, -74, 0.88), ...row([-57, 0, 57], 0, 0.88), ...row(PAIR, 74, 0.88)],
};

const CUPS: Layouts = {
  ...COINS,
  3: [...row([0], -66, 1.3), ...row(WIDE_PAIR, 28, 1.2)],
  4: [...row(PAIR, -58, 1.05), ...row(PAIR, 58, 1.05)],
  5: [...row(PAIR, -82, 0.98), ...row([0], 0, 1.1), ...row(PAIR, 82, 0.98)],
  6: [...row(PAIR, -86, 0.98), ...row(PAIR, 0, 0.98), ...row(PAIR, 86, 0.98)],
  7: [...row(PAIR, -86, 0.98), ...row([-56, 0, 56], 0, 0.98), ...row(PAIR, 86, 0.98)],
};

const SWORDS_AND_CLUBS: Layouts = {
  2: [...row([-28], 14, 1.65), ...row([28], -14, 1.65, 180)],
  3: [...row([-8], 6, 1.6, -42), ...row([8], 6, 1.6, 42), ...row([0], -14, 1.9)],
  4: [...row(PAIR, -70, 1.08), ...row(PAIR, 70, 1.08, 180)],
  5: [...row(PAIR, -80, 1), ...row([0], 0, 1.1, 90), ...row(PAIR, 80, 1, 180)],
  6: [...row(TRIO, -68, 1), ...row(TRIO, 68, 1, 180)],
  7: [...row(TRIO, -80, 0.98), ...row([0], 0, 1.1, 90), ...row(TRIO, 80, 0.98, 180)],
};

const FRENCH_FOUR = [...row(PAIR, -104, 0.85), ...row(PAIR, 104, 0.85, 180)];
const FRENCH_SIX = [...FRENCH_FOUR, ...row(PAIR, 0, 0.85)];

const FRENCH: Layouts = {
  2: [...row([0], -80, 1.1), ...row([0], 80, 1.1, 180)],
  3: [...row([0], -88, 1.1), ...row([0], 0, 1.1), ...row([0], 88, 1.1, 180)],
  4: FRENCH_FOUR,
  5: [...FRENCH_FOUR, ...row([0], 0, 0.85)],
  6: FRENCH_SIX,
  7: [...FRENCH_SIX, ...row([0], -52, 0.85)],
};

const LATIN: Record<Suit, Layouts> = {
  coins: COINS,
  cups: CUPS,
  swords: SWORDS_AND_CLUBS,
  clubs: SWORDS_AND_CLUBS,
};

/** One SVG transform for each sign on a card from 2 to 7. */
export function pipTransforms(suit: Suit, count: number, french: boolean): string[] {
  const pips = (french ? FRENCH : LATIN[suit])[count] ?? [];
  return pips.map(
    ([x, y, scale, degrees = 0]) => `translate(${x} ${y}) rotate(${degrees}) scale(${scale})`,
  );
}

/** Swords and clubs are long and gripped; every other sign is round and rests on the hand. */
export function isLongSign(suit: Suit, french: boolean): boolean {
  return !french && LATIN[suit] === SWORDS_AND_CLUBS;
}
