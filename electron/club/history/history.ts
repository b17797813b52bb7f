import type { Database } from 'better-sqlite3';
import { RowJournal, type RowChanges } from '#db/row-journal';
import type { ChangeAction } from '#db/schema/club';
import type { Confirmed, Message } from '#engine/refusal';
import type { Note } from './notes';

export interface Step {
  readonly note: Note;
  /** Named when the step was made, since it may have deleted what it names. */
  readonly label: Message;
  readonly changes: RowChanges;
}

/** What one write does to the steps. Of an undo or a redo, `step` is what would reverse it. */
export type Turn =
  { readonly action: ChangeAction; readonly step: Step } | { readonly action: 'cleared' };

/** What the command being run has said of itself. */
export interface Draft {
  readonly confirmed: Confirmed;
  named?: Omit<Step, 'changes'>;
  /** See `forgoUndo`. */
  isBeyondUndo?: boolean;
}

const MAX_STEPS = 200;

/** The steps that can be undone and redone. They last as long as the club stays open. */
export class History {
  readonly journal: RowJournal;
  readonly done: Step[] = [];
  readonly undone: Step[] = [];
  draft: Draft | undefined;
  lastTurn: Turn | undefined;
  private dataVersion: number;

  constructor(private readonly sqlite: Database) {
    this.journal = new RowJournal(sqlite);
    this.dataVersion = this.readDataVersion();
  }

  take(turn: Turn): void {
    const { done, undone } = this;
    this.lastTurn = turn;
    if (turn.action === 'undone') {
      done.pop();
      undone.push(turn.step);
    } else if (turn.action === 'cleared') {
      done.length = undone.length = 0;
    } else {
      if (done.push(turn.step) > MAX_STEPS) done.shift();
      if (turn.action === 'redone') undone.pop();
      else undone.length = 0;
    }
  }

  /** For a write that another process has made for this one, and so is no outside write. */
  takeLent(turn: Turn | undefined): void {
    this.dataVersion = this.readDataVersion();
    if (turn) this.take(turn);
  }

  clear(): void {
    this.take({ action: 'cleared' });
  }

  /** Whether another program has written to the file. The steps then no longer fit, and go. */
  noticeOutsideWrite(): boolean {
    const known = this.dataVersion;
    this.dataVersion = this.readDataVersion();
    if (this.dataVersion === known) return false;
    this.clear();
    return true;
  }

  private readDataVersion(): number {
    return this.sqlite.pragma('data_version', { simple: true }) as number;
  }
}
