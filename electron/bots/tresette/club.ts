import { beginnerCard } from './beginner';
import type { Slot } from './core/masks';
import type { Position } from './core/position';
import { trainedPolicy } from './policy/trained';
import { conventionalCards } from './sense/conventions';

/** The beginner's card is given up once the policy likes another this many times as much. */
const CLEARLY_BETTER = 20_000;

/** Has the master's eye for a wrong card, but plays nothing out: fine choices go by rule of thumb. */
export function clubCard(position: Position): Slot {
  const policy = trainedPolicy(position.layout);
  policy.weigh(position);
  const chanceOf = (slot: Slot): number => policy.chances[policy.indexOf(slot)]!;
  const best = conventionalCards(position).reduce((a, b) => (chanceOf(b) > chanceOf(a) ? b : a));
  const usual = beginnerCard(position);
  return chanceOf(best) > CLEARLY_BETTER * chanceOf(usual) ? best : usual;
}
