// What each move is worth, as a chance of winning the game.

import type { Card } from '#engine/cards/card';
import { foldPoints } from '#engine/games/truco/scoring';
import type { TrucoMove, TrucoView } from '#engine/games/truco/types';
import type { Random } from '#engine/random';
import { isPlainDuel } from './duel';
import { MOST_CHOICES, drawChoice, fillProbabilities, type Policy } from './model/choices';
import { handOf } from './model/hands';
import { EVEN_ODDS } from './model/match-odds';
import { partOf, pickFor, replay, spotOfMove, type Position } from './model/reading';
import { Search } from './model/search';
import { momentOf, type Spot } from './model/spots';

export interface OpenHandQuestion {
  readonly view: TrucoView;
  readonly made: TrucoMove;
  /** The three that the opponent was dealt. */
  readonly theirCards: readonly Card[];
}

const mixes: Float64Array[] = [];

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

/** Lines less likely than this are sampled, where the hands are too. */
const SAMPLED_BELOW = 0.3;

/** Both go on by one policy, each seeing only their own cards. */
export class HiddenPlay extends MoveSearch {
  private reach = 1;
  /** One for each part of a turn, shared by all lines so that luck favours no move. */
  private readonly throws: number[] = [];

  /** Without `random`, every line is followed. */
  constructor(
    view: TrucoView,
    position: Position,
    private readonly policy: Policy,
    private readonly random: Random | null,
  ) {
    super(view, position);
  }

  protected valueAt(spot: Spot, depth: number): number {
    const probabilities = (mixes[depth] ??= new Float64Array(MOST_CHOICES));
    fillProbabilities(this.policy, this.table, spot, probabilities);
    const { reach, random } = this;
    if (random && reach < SAMPLED_BELOW) {
      const thrown = (this.throws[momentOf(spot)] ??= random.fraction());
      return this.valueOfChoice(spot, drawChoice(probabilities, thrown), depth);
    }
    let value = 0;
    probabilities.forEach((probability, choice) => {
      this.reach = reach * probability;
      if (probability > 0) value += probability * this.valueOfChoice(spot, choice, depth + 1);
    });
    this.reach = reach;
    return value;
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
