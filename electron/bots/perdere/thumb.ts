// Rules of thumb, from the seat's own hand and the cards that have gone. The search plays out by them.
import { ACE, ACE_BIT, COUNT, highest, lowest, type Slot } from '../tresette/core/masks';
import { VALUES, type Position } from './position';

export function thumbCard(position: Position): Slot {
  if (position.onTable === 0) return lead(position);
  return position.mustFollow() ? position.ledSuit * 16 + rankToFollow(position) : discard(position);
}

/** The card likeliest to be beaten, from a short suit if it can. */
function lead(position: Position): Slot {
  let best = 0;
  let least = Infinity;
  for (let suit = 0; suit < 4; suit++) {
    const held = position.held(suit);
    if (held === 0) continue;
    const rank = lowest(held);
    const others = position.outstanding(suit);
    const above = COUNT[others >> rank]!;
    const below = COUNT[others]! - above;
    const risk = above === 0 ? 20 + VALUES[rank]! : (6 * below + 2) / above + 0.3 * COUNT[held]!;
    if (risk < least) {
      least = risk;
      best = suit * 16 + rank;
    }
  }
  return best;
}

function rankToFollow(position: Position): number {
  const held = position.held(position.ledSuit);
  const losers = held & ((1 << position.bestRank) - 1);
  if (losers & ACE_BIT && !position.isPartnerWinning()) return ACE;
  if (losers !== 0) return highest(losers & ~ACE_BIT || losers);
  const mayBeBeaten =
    !position.isLastToPlay() && position.outstanding(position.ledSuit) >> lowest(held) !== 0;
  // A trick that must be taken may as well use up a high card.
  return mayBeBeaten ? lowest(held) : highest(held & ~ACE_BIT || held);
}

/** The card that is dearest to keep: rich, high, and with few low ones to hide behind. */
function discard(position: Position): Slot {
  const gift = position.isPartnerWinning() ? -1 : 2;
  let best = 0;
  let most = -Infinity;
  for (let suit = 0; suit < 4; suit++) {
    const held = position.held(suit);
    const others = position.outstanding(suit);
    for (let rest = held; rest; rest &= rest - 1) {
      const rank = lowest(rest);
      const under = (1 << rank) - 1;
      const exposure = others === 0 ? 0 : (8 * COUNT[others & under]!) / COUNT[others]!;
      const danger = gift * VALUES[rank]! + exposure - COUNT[held & under]!;
      if (danger > most) {
        most = danger;
        best = suit * 16 + rank;
      }
    }
  }
  return best;
}
