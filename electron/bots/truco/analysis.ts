// What each move is worth, as a chance of winning the game.

import type { Card } from '#engine/cards/card';
import { foldPoints } from '#engine/games/truco/scoring';
import type { TrucoMove, TrucoView } from '#engine/games/truco/types';
import { sum } from '#engine/lists';
import { shuffled, type Random } from '#engine/random';
import { isPlainDuel } from './duel';
import {
  MOST_CHOICES,
  choiceCount,
  choiceOf,
  fillProbabilities,
  type Policy,
} from './model/choices';
import { handOf, type Hand } from './model/hands';
import { EVEN_ODDS } from './model/match-odds';
import { opponentHands, partOf, pickFor, replay, spotOfMove, type Position } from './model/reading';
import { Search } from './model/search';
import type { Spot } from './model/spots';

export interface OpenHandQuestion {
  readonly view: TrucoView;
  readonly made: TrucoMove;
  /** The three that the opponent was dealt. */
  readonly theirCards: readonly Card[];
}

/** One hand that the opponent may hold: how likely it is, and each legal move's value against it. */
interface World {
  readonly weight: number;
  readonly values: readonly number[];
}

const HANDS_SAMPLED = 500;
/** A person is not the master: any choice keeps this share of its even chance. */
const DOUBT = 0.15;

abstract class MoveSearch extends Search {
  constructor(
    private readonly view: TrucoView,
    private readonly position: Position,
  ) {
    super(position.table, partOf(view), EVEN_ODDS);
  }

  valueOfMove(move: TrucoMove): number {
    if (move.kind === 'mazo') {
      const points = foldPoints(this.view);
      return this.valueAfter({ saying: 'mazo', next: null, payee: 1 - this.seat, points }, 0);
    }
    const spot = spotOfMove(this.position, move);
    const pick = pickFor(this.table, spot, move);
    return spot.kind === 'card'
      ? this.valueOfCard(spot, pick, 0)
      : this.valueOfChoice(spot, pick, 0);
  }
}

/** Both go on by one policy, each seeing only their own cards. */
class HiddenPlay extends MoveSearch {
  constructor(
    view: TrucoView,
    position: Position,
    private readonly policy: Policy,
  ) {
    super(view, position);
  }

  protected valueAt(spot: Spot): number {
    const probabilities = new Float64Array(MOST_CHOICES);
    fillProbabilities(this.policy, this.table, spot, probabilities);
    return probabilities.reduce(
      (total, probability, choice) =>
        probability === 0 ? total : total + probability * this.valueOfChoice(spot, choice, 0),
      0,
    );
  }
}

/** Both see all six cards, and make no mistake. */
class OpenPlay extends MoveSearch {
  protected valueAt(spot: Spot): number {
    const values =
      spot.kind === 'card'
        ? Array.from({ length: this.table.heldCount(spot.actor) }, (_, place) =>
            this.valueOfCard(spot, place, 0),
          )
        : spot.options.map((option) => this.valueAfter(option, 0));
    return spot.actor === this.seat ? Math.max(...values) : Math.min(...values);
  }
}

/**
 * The best move with all six cards face up: the one made, if none is better. No player asks this.
 * Null where the model does not know the rules in force.
 */
export function openHandMove({ view, made, theirCards }: OpenHandQuestion): TrucoMove | null {
  if (!isPlainDuel(view)) return null;
  const search = new OpenPlay(view, replay(view, handOf(theirCards)));
  return view.legalMoves.reduce(
    (best, move) => (search.valueOfMove(move) > search.valueOfMove(best) ? move : best),
    made,
  );
}

/** The legal moves by what the seat can know, against hands weighted by how the opponent has played. */
export class Outlook {
  private readonly worlds: World[];
  private readonly isExhaustive: boolean;

  constructor(
    private readonly view: TrucoView,
    policy: Policy,
    random: Random,
  ) {
    const hands = shuffled(opponentHands(view), random);
    const worlds = hands.slice(0, HANDS_SAMPLED).map((hand) => worldOf(view, hand, policy));
    const total = sum(worlds.map(({ weight }) => weight));
    this.worlds = worlds.map(({ weight, values }) => ({ weight: weight / total, values }));
    this.isExhaustive = hands.length <= HANDS_SAMPLED;
  }

  value(move: TrucoMove): number {
    const index = this.indexOf(move);
    return this.worlds.reduce((total, { weight, values }) => total + weight * values[index]!, 0);
  }

  /** The standard error of the difference between two moves' values. */
  error(move: TrucoMove, other: TrucoMove): number {
    if (this.isExhaustive) return 0;
    const gap = this.value(move) - this.value(other);
    const [first, second] = [this.indexOf(move), this.indexOf(other)];
    return Math.hypot(
      ...this.worlds.map(({ weight, values }) => weight * (values[first]! - values[second]! - gap)),
    );
  }

  private indexOf(move: TrucoMove): number {
    return this.view.legalMoves.findIndex((legal) => isSameMove(legal, move));
  }
}

export function isSameMove(a: TrucoMove, b: TrucoMove): boolean {
  return a.kind === 'play' && b.kind === 'play' ? a.card === b.card : a.kind === b.kind;
}

function worldOf(view: TrucoView, theirs: Hand, policy: Policy): World {
  const probabilities = new Float64Array(MOST_CHOICES);
  let weight = 1;
  const position = replay(view, theirs, (table, spot, pick) => {
    if (spot.actor === partOf(view)) return;
    fillProbabilities(policy, table, spot, probabilities);
    const choice = spot.kind === 'card' ? choiceOf(table, spot, pick) : pick;
    weight *= (1 - DOUBT) * probabilities[choice]! + DOUBT / choiceCount(spot);
  });
  const search = new HiddenPlay(view, position, policy);
  return { weight, values: view.legalMoves.map((move) => search.valueOfMove(move)) };
}
