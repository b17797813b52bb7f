import type { Network } from '#bots/network/network';
import { distinctCards, lowest, type Slot } from '../core/masks';
import type { Position } from '../core/position';
import { Features } from './features';

const MAX_CHOICES = 13;

/** A player that does not search: it weighs each card by a network, from its own hand alone. */
export class Policy {
  /** The cards last listed, one for each run of equals, in rising order. */
  readonly choices = new Int32Array(MAX_CHOICES);
  readonly chances = new Float64Array(MAX_CHOICES);
  readonly nodes = new Int32Array(MAX_CHOICES);
  count = 0;
  private readonly features: Features;

  constructor(readonly network: Network) {
    this.features = new Features(network);
  }

  /** The card that it likes best. */
  choose(position: Position): Slot {
    if (this.list(position) === 1) return this.choices[0]!;
    this.network.reset();
    return this.choices[this.score(position)]!;
  }

  /** Fills in `choices` and their `chances`, which a `sharpness` under 1 evens out. */
  weigh(position: Position, sharpness = 1): void {
    this.network.reset();
    this.weighOnTape(position, sharpness);
  }

  /** The same, keeping the network's earlier nodes for training. */
  weighOnTape(position: Position, sharpness = 1): void {
    const { chances, nodes } = this;
    const count = this.list(position);
    chances[0] = 1;
    if (count === 1) return;
    const { outputs } = this.network;
    const best = outputs[nodes[this.score(position)]!]!;
    let total = 0;
    for (let n = 0; n < count; n++) {
      total += chances[n] = Math.exp(sharpness * (outputs[nodes[n]!]! - best));
    }
    for (let n = 0; n < count; n++) chances[n]! /= total;
  }

  /** Which of the choices stands for a legal card. */
  indexOf(slot: Slot): number {
    let index = this.count - 1;
    while (this.choices[index]! > slot) index--;
    return index;
  }

  private list(position: Position): number {
    const follows = position.mustFollow();
    const last = follows ? position.ledSuit : 3;
    let count = 0;
    for (let suit = follows ? last : 0; suit <= last; suit++) {
      const mine = position.hands[position.turn * 4 + suit]!;
      const live = ~position.gone[suit]! | (follows ? 1 << position.bestRank : 0);
      for (
        let rest = distinctCards(mine, live, position.layout.topsCount);
        rest;
        rest &= rest - 1
      ) {
        this.choices[count++] = suit * 16 + lowest(rest);
      }
    }
    return (this.count = count);
  }

  /** Runs the network on each choice, and returns the index of the best. */
  private score(position: Position): number {
    const { features, choices, nodes } = this;
    const { outputs } = this.network;
    const table = features.table(position);
    let best = 0;
    let suit = -1;
    let suitNode = 0;
    for (let n = 0; n < this.count; n++) {
      if (choices[n]! >> 4 !== suit) {
        suit = choices[n]! >> 4;
        suitNode = features.suit(position, suit, table);
      }
      nodes[n] = features.card(position, suit, choices[n]! & 15, suitNode);
      if (outputs[nodes[n]!]! > outputs[nodes[best]!]!) best = n;
    }
    return best;
  }
}
