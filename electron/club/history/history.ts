import type { Database } from 'better-sqlite3';
import { RowJournal, type RowChange } from '#db/row-journal';
import type { Confirmed, Message } from '#engine/refusal';
import type { Note } from './notes';

export interface Step {
  readonly note: Note;
  /** Named when the step was made, since it may have deleted what it names. */
  readonly label: Message;
  readonly changes: readonly RowChange[];
}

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
  private dataVersion: number;

  constructor(private readonly sqlite: Database) {
    this.journal = new RowJournal(sqlite);
    this.dataVersion = this.readDataVersion();
  }

  add(step: Step): void {
    this.done.push(step);
    if (this.done.length > MAX_STEPS) this.done.shift();
    this.undone.length = 0;
  }

  clear(): void {
    this.done.length = 0;
    this.undone.length = 0;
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
