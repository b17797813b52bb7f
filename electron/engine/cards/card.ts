// One pack serves both games: Neapolitan and Spanish cards share their suits and figures.
import { required } from '../refusal';

export const SUITS = ['coins', 'cups', 'swords', 'clubs'] as const;
export type Suit = (typeof SUITS)[number];

/** 1 to 7 are pips, 8 the standing figure, 9 the rider and 10 the king. */
export const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export type Face = (typeof FACES)[number];

declare const cardBrand: unique symbol;

/** A number from 0 to 39: ten to a suit, in the order of `SUITS` and `FACES`. */
export type Card = number & { readonly [cardBrand]: true };

/** How a game numbers its courts and abbreviates its suits. */
export const NOTATIONS = ['tresette', 'truco'] as const;
export type Notation = (typeof NOTATIONS)[number];

const SUIT_LETTERS: Record<Notation, Record<Suit, string>> = {
  tresette: { coins: 'd', cups: 'c', swords: 's', clubs: 'b' },
  truco: { coins: 'o', cups: 'c', swords: 'e', clubs: 'b' },
};

const FIRST_COURT: Record<Notation, number> = { tresette: 8, truco: 10 };

export function cardOf(suit: Suit, face: Face): Card {
  return (SUITS.indexOf(suit) * FACES.length + face - 1) as Card;
}

export const PACK: readonly Card[] = SUITS.flatMap((suit) =>
  FACES.map((face) => cardOf(suit, face)),
);

export function suitOf(card: Card): Suit {
  return SUITS[Math.floor(card / FACES.length)] as Suit;
}

export function faceOf(card: Card): Face {
  return ((card % FACES.length) + 1) as Face;
}

/** The number printed on the card: the courts are 8 to 10 in Tresette, 10 to 12 in Truco. */
export function printedNumber(card: Card, notation: Notation): number {
  const face = faceOf(card);
  return face > 7 ? face - 8 + FIRST_COURT[notation] : face;
}

export function suitLetter(suit: Suit, notation: Notation): string {
  return SUIT_LETTERS[notation][suit];
}

export function formatCard(card: Card, notation: Notation): string {
  return `${printedNumber(card, notation)}${suitLetter(suitOf(card), notation)}`;
}

function cardsByText(notation: Notation): ReadonlyMap<string, Card> {
  return new Map(PACK.map((card) => [formatCard(card, notation), card]));
}

const CARDS_BY_TEXT = { tresette: cardsByText('tresette'), truco: cardsByText('truco') };

export function parseCard(text: string, notation: Notation): Card | undefined {
  return CARDS_BY_TEXT[notation].get(text);
}

/** For cards written in the source: `7e 6e 2o`. */
export function parseCards(written: string, notation: Notation): Card[] {
  return written.split(' ').map((text) => required(parseCard(text, notation)));
}
