// SQLite trusts that nothing but SQLite writes to its file. A file manager or a sync client does
// not know that, so the open file is compared with what was last confirmed in it.
import fs from 'node:fs';
import type { Database } from 'better-sqlite3';
import { formatVersionOf } from './migrate';
import { CHECKED_AT_OPENING_BYTES, withPatience } from './connection';
import { codeOf } from './disk';
import { holds, markOf, type Mark } from './lineage';

export type Mishap = 'moved' | 'replaced' | 'damaged';
/** `written` and `busy`: another program has made, or is making, a proper write. */
export type Finding = 'same' | 'written' | 'busy' | Mishap;
/** A `glance` trusts the file's size, time and count of commits, and so costs no reading. */
export type Scrutiny = 'glance' | 'full';

/** Where SQLite's header counts the commits. */
const COMMIT_COUNT_OFFSET = 24;
/** Within this long, a second write may leave a file's time as it was: FAT counts in twos. */
const FILE_TIME_STEP_MS = 2100;
const CHUNK_BYTES = 2 ** 18;

interface Known {
  readonly stamp: string;
  readonly commits: number;
  readonly format: number;
  readonly mark: Mark;
  /** By a clock that is never set. */
  readonly since: number;
}

export class FileWatch {
  /** The file as it was last confirmed. A larger one is not held in memory. */
  image: Buffer | undefined;
  private room = Buffer.alloc(0);
  private readonly chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  /** Kept open, since closing any descriptor of a file drops all this process's locks on it. */
  private descriptor: number | undefined;
  private readonly identity: string;
  private readonly journal: string;
  private known!: Known;
  /** The stamp is old enough to be trusted alone. */
  private isSettled = false;
  /** A write that is rolled back leaves unused pages changed. */
  private sawWriter = false;
  private lastStranger = '';

  constructor(
    private readonly sqlite: Database,
    private readonly file: string,
  ) {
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
      return withPatience(this.sqlite, 0, () => {
        if (this.isLocked()) return 'busy';
        const finding = this.sqlite.transaction(() => this.compare(scrutiny))();
        this.sawWriter = false;
        return finding;
      });
    } catch (error) {
      const code = codeOf(error);
      if (code.startsWith('SQLITE_BUSY')) return 'busy';
      if (code.startsWith('SQLITE_CORRUPT') || code === 'SQLITE_NOTADB') return 'damaged';
      if (code === '') throw error;
      return code === 'SQLITE_ERROR' ? 'replaced' : 'moved';
    }
  }

  /** A writer lets others read until its cache is full, and may then lock them out at any moment. */
  isLocked(): boolean {
    try {
      withPatience(this.sqlite, 0, () => this.sqlite.exec('BEGIN IMMEDIATE; ROLLBACK'));
      return false;
    } catch (error) {
      const isBusy = codeOf(error).startsWith('SQLITE_BUSY');
      this.sawWriter ||= isBusy;
      return isBusy;
    }
  }

  /** Call it after each of this connection's own writes, whether or not it was committed. */
  noteOwnWrite(): void {
    try {
      this.sqlite.transaction(() => this.note())();
    } catch (error) {
      // Another program got in first, or the disk has gone. The next look finds out which.
      if (codeOf(error) === '') throw error;
      this.sawWriter = true;
    }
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

  private compare(scrutiny: Scrutiny): Finding {
    const { sqlite, known } = this;
    // The first read takes the lock that keeps writers out.
    formatVersionOf(sqlite);
    const hasKnownStamp = this.stamp() === known.stamp && this.commits() === known.commits;
    if (hasKnownStamp && (scrutiny === 'glance' || this.isSettled || !this.image)) return 'same';
    if (this.matchesImage()) {
      if (!hasKnownStamp) this.note();
      this.isSettled = performance.now() - this.known.since > FILE_TIME_STEP_MS;
      return 'same';
    }

    // With an equal count of commits, SQLite would go on reading its cache of the other file.
    sqlite.pragma('shrink_memory');
    const gained = this.commits() - known.commits;
    if (gained < 0 || formatVersionOf(sqlite) !== known.format) return 'replaced';
    if (!holds(sqlite, known.mark)) return 'replaced';
    if (gained === 0 && !this.isHarmless()) return 'damaged';
    this.note();
    return gained > 0 ? 'written' : 'same';
  }

  /** For a file that has changed without a commit. */
  private isHarmless(): boolean {
    if (this.image && !this.sawWriter) return false;
    return this.sqlite.pragma('quick_check(1)', { simple: true }) === 'ok';
  }

  private note(): void {
    const { sqlite } = this;
    const [mark, format] = [markOf(sqlite), formatVersionOf(sqlite)];
    const { size } = fs.fstatSync(this.opened());
    if (size > CHECKED_AT_OPENING_BYTES) {
      [this.room, this.image] = [Buffer.alloc(0), undefined];
    } else {
      const room = size > this.room.length ? Buffer.allocUnsafe(size + CHUNK_BYTES) : this.room;
      this.image = room.subarray(0, fs.readSync(this.opened(), room, 0, size, 0));
      this.room = room;
    }
    const since = performance.now();
    this.known = { stamp: this.stamp(), commits: this.commits(), format, mark, since };
    this.isSettled = false;
  }

  private matchesImage(): boolean {
    const { image, chunk } = this;
    if (fs.fstatSync(this.opened()).size !== image?.length) return false;
    for (let at = 0; at < image.length; at += CHUNK_BYTES) {
      const length = fs.readSync(this.opened(), chunk, 0, CHUNK_BYTES, at);
      if (!chunk.subarray(0, length).equals(image.subarray(at, at + CHUNK_BYTES))) return false;
    }
    return true;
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
