// What one other seat may hold, by its cards, its count, its flor and its signs.

import type { Seat } from '#engine/game/seats';
import { areOpponents, opposingSide, sideOf } from '#engine/games/truco/sides';
import { hasPlayed } from '#engine/games/truco/state';
import type { Statement, TrucoView } from '#engine/games/truco/types';
import { rankOf, type Sign } from '#engine/games/truco/vocabulary';
import type { Random } from '#engine/random';
import { bestRank, cardsPlayedBy, type Facts } from '../facts';
import { HIGHEST_FLOR, holdingsFitting, setOf, type Holding } from './holdings';

/** How much a level makes of what it sees. Cards played and signs are never missed. */
export type Sight = 'cards' | 'counts' | 'conduct';

export interface Suspects {
  readonly holdings: Holding[];
  /** How well each explains what the seat did, the best being 1. */
  readonly weights: number[];
}

/** A person may leave out a sign. */
const SIGN_LEFT_OUT = 0.06;
const THROWS_HIGHER_CARD = 0.15;
const WINS_WITH_HIGHER_CARD = 0.4;
const DUCKS_AS_LAST_HOPE = 0.2;
const REPEATABLE: readonly Sign[] = ['tres', 'dos', 'ancho-falso'];

export function signsOf({ history }: TrucoView, seat: Seat): Sign[] {
  const signs: Sign[] = [];
  for (const { seat: giver, move } of history) {
    if (giver !== seat || move.kind !== 'sign') continue;
    if (REPEATABLE.includes(move.sign) || !signs.includes(move.sign)) signs.push(move.sign);
  }
  return signs;
}

/** A fair sample of the holdings that fit, with `signs` taken as true. None, if they cannot be. */
export function suspectsFor(
  { view, exposed }: Facts,
  seat: Seat,
  signs: readonly Sign[],
  sight: Sight,
  most: number,
  random: Random | null,
): Suspects {
  const played = cardsPlayedBy(view, seat);
  const shown = setOf(played);
  const known = setOf([...exposed, ...view.hand]);
  const counts = boundsOf(sight === 'cards' ? [] : view.envido?.outcome?.said, seat);
  const flores = boundsOf(sight === 'cards' ? [] : view.flor?.outcome?.said, seat);
  const hasFlor = knownFlor(view, seat);
  const likelihoods = sight === 'conduct' ? likelihoodsOf(view, seat) : [];

  const list = holdingsFitting(played[0], counts.least === counts.most ? counts.most : null, signs);

  const holdings: Holding[] = [];
  const weights: number[] = [];
  const start = random ? Math.floor(random.fraction() * list.length) : 0;
  for (let step = 0; step < list.length && holdings.length < most; step++) {
    const holding = list[(start + step) % list.length]!;
    const { low, high, count, flor } = holding;
    if ((low & known.low) !== shown.low || (high & known.high) !== shown.high) continue;
    if (count < counts.least || count > counts.most) continue;
    if (flor < flores.least || flor > flores.most) continue;
    if (hasFlor !== null && hasFlor !== flor > 0) continue;
    let weight = signs.length > 0 && holding.signs.length > signs.length ? SIGN_LEFT_OUT : 1;
    for (const likelihood of likelihoods) weight *= likelihood(holding);
    holdings.push(holding);
    weights.push(weight);
  }
  const best = Math.max(...weights);
  return { holdings, weights: weights.map((weight) => weight / best) };
}

/** A pass says that the count is no better than the best stated before it. */
function boundsOf(said: readonly Statement[] = [], seat: Seat): { least: number; most: number } {
  const at = said.findIndex((each) => each.seat === seat);
  if (at < 0) return { least: 0, most: HIGHEST_FLOR };
  const stated = said[at]!.count;
  if (stated !== null) return { least: stated, most: stated };
  return { least: 0, most: Math.max(...said.slice(0, at).map(({ count }) => count ?? 0)) };
}

/** A flor must be sung by its holder's turn, or as soon as anyone calls. */
function knownFlor(view: TrucoView, seat: Seat): boolean | null {
  if (!view.rules.flor) return null;
  if (view.flor) return view.flor.holders.includes(seat);
  const hasCall = view.envido !== null || view.stake.lastCaller !== null;
  return hasCall || hasPlayed(view, seat) ? false : null;
}

/** For each card that the seat played after an opponent's: how likely that was, from a holding. */
function likelihoodsOf(view: TrucoView, seat: Seat): ((holding: Holding) => number)[] {
  const played = cardsPlayedBy(view, seat);
  const tricks = [...view.tricks.map(({ plays }) => plays), view.trick];
  return played.flatMap((card, index) => {
    const plays = tricks[index]!;
    const before = plays.slice(
      0,
      plays.findIndex((play) => play.seat === seat),
    );
    if (before.length === 0) return [];
    const [ours, theirs] = [bestRank(before, sideOf(seat)), bestRank(before, opposingSide(seat))];
    const rank = rankOf(card);
    const after = view.seats.filter(
      (other) =>
        other !== seat &&
        !view.folded.includes(other) &&
        !before.some((play) => play.seat === other),
    );
    const isLastHope = ours < theirs && after.every((other) => areOpponents(other, seat));
    const isThrown = rank <= ours || rank < theirs;
    const gone = played.slice(0, index + 1);

    return ({ cards, ranks }: Holding): number => {
      let weight = 1;
      for (let at = 0; at < cards.length; at++) {
        if (gone.includes(cards[at]!)) continue;
        const kept = ranks[at]!;
        if (isThrown && kept < rank) weight *= THROWS_HIGHER_CARD;
        if (isThrown && isLastHope && kept > theirs) weight *= DUCKS_AS_LAST_HOPE;
        if (after.length === 0 && kept > theirs && kept < rank) weight *= WINS_WITH_HIGHER_CARD;
      }
      return weight;
    };
  });
}
