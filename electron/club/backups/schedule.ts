// When the open club is backed up without anybody asking.
import path from 'node:path';
import { realPathOf, sweepDrafts } from '#db/disk';
import { refusalOf } from '#db/file-errors';
import type { Finding } from '#db/file-watch';
import type { Club } from '../club';
import { detailsOf } from '../club-file';
import type { OpenFile } from '../open-file';
import type { Backups } from './backups';
import type { BackupReason } from './catalogue';

/** Lets the screen draw first, and makes one backup of a run of corrections. */
const BACKUP_DELAY_MS = 1500;

/** What the schedule needs of the session. */
interface Keeper {
  readonly file: OpenFile | undefined;
  readonly mishaps: { noticeDamage(): void };
  club(): Club;
  look(): Finding | undefined;
  announce(): void;
}

export class BackupSchedule {
  private timer: NodeJS.Timeout | undefined;
  /** A backup is due or under way, or the last one failed. */
  private isAwaited = false;

  constructor(
    private readonly backups: Backups,
    private readonly session: Keeper,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** A club that is too large to be held in memory needs a backup that its recent rows lead on from. */
  keepCovered(isDue = false): void {
    const { file } = this.session;
    if (!file || file.image || this.isAwaited) return;
    if (isDue || !file.isCovered) this.backUpSoon('changes');
  }

  /** For the write by which a club outgrows its memory, and for one too large to be held. */
  coverAtOnce({ club, recent }: OpenFile): void {
    if (!needsCover(club, club.history.draft?.isBeyondUndo)) return;
    try {
      recent.noteBackup(this.backups.takeLeanAtOnce(club.path).mark);
    } catch {
      // The write stands. The usual backup follows, and reports what is wrong.
    }
  }

  /** The same for a write that another process has made, without holding up the window. */
  async cover({ club, recent }: OpenFile, isBeyondUndo: boolean): Promise<void> {
    if (!needsCover(club, isBeyondUndo)) return;
    // If it fails, the write stands. The usual backup follows, and reports what is wrong.
    const backup = await this.backups.take(club, 'changes').catch(() => undefined);
    if (backup) recent.noteBackup(backup.mark);
  }

  cancel(): void {
    clearTimeout(this.timer);
  }

  backUpSoon(reason: BackupReason): void {
    const club = this.session.club();
    if (detailsOf(club).kind !== 'example') this.backUpLater(club, reason);
  }

  private backUpLater(club: Club, reason: BackupReason): void {
    clearTimeout(this.timer);
    this.isAwaited = true;
    this.timer = setTimeout(() => void this.backUp(club, reason), BACKUP_DELAY_MS).unref();
  }

  private async backUp(club: Club, reason: BackupReason): Promise<void> {
    const { session } = this;
    try {
      if (reason === 'opening') await sweepDrafts(path.dirname(await realPathOf(club.path)));
      const finding = session.look();
      if (club !== session.file?.club || session.file.loss) return;
      if (finding === 'busy') return this.backUpLater(club, reason);
      const { mark } = await this.backups.take(club, reason);
      if (club === session.file?.club && !session.file.loss) {
        session.file.recent.noteBackup(mark);
        this.isAwaited = false;
        this.keepCovered();
      }
      session.announce();
    } catch (error) {
      if (club !== session.file?.club) return;
      const code = refusalOf(error)?.code;
      // A large file is first read in full here. Nothing more may be written into a damaged one.
      if (code === 'file.damaged') session.mishaps.noticeDamage();
      else if (code === 'file.busy') this.backUpLater(club, reason);
      else this.onError(error);
    }
  }
}

/** A very large import has just had a backup, and its source is still there. */
function needsCover(club: Club, isBeyondUndo = false): boolean {
  return !isBeyondUndo && detailsOf(club).kind !== 'example';
}
