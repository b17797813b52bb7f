// What a seat can tell for certain from its view, at a table of any size.

import { PACK, suitOf, type Card } from '#engine/cards/card';
import type { Seat } from '#engine/game/seats';
import { envidoCount, handWinner } from '#engine/games/truco/scoring';
import { areOpponents, opposingSide, sideOf } from '#engine/games/truco/sides';
import { stillIn } from '#engine/games/truco/state';
import type { TrucoPlay, TrucoView } from '#engine/games/truco/types';
import { rankOf } from '#engine/games/truco/vocabulary';
import { HIGHEST_COUNT } from './model/hands';
import { EVEN_ODDS } from './model/match-odds';
import { holdingsFitting } from './table/holdings';

/** The rank of a side that has no card in the trick. */
export const NO_CARD = -1;

const TRICKS = 3;
const HIGH_TO_LOW = PACK.toSorted((a, b) => rankOf(b) - rankOf(a));

export function bestRank(plays: readonly TrucoPlay[], side: number): number {
  return plays.reduce(
    (best, { seat, card }) => (sideOf(seat) === side ? Math.max(best, rankOf(card)) : best),
    NO_CARD,
  );
}

export function cardsPlayedBy({ tricks, trick }: TrucoView, seat: Seat): Card[] {
  return [...tricks.flatMap(({ plays }) => plays), ...trick]
    .filter((play) => play.seat === seat)
    .map(({ card }) => card);
}

export class Facts {
  readonly side: number;
  readonly ourLack: number;
  readonly theirLack: number;
  /** The best rank that each side has in the trick on the table. */
  readonly ours: number;
  readonly theirs: number;
  /** The side that took each finished trick; null for a parda. */
  readonly takers: readonly (number | null)[];
  readonly hasPartnerToPlay: boolean;
  readonly hasOpponentToPlay: boolean;
  /** Every card that the whole table has seen in this deal. */
  readonly exposed: readonly Card[];
  /** The ranks of the cards that this seat has not seen, from high to low. */
  readonly unseen: readonly number[];
  /** Those of them that an opponent may hold, by the counts stated and the flores sung. */
  private readonly opposing: readonly number[];
  private readonly isToPlay: boolean;

  constructor(readonly view: TrucoView) {
    const { seat, trick, rules, totals } = view;
    this.side = sideOf(seat);
    this.ourLack = rules.target - totals[this.side]!;
    this.theirLack = rules.target - totals[opposingSide(seat)]!;
    this.ours = bestRank(trick, this.side);
    this.theirs = bestRank(trick, opposingSide(seat));
    this.takers = view.tricks.map(({ winner }) => (winner === null ? null : sideOf(winner)));

    const toPlay = stillIn(view).filter((each) => !trick.some((play) => play.seat === each));
    this.isToPlay = toPlay.includes(seat);
    this.hasPartnerToPlay = toPlay.some((each) => this.isPartner(each));
    this.hasOpponentToPlay = toPlay.some((each) => areOpponents(each, seat));

    const exposed = view.shown.flatMap(({ cards }) => cards);
    for (const { move } of view.history) if (move.kind === 'play') exposed.push(move.card);
    this.exposed = exposed;
    const unseen = HIGH_TO_LOW.filter(
      (card) => !exposed.includes(card) && !view.hand.includes(card),
    );
    this.unseen = unseen.map(rankOf);
    const opponents = stillIn(view).filter((each) => areOpponents(each, seat));
    const held = opponents.map((each) => mayHold(view, each, unseen));
    this.opposing = held.includes(unseen)
      ? this.unseen
      : unseen.filter((card) => held.some((cards) => cards.includes(card))).map(rankOf);
  }

  /** The chance of the game once the hand has ended with these points. */
  oddsAfter(won: number, lost: number): number {
    return EVEN_ODDS(
      this.ourLack - won,
      this.theirLack - lost,
      sideOf(this.view.mano) !== this.side,
    );
  }

