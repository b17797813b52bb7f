// Partition search. Cards of one suit and value differ only where one beats another, so a result
// holds however the others among them are exchanged. Those that it depends on are pinned.
//
// A tier is a run of ranks that may come to be exchangeable: the plain cards, the figures, and the
// 2 and 3, which join the figures where they count the same. To pin a card is to pin all above it
// in its tier. Pins are a byte a suit, with no bit for the ace or the lowest card of a tier.
import { COUNT, FIGURES, FULL_SUIT, lowest, PLAIN, topOf, TOPS } from '../core/masks';

const BYTE = 0x7f;

function toByte(cards: number): number {
  return ((cards >> 1) & 0x07) | ((cards >> 2) & 0x18) | ((cards >> 3) & 0x60);
}

function toCards(byte: number): number {
  return ((byte & 0x07) << 1) | ((byte & 0x18) << 2) | ((byte & 0x60) << 3);
}

/** The cards of a suit that are pinned. */
export function pinnedIn(pins: number, suit: number): number {
  return toCards(pins >> (suit * 8));
}

export class Pins {
  /** By rank: the other cards of its tier. */
  private readonly peers = new Int32Array(16);
  /** By slot. */
  private readonly pinning = new Int32Array(64);
  /** By the byte of live pinned cards: as many bits, at the top of each tier. */
  private readonly places = new Uint8Array(BYTE + 1);
  /** The reverse, at 128 times the byte of live cards plus the places. */
  private readonly ranks = new Uint8Array((BYTE + 1) * (BYTE + 1));
  private readonly bytes = Uint8Array.from({ length: FULL_SUIT + 1 }, (_, cards) => toByte(cards));

  constructor(topsCount: boolean) {
    const tiers = topsCount ? [PLAIN, FIGURES | TOPS] : [PLAIN, FIGURES, TOPS];
    for (const tier of tiers) this.tabulate(tier);
  }

  /** What it takes for a card to stay above the lower ones among `beaten`. */
  toBeat(suit: number, rank: number, beaten: number): number {
    return beaten & this.peers[rank]! ? this.pinning[suit * 16 + rank]! : 0;
  }

  tierOf(rank: number): number {
    return this.peers[rank]! | (1 << rank);
  }

  of(slot: number): number {
    return this.pinning[slot]!;
  }

  /** From ranks to places among the `live` cards, which is how positions are compared. */
  toPlaces(pins: number, live: Int32Array): number {
    let places = 0;
    for (let suit = 0; suit < 4; suit++) {
      places |= this.places[(pins >> (suit * 8)) & this.bytes[live[suit]!]!]! << (suit * 8);
    }
    return places;
  }

  fromPlaces(places: number, live: Int32Array): number {
    let pins = 0;
    for (let suit = 0; suit < 4; suit++) {
      const at = this.bytes[live[suit]!]! * (BYTE + 1) + ((places >> (suit * 8)) & BYTE);
      pins |= this.ranks[at]! << (suit * 8);
    }
    return pins;
  }

  /** The bit that stands for the place of a live card, or 0 where the others imply it. */
  placeOf(rank: number, live: number): number {
    const above = toByte(live & this.peers[rank]! & (-1 << rank));
    const places = toByte(this.tierOf(rank));
    return topOf(places, COUNT[above]! + 1) & ~this.places[above]!;
  }

  private tabulate(tier: number): void {
    for (let rest = tier; rest; rest &= rest - 1) {
      const rank = lowest(rest);
      this.peers[rank] = tier ^ (1 << rank);
      for (let suit = 0; suit < 4; suit++) {
        this.pinning[suit * 16 + rank] = toByte(rest) << (suit * 8);
      }
    }
    const all = toByte(tier);
    for (let live = 0; live <= BYTE; live++) {
      this.places[live]! |= topOf(all, COUNT[live & all]!);
      for (let places = 0; places <= BYTE; places++) {
        const pinned = topOf(live & all, COUNT[places & all]!);
        this.ranks[live * (BYTE + 1) + places]! |= all & -(pinned & -pinned);
      }
    }
  }
}
