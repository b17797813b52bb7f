import { PACK } from '../cards/card';
import { chunks } from '../lists';
import { shuffled, type Random } from '../random';
import type { Rules } from '../vocabulary';
import type { Deal } from './game';
import { gameOf } from './games';
import { seatCount, type Seat } from './seats';

export function shuffleDeal(rules: Rules, dealer: Seat, random: Random): Deal {
  const { handSize, stockSize } = gameOf(rules).dealShape(rules);
  const seats = seatCount(rules);
  const pack = shuffled(PACK, random);
  const dealt = seats * handSize;
  const hands = chunks(pack.slice(0, dealt), handSize);
  return { dealer, hands, stock: pack.slice(dealt, dealt + stockSize) };
}
