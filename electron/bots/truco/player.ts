import type { TrucoMove, TrucoView } from '#engine/games/truco/types';
import type { Random } from '#engine/random';
import {
  MOST_CHOICES,
  drawChoice,
  fillProbabilities,
  isAmong,
  sensibleChoices,
  type Policy,
} from './model/choices';
import { moveOf, readView } from './model/reading';
import { PASS, type Spot } from './model/spots';

export type TrucoPlayer = (view: TrucoView, random: Random) => TrucoMove;

export interface Candidate {
  readonly move: TrucoMove;
  readonly probability: number;
}

/** Every move that is worth weighing, and how often `policy` makes it. */
export function candidates(view: TrucoView, policy: Policy): Candidate[] {
  const { table, spot: first } = readView(view);
  const probabilities = new Float64Array(MOST_CHOICES);
  const found: Candidate[] = [];
  let silence = 1;
  for (let spot: Spot | null = first; spot;) {
    const here: Spot = spot;
    const sensible = sensibleChoices(table, here);
    fillProbabilities(policy, table, here, probabilities);
    probabilities.forEach((probability, choice) => {
      const move = isAmong(sensible, choice) && moveOf(table, here, choice);
      if (move) found.push({ move, probability: silence * probability });
    });
    silence *= probabilities[PASS]!;
    spot = here.kind === 'card' || here.answers ? null : here.options[PASS]!.next;
  }
  return found;
}

export function drawMove(moves: readonly Candidate[], random: Random): TrucoMove {
  const probabilities = Float64Array.from(moves, ({ probability }) => probability);
  return moves[drawChoice(probabilities, random.fraction())]!.move;
}

export function isSameMove(a: TrucoMove, b: TrucoMove): boolean {
  return a.kind === 'play' && b.kind === 'play' ? a.card === b.card : a.kind === b.kind;
}
