// The closed sets of a score sheet. Kept in club files, so only ever extended.
import { SUITS, type Suit } from '../cards/card';
import { DECLARED_FACES, type DeclaredFace } from '../tresette/vocabulary';

/** `three-1` is three aces, `four-3` four 3s. */
export type DeclarationName = `${'three' | 'four'}-${DeclaredFace}` | `napoletana-${Suit}`;

export const DECLARATION_NAMES: readonly DeclarationName[] = [
  ...DECLARED_FACES.map((face) => `three-${face}` as const),
  ...DECLARED_FACES.map((face) => `four-${face}` as const),
  ...SUITS.map((suit) => `napoletana-${suit}` as const),
];
