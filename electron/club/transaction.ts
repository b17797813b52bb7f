import { writeFailure } from '#db/file-errors';
import { ifBrief } from '#db/long-writes';
import type { Confirmed } from '#engine/refusal';
import { settle } from './caches';
import type { Club, ClubChange } from './club';
import type { Draft, Step } from './history/history';
import { writeLog } from './history/log';

export interface TransactionOptions {
  /** See `askFirst`. */
  readonly confirmed?: Confirmed;
  /** False for card play, which undo and the log leave out. */
  readonly undoable?: boolean;
}

interface Outcome<T> {
  readonly result: T;
  readonly step: Step | undefined;
  readonly change: ClubChange;
}

const UNNAMED: Omit<Step, 'changes'> = {
  note: { key: 'history.log.change', subjects: {}, params: {}, tournamentId: null },
  label: { key: 'history.log.change', params: {} },
};

/** Gives nothing where `write` would hold up the window: it has then stored nothing. */
export function writeIfBrief<T>(club: Club, write: () => T): { result: T } | undefined {
  return ifBrief(club.db.$client, write);
}

/** Runs one command as one transaction and one undo step. If it throws, nothing is stored. */
export function transact<T>(club: Club, work: () => T, options: TransactionOptions = {}): T {
  const { confirmed = false, undoable = true } = options;
  const { history } = club;
  if (history.draft) throw new Error('A command is already running');

  const draft: Draft = { confirmed };
  const run = (): Outcome<T> => {
    history.noticeOutsideWrite();
    const result = work();
    if (result instanceof Promise) throw new Error('A command must be synchronous');
    const change = settle(club);

    const changes = undoable ? history.journal.take() : [];
    history.journal.discard();
    const step = changes.length > 0 ? { ...(draft.named ?? UNNAMED), changes } : undefined;
    if (step || draft.isBeyondUndo) writeLog(club, 'done', (draft.named ?? UNNAMED).note);
    if (draft.isBeyondUndo) history.journal.start();
    return { result, step, change };
  };

  history.draft = draft;
  let outcome: Outcome<T>;
  try {
    outcome = club.guardWrite(run);
  } catch (error) {
    throw writeFailure(error);
  } finally {
    history.draft = undefined;
  }
  if (outcome.step) history.take({ action: 'done', step: outcome.step });
  if (draft.isBeyondUndo) history.clear();
  club.onChange(outcome.change);
  return outcome.result;
}
