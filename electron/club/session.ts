import path from 'node:path';
import { withoutWaiting } from '#db/connection';
import type { FileChecker } from '#db/copy';
import { refusalOf } from '#db/file-errors';
import { refuse, type RefusalData } from '#engine/refusal';
import { Backups } from './backups/backups';
import type { BackupReason } from './backups/catalogue';
import type { Club, ClubChange } from './club';
import { closeClub, detailsOf, openClub } from './club-file';
import type { PreferenceStore } from './preferences';

export interface SessionOptions {
  readonly dataFolder: string;
  readonly preferences: PreferenceStore;
  readonly checkFile?: FileChecker;
  readonly onChange: (revision: number) => void;
  /** A backup failed while nobody was waiting for it. */
  readonly onBackupError: (error: unknown) => void;
}

/** A file that could not be opened, and why. */
export interface FileProblem {
  readonly path: string;
  readonly refusal: RefusalData;
}

const MAX_RECENT_CLUBS = 8;

/** Lets the screen draw first, and makes one backup of a run of corrections. */
const BACKUP_DELAY_MS = 1500;

/** The club that the app has open, if any. */
export class Session {
  readonly backups: Backups;
  readonly dataFolder: string;
  current: Club | undefined;
  problem: FileProblem | undefined;
  /** Grows whenever what a window shows may have changed. */
  revision = 0;
  private backupTimer: NodeJS.Timeout | undefined;

  constructor(private readonly options: SessionOptions) {
    this.dataFolder = options.dataFolder;
    this.backups = new Backups(options.dataFolder, options.checkFile);
  }

  club(): Club {
    return this.current ?? refuse('app.no-club');
  }

  /** A file that is refused becomes the `problem`, and the club that was open stays open. */
  open(file: string): void {
    const clubPath = path.resolve(file);
    try {
      const club = openClub(clubPath, {
        beforeMigration: () => this.backups.takeBeforeMigration(clubPath),
        onChange: (change) => this.afterWrite(change),
      });
      this.release();
      this.current = club;
      this.problem = undefined;
      this.remember();
      this.backUpSoon('opening');
    } catch (error) {
      const refusal = refusalOf(error);
      if (!refusal) throw error;
      this.problem = { path: clubPath, refusal: refusal.data };
    }
    this.announce();
  }

  close(): void {
    this.release();
    this.options.preferences.change({ lastClub: null });
    this.announce();
  }

  /** Lets go of the file, which stays the one to open at the next launch. */
  release(): void {
    clearTimeout(this.backupTimer);
    if (this.current) closeClub(this.current);
    this.current = undefined;
  }

  dismissProblem(): void {
    this.problem = undefined;
    if (!this.current) this.options.preferences.change({ lastClub: null });
    this.announce();
  }

  /** Puts the open club first among the recent ones, under its present name. */
  remember(): void {
    const { preferences } = this.options;
    const club = this.club();
    const { name, kind } = detailsOf(club);
    const others = preferences.current.recentClubs.filter((recent) => recent.path !== club.path);
    const recentClubs = kind === 'club' ? [{ path: club.path, name }, ...others] : others;
    preferences.change({
      lastClub: club.path,
      recentClubs: recentClubs.slice(0, MAX_RECENT_CLUBS),
    });
  }

  /** The command line may write while the app is open. */
  lookForOutsideWrites(): void {
    const club = this.current;
    if (!club) return;
    try {
      if (withoutWaiting(club.db, () => club.history.noticeOutsideWrite())) this.announce();
    } catch (error) {
      // The write is still going on, or the file has a fault that the next command will report.
      if (!refusalOf(error)) throw error;
    }
  }

  announce(): void {
    this.options.onChange(++this.revision);
  }

  private afterWrite({ endedRound }: ClubChange): void {
    if (endedRound) this.backUpSoon('round');
    this.announce();
  }

  private backUpSoon(reason: BackupReason): void {
    const club = this.club();
    if (detailsOf(club).kind === 'example') return;
    clearTimeout(this.backupTimer);
    this.backupTimer = setTimeout(() => void this.backUp(club, reason), BACKUP_DELAY_MS).unref();
  }

  private async backUp(club: Club, reason: BackupReason): Promise<void> {
    try {
      await this.backups.take(club, reason);
      this.announce();
    } catch (error) {
      if (club !== this.current) return;
      const refusal = refusalOf(error);
      if (refusal?.code !== 'file.damaged') return this.options.onBackupError(error);

      // A large file is first read in full here. Nothing more may be written into a damaged one.
      this.release();
      this.problem = { path: club.path, refusal: refusal.data };
      this.announce();
    }
  }
}
