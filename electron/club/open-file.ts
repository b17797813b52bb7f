import fs from 'node:fs';
import { openImage, withPatience } from '#db/connection';
import { bytesOf, pagesOf, type DraftWriter } from '#db/copy';
import { refusalOf } from '#db/file-errors';
import { FileWatch, type Finding, type Mishap, type Scrutiny } from '#db/file-watch';
import type { RecentRows } from '#db/recent-rows';
import { Refusal, refuse, type RefusalData } from '#engine/refusal';
import type { Club } from './club';
import { closeClub, openClub, type ClubOptions } from './club-file';
import { History } from './history/history';

/** The window freezes while SQLite waits for a lock. Only a commit is worth more than a moment. */
const PATIENCE_MS = { reading: 250, writing: 5000 };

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
    return this.watch.look(scrutiny);
  }

  isDamaged(): boolean {
    try {
      return this.club.db.$client.pragma('quick_check(1)', { simple: true }) !== 'ok';
    } catch (error) {
      return refusalOf(error)?.code === 'file.damaged';
    }
  }

  isBusy(): boolean {
    return !this.loss && this.watch.isLocked();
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

  private guard<T>(write: () => T): T {
    const sqlite = this.club.db.$client;
    if (this.isHeld) refuse('backups.under-way');
    if (this.loss) throw new Refusal(this.loss);
    if (!sqlite.open) refuse('app.no-club');

    const finding = this.look('before-write');
    if (finding === 'busy') refuse('file.busy');
    if (finding !== 'same' && finding !== 'written') {
      this.options.onMishap(finding);
      throw new Refusal(this.loss ?? { code: `file.${finding}`, params: {} });
    }
    this.options.onWriting();
    const wasCovered = this.isCovered;
    const result = withPatience(sqlite, PATIENCE_MS.writing, () => this.watch.write(write));
    if (wasCovered && !this.isCovered) this.options.onExposed();
    return result;
  }
}
