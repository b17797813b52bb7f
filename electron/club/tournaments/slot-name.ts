import { eq, max } from 'drizzle-orm';
import type { Club } from '#club/club';
import { matches } from '#db/schema/matches';
import { rounds, stageEntrants, stages } from '#db/schema/tournaments';
import type { Message } from '#engine/refusal';
import { isBracketFormat } from '#engine/tournament/formats';
import { bracketSlots } from '#engine/tournament/slots';

/** "Semi-finals", for a match of a bracket, without reading its whole tournament. */
export function slotNameOf(club: Club, matchId: number): Message | null {
  const match = club.db
    .select({ slot: matches.slot, format: stages.format, seeds: max(stageEntrants.seed) })
    .from(matches)
    .innerJoin(rounds, eq(rounds.id, matches.roundId))
    .innerJoin(stages, eq(stages.id, rounds.stageId))
    .innerJoin(stageEntrants, eq(stageEntrants.stageId, stages.id))
    .where(eq(matches.id, matchId))
    .groupBy(matches.id)
    .get();
  if (!match || !isBracketFormat(match.format)) return null;
  const slots = bracketSlots(match.format, match.seeds ?? 0);
  return slots.find(({ slot }) => slot === match.slot)?.name ?? null;
}
