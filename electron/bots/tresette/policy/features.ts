// What the policy is told about a choice of card. Everything here is known to the seat to play:
// its own hand, and what the whole table has seen. No suit is named, so all four are learnt at once.
import { ROOT, Rows, type Network } from '#bots/network/network';
import { ACE, CLASS_OF_RANK, COUNT, FIGURES, topPattern, topRun } from '../core/masks';
import {
  DEEDS,
  earlierDeed,
  lastDeed,
  NOBODY,
  SIGNAL_BITS,
  VOID,
  type Position,
} from '../core/position';
import { ALLY, relationTo } from '../core/relations';

/** The rows of one task. Each task has a set of its own, which is room to learn at no cost in time. */
const rows = new Rows();

const STAGE = rows.take(21);
const PLACE = rows.take(5 * 3 * 2);
const STAKE = rows.take(9 * 3);
const SIGNAL = rows.take(4 * 3);
const ROLE = rows.take(2 * 2 * 2);
const BEHIND = rows.take(3 * 5);
const WINNERS = rows.take(6 * 6);
const ACES = rows.take(3 * 4);
const ANY_SHAPE = rows.take(6 * 5 * 4);
const ANY_HONOURS = rows.take(27 * 4);
const ANY_STORY = rows.take(3 * 17 * 3);

const SHAPE = rows.take(5 * 7 * 4);
const HONOURS = rows.take(27 * 4);
const PATTERN = rows.take(16 * 4);
const VOIDS = rows.take(8 * 5 * 2);
const STORY = rows.take(4 * 17);
const LAST_DEED = rows.take(4 * DEEDS);
const EARLIER_DEED = rows.take(4 * DEEDS);
const SHOWN = rows.take(3 * 4 * 4);
const FIGURE_SPLIT = rows.take(4 * 4);
const CALLED_SUIT = rows.take(1);

const RANK = rows.take(2 * 10 * 3);
const STANDING = rows.take(2 * 5 * 4 * 3);
const CONTEST = rows.take(4 * 2 * 2 * 3 * 2);
const BENEATH = rows.take(5 * 3 * 3);
const OUTRANKED = rows.take(2 * 4 * 2);

