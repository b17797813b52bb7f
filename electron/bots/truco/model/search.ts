import { placeOf } from './choices';
import type { MatchOdds } from './match-odds';
import { MANO, type Option, type Spot } from './spots';
import type { HandInPlay } from './hand-in-play';

/** Walks the rest of a hand. A value is the chance that `seat` goes on to win the match. */
export abstract class Search {
  constructor(
    protected readonly table: HandInPlay,
    protected readonly seat: number,
    private readonly odds: MatchOdds,
  ) {}

  protected abstract valueAt(spot: Spot, depth: number): number;

  valueOfChoice(spot: Spot, choice: number, depth: number): number {
    if (spot.kind === 'card') {
      return this.valueOfCard(spot, placeOf(this.table, spot, choice), depth);
    }
    return this.valueAfter(spot.options[choice]!, depth);
  }

  valueOfCard(spot: Spot, place: number, depth: number): number {
    const value = this.valueAfter(this.table.play(spot, place), depth);
    this.table.takeBack(spot.actor, place);
    return value;
  }

  valueAfter(option: Option, depth: number): number {
    const { table, seat } = this;
    if (option.points === 0) return this.valueAt(option.next!, depth);
    const payee = table.payee(option);
    const points = table.points(option);
    table.lacks[payee]! -= points;
    const value =
      option.next && table.lacks[payee]! > 0
        ? this.valueAt(option.next, depth)
        : this.odds(table.lacks[seat]!, table.lacks[1 - seat]!, seat !== MANO);
    table.lacks[payee]! += points;
    return value;
  }
}
