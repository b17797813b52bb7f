// What a game draws for itself. One that is only scored has no folder here, and needs none.
import type { Component } from 'vue';
import type { GameView, RowView } from '#club/sheets/view';
import type { Notation } from '#engine/cards/card';
import type { Seat } from '#engine/game/seats';
import type { DealCount, Scene } from '#engine/games/played';
import type { Rules, TypedDeal } from '#engine/games/rules';

export interface Look<Draft extends TypedDeal = TypedDeal> {
  /** The fields of a deal. It takes `sheet`, `game`, `correcting`, and the draft as its model. */
  readonly DealFields: Component;
  /** Empty, or holding what `row` has so far. */
  draftOf(game: GameView, row: RowView | undefined): Draft;
  hint?(game: GameView, draft: Draft): string;
  /** A button in place of the hint, for a deal that has nothing to type. */
  readonly otherDeal?: { readonly label: MessageKey; readonly deal: TypedDeal };
  /** What stands below the fields, if anything. It takes `sheet`, `game` and `row`. */
  below?(game: GameView, correcting: boolean): Component | undefined;
  /** A total drawn as marks. It takes `total` and `target`. */
  readonly Tally?: Component;
  readonly cardTable?: CardTableLook;
}

export interface CardTableLook {
  /** Names its cards' notation and its words. */
  readonly game: Notation;
  /** Tricks are gathered face down, and do not stay in a row. */
  readonly gathersTricks: boolean;
  /** Whether the undealt cards are one that is set aside, and no stock. */
  hasCardAside?(rules: Rules): boolean;
  /** What is said of a deal's count, above its table. */
  countLines(
    count: DealCount,
    scene: Scene,
    seatName: (seat: Seat) => string,
    sideName: (side: number) => string,
  ): string[];
}
