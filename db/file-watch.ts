// SQLite trusts that nothing but SQLite writes to its file. A file manager or a sync client does
// not know that, so the open file is compared with what was last confirmed in it.
import fs from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Database } from 'better-sqlite3';
import { formatVersionOf } from './migrate';
import { changedPages, type ChangedPages } from './changed-pages';
import { isLocked, isSound, withPatience } from './connection';
import { codeOf } from './disk';
import { FileImage } from './file-image';
import { holds, markOf, type Mark } from './lineage';
import { RecentRows, type Written } from './recent-rows';

export type Mishap = 'moved' | 'replaced' | 'damaged';
/** `written` and `busy`: another program has made, or is making, a proper write. */
export type Finding = 'same' | 'written' | 'busy' | Mishap;
/**
 * A `glance` trusts the file's size, time and count of commits, and so costs no reading. A `full`
 * look reads the file once after each change. Before a write it is read only while its time is too
 * fresh to show another.
 */
export type Scrutiny = 'glance' | 'before-write' | 'full';

/** A commit that another process has made for this one. */
export interface LentWrite {
  readonly mark: Mark;
  readonly written: Written | undefined;
}

/** Where SQLite's header counts the commits. */
const COMMIT_COUNT_OFFSET = 24;
/** Within this long, a second write may leave a file's time as it was: FAT counts in twos. */
const FILE_TIME_STEP_MS = { fine: 20, coarse: 2100 };
/** The times of a disk that counts coarsely are multiples of this. */
const COARSE_TIME_NS = 10_000_000n;

interface Known {
  readonly stamp: string;
  readonly commits: number;
  readonly format: number;
  readonly mark: Mark;
  /** From when another write would change the stamp, by a clock that is never set. */
  readonly tellsFrom: number;
}

export class FileWatch {
  /** For a file that has no `image`. */
  readonly recent: RecentRows;
  private readonly held = new FileImage();
  /** Kept open, since closing any descriptor of a file drops all this process's locks on it. */
  private descriptor: number | undefined;
  private readonly identity: string;
  private readonly journal: string;
  private known!: Known;
  /** The file has matched its image since the stamp became old enough to be trusted alone. */
  private isSettled = false;
  /** A write that is rolled back leaves unused pages changed. */
  private sawWriter = false;
  private lastStranger = '';
  /** Where such a commit has brought the file. */
  private lent: Pick<Known, 'commits' | 'mark'> | undefined;