  /** Nobody can beat the seat's count, or equal it from an earlier seat. */
  isSureOfEnvido(): boolean {
    const { view } = this;
    const first = stillIn(view).find((each) => !this.isPartner(each));
    return first === view.seat && envidoCount(view.dealt) === HIGHEST_COUNT;
  }

  /** With no help from a partner, and against the best cards still out. */
  isSureOfTricks(playing?: Card): boolean {
    return this.canWin(this.ownRanks(), NO_CARD, this.opposing.slice(0, TRICKS), playing);
  }

  /** An open truco counts only if it is ours to accept. */
  tricksWinGame(): boolean {
    const { worth, open, lastCaller } = this.view.stake;
    return worth + (open && sideOf(lastCaller!) !== this.side ? 1 : 0) >= this.ourLack;
  }

  hasGameInHand(): boolean {
    return this.tricksWinGame() && this.isSureOfTricks();
  }

  /** Even if partners hold the best cards still out, and opponents the worst. */
  hasLostTricks(playing?: Card): boolean {
    const hasPartner = stillIn(this.view).some((each) => this.isPartner(each));
    const help = hasPartner ? this.unseen[0]! : NO_CARD;
    return !this.canWin(this.ownRanks(), help, this.opposing.slice(-TRICKS), playing);
  }

  /** The opponents can see it too, so no bluff can work. */
  hasPlainlyLostTricks(): boolean {
    const best = Math.max(this.unseen[0]!, ...this.ownRanks());
    const own = this.view.hand.map(() => best);
    return !this.canWin(own, best, new Array<number>(TRICKS).fill(0));
  }

  private isPartner(other: Seat): boolean {
    return other !== this.view.seat && !areOpponents(other, this.view.seat);
  }

  private ownRanks(): number[] {
    return this.view.hand.map(rankOf);
  }

  /** Partners play `help` in every trick, and the opponents answer with one of `against`. */
  private canWin(own: number[], help: number, against: number[], playing?: Card): boolean {
    const { side, view } = this;
    const wins = (takers: readonly (number | null)[], held: number[], out: number[]): boolean => {
      const winner = handWinner(takers, sideOf(view.mano));
      if (winner !== null) return winner === side;
      const isNow = takers === this.takers;
      const ours = isNow ? Math.max(this.ours, this.hasPartnerToPlay ? help : NO_CARD) : help;
      const theirs = isNow ? this.theirs : NO_CARD;
      const plays = isNow && playing !== undefined ? [rankOf(playing)] : held;
      const answers = isNow && !this.hasOpponentToPlay ? [NO_CARD] : out;
      return (isNow && !this.isToPlay ? [NO_CARD] : plays).some((rank) =>
        answers.every((answer) => {
          const margin = Math.max(ours, rank) - Math.max(theirs, answer);
          const taker = margin === 0 ? null : margin > 0 ? side : 1 - side;
          return wins([...takers, taker], without(held, rank), without(out, answer));
        }),
      );
    };
    return wins(this.takers, own, against);
  }
}

/** Which of the unseen cards a seat may hold. Before it has shown one, any. */
function mayHold(view: TrucoView, seat: Seat, unseen: readonly Card[]): readonly Card[] {
  const hasFlor = view.flor?.holders.includes(seat);
  const count = view.envido?.outcome?.counts?.[seat] ?? null;
  const played = hasFlor || count !== null ? cardsPlayedBy(view, seat) : [];
  if (played[0] === undefined) return unseen;
  if (hasFlor) return unseen.filter((card) => suitOf(card) === suitOf(played[0]!));
  const fitting = holdingsFitting(played[0], count, []).filter(
    ({ cards }) =>
      cards.filter((card) => played.includes(card)).length === played.length &&
      cards.every((card) => played.includes(card) || unseen.includes(card)),
  );
  return unseen.filter((card) => fitting.some(({ cards }) => cards.includes(card)));
}

function without(ranks: number[], rank: number): number[] {
  return ranks.includes(rank) ? ranks.toSpliced(ranks.indexOf(rank), 1) : ranks;
}
