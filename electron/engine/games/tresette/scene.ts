import type { Card } from '../../cards/card';
import { NO_EXTRAS, type OfferOf, type SceneOf } from '../../game/scene';
import type { Seat } from '../../game/seats';
import type { Pile } from '../../game/sheet';
import { sum } from '../../lists';
import { required } from '../../refusal';
import { THIRDS_PER_POINT } from '../../thirds';
import type { Scoring } from '../../vocabulary';
import { countedOf, pilesOf, thirdsTaken } from './count';
import { declarationsIn } from './declarations';
import { formatMove } from './notation';
import { sidesIn } from './rules';
import {
  ACE_THIRDS,
  FIGURE_THIRDS,
  countPile,
  declarationThirds,
  lastTrickDecides,
} from './scoring';
import { seatTaking } from './tricks';
import type { Claim, Declared, TresetteMove, TresetteView, TricksView } from './types';

/** `cards` is empty once they are back in the hand. */
export interface Shown extends Omit<Declared, 'seat' | 'kind'> {
  readonly kind: 'declared';
  readonly size: Declared['kind'];
  readonly thirds: number;
}

type Said = Shown | { readonly kind: 'drew'; readonly card: Card };

/** So many of a thing, and the thirds that they make. */
export interface CountedItem {
  readonly count: number;
  readonly thirds: number;
}

export interface SideCount {
  readonly aces: CountedItem;
  readonly figures: CountedItem;
  /** Under `classic`, the last trick alone. */
  readonly tricks: CountedItem;
  readonly taken: number;
  readonly declared: number;
}

type Count =
  /** A declaration won the game before any trick. */
  | { readonly kind: 'declared' }
  /** `taken` is what the claiming side had in its tricks. */
  | { readonly kind: 'claimed'; readonly claim: Claim; readonly taken: number }
  | {
      readonly kind: 'piles';
      readonly sides: readonly SideCount[];
      /** The side whose cappotto the house rewards, and the side that won by the last trick. */
      readonly cappotto: { readonly side: number; readonly reward: 'bonus' | 'wins' } | null;
      readonly wonByLastTrick: number | null;
    };

export type TresetteScene = SceneOf<TresetteMove, Said, Count>;

type AnyView = TresetteView<string>;

/** What any game of these tricks puts on the table, with nothing said and nothing counted. */
export function tricksScene(view: TricksView, sides: number): SceneOf<TresetteMove, never, never> {
  return {
    ...NO_EXTRAS,
    toAct: view.toAct,
    task: view.phase === 'over' ? null : 'play',
    seats: view.handSizes.map((handSize, seat) => ({
      side: seat % sides,
      handSize,
      tricksWon: view.tricks.filter((trick) => trick.winner === seat).length,
      roles: seat === view.dealer ? ['dealer'] : [],
      announcements: [],
    })),
    hand: view.hand.map((card) => ({ card, text: formatMove({ kind: 'play', card }) })),
    offers: view.legalMoves.map((move) => ({
      text: formatMove(move),
      move,
      stake: null,
      shows: null,
    })),
    trick: view.trick,
    taking: seatTaking(view.trick),
    tricksPlayed: view.tricks.length,
    lastTrick: view.tricks.at(-1) ?? null,
    totals: view.totals,
    count: null,
  };
}

export function tresetteScene(view: AnyView): TresetteScene {
  const table = tricksScene(view, sidesIn(view.rules));
  return {
    ...table,
    task: view.phase === 'declaring' ? 'declare' : table.task,
    seats: table.seats.map((place, seat) => ({
      ...place,
      announcements: announcementsOf(view, seat),
    })),
    offers: table.offers.map((offer) => withDeclared(view, offer)),
    stockSize: view.stockSize,
    aside: view.aside,
    count: view.phase === 'over' ? countOf(view) : null,
  };
}

function announce({ declaration, kind, cards }: Declared): Shown {
  return { kind: 'declared', declaration, size: kind, cards, thirds: declarationThirds(kind) };
}

/** What was shown before the first card stays in view until the first trick is gathered. */
function announcementsOf(view: AnyView, seat: Seat): Said[] {
  const isFirstTrick = view.tricks.length === 0;
  const said: Said[] = view.declarations
    .filter((declared) => declared.seat === seat)
    .map((declared) => announce(isFirstTrick ? declared : { ...declared, cards: [] }));

  const latestDraws = view.draws.slice(2 * (view.tricks.length - 1));
  const drawn = latestDraws.find((draw) => draw.seat === seat)?.card ?? null;
  if (drawn !== null) said.push({ kind: 'drew', card: drawn });
  return said;
}

function withDeclared(view: AnyView, offer: OfferOf<TresetteMove, Said>): typeof offer {
  const { move } = offer;
  if (move.kind !== 'declare') return offer;
  const held = declarationsIn(view.hand, view.seat, view.rules.scoring);
  const shows = announce(required(held.find((each) => each.declaration === move.declaration)));
  return { ...offer, stake: shows.thirds / THIRDS_PER_POINT, shows };
}

function countOf(view: AnyView): Count {
  const { rules, tricks, totals, claim } = view;
  if (claim) {
    const taken = required(thirdsTaken(rules, tricks)[claim.side]);
    return { kind: 'claimed', claim, taken };
  }
  if (tricks.length === 0) return { kind: 'declared' };
  const { cappotto: side, lastTrick = null } = countedOf(rules, tricks);
  const reward = rules.cappotto;
  const cappotto = side === undefined || reward === 'none' ? null : { side, reward };
  const wonByLastTrick = lastTrickDecides(totals, rules) ? lastTrick : null;
  return { kind: 'piles', sides: sideCounts(view), cappotto, wonByLastTrick };
}

export function sideCounts({ rules, tricks, declarations }: AnyView): SideCount[] {
  return pilesOf(rules, tricks).map((pile, side) => ({
    ...countOfPile(pile, rules.scoring),
    declared: sum(
      declarations
        .filter(({ seat }) => seat % sidesIn(rules) === side)
        .map(({ kind }) => declarationThirds(kind)),
    ),
  }));
}

export function countOfPile(pile: Pile, scoring: Scoring): SideCount {
  return {
    aces: { count: pile.aces, thirds: pile.aces * ACE_THIRDS },
    figures: { count: pile.figures, thirds: pile.figures * FIGURE_THIRDS },
    tricks: {
      count: scoring === 'classic' ? Number(pile.lastTrick) : pile.tricks,
      thirds: countPile({ ...pile, aces: 0, figures: 0 }, scoring),
    },
    taken: countPile(pile, scoring),
    declared: 0,
  };
}
