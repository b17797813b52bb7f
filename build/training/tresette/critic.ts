// Training's judge of positions. It sees every hand, and only ever grades moves already made:
// that takes most of the luck of the deal out of the policy's gradient.
import { ROOT, Rows } from '#bots/network/network';
import { ACE, COUNT, FIGURES, highest, topPattern, topRun } from '#bots/tresette/core/masks';
import type { Position } from '#bots/tresette/core/position';
import { LearningNetwork } from '../network/learning-network';

const rows = new Rows();
/** A seat is told by its place after the leader, and by whether it is on the side judged. */
const HOLDERS = 10;
const STAGE = rows.take(21 * HOLDERS);
const CONTROL = rows.take(HOLDERS * 4 * 6 * 6);
const TOP_THREE = rows.take(27 * 3);
const ACE_HELD = rows.take(HOLDERS * 4 * 3);
const WINNERS = rows.take(HOLDERS * 8);
const COMING = rows.take(4 * 10);
const HOLDING = rows.take(HOLDERS * 8 * 8);
const STANDING = rows.take(HOLDERS * 8 * 4);
const { min, max } = Math;

/** A verdict is the sum of five nodes in a row: the whole table, then each suit within it. */
const NODES = 5;

export class Critic {
  readonly network = new LearningNetwork(rows);
  private readonly holders = new Int32Array(5);
  private readonly winners = new Int32Array(5);

  /** A verdict on what `side` should still gain, from the start of a trick. */
  judge(position: Position, side: number): number {
    const { network, holders, winners } = this;
    const { seats } = position.layout;
    for (let seat = 0; seat < seats; seat++) {
      const place = (seat - position.leader + seats) % seats;
      holders[seat] = place * 2 + +(position.sides[seat] === side);
      winners[seat] = 0;
    }
    network.add(STAGE + position.tricksLeft * HOLDERS + holders[position.leader]!);
    for (let suit = 0; suit < 4; suit++) this.addControl(position, suit);
    for (let seat = 0; seat < seats; seat++) {
      network.add(WINNERS + holders[seat]! * 8 + min(winners[seat]!, 7));
    }
    for (let next = 0; next < min(position.stockLeft, 4); next++) {
      network.add(COMING + next * 10 + (position.stock[position.stockLeft - 1 - next]! & 15));
    }
    const table = network.close(ROOT);
    for (let suit = 0; suit < 4; suit++) {
      this.addHoldings(position, suit);
      network.close(table);
    }
    return table;
  }

  valueOf(verdict: number): number {
    let value = 0;
    for (let n = 0; n < NODES; n++) value += this.network.outputs[verdict + n]!;
    return value;
  }

  correct(verdict: number, shortfall: number): void {
    for (let n = 0; n < NODES; n++) this.network.slopes[verdict + n] = shortfall;
  }

  private addControl(position: Position, suit: number): void {
    const { network, holders, winners } = this;
    const { hands, layout } = position;
    const live = liveCards(position, suit);
    if (live === 0) return;
    let ours = 0;
    for (let seat = 0; seat < layout.seats; seat++) {
      const held = hands[seat * 4 + suit]!;
      if (holders[seat]! & 1) ours |= held;
      if ((held >> ACE) & 1) {
        const guards = min(COUNT[held]! - 1, 3);
        network.add(ACE_HELD + (holders[seat]! * 4 + guards) * 3 + COUNT[(live ^ held) >> ACE]!);
      }
      const run = topRun(held, live);
      if (run === 0) continue;
      let longestFoe = 0;
      for (let foe = 0; foe < layout.seats; foe++) {
        if ((holders[foe]! ^ holders[seat]!) & 1) {
          longestFoe = max(longestFoe, COUNT[hands[foe * 4 + suit]!]!);
        }
      }
      winners[seat]! += run >= longestFoe ? COUNT[held]! : run;
      const control = holders[seat]! * 4 + min(run, 4) - 1;
      network.add(CONTROL + (control * 6 + min(COUNT[held]! - 1, 5)) * 6 + min(longestFoe, 5));
    }

    let pattern = 0;
    for (let n = 0, rest = live; n < 3; n++) {
      const top = rest && 1 << highest(rest);
      pattern = pattern * 3 + (top === 0 ? 0 : ours & top ? 1 : 2);
      rest ^= top;
    }
    network.add(TOP_THREE + pattern * 3 + ((live >> ACE) & 1) + ((ours >> ACE) & 1));
  }

  private addHoldings(position: Position, suit: number): void {
    const { network, holders } = this;
    const live = liveCards(position, suit);
    for (let seat = 0; seat < position.layout.seats; seat++) {
      const held = position.hands[seat * 4 + suit]!;
      if (held === 0) continue;
      network.add(HOLDING + (holders[seat]! * 8 + (held >> ACE)) * 8 + min(COUNT[held]!, 7));
      const tops = topPattern(held, live) >> 1;
      network.add(STANDING + (holders[seat]! * 8 + tops) * 4 + COUNT[held & FIGURES]!);
    }
  }
}

function liveCards({ hands, layout }: Position, suit: number): number {
  let live = 0;
  for (let seat = 0; seat < layout.seats; seat++) live |= hands[seat * 4 + suit]!;
  return live;
}
