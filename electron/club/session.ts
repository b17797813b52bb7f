import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { FileChecker } from '#db/copy';
import { refusalOf } from '#db/file-errors';
import type { Finding, Scrutiny } from '#db/file-watch';
import { Refusal, refuse, type RefusalData } from '#engine/refusal';
import { Backups } from './backups/backups';
import type { Backup } from './backups/catalogue';
import type { JobRunner } from './backups/file-jobs';
import type { MigrationRunner } from './backups/migrating';
import { BackupSchedule } from './backups/schedule';
import { SecondCopies, type FoundCopy } from './backups/second-copies';
import type { Club, ClubChange } from './club';
import { detailsOf, takesLongToMigrate } from './club-file';
import type { Handback, Handover } from './handover';
import { LongWork } from './long-work';
import { Mishaps } from './mishaps';
import { isMishap, OpenFile } from './open-file';
import { jpegOf } from './pictures/pictures';
import { tidyPictures } from './pictures/tidying';
import type { PreferenceStore } from './preferences';

export interface SessionOptions {
  readonly dataFolder: string;
  readonly preferences: PreferenceStore;
  readonly checkFile?: FileChecker;
  readonly runJob?: JobRunner;
  /** Runs `migrateFile` in another process. */
  readonly migrateApart?: MigrationRunner;
  readonly now?: () => Date;
  readonly newSeed?: () => number;
  readonly onChange: (revision: number) => void;
  /** A backup failed while nobody was waiting for it. */
  readonly onBackupError: (error: unknown) => void;
  /** Commands have begun, or ceased, to wait for another program. */
  readonly onWaiting?: (isWaiting: boolean) => void;
  /** The same for long work of the app's own. */
  readonly onBusy?: (isBusy: boolean) => void;
}

/** A file that could not be opened, and why. */
export interface FileProblem {
  readonly path: string;
  readonly refusal: RefusalData;
  /** It is a second copy, which is brought home rather than worked in. */
  readonly copy?: FoundCopy;
  /** It was open when this happened. */
  readonly wasOpen?: true;
}

const IS_SECOND_COPY: RefusalData = { code: 'backups.second-copy', params: {} };
const MAX_RECENT_CLUBS = 8;

const BUSY_POLL_MS = 100;

/** The club that the app has open, if any. */
export class Session {
  readonly backups: Backups;
  readonly secondCopies: SecondCopies;
  readonly mishaps: Mishaps;
  readonly work: LongWork;
  readonly dataFolder: string;
  file: OpenFile | undefined;
  problem: FileProblem | undefined;
  /** A backup of this very file with entries that the file has lost. */
  fullerBackup: Backup | undefined;
  /** A file is being brought up to the present format, and will then be opened. */
  isMigrating = false;
  /** Grows whenever what a window shows may have changed. */
  revision = 0;
  private readonly schedule: BackupSchedule;
  private waiting: Promise<void> | undefined;
  private isExchanging = false;

  constructor(private readonly options: SessionOptions) {
    const { dataFolder, checkFile, now, preferences, onBackupError } = options;
    this.dataFolder = dataFolder;
    this.work = new LongWork(options.onBusy);
    this.backups = new Backups(dataFolder, checkFile, now, options.runJob);
    this.schedule = new BackupSchedule(this.backups, this, onBackupError);
    this.mishaps = new Mishaps(this.backups, this.schedule, this, onBackupError);
    this.secondCopies = new SecondCopies(
      this.backups,
      preferences,
      { onChange: () => this.announce(), onError: onBackupError },
      now,
    );
  }

  get current(): Club | undefined {
    return this.file?.club;
  }

  club(): Club {
    return this.current ?? refuse('app.no-club');
  }

  /** For a worker that reads the club by itself, and so cannot be shown it from memory. */
  readablePath(): string {
    const club = this.club();
    const loss = this.file?.loss;
    return loss ? (this.backups.rescuedFileOf(club) ?? refuse(loss.code)) : club.path;
  }

