// Which stored games the coach may go over.
import { directionOf, measureOf } from '#engine/games/rules';
import { refuse } from '#engine/refusal';
import { replayRecord } from '#engine/table/replay';
import type { Club } from '../club';
import { recordOf, recordsOf } from '../play/records';
import type { Replayable } from '../play/replay';
import { readSheet, type GameRef, type MatchRef } from '../sheets/sheet';

export function refuseDuringTournamentMatch(club: Club, { matchId }: MatchRef): void {
  const { heading, result } = readSheet(club, matchId);
  if (heading.tournament && result.state !== 'finished') refuse('coach.tournament');
}

/** A game, and before it those of its match whose scores can be added to its own. */
export function matchUpTo(club: Club, ref: GameRef): (Replayable & { readonly game: number })[] {
  const { rules } = recordOf(club, ref).record;
  return recordsOf(club, ref.matchId).flatMap(({ number, record, sitters }) => {
    const addsUp =
      measureOf(record.rules) === measureOf(rules) &&
      directionOf(record.rules) === directionOf(rules);
    if (number > ref.game || !addsUp) return [];
    return { game: number, rules: record.rules, sitters, replay: replayRecord(record) };
  });
}
