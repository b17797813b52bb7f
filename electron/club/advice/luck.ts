// Where a side's score came from. Each deal is played twice more: with the master in the seat, and
// with masters in every seat. What the masters get above an even share is owed to the cards.
import { worthOf } from '#bots/worth';
import { sideOfSeat } from '#engine/games/rules';
import { sum } from '#engine/lists';
import type { Totals } from '#engine/game/totals';
import { Course, type SeatInDeal } from './course';
import { creditIn, playOut, sameCards, type SameCards } from './same-cards';
import { partOf, type Study } from './study';

/** In the game's measure, the more the better. With an even share they add up to the seat's worth. */
export interface Shares {
  readonly cards: number;
  /** How partners and opponents played, against masters in their places. */
  readonly others: number;
  /** How the seat played, against the master in its place. */
  readonly own: number;
}

export interface LuckAndPlay extends Shares {
  /** In the order given. */
  readonly deals: readonly Shares[];
}

export async function luckAndPlay(
  study: Study,
  tables: readonly SeatInDeal[],
): Promise<LuckAndPlay> {
  const deals: Shares[] = [];
  for (const [index, table] of tables.entries()) {
    deals.push(await sharesOf(partOf(study, index, tables.length), table));
  }
  const total = (share: keyof Shares): number => sum(deals.map((deal) => deal[share]));
  return { cards: total('cards'), others: total('others'), own: total('own'), deals };
}

async function sharesOf(study: Study, table: SeatInDeal): Promise<Shares> {
  const { rules, seat } = table;
  const compared = await sameCards(partOf(study, 0, 2), table);
  const par = await amongMasters(partOf(study, 1, 2), table, compared);
  const worths = par.map((_, side) => worthOf(rules, par, side));
  const parWorth = worthOf(rules, par, sideOfSeat(rules, seat));
  return {
    cards: parWorth - sum(worths) / worths.length,
    others: compared.masters.worth - parWorth,
    own: compared.played.worth - compared.masters.worth,
  };
}

async function amongMasters(study: Study, table: SeatInDeal, compared: SameCards): Promise<Totals> {
  const { rules, deal, seat, levels } = table;
  if (levels.every((level, other) => other === seat || level === 'master')) {
    return compared.masters.credit;
  }
  const course = new Course({
    ...table,
    deal: { ...deal, steps: [], state: deal.opening },
    levels: levels.map(() => 'master'),
  });
  await playOut(study, course, table);
  return creditIn(rules, course.state);
}
