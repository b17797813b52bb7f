import { PACK, SUITS, cardOf, faceOf, type Card, type Face, type Suit } from '../../cards/card';
import type { Scoring } from '../../vocabulary';

export const VARIANTS = [
  'partnership',
  'mediatore',
  'two-player',
  'terziglio',
  'chiamata',
] as const;
export type Variant = (typeof VARIANTS)[number];

export const CREDITS = ['both', 'higher'] as const;
export type Credit = (typeof CREDITS)[number];

export const DECLARING_TIMES = ['before-play', 'first-turn'] as const;
export const CAPPOTTO_RULES = ['none', 'bonus', 'wins'] as const;
export const BOTH_OUT_RULES = ['higher', 'last-trick'] as const;

/** The customs in which clubs differ. Only `partnership` has them. */
export interface PartnershipRules {
  readonly declareAt: (typeof DECLARING_TIMES)[number];
  /** What a side gets for all ten tricks. */
  readonly cappotto: (typeof CAPPOTTO_RULES)[number];
  /** Who wins when a deal ends with both sides at or past the target. */
  readonly bothOut: (typeof BOTH_OUT_RULES)[number];
  /** Chiamarsi fuori. */
  readonly claims: boolean;
}

export interface TresetteRules extends PartnershipRules {
  readonly game: 'tresette';
  readonly variant: Variant;
  readonly scoring: Scoring;
  /** In whole points. Chiamata has no target and ignores it. */
  readonly target: number;
  readonly credit: Credit;
  readonly declarations: boolean;
  readonly showDraws: boolean;
  readonly showAside: boolean;
  /** The length of a game of Chiamata. */
  readonly deals: number;
}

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

/** A declaration on a sheet: `three-1` is three aces, `four-3` four 3s. */
export type DeclarationName = `${'three' | 'four'}-${DeclaredFace}` | `napoletana-${Suit}`;

export const DECLARATION_NAMES: readonly DeclarationName[] = [
  ...DECLARED_FACES.map((face) => `three-${face}` as const),
  ...DECLARED_FACES.map((face) => `four-${face}` as const),
  ...SUITS.map((suit) => `napoletana-${suit}` as const),
];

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