const [LEADING, FOLLOWING, CLOSING, DISCARDING] = [0, 1, 2, 3];
const TASK_ROWS = rows.count - 1;
export const POLICY_ROWS = new Rows();
POLICY_ROWS.take(4 * TASK_ROWS);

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
  private task = LEADING;
  private winnerRelation = 0;
  private contest = 0;
  private foesShown = 0;
  private alliesShown = 0;

  constructor(private readonly network: Network) {}

  table(position: Position): number {
    const { relations } = this;
    const { turn, onTable, caller, called } = position;
    const { seats } = position.layout;
    for (let seat = 0; seat < seats; seat++) {
      relations[seat] = seat === turn ? SELF : relationTo(position, seat);
    }
    if (onTable === 0) this.task = LEADING;
    else if (!position.mustFollow()) this.task = DISCARDING;
    else this.task = onTable === seats - 1 ? CLOSING : FOLLOWING;

    this.add(STAGE + position.tricksLeft);
    if (caller !== NOBODY) {
      const role = +(turn === caller) * 2 + +position.holds(turn, called);
      this.add(ROLE + role * 2 + +position.isGone(called));
    }
    if (onTable > 0) this.addTrick(position);
    else this.winnerRelation = 0;
    this.addHand(position);
    return this.network.close(ROOT);
  }

  suit(position: Position, suit: number, table: number): number {
    const { relations } = this;
    const mine = position.hands[position.turn * 4 + suit]!;
    const out = position.outstanding(suit);
    const length = COUNT[mine]! - 1;
    const pattern = topPattern(mine, mine | out);
    this.add(SHAPE + (min(length, 4) * 7 + min(COUNT[out]!, 6)) * 4 + (pattern >> 2));
    this.add(HONOURS + honours(mine, out) * 4 + min(length, 3));
    this.add(PATTERN + pattern * 4 + min(length, 3));
    this.add(FIGURE_SPLIT + COUNT[mine & FIGURES]! * 4 + COUNT[out & FIGURES]!);
    if (position.called >> 4 === suit && !position.isGone(position.called)) this.add(CALLED_SUIT);

    this.foesShown = 0;
    this.alliesShown = 0;
    let voids = 0;
    for (let seat = 0; seat < position.layout.seats; seat++) {
      const relation = relations[seat]!;
      const story = position.stories[seat * 4 + suit]!;
      if (story & VOID) voids |= (1 << relation) & 7;
      if (storyCode(story)) this.add(STORY + relation * 17 + storyCode(story));
      if (lastDeed(story) && !(story & VOID)) {
        this.add(LAST_DEED + relation * DEEDS + lastDeed(story));
        if (earlierDeed(story)) this.add(EARLIER_DEED + relation * DEEDS + earlierDeed(story));
      }
      const shown = position.shown[seat * 4 + suit]! & out;
      if (shown === 0) continue;
      if (relation === ALLY) this.alliesShown |= shown;
      else this.foesShown |= shown;
      const quality = +(shown > ((mine | out) ^ shown)) * 2 + ((shown >> ACE) & 1);
      this.add(SHOWN + (relation * 4 + min(COUNT[shown]! - 1, 3)) * 4 + quality);
    }
    if (voids) this.add(VOIDS + (voids * 5 + min(COUNT[out]!, 4)) * 2 + (pattern >> 3));
    return this.network.close(table);
  }

  card(position: Position, suit: number, rank: number, suitNode: number): number {
    const mine = position.hands[position.turn * 4 + suit]!;
    const out = position.outstanding(suit);
    const below = (1 << rank) - 1;
    const isReply = this.task !== LEADING;
    const beats = +(isReply && suit === position.ledSuit && rank > position.bestRank);
    const above = COUNT[out >> rank]!;
    const ownAbove = min(COUNT[mine >> (rank + 1)]!, 3);
    const ownBelow = min(COUNT[mine & below]!, 2);
    const ace = ((mine >> ACE) & 1) * 2 + ((out >> ACE) & 1);

    this.add(RANK + (beats * 10 + rank) * 3 + this.winnerRelation);
    this.add(STANDING + ((beats * 5 + min(above, 4)) * 4 + ownAbove) * 3 + ownBelow);
    this.add(BENEATH + (min(COUNT[out & below]!, 4) * 3 + ace) * 3 + min(above, 2));
    if (isReply) {
      const kind = (CLASS_OF_RANK[rank]! * 2 + beats) * 2 + min(above, 1);
      this.add(CONTEST + kind * 6 + this.contest);
    }
    const outranked = min(this.foesShown >> rank, 1) * 2 + min(this.alliesShown >> rank, 1);
    if (outranked) this.add(OUTRANKED + (beats * 4 + outranked) * 2 + +(rank === ACE));
    return this.network.close(suitNode);
  }

  private add(feature: number): void {
    this.network.add(this.task * TASK_ROWS + feature);
  }

  private addTrick(position: Position): void {
    const { relations } = this;
    const { onTable, ledSuit, bestRank, leader, stories } = position;
    const { seats } = position.layout;
    const out = position.outstanding(ledSuit);
    const winner = relations[position.winner]!;
    this.winnerRelation = winner;
    this.contest = winner * 2 + +(out >> bestRank === 0);

    this.add(PLACE + onTable * 6 + this.contest);
    this.add(STAKE + min(position.tableValue, 8) * 3 + winner);
    this.add(SIGNAL + (stories[leader * 4 + ledSuit]! & SIGNAL_BITS) * 3 + relations[leader]!);
    for (let place = onTable + 1; place < seats; place++) {
      const seat = leader + place < seats ? leader + place : leader + place - seats;
      const story = stories[seat * 4 + ledSuit]!;
      const showsBetter = (position.shown[seat * 4 + ledSuit]! & out) >> bestRank !== 0;
      const threat = showsBetter ? 4 : story & VOID ? 3 : story & SIGNAL_BITS;
      this.add(BEHIND + relations[seat]! * 5 + threat);
    }
  }

  /** Every suit as it bears on the play of any card: entries, stoppers, and what others want. */
  private addHand(position: Position): void {
    const { relations } = this;
    let winners = 0;
    let ownAces = 0;
    let otherAces = 0;
    for (let suit = 0; suit < 4; suit++) {
      const mine = position.hands[position.turn * 4 + suit]!;
      const out = position.outstanding(suit);
      if ((mine | out) === 0) continue;
      const length = COUNT[mine]!;
      const run = topRun(mine, mine | out);
      winners += run >= COUNT[out]! ? length : run;
      ownAces += (mine >> ACE) & 1;
      otherAces += (out >> ACE) & 1;
      this.add(ANY_SHAPE + (min(length, 5) * 5 + min((COUNT[out]! + 1) >> 1, 4)) * 4 + min(run, 3));
      this.add(ANY_HONOURS + honours(mine, out) * 4 + min(length, 3));
      if (out === 0) continue;
      for (let seat = 0; seat < position.layout.seats; seat++) {
        const code = storyCode(position.stories[seat * 4 + suit]!);
        if (code === 0 || relations[seat] === SELF) continue;
        this.add(ANY_STORY + (relations[seat]! * 17 + code) * 3 + min(length, 1) + min(run, 1));
      }
    }
    const losers = min(position.tricksLeft - winners, 5);
    this.add(WINNERS + min(winners, 5) * 6 + losers);
    this.add(ACES + min(ownAces, 2) * 4 + min(otherAces, 3));
  }
}