  constructor(
    private readonly sqlite: Database,
    private readonly file: string,
  ) {
    this.recent = new RecentRows(sqlite);
    this.journal = `${fs.realpathSync(file)}-journal`;
    this.descriptor = fs.openSync(file, 'r');
    this.identity = identityOf(fs.statSync(file, { bigint: true }));
    try {
      sqlite.transaction(() => this.note())();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** The file as it was last confirmed. A larger one is not held in memory. */
  get image(): Buffer | undefined {
    return this.held.bytes;
  }

  close(): void {
    if (this.descriptor !== undefined) fs.closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  /** Never waits. After a mishap, the connection must not write again. */
  look(scrutiny: Scrutiny): Finding {
    const found = this.stat();
    if (!found || identityOf(found) !== this.identity) return 'moved';
    if (found.size === 0n) return 'replaced';
    if (fs.existsSync(this.journal)) this.sawWriter = true;
    try {
      if (this.isLocked()) return 'busy';
      const finding =
        this.trustsStamp(scrutiny) && this.hasKnownStamp()
          ? 'same'
          : withPatience(
              this.sqlite,
              0,
              this.sqlite.transaction(() => this.compare()),
            );
      this.sawWriter = false;
      return finding;
    } catch (error) {
      const code = codeOf(error);
      if (code.startsWith('SQLITE_BUSY')) return 'busy';
      if (code.startsWith('SQLITE_CORRUPT') || code === 'SQLITE_NOTADB') {
        // A file that has shrunk is being written anew, and may yet come back whole.
        return found.size < (this.image?.length ?? 0) ? 'replaced' : 'damaged';
      }
      if (code === '') throw error;
      return code === 'SQLITE_ERROR' ? 'replaced' : 'moved';
    }
  }

  isLocked(): boolean {
    const isBusy = isLocked(this.sqlite);
    this.sawWriter ||= isBusy;
    return isBusy;
  }

  /** Runs `work` as one transaction, and takes in what it changed. */
  write<T>(work: () => T): T {
    let changed: ChangedPages | undefined;
    if (!this.image) this.recent.follow();
    const transaction = this.sqlite.transaction(() => {
      const result = work();
      changed = this.image && changedPages(this.journal, this.image);
      return { result, written: this.recent.read() };
    });
    try {
      const { result, written } = transaction.immediate();
      this.recent.confirm(written);
      return result;
    } catch (error) {
      changed = undefined;
      throw error;
    } finally {
      this.noteOwnWrite(changed);
    }
  }

  /** Another process has been writing for this one. The next look takes its commit for our own. */
  expect(write: LentWrite | undefined): void {
    this.sawWriter = true;
    if (!write) return;
    this.lent = { commits: this.known.commits + 1, mark: write.mark };
    this.recent.confirm(write.written);
  }

  /** After a mishap: whether the path again leads to exactly what was confirmed. */
  isBack(): boolean {
    const found = this.stat();
    if (!found || !this.image || found.size !== BigInt(this.image.length)) return false;
    const stranger = `${identityOf(found)} ${stampOf(found)}`;
    if (stranger === this.lastStranger) return false;
    try {
      if (fs.readFileSync(this.file).equals(this.image)) return true;
      this.lastStranger = stranger;
    } catch {
      // Whatever is putting it back may still hold it.
    }
    return false;
  }

  private stat(): fs.BigIntStats | undefined {
    try {
      return fs.statSync(this.file, { bigint: true });
    } catch {
      return undefined;
    }
  }

  private noteOwnWrite(changed: ChangedPages | undefined): void {
    const { sqlite, known } = this;
    try {
      sqlite.transaction(() => {
        formatVersionOf(sqlite);
        if (this.hasKnownStamp()) return this.recent.reach(known.mark);
        this.note(this.commits() === known.commits + 1 ? changed : undefined);
      })();
    } catch (error) {
      // Another program got in first, or the disk has gone. The next look finds out which.
      if (codeOf(error) === '') throw error;
      this.sawWriter = true;
    }
  }

  private trustsStamp(scrutiny: Scrutiny): boolean {
    if (scrutiny === 'glance' || this.isSettled || !this.image) return true;
    return scrutiny === 'before-write' && performance.now() > this.known.tellsFrom;
  }

  private compare(): Finding {
    const { sqlite, known } = this;
    // The first read takes the lock that keeps writers out.
    formatVersionOf(sqlite);
    const hasKnownStamp = this.hasKnownStamp();
    const stampTells = performance.now() > known.tellsFrom;
    if (this.held.matches(this.opened())) {
      if (hasKnownStamp) this.isSettled = stampTells;
      else this.note();
      return 'same';
    }

    // With an equal count of commits, SQLite would go on reading its cache of the other file.
    sqlite.pragma('shrink_memory');
    const gained = this.commits() - known.commits;
    if (gained < 0 || formatVersionOf(sqlite) !== known.format) return 'replaced';
    if (!holds(sqlite, known.mark)) return 'replaced';
    if (gained === 0 && !this.isHarmless(hasKnownStamp)) return 'damaged';
    this.note();
    return gained > 0 && !this.isAsLent() ? 'written' : 'same';
  }

  /** For a file that has changed without a commit. Under a known stamp, the change may be our own. */
  private isHarmless(hasKnownStamp: boolean): boolean {
    if (this.image && !this.sawWriter && !hasKnownStamp) return false;
    return isSound(this.sqlite);
  }

  private note(changed?: ChangedPages): void {
    const { sqlite } = this;
    const [mark, format] = [markOf(sqlite), formatVersionOf(sqlite)];
    const found = fs.fstatSync(this.opened(), { bigint: true });
    const step = FILE_TIME_STEP_MS[found.mtimeNs % COARSE_TIME_NS === 0n ? 'coarse' : 'fine'];
    this.held.read(this.opened(), changed);
    const tellsFrom = performance.now() + step;
    this.known = { stamp: stampOf(found), commits: this.commits(), format, mark, tellsFrom };
    this.isSettled = false;
    this.recent.reach(mark, this.isAsLent());
  }

  private isAsLent(): boolean {
    const { commits, mark } = this.known;
    return isDeepStrictEqual({ commits, mark }, this.lent);
  }

  private hasKnownStamp(): boolean {
    return this.stamp() === this.known.stamp && this.commits() === this.known.commits;
  }

  private stamp(): string {
    return stampOf(fs.fstatSync(this.opened(), { bigint: true }));
  }

  private commits(): number {
    const field = Buffer.alloc(4);
    fs.readSync(this.opened(), field, 0, field.length, COMMIT_COUNT_OFFSET);
    return field.readUInt32BE();
  }

  private opened(): number {
    if (this.descriptor === undefined) throw new Error('The file is no longer watched');
    return this.descriptor;
  }
}

/** Windows lets nothing take an open file's name, and not all its drives number their files. */
function identityOf({ dev, ino }: fs.BigIntStats): string {
  return process.platform === 'win32' ? '' : `${dev} ${ino}`;
}

function stampOf({ size, mtimeNs }: fs.BigIntStats): string {
  return `${size} ${mtimeNs}`;
}
