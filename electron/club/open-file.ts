import fs from 'node:fs';
import { CHECKED_AT_OPENING_BYTES, isSound, openImage, withPatience } from '#db/connection';
import { bytesOf, pagesOf, type DraftWriter } from '#db/copy';
import { refusalOf } from '#db/file-errors';
import { FileWatch, type Finding, type Mishap, type Scrutiny } from '#db/file-watch';
import { markOf } from '#db/lineage';
import { expectRows } from '#db/long-writes';
import { statementOf } from '#db/prepared';
import type { RecentRows } from '#db/recent-rows';
import { Refusal, refuse, type RefusalData } from '#engine/refusal';
import type { Club } from './club';
import { closeClub, openClub, type ClubOptions } from './club-file';
import type { Handback, Handover } from './handover';
import { History } from './history/history';
import { keepTournaments } from './tournaments/kept';

/** The window freezes while SQLite waits for a lock. Only a commit is worth more than a moment. */
const PATIENCE_MS = { reading: 250, writing: 5000 };

const SIZE = 'SELECT page_count * page_size FROM pragma_page_count, pragma_page_size';

export interface OpenFileOptions extends ClubOptions {
  /** A write is about to begin. */
  readonly onWriting: () => void;
  /** A write found that the file is no longer the club's. It will be refused. */
  readonly onMishap: (mishap: Mishap) => void;
  /** A write has left the club without a way to outlive its file. It is not yet confirmed. */
  readonly onExposed: () => void;
}

/** A club that stays open for hours, while other programs can get at its file. */
export class OpenFile {
  club: Club;
  /** Why the file can take no more. The club can still be read, and copied. */
  loss: RefusalData | undefined;
  /** The file is being exchanged for another, in which a write made now would be missing. */
  isHeld = false;
  /** Another process is writing for this one. */
  private isLent = false;
  private readonly watch: FileWatch;

  constructor(
    file: string,
    private readonly options: OpenFileOptions,
  ) {
    this.club = openClub(file, {
      ...options,
      refusesIfLocked: true,
      guardWrite: (write) => this.guard(write),
    });
    try {
      keepTournaments(this.club.db);
      this.watch = new FileWatch(this.club.db.$client, file);
      this.club.db.$client.pragma(`busy_timeout = ${PATIENCE_MS.reading}`);
    } catch (error) {
      closeClub(this.club);
      throw error;
    }
  }

  /** All that was confirmed, unless the club is too large to be held in memory. */
  get image(): Buffer | undefined {
    return this.watch.image;
  }

  /** For a club that has no `image`: what was confirmed since its last backup. */
  get recent(): RecentRows {
    return this.watch.recent;
  }

  /** Whether all that was confirmed would outlive the file. */
  get isCovered(): boolean {
    return this.image !== undefined || this.recent.isCovered;
  }

  look(scrutiny: Scrutiny = 'full'): Finding {
    return this.isLent ? 'busy' : this.watch.look(scrutiny);
  }

  isDamaged(): boolean {
    try {
      return !isSound(this.club.db.$client);
    } catch (error) {
      return refusalOf(error)?.code === 'file.damaged';
    }
  }

  isBusy(): boolean {
    return this.isLent || (!this.loss && this.watch.isLocked());
  }

  isBack(): boolean {
    return this.watch.isBack();
  }

  /** From memory where it can, which needs no lock. It outlasts `close`. */
  readonly writeTo: DraftWriter = (draft) => {
    const { image, loss, club } = this;
    if (image) return fs.promises.writeFile(draft, Buffer.from(image));
    const sqlite = club.db.$client;
    return (sqlite.open || loss ? pagesOf(sqlite) : bytesOf(club.path))(draft);
  };

  /** Lets go of the file, and goes on showing the club from memory. */
  giveUp(loss: RefusalData): void {
    this.loss = loss;
    this.club.history.clear();
    // Without an image, the connection still reads a file that was only moved or deleted.
    if (!this.image) return;
    this.close();
    const db = openImage(this.image);
    this.club = { ...this.club, db, history: new History(db.$client) };
  }

  close(): void {
    closeClub(this.club);
    this.watch.close();
  }

  /** For another process. One that `isWriting` passes the same guard as a write made here. */
  handOver(isWriting: boolean): Handover {
    const { path, db, history, now, newSeed } = this.club;
    if (isWriting) {
      this.refuseUnlessWritable();
      history.noticeOutsideWrite();
    }
    const [mark, seed] = [markOf(db.$client), isWriting ? newSeed() : 0];
    this.lend(isWriting);
    return { path, mark, seed, now: now(), holdsRows: !this.image };
  }

  /** After a handover for writing. There is no `back` from a process that has died. */
  takeBack(back: Handback<unknown> | undefined): Finding {
    const { history } = this.club;
    this.lend(false);
    this.watch.expect(back?.write);
    const finding = this.look();
    if (finding === 'same') history.takeLent(back?.turn);
    else history.clear();
    if (isMishap(finding)) this.refuseAfter(finding);
    return finding;
  }

  private lend(isLent: boolean): void {
    this.isLent = isLent;
    // A query that meets the other's commit is asked again afterwards.
    this.club.db.$client.pragma(`busy_timeout = ${isLent ? 0 : PATIENCE_MS.reading}`);
  }

  private guard<T>(write: () => T): T {
    this.refuseUnlessWritable();
    const sqlite = this.club.db.$client;
    const wasCovered = this.isCovered;
    const result = withPatience(sqlite, PATIENCE_MS.writing, () =>
      this.watch.write(() => {
        const written = write();
        // The write by which a club outgrows its memory must wait for a backup.
        const size = statementOf<[], number>(sqlite, SIZE).pluck().get() ?? 0;
        if (this.image && size > CHECKED_AT_OPENING_BYTES) expectRows(sqlite, Infinity);
        return written;
      }),
    );
    if (wasCovered && !this.isCovered) this.options.onExposed();
    return result;
  }

  private refuseUnlessWritable(): void {
    if (this.isHeld) refuse('backups.under-way');
    if (this.loss) throw new Refusal(this.loss);
    if (!this.club.db.$client.open) refuse('app.no-club');

    const finding = this.look('before-write');
    if (finding === 'busy') refuse(this.isLent ? 'club.busy' : 'file.busy');
    if (isMishap(finding)) this.refuseAfter(finding);
    this.options.onWriting();
  }

  private refuseAfter(mishap: Mishap): never {
    this.options.onMishap(mishap);
    throw new Refusal(this.loss ?? { code: `file.${mishap}`, params: {} });
  }
}

export function isMishap(finding: Finding | undefined): finding is Mishap {
  return finding === 'moved' || finding === 'replaced' || finding === 'damaged';
}
