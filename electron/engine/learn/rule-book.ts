// The figures and the examples of the rules pages, asked of the rules themselves.

import { PACK, SUITS, cardOf, parseCard, type Card, type Notation } from '../cards/card';
import { seatCount } from '../game/seats';
import { required } from '../refusal';
import { tresetteRules, trucoRules } from '../rules';
import { BID_RANGES, chiamataPoints } from '../tresette/chiamata-scoring';
import { declarationsIn } from '../tresette/declarations';
import { tresette } from '../tresette/game';
import { cardThirds, declarationThirds, thirdsInDeal, trickThirds } from '../tresette/scoring';
import { winningPlay } from '../tresette/tricks';
import { FACES_LOW_TO_HIGH, type DeclarationKind } from '../tresette/vocabulary';
import { envidoAccepted, envidoCount, envidoDeclined, trucoWorth } from '../truco/scoring';
import { TRUCO_CALLS, rankOf, type EnvidoCall, type Saying } from '../truco/vocabulary';
import { VARIANTS, type GameName, type Scoring, type Variant } from '../vocabulary';

type Cards = readonly Card[];
type ByScoring<Value = number> = Readonly<Record<Scoring, Value>>;

export interface VariantFacts {
  readonly variant: Variant;
  readonly seats: number;
  readonly handSize: number;
  readonly stockSize: number;
  readonly declarations: boolean;
  /** With Terziglio's card aside still in. */
  readonly thirds: ByScoring;
}

export interface CallStake {
  readonly calls: readonly Saying[];
  /** Null for a falta envido, whose worth depends on the score. */
  readonly accepted: number | null;
  readonly declined: number;
}

export interface RuleBook {
  /** From high to low. The cards of one step are equal. */
  readonly ranks: Readonly<Record<GameName, readonly Cards[]>>;
  readonly targets: Readonly<Record<GameName, number>>;
  readonly trick: { readonly cards: Cards; readonly winner: Card };
  readonly values: readonly { readonly cards: Cards; readonly thirds: ByScoring }[];
  readonly trickValues: { readonly each: ByScoring; readonly last: ByScoring };
  readonly variants: readonly VariantFacts[];
  readonly declarations: readonly {
    readonly kind: DeclarationKind;
    readonly cards: Cards;
    readonly thirds: number;
  }[];
  readonly chiamata: {
    readonly deals: number;
    readonly bids: typeof BID_RANGES;
    /** Game points for a bid that is made: the caller's, the partner's and each other seat's. */
    readonly together: readonly number[];
    readonly alone: readonly number[];
  };
  readonly envidoHands: readonly { readonly cards: Cards; readonly count: number }[];
  readonly envidoStakes: readonly CallStake[];
  readonly trucoStakes: readonly CallStake[];
}

const CHAINS: readonly (readonly EnvidoCall[])[] = [
  ['envido'],
  ['real-envido'],
  ['envido', 'envido'],
  ['envido', 'real-envido'],
  ['envido', 'envido', 'real-envido'],
  ['falta-envido'],
  ['envido', 'falta-envido'],
];

export function ruleBook(): RuleBook {
  const { target, deals } = tresetteRules();
  const trucoTarget = trucoRules().target;
  const trick = cards('10c 1c 3s 7c');
  const made = { caller: 0, bid: 0, taken: 0 };
  return {
    ranks: {
      tresette: FACES_LOW_TO_HIGH.toReversed().map((face) => [cardOf(SUITS[1], face)]),
      truco: trucoLadder(),
    },
    targets: { tresette: target, truco: trucoTarget },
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
    chiamata: {
      deals,
      bids: BID_RANGES,
      together: chiamataPoints({ ...made, partner: 1 }, 'classic').slice(0, 3),
      alone: chiamataPoints({ ...made, partner: 0 }, 'classic').slice(0, 2),
    },
    envidoHands: ['7e 6e 2o', '12c 11c 5b', '7b 3o 12e']
      .map((written) => cards(written, 'truco'))
      .map((hand) => ({ cards: hand, count: envidoCount(hand) })),
    trucoStakes: TRUCO_CALLS.map((call) => ({
      calls: [call],
      accepted: trucoWorth(call),
      declined: trucoWorth(call) - 1,
    })),
    envidoStakes: CHAINS.map((calls) => ({
      calls,
      accepted: calls.includes('falta-envido') ? null : envidoAccepted(calls, [0, 0], trucoTarget),
      declined: envidoDeclined(calls),
    })),
  };
}

function factsOf(variant: Variant): VariantFacts {
  const rules = tresetteRules({ variant });
  return {
    variant,
    seats: seatCount(rules),
    ...tresette.dealShape(rules),
    declarations: rules.declarations,
    thirds: byScoring((scoring) => thirdsInDeal({ ...rules, scoring })),
  };
}

function trucoLadder(): Cards[] {
  const ranks = [...new Set(PACK.map(rankOf))].sort((a, b) => b - a);
  return ranks.map((rank) => PACK.filter((card) => rankOf(card) === rank));
}

function byScoring(value: (scoring: Scoring) => number): ByScoring {
  return { 'thirty-four': value('thirty-four'), classic: value('classic') };
}

function cards(written: string, notation: Notation = 'tresette'): Card[] {
  return written.split(' ').map((text) => required(parseCard(text, notation)));
}
