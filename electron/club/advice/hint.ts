import type { Hint } from '#bots/bot';
import type { Bots } from '#bots/jobs';
import { seedAt } from '#bots/seed';
import { playOf } from '#engine/games/played';
import { refuse } from '#engine/refusal';
import type { Club } from '../club';
import { viewToAct } from '../play/looking';
import type { Position } from '../play/table';
import { readSheet } from '../sheets/sheet';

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
