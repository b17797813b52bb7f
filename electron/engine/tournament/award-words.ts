import { message, type Message } from '../refusal';
import type { Award } from './prizes';

/** The money, then each thing, as the prize list, the hall and the exports say them. */
export function awardParts(
  { cents, goods }: Pick<Award, 'cents' | 'goods'>,
  currency: string | null,
): Message[] {
  const sum = message('prizes.said.amount', { sumCents: cents, currency: currency ?? '' });
  return [...(cents > 0 || goods.length === 0 ? [sum] : []), ...goodsInWords(goods)];
}

function goodsInWords(goods: Award['goods']): Message[] {
  return goods.map(({ words, sharedBy }) =>
    sharedBy > 1
      ? message('prizes.said.sharedGoods', { words, sides: sharedBy })
      : message('prizes.said.text', { text: words }),
  );
}
