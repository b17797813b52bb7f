import { codeOf } from '#db/disk';
import { writeFailure } from '#db/file-errors';
import type { ChangeAction } from '#db/schema/club';
import { Refusal, refuse, type Message } from '#engine/refusal';
import { refreshCaches } from '../caches';
import type { Club } from '../club';
import type { Step } from './history';
import { writeLog } from './log';

export interface UndoView {
  readonly undo: Message | null;
  readonly redo: Message | null;
}

export function undoView({ history }: Club): UndoView {
  return { undo: history.done.at(-1)?.label ?? null, redo: history.undone.at(-1)?.label ?? null };
}

/** Gives the name of what was undone. */
export function undo(club: Club): Message {
  return reverseLast(club, 'undone', club.history.done);
}

export function redo(club: Club): Message {
  return reverseLast(club, 'redone', club.history.undone);
}

function reverseLast(club: Club, action: ChangeAction, from: readonly Step[]): Message {
  const { history } = club;
  const reverse = (): Step => {
    if (history.noticeOutsideWrite()) refuse('history.overtaken');
    const step = from.at(-1) ?? refuse('history.nothing');
    const changes = history.journal.reverse(step.changes) ?? refuse('history.overtaken');
    refreshCaches(club);
    writeLog(club, action, step.note);
    return { ...step, changes };
  };

  try {
    const reversed = club.guardWrite(reverse);
    history.take({ action, step: reversed });
    return reversed.label;
  } catch (error) {
    if (!isOvertaken(error)) throw writeFailure(error);
    history.clear();
    return refuse('history.overtaken');
  } finally {
    club.onChange({ endedRound: false });
  }
}

/** Card play is outside undo, so it can come to depend on the rows of an earlier step. */
function isOvertaken(error: unknown): boolean {
  if (error instanceof Refusal) return error.code === 'history.overtaken';
  return codeOf(error).startsWith('SQLITE_CONSTRAINT');
}
