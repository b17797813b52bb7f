// What the policy is told about a choice of card. Everything here is known to the seat to play:
// its own hand, and what the whole table has seen. No suit is named, so all four are learnt at once.
import { ROOT, Rows, type Network } from '#bots/network/network';
import { ACE, CLASS_OF_RANK, COUNT, FIGURES, highest, topRun } from '../core/masks';
import { LAST_CARD_SHIFT, NOBODY, SIGNAL_BITS, VOID, type Position } from '../core/position';
import { ALLY, relationTo } from '../core/relations';

export const POLICY_ROWS = new Rows();
const rows = POLICY_ROWS;

const STAGE = rows.take(21 * 2);
const PLACE = rows.take(5 * 3 * 2 * 2);
const STAKE = rows.take(9 * 3);
const SIGNAL = rows.take(4 * 3);
const ROLE = rows.take(2 * 2 * 2);
const BEHIND = rows.take(3 * 3);
const ANY_SHAPE = rows.take(6 * 5 * 4);
const ANY_HONOURS = rows.take(27 * 4);
const ANY_STORY = rows.take(2 * 17 * 3);

const SHAPE = rows.take(3 * 5 * 7 * 4);
const HONOURS = rows.take(3 * 27 * 4);
const STORY = rows.take(3 * 4 * 17);
const LAST_CARD = rows.take(4 * 5);
const SHOWN = rows.take(2 * 3 * 4 * 4);
const FIGURE_SPLIT = rows.take(4 * 4);
const CALLED_SUIT = rows.take(3);

const RANK = rows.take(4 * 10 * 3);
const STANDING = rows.take(4 * 5 * 4 * 3);
const CONTEST = rows.take(4 * 2 * 2 * 3 * 2 * 2);
const BENEATH = rows.take(5 * 3 * 3);
const OUTRANKED = rows.take(4 * 4 * 2);

const [LEADING, FOLLOWING, DISCARDING, BEATING] = [0, 1, 2, 3];
const SELF = 3;
const { min } = Math;

/** The ace, 2 and 3 as digits in base 3, so that two holdings add up to one number. */
const TERNARY = Uint8Array.of(0, 1, 3, 4, 9, 10, 12, 13);

function honours(mine: number, out: number): number {
  return TERNARY[mine >> ACE]! * 2 + TERNARY[out >> ACE]!;
}

function storyCode(story: number): number {
  return story & VOID ? 16 : story & 15;
}

/** Describes a choice in three layers: the table, then a suit, then a card of that suit. */
export class Features {
  private readonly relations = new Int32Array(5);
  private mode = LEADING;
  private winnerRelation = 0;
  private contest = 0;
  private foesShown = 0;
  private alliesShown = 0;

  constructor(private readonly network: Network) {}

  table(position: Position): number {
    const { network, relations } = this;
    const { turn, onTable, caller, called } = position;
    for (let seat = 0; seat < position.layout.seats; seat++) {
      relations[seat] = seat === turn ? SELF : relationTo(position, seat);
    }
    network.add(STAGE + position.tricksLeft * 2 + min(onTable, 1));
    if (caller !== NOBODY) {
      const role = +(turn === caller) * 2 + +position.holds(turn, called);
      network.add(ROLE + role * 2 + +position.isGone(called));
    }
    if (onTable > 0) this.addTrick(position);
    else {
      this.mode = LEADING;
      this.winnerRelation = 0;
    }
    for (let suit = 0; suit < 4; suit++) this.addOutline(position, suit);
    return network.close(ROOT);
  }

  suit(position: Position, suit: number, table: number): number {
    const { network, relations, mode } = this;
    const mine = position.hands[position.turn * 4 + suit]!;
    const out = position.outstanding(suit);
    const length = COUNT[mine]! - 1;
    const live = mine | out;
    const best = highest(live);
    const topTwo = (mine >> best) * 2 + ((mine >> highest(live ^ (1 << best))) & 1);
    network.add(SHAPE + ((mode * 5 + min(length, 4)) * 7 + min(COUNT[out]!, 6)) * 4 + topTwo);
    network.add(HONOURS + (mode * 27 + honours(mine, out)) * 4 + min(length, 3));
    network.add(FIGURE_SPLIT + COUNT[mine & FIGURES]! * 4 + COUNT[out & FIGURES]!);
    if (position.called >> 4 === suit && !position.isGone(position.called)) {
      network.add(CALLED_SUIT + mode);
    }

    this.foesShown = 0;
    this.alliesShown = 0;
    for (let seat = 0; seat < position.layout.seats; seat++) {
      const relation = relations[seat]!;
      const story = position.stories[seat * 4 + suit]!;
      if (story !== 0) {
        network.add(STORY + (mode * 4 + relation) * 17 + storyCode(story));
        network.add(LAST_CARD + relation * 5 + (story >> LAST_CARD_SHIFT));
      }
      const shown = position.shown[seat * 4 + suit]! & out;
      if (shown === 0) continue;
      if (relation === ALLY) this.alliesShown |= shown;
      else this.foesShown |= shown;
      const quality = (shown >> best) * 2 + ((shown >> ACE) & 1);
      const holder = min(mode, 1) * 3 + relation;
      network.add(SHOWN + (holder * 4 + min(COUNT[shown]! - 1, 3)) * 4 + quality);
    }
    return network.close(table);
  }

