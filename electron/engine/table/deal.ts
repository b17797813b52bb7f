import { PACK } from '../cards/card';
import type { Deal } from '../game/card-play';
import type { Seat } from '../game/seats';
import { playOf, type PlayedRules } from '../games/played';
import { seatCount } from '../games/rules';
import { chunks } from '../lists';
import { shuffled, type Random } from '../random';

export function shuffleDeal(rules: PlayedRules, dealer: Seat, random: Random): Deal {
  const { handSize, stockSize, leftOut = [] } = playOf(rules).dealShape(rules);
  const seats = seatCount(rules);
  const pack = shuffled(
    PACK.filter((card) => !leftOut.includes(card)),
    random,
  ).concat(leftOut);
  const dealt = seats * handSize;
  const hands = chunks(pack.slice(0, dealt), handSize);
  return { dealer, hands, stock: pack.slice(dealt, dealt + stockSize) };
}
