// The figures and the examples of Tresette's rules pages, asked of the rules themselves.
import { SUITS, cardOf, parseCards, type Card } from '../../cards/card';
import { required } from '../../refusal';
import type { Scoring } from '../../vocabulary';
import { declarationsIn } from './declarations';
import { tresettePlay } from './play';
import { seatsIn, tresetteRules } from './rules';
import { cardThirds, declarationThirds, thirdsInDeal, trickThirds } from './scoring';
import { winningPlay } from './tricks';
import { FACES_LOW_TO_HIGH, VARIANTS, type DeclarationKind, type Variant } from './vocabulary';

type Cards = readonly Card[];
type ByScoring = Readonly<Record<Scoring, number>>;

export interface VariantFacts {
  readonly variant: Variant;
  readonly seats: number;
  readonly handSize: number;
  readonly stockSize: number;
  readonly declarations: boolean;
  /** With Terziglio's card aside still in. */
  readonly thirds: ByScoring;
}

export interface TresetteBook {
  readonly trick: { readonly cards: Cards; readonly winner: Card };
  readonly values: readonly { readonly cards: Cards; readonly thirds: ByScoring }[];
  readonly trickValues: { readonly each: ByScoring; readonly last: ByScoring };
  readonly variants: readonly VariantFacts[];
  readonly declarations: readonly {
    readonly kind: DeclarationKind;
    readonly cards: Cards;
    readonly thirds: number;
  }[];
}

export function tresetteLadder(): Cards[] {
  return FACES_LOW_TO_HIGH.toReversed().map((face) => [cardOf(SUITS[1], face)]);
}

export function tresetteBook(): TresetteBook {
  const trick = cards('10c 1c 3s 7c');
  return {
    trick: { cards: trick, winner: winningPlay(trick.map((card, seat) => ({ seat, card }))).card },
    values: ['1d', '3d 2d', '10d 9d 8d', '7d 6d 5d 4d'].map((written) => ({
      cards: cards(written),
      thirds: byScoring((scoring) => cardThirds(required(cards(written)[0]), scoring)),
    })),
    trickValues: {
      each: byScoring((scoring) => trickThirds(scoring, false)),
      last: byScoring((scoring) => trickThirds(scoring, true)),
    },
    variants: VARIANTS.map(factsOf),
    declarations: ['1d 1c 1s', '3d 3c 3s 3b', '1b 2b 3b']
      .flatMap((written) => declarationsIn(cards(written), 0, 'classic'))
      .map(({ kind, cards }) => ({ kind, cards, thirds: declarationThirds(kind) })),
  };
}

function factsOf(variant: Variant): VariantFacts {
  const rules = tresetteRules({ variant });
  return {
    variant,
    seats: seatsIn(rules),
    ...tresettePlay.dealShape(rules),
    declarations: rules.declarations,
    thirds: byScoring((scoring) => thirdsInDeal({ ...rules, scoring })),
  };
}

function byScoring(value: (scoring: Scoring) => number): ByScoring {
  return { 'thirty-four': value('thirty-four'), classic: value('classic') };
}

function cards(written: string): Card[] {
  return parseCards(written, 'tresette');
}
