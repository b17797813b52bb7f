// Help while a deal is being typed. Nothing here is stored.
import { Refusal, refuse } from '#engine/refusal';
import { readCount, readPile, type TypedCount } from '#engine/sheet/typed-count';
import type { Pile } from '#engine/tresette/scoring';
import type { TresetteRules } from '#engine/vocabulary';
import type { Club } from '../club';
import { readSheets } from './record';
import type { MatchRef } from './sheet';

/** Every side's thirds, the blank one filled in; null while what is typed does not settle them. */
export function fillCounts(club: Club, input: MatchRef & TypedCount): number[] | null {
  const rules = rulesOf(club, input);
  try {
    return readCount(input, rules).taken;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export function countThirds(club: Club, input: MatchRef & { pile: Pile }): number {
  return readPile(input.pile, rulesOf(club, input));
}

function rulesOf(club: Club, { matchId }: MatchRef): TresetteRules {
  const { terms } = readSheets(club, [matchId])[0] ?? refuse('sheet.gone');
  return terms?.rules.game === 'tresette' ? terms.rules : refuse('sheet.not-in-rules');
}
