// Help while a deal is being typed. Nothing here is stored.
import type { Pile, TypedCounts } from '#engine/game/sheet';
import { sheetOf, type Rules } from '#engine/games/rules';
import { Refusal, refuse } from '#engine/refusal';
import { rulesOfGame } from '#engine/sheet/length';
import type { Club } from '../club';
import { readSheets } from './stored';
import type { MatchRef } from './sheet';

type OfGame = MatchRef & { readonly game?: number };

/** Every side's count, the blank one filled in; null while what is typed does not settle them. */
export function fillCounts(club: Club, input: OfGame & TypedCounts): number[] | null {
  const rules = rulesOf(club, input);
  const fill = sheetOf(rules).fillCounts ?? refuse('sheet.not-in-rules');
  try {
    return fill(input, rules);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export function countThirds(club: Club, input: OfGame & { pile: Pile }): number {
  const rules = rulesOf(club, input);
  return sheetOf(rules).countPile?.(input.pile, rules) ?? refuse('sheet.not-in-rules');
}

function rulesOf(club: Club, { matchId, game = 1 }: OfGame): Rules {
  const { terms } = readSheets(club, [matchId])[0] ?? refuse('sheet.gone');
  return rulesOfGame(terms ?? refuse('sheet.not-in-rules'), game);
}
