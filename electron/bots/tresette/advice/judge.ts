import { USUAL_EFFORT, type WeighedMove } from '#bots/bot';
import { weighed, type Results } from '#bots/weighing';
import type { TresetteMove } from '#engine/games/tresette/types';
import type { Random } from '#engine/random';
import { toCard, type Slot } from '../core/masks';
import type { Knowledge } from '../inference/knowledge';
import { trainedPolicy } from '../policy/trained';
import { masterCourse } from '../search/master';
import { TableFacts } from './facts';
import { mistakeOf } from './faults';

const DEALS = 400;

/** What each legal card gives up against `best`, over deals that fit the view. */
export function weighCards(
  knowledge: Knowledge,
  best: Slot,
  random: Random,
): WeighedMove<TresetteMove>[] {
  const { position } = knowledge;
  const policy = trainedPolicy(position.layout);
  policy.weigh(position);
  const cards = position.legalCards();
  const tried = new Map(cards.map((slot) => [slot, policy.choices[policy.indexOf(slot)]!]));
  const results = new Map(
    [...tried.values()].map((slot) => [slot, { thirds: [] as number[], payoffs: [] as number[] }]),
  );

  const course = masterCourse(knowledge, random, USUAL_EFFORT);
  for (let deal = 0; deal < Math.min(DEALS, course.worlds); deal++) {
    const world = course.draw();
    for (const [slot, { thirds, payoffs }] of results) {
      const end = course.run(world, slot);
      payoffs.push(course.payoff(end));
      thirds.push(end.takenBy(end.sides[position.turn]!));
    }
  }
  const resultsOf = (slot: Slot): Results => results.get(tried.get(slot)!)!;
  const table = new TableFacts(knowledge.view);
  return cards.map((slot) =>
    weighed({ kind: 'play', card: toCard(slot) }, resultsOf(slot), resultsOf(best), () =>
      mistakeOf(table, table.card(slot), table.card(best)),
    ),
  );
}
