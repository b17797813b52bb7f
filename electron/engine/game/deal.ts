import { PACK, type Card } from '../cards/card';
import { shuffled, type Random } from '../random';
import type { Rules } from '../vocabulary';
import type { Deal } from './game';
import { gameOf } from './games';
import { seatCount, type Seat } from './seats';

export function shuffleDeal(rules: Rules, dealer: Seat, random: Random): Deal {
  const { handSize, stockSize } = gameOf(rules).dealShape(rules);
  const seats = seatCount(rules);
  const pack = shuffled(PACK, random);
  const hands: Card[][] = [];
  for (let seat = 0; seat < seats; seat++) {
    hands.push(pack.slice(seat * handSize, (seat + 1) * handSize));
  }
  return { dealer, hands, stock: pack.slice(seats * handSize, seats * handSize + stockSize) };
}
