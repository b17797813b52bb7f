// Where the coach may help: which stored games it may go over, and a hint at the table.
import type { Hint } from '#bots/bot';
import type { Bots } from '#bots/jobs';
import { seedAt } from '#bots/seed';
import { playOf } from '#engine/games/played';
import { directionOf, measureOf } from '#engine/games/rules';
import { refuse } from '#engine/refusal';
import { replayRecord } from '#engine/table/replay';
import type { Club } from '../club';
import { viewToAct } from '../play/looking';
import { recordOf, recordsOf } from '../play/records';
import type { Replayable } from '../play/replay';
import type { Position } from '../play/table';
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

export interface TableHint extends Hint {
  /** The move as the table's offers write it. */
  readonly text: string;
}

/** The master's move for the person who is to act, from that person's view alone. */
export async function hintAt(club: Club, bots: Bots, position: Position): Promise<TableHint> {
  const view = viewToAct(club, position);
  if (readSheet(club, position.matchId).heading.tournament) refuse('advice.tournament');
  const hint = await bots.hint({ view, seed: seedAt(view) });
  return { ...hint, text: playOf(view.rules).formatMove(hint.move) };
}
