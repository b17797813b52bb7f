import type { Suit } from '#engine/cards/card';

// A card is an object on the table: it keeps its printed colours in the dark theme too.
export const PAINT = {
  ink: '#2a211b',
  paper: '#fffaf0',
  edge: '#b9ab90',
  white: '#ffffff',
  gold: '#ecbc45',
  paleGold: '#f9e6ac',
  skin: '#f6d3ae',
  blush: '#e89f86',
  lips: '#8a3526',
  steel: '#cfe0ee',
  leather: '#70452a',
  leaf: '#8dba5c',
  grass: '#dfe3b8',
  ochre: '#b9831a',
  red: '#b0342c',
  blue: '#2b5c8f',
  green: '#3d7438',
} as const;

const SUIT_COLOURS: Record<Suit, string> = {
  coins: PAINT.ochre,
  cups: PAINT.red,
  swords: PAINT.blue,
  clubs: PAINT.green,
};

const DARK_OCHRE = '#8f620a';

/** In the French pack. */
export function isRed(suit: Suit): boolean {
  return suit === 'coins' || suit === 'cups';
}

export function suitColour(suit: Suit, french: boolean): string {
  if (!french) return SUIT_COLOURS[suit];
  return isRed(suit) ? PAINT.red : PAINT.ink;
}

/** The coins' own colour is too pale for a numeral. */
export function indexColour(suit: Suit, french: boolean): string {
  return suit === 'coins' && !french ? DARK_OCHRE : suitColour(suit, french);
}

/** What a suit's three courts wear. */
export interface Livery {
  readonly main: string;
  readonly second: string;
  readonly hair: string;
  readonly horse: string;
}

export const LIVERIES: Record<Suit, Livery> = {
  coins: { main: '#cf9420', second: PAINT.blue, hair: '#70452a', horse: '#f4eee2' },
  cups: { main: PAINT.red, second: PAINT.green, hair: '#c98f35', horse: '#e2c294' },
  swords: { main: PAINT.blue, second: PAINT.red, hair: '#3d2f28', horse: '#dcdfe2' },
  clubs: { main: PAINT.green, second: PAINT.red, hair: '#9a4f24', horse: '#c48f5c' },
};