  card(position: Position, suit: number, rank: number, suitNode: number): number {
    const { network } = this;
    const mine = position.hands[position.turn * 4 + suit]!;
    const out = position.outstanding(suit);
    const below = (1 << rank) - 1;
    const beats = this.mode === FOLLOWING && rank > position.bestRank;
    const mode = beats ? BEATING : this.mode;
    const above = COUNT[out >> rank]!;
    const ownAbove = min(COUNT[mine >> (rank + 1)]!, 3);
    const ownBelow = min(COUNT[mine & below]!, 2);
    const ace = ((mine >> ACE) & 1) * 2 + ((out >> ACE) & 1);

    network.add(RANK + (mode * 10 + rank) * 3 + this.winnerRelation);
    network.add(STANDING + ((mode * 5 + min(above, 4)) * 4 + ownAbove) * 3 + ownBelow);
    network.add(BENEATH + (min(COUNT[out & below]!, 4) * 3 + ace) * 3 + min(above, 2));
    if (mode !== LEADING) {
      const kind = (CLASS_OF_RANK[rank]! * 2 + +beats) * 2 + min(above, 1);
      network.add(CONTEST + kind * 12 + this.contest);
    }
    const outranked = min(this.foesShown >> rank, 1) * 2 + min(this.alliesShown >> rank, 1);
    if (outranked) network.add(OUTRANKED + (mode * 4 + outranked) * 2 + +(rank === ACE));
    return network.close(suitNode);
  }

  private addTrick(position: Position): void {
    const { network, relations } = this;
    const { onTable, ledSuit, bestRank, leader, stories } = position;
    const { seats } = position.layout;
    const out = position.outstanding(ledSuit);
    const follows = position.mustFollow();
    const winner = relations[position.winner]!;
    const standing = winner * 2 + +(out >> bestRank === 0);
    this.mode = follows ? FOLLOWING : DISCARDING;
    this.winnerRelation = winner;
    this.contest = standing * 2 + +(onTable === seats - 1);

    network.add(PLACE + (onTable * 6 + standing) * 2 + +follows);
    network.add(STAKE + min(position.tableValue, 8) * 3 + winner);
    network.add(SIGNAL + (stories[leader * 4 + ledSuit]! & SIGNAL_BITS) * 3 + relations[leader]!);
    for (let place = onTable + 1; place < seats; place++) {
      const seat = leader + place < seats ? leader + place : leader + place - seats;
      const index = seat * 4 + ledSuit;
      const showsBetter = (position.shown[index]! & out) >> bestRank !== 0;
      network.add(
        BEHIND + relations[seat]! * 3 + (showsBetter ? 2 : min(stories[index]! & VOID, 1)),
      );
    }
  }

  /** A suit as it bears on the play of any card: entries, stoppers, and what others want. */
  private addOutline(position: Position, suit: number): void {
    const { network, relations } = this;
    const mine = position.hands[position.turn * 4 + suit]!;
    const out = position.outstanding(suit);
    if ((mine | out) === 0) return;
    const length = COUNT[mine]!;
    const run = min(topRun(mine, mine | out), 3);
    network.add(ANY_SHAPE + (min(length, 5) * 5 + min((COUNT[out]! + 1) >> 1, 4)) * 4 + run);
    network.add(ANY_HONOURS + honours(mine, out) * 4 + min(length, 3));
    if (out === 0) return;
    for (let seat = 0; seat < position.layout.seats; seat++) {
      const code = storyCode(position.stories[seat * 4 + suit]!);
      if (code === 0 || relations[seat] === SELF) continue;
      const ally = +(relations[seat] === ALLY);
      network.add(ANY_STORY + (ally * 17 + code) * 3 + min(length, 1) + min(run, 1));
    }
  }
}