  /**
   * A file that is refused becomes the `problem`, and the club that was open stays open. Gives
   * nothing unless it must wait: for long work, or for a large file's migration.
   */
  open(file: string): Promise<void> | undefined {
    const working = this.work.whenDone();
    if (working) return working.then(() => this.open(file));
    const clubPath = path.resolve(file);
    const { migrateApart } = this.options;
    try {
      const copy = this.secondCopies.recognise(clubPath);
      if (copy) this.problem = { path: clubPath, refusal: IS_SECOND_COPY, copy };
      else if (!migrateApart || !takesLongToMigrate(clubPath)) this.takeUp(clubPath);
      else return this.migrateAndOpen(clubPath, migrateApart);
    } catch (error) {
      this.problem = problemOf(clubPath, error);
    }
    this.announce();
    return undefined;
  }

  /** Opens the file that takes the place of the club's own. */
  async moveTo(file: string): Promise<void> {
    await this.open(file);
    if (!this.problem) this.secondCopies.makeHome(this.club());
  }

  /** Lends the club to another process for one command, which `run` has it carry out. */
  lend<T>(
    isWriting: boolean,
    run: (handover: Handover, signal: AbortSignal) => Promise<Handback<T>>,
  ): Promise<T> {
    const file = this.file ?? refuse('app.no-club');
    return this.work.run(isWriting, async (signal) => {
      if (file !== this.file) refuse('backups.overtaken');
      const wasCovered = file.isCovered;
      const handover = file.handOver(isWriting);
      let back: Handback<T> | undefined;
      try {
        back = await run(handover, signal);
      } catch (error) {
        if (!signal.aborted) throw error;
      } finally {
        if (isWriting && file === this.file) await this.takeBack(file, back, wasCovered);
      }
      if (!back) refuse('backups.overtaken');
      if ('result' in back) return back.result;
      if (back.isDamage) this.mishaps.confirmDamage();
      throw new Refusal(back.refusal);
    });
  }

  close(): void {
    this.leave();
    this.options.preferences.change({ lastClub: null });
    this.announce();
  }

  /** Lets go of the file, which stays the one to open at the next launch. */
  release(): void {
    this.schedule.cancel();
    this.work.stop();
    this.secondCopies.follow(undefined);
    this.file?.close();
    this.file = this.fullerBackup = undefined;
  }

  /** Closes a club whose file cannot be worked in any longer, and shows why. */
  abandon(clubPath: string, refusal: RefusalData): void {
    this.release();
    this.problem = { path: clubPath, refusal, wasOpen: true };
  }

