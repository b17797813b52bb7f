import { PACK, SUITS, cardOf, faceOf, type Card, type Face } from '../cards/card';

export const SIGNALS = ['knock', 'slide', 'fly'] as const;
export type Signal = (typeof SIGNALS)[number];

export const DECLARED_FACES = [1, 2, 3] as const;
export type DeclaredFace = (typeof DECLARED_FACES)[number];

/** Three or four of a number, or the napoletana of a suit. */
export const DECLARATIONS = [...DECLARED_FACES, ...SUITS] as const;
export type Declaration = (typeof DECLARATIONS)[number];

/** What a declaration is worth depends only on this. */
export const DECLARATION_KINDS = ['three', 'four', 'napoletana'] as const;
export type DeclarationKind = (typeof DECLARATION_KINDS)[number];

export const FACES_LOW_TO_HIGH: readonly Face[] = [4, 5, 6, 7, 8, 9, 10, 1, 2, 3];

const RANKS = PACK.map((card) => FACES_LOW_TO_HIGH.indexOf(faceOf(card)));

/** From 0 for a 4 to 9 for a 3. */
export function rankOf(card: Card): number {
  return RANKS[card] as number;
}

/** The pack as a hand is held: by suit, and from high to low. */
export const HAND_ORDER: readonly Card[] = SUITS.flatMap((suit) =>
  FACES_LOW_TO_HIGH.toReversed().map((face) => cardOf(suit, face)),
);
