import { HOLDERS, SHAPE, type SuitFacts } from './suit-facts';

/** The words of an entry. */
const enum Word {
  Next,
  /** The shapes of three suits; then that of the fourth, and the leader. */
  Shape,
  ShapeRest,
  Places,
  Holders0,
  Holders1,
  Holders2,
  /** Lead · whether the bound is a lower one · six bits of bound. */
  Finding,
  Count,
}

const CHAIN_BITS = 16;
const CAPACITY = Word.Count << 18;
export const NO_ENTRY = 0;

/**
 * What is known of one deal's positions at the start of a trick. An entry holds for every position
 * of its shape whose pinned places have the same holders. Keys are whole, so a hit is never wrong.
 */
export class BoundsTable {
  /** After a miss: a lead that has sufficed in a position of the same shape, or 0. */
  lead = 0;
  private readonly chains = new Int32Array(1 << CHAIN_BITS);
  private readonly entries = new Int32Array(CAPACITY);
  /** Entries below the floor are forgotten, which spares short solves the cost of wiping. */
  private floor: number = Word.Count;
  private top: number = Word.Count;

  constructor(private readonly facts: SuitFacts) {}

  clear(): void {
    if (this.top > CAPACITY / 16) {
      this.chains.fill(NO_ENTRY);
      this.top = Word.Count;
    }
    this.floor = this.top;
  }

  /** An entry that settles whether our side can take `need` thirds in the position last surveyed. */
  find(leader: number, need: number): number {
    const { entries, floor } = this;
    const shape = this.shape();
    const shapeRest = this.shapeRest(leader);
    const holders0 = this.holders(0);
    const holders1 = this.holders(1);
    const holders2 = this.holders(2);
    let lead = 0;
    for (
      let at = this.chains[chainOf(shape, shapeRest)]!;
      at >= floor;
      at = entries[at + Word.Next]!
    ) {
      if (entries[at + Word.Shape] !== shape || entries[at + Word.ShapeRest] !== shapeRest)
        continue;
      const finding = entries[at + Word.Finding]!;
      if (lead === 0) lead = finding >> 7;
      const isLower = (finding & 64) !== 0;
      if ((finding & 63) >= need !== isLower) continue;
      const differences =
        (entries[at + Word.Holders0]! ^ holders0) |
        (entries[at + Word.Holders1]! ^ holders1) |
        (entries[at + Word.Holders2]! ^ holders2);
      if ((differences & entries[at + Word.Places]!) === 0) return at;
    }
    this.lead = lead;
    return NO_ENTRY;
  }

  boundAt(entry: number): number {
    return this.entries[entry + Word.Finding]! & 63;
  }

  placesAt(entry: number): number {
    return this.entries[entry + Word.Places]!;
  }

  /** `lead` is sixteen times a suit plus a place in it counted from 1, or 0 for none. */
  add(leader: number, places: number, bound: number, isLower: boolean, lead: number): void {
    if (this.top === CAPACITY) this.clear();
    const { entries, top } = this;
    const shape = this.shape();
    const shapeRest = this.shapeRest(leader);
    const chain = chainOf(shape, shapeRest);
    entries[top + Word.Next] = this.chains[chain]!;
    entries[top + Word.Shape] = shape;
    entries[top + Word.ShapeRest] = shapeRest;
    entries[top + Word.Places] = places;
    entries[top + Word.Holders0] = this.holders(0);
    entries[top + Word.Holders1] = this.holders(1);
    entries[top + Word.Holders2] = this.holders(2);
    entries[top + Word.Finding] = bound | (isLower ? 64 : 0) | (lead << 7);
    this.chains[chain] = top;
    this.top += Word.Count;
  }

  private shape(): number {
    const { words, rows } = this.facts;
    const firstTwo = words[rows[0]! + SHAPE]! | (words[rows[1]! + SHAPE]! << 10);
    return firstTwo | (words[rows[2]! + SHAPE]! << 20);
  }

  private shapeRest(leader: number): number {
    const { words, rows } = this.facts;
    return words[rows[3]! + SHAPE]! | (leader << 10);
  }

  private holders(bit: number): number {
    const { words, rows } = this.facts;
    const word = HOLDERS + bit;
    const firstTwo = words[rows[0]! + word]! | words[rows[1]! + word]!;
    return firstTwo | words[rows[2]! + word]! | words[rows[3]! + word]!;
  }
}

function chainOf(shape: number, shapeRest: number): number {
  const hash = Math.imul(shape, 0x9e3779b1);
  return Math.imul(hash ^ (hash >>> 15) ^ shapeRest, 0x85ebca6b) >>> (32 - CHAIN_BITS);
}