  /** Before the app ends. Gives nothing where there is no second copy to wait for. */
  windUp(): Promise<void> | undefined {
    return this.look() === 'busy' ? undefined : this.secondCopies.bringUpToDate();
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

  /** Called every second. A club that was locked, or on a missing stick, opens when it can. */
  poll(): void {
    this.look();
    const { problem } = this;
    if (!problem || this.isExchanging || this.work.isWriting) return;
    const { code } = problem.refusal;
    const isBack = code === 'file.missing' && fs.existsSync(problem.path);
    if (code === 'file.busy' || isBack) void this.open(problem.path);
  }

  /** Finds out what other programs have done to the file, and acts on it. */
  look(scrutiny?: Scrutiny): Finding | undefined {
    const { file } = this;
    if (!file) return undefined;
    const finding = file.loss ? undefined : file.look(scrutiny);

    if (finding === 'written') {
      file.club.history.clear();
      this.schedule.keepCovered();
      this.announce();
    } else if (finding !== 'same' && finding !== 'busy') {
      if (!file.isHeld && !this.problem && file.isBack()) void this.open(file.club.path);
      else if (finding) this.mishaps.suffer(file, finding);
    }
    return finding;
  }

  /** Resolves when commands can run without freezing the window. Gives nothing if they can now. */
  whenFree(onlyReads = false): Promise<void> | undefined {
    const goesOn = onlyReads && this.file !== undefined;
    if (goesOn && this.work.isWriting) return undefined;
    const working = goesOn ? undefined : this.work.whenDone();
    if (working) return working;
    const isBusy = (): boolean =>
      (this.isExchanging && !this.file) || this.look('glance') === 'busy';
    const wait = async (): Promise<void> => {
      try {
        do {
          await pause(BUSY_POLL_MS);
          // Said each time, for a window that has only just loaded.
          if (this.file) this.options.onWaiting?.(true);
        } while (isBusy());
      } finally {
        this.waiting = undefined;
        this.options.onWaiting?.(false);
      }
    };
    return (this.waiting ??= isBusy() ? wait() : undefined);
  }

  /** Refuses writes during `work`, which ends by opening a file that would not hold them. */
  async exchanging(work: () => Promise<void>): Promise<void> {
    const { file } = this;
    if (this.isExchanging) refuse('backups.under-way');
    this.isExchanging = true;
    if (file) file.isHeld = true;
    try {
      await work();
    } finally {
      this.isExchanging = false;
      if (file) file.isHeld = false;
    }
  }

  /** The backups of a large club do not read its pictures again, so damage there may show only here. */
  picture(digest: string): Buffer | undefined {
    try {
      return this.current && jpegOf(this.current, digest);
    } catch (error) {
      const code = refusalOf(error)?.code;
      if (!code) throw error;
      if (code === 'file.damaged') this.mishaps.confirmDamage();
      return undefined;
    }
  }

  announce(): void {
    this.options.onChange(++this.revision);
  }

  private async migrateAndOpen(clubPath: string, migrate: MigrationRunner): Promise<void> {
    this.isMigrating = true;
    this.announce();
    await this.work.run(true, async (signal) => {
      try {
        await migrate({ file: clubPath, dataFolder: this.dataFolder }, signal);
        this.takeUp(clubPath);
      } catch (error) {
        if (!signal.aborted) this.problem = problemOf(clubPath, error);
      } finally {
        this.isMigrating = false;
        this.announce();
      }
    });
  }

  private async takeBack(
    file: OpenFile,
    back: Handback<unknown> | undefined,
    wasCovered: boolean,
  ): Promise<void> {
    const finding = file.takeBack(back);
    if (finding === 'busy') return this.announce();
    if (wasCovered && !file.isCovered) {
      await this.schedule.cover(file, back?.turn?.action === 'cleared');
    }
    if (file !== this.file) return;
    if (back?.change || finding === 'written') {
      this.afterWrite(back?.change ?? { endedRound: false });
    }
  }

  private takeUp(clubPath: string): void {
    const file: OpenFile = new OpenFile(clubPath, {
      now: this.options.now,
      newSeed: this.options.newSeed,
      beforeMigration: () => this.backups.takeBeforeMigration(clubPath),
      onChange: (change) => file === this.file && this.afterWrite(change),
      onWriting: () => this.backups.giveWay(),
      onMishap: (mishap) => this.mishaps.suffer(file, mishap),
      onExposed: () => this.schedule.coverAtOnce(file),
    });
    this.leave();
    this.file = file;
    this.problem = undefined;
    this.remember();
    tidyPictures(file.club, this.backups.catalogue.folder);
    this.fullerBackup = this.backups.keepFuller(file.club);
    this.secondCopies.follow(file);
    this.schedule.backUpSoon('opening');
  }

  private leave(): void {
    // Whatever was done to the file since the last look would otherwise go unnoticed.
    const { file } = this;
    const finding = file?.loss ? undefined : file?.look();
    if (file && isMishap(finding) && !file.isBack()) this.mishaps.rescue(file);
    const isWhole = file?.loss ? file.image : finding === 'same' || finding === 'written';
    if (isWhole) void this.secondCopies.bringUpToDate();
    this.release();
  }

  private afterWrite({ endedRound }: ClubChange): void {
    if (endedRound) this.schedule.backUpSoon('round');
    else this.schedule.keepCovered(this.file?.recent.isHeavy);
    this.secondCopies.afterWrite(endedRound);
    this.announce();
  }
}

function problemOf(clubPath: string, error: unknown): FileProblem {
  const refusal = refusalOf(error);
  if (!refusal) throw error;
  return { path: clubPath, refusal: refusal.data };
}
