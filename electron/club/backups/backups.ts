import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import Sqlite from 'better-sqlite3';
import { checkFile, fileHolds, readWithoutWriting, type FileSummary } from '#db/check';
import { readFormatVersion, rollBack, using } from '#db/connection';
import { bytesOf, pagesOf, placeChecked, type DraftWriter, type FileChecker } from '#db/copy';
import { discardDraft, draftOf, makeFolder, rename, renameSync } from '#db/disk';
import { refusalOf } from '#db/file-errors';
import { holds, markOf, type Mark } from '#db/lineage';
import { MIGRATIONS } from '#db/migrate';
import { hasPictures } from '#db/picture-files';
import type { RecentRows } from '#db/recent-rows';
import { DAY_MS, MINUTE_MS } from '#engine/dates';
import type { Club } from '../club';
import { Catalogue, type Backup, type BackupReason } from './catalogue';
import { runHere, type JobInput, type JobRunner } from './file-jobs';
import { writeLeanBackup } from './shared-pictures';
import { surplusOf } from './thinning';

type Occasion = Pick<Backup, 'id' | 'at' | 'reason' | 'clubPath'>;

/** A longer gap between two backups may be a clock that has jumped. */
const USUAL_GAP_MS = 31 * DAY_MS;
const CLOCK_DRIFT_MS = 5 * MINUTE_MS;
/** After so many fresh starts a backup has its turn, so that a busy evening is backed up too. */
const MOST_GIVEN_WAY = 8;

/** The checked copies in the user's data folder. */
export class Backups {
  readonly catalogue: Catalogue;
  private writing = new AbortController();

  constructor(
    dataFolder: string,
    readonly check: FileChecker = async (file) => checkFile(file),
    private readonly now: () => Date = () => new Date(),
    private readonly run: JobRunner = runHere,
  ) {
    this.catalogue = new Catalogue(path.join(dataFolder, 'backups'));
  }

  /** A club that `isLost` is no longer what its path leads to. */
  take(club: Club, reason: BackupReason, isLost = false): Promise<FileSummary> {
    const { path: source, db } = club;
    // A restore is about to replace the one other copy of each picture.
    const isThorough = reason === 'restore';
    const write: DraftWriter = async (draft) => {
      if (!hasPictures(db.$client)) await pagesOf(db.$client)(draft);
      else if (isLost) await this.slimmed(pagesOf(db.$client))(draft);
      else await this.writeBetweenCommands({ source, draft, isThorough });
    };
    return this.store(source, reason, write, this.check);
  }

  /** Call it before a write, whose commit would wait for a backup that is reading the file. */
  giveWay(): void {
    this.writing.abort();
    this.writing = new AbortController();
  }

  /** Nothing else runs while a file is being opened, so a plain copy is whole. */
  takeBeforeMigration(source: string): void {
    this.takeAtOnce(source, 'migration', (draft) => {
      if (readWithoutWriting(source, hasPictures)) writeLeanBackup({ source, draft });
      else fs.writeFileSync(draft, fs.readFileSync(source));
    });
  }

  /** For a backup that must exist before the next command. */
  takeLeanAtOnce(source: string): FileSummary {
    return this.takeAtOnce(source, 'changes', (draft) => writeLeanBackup({ source, draft }));
  }

  /**
   * Backs up from memory a club that has lost its file: its `image`, or else an earlier backup and
   * the rows written since. False where no backup goes with those.
   */
  rescue(clubPath: string, image: Buffer | undefined, recent: RecentRows): boolean {
    if (image) {
      this.takeAtOnce(clubPath, 'rescue', (draft) => fs.writeFileSync(draft, image));
      return true;
    }
    const base = this.catalogue
      .list()
      .filter(({ mark }) => mark && recent.leadOnFrom(mark))
      .map(({ id }) => this.catalogue.fileOf(id))
      .find((file) => readFormatVersion(file) === MIGRATIONS.length);
    if (!base) return false;
    this.takeAtOnce(clubPath, 'rescue', (draft) => {
      fs.copyFileSync(base, draft);
      using(new Sqlite(draft), (copy) => recent.writeInto(copy));
    });
    return true;
  }

  /** Writes the club as that backup has it, with its pictures. */
  whole(id: string): DraftWriter {
    return async (draft) => {
      await bytesOf(this.catalogue.fileOf(id))(draft);
      if (!readWithoutWriting(draft, hasPictures)) return;
      await this.run('refill', { draft, folder: this.catalogue.folder });
    };
  }

  /**
   * Backs up a file that is about to be replaced. `holdsMore` is shown the checked copy, says
   * whether it has entries that exist nowhere else, and may throw to call it all off.
   */
  async takeReplaced(
    file: string,
    holdsMore: (copy: string, summary: FileSummary) => boolean,
  ): Promise<void> {
    const write: DraftWriter = async (draft) => {
      await bytesOf(file)(draft);
      const journal = `${await fs.promises.realpath(file)}-journal`;
      if (!fs.existsSync(journal)) return;
      await bytesOf(journal)(`${draft}-journal`);
      rollBack(draft);
    };
    await this.store(file, 'replaced', this.slimmed(write), async (draft) => {
      const summary = await this.check(draft);
      return { ...summary, isKept: holdsMore(draft, summary) };
    });
  }

  /**
   * An older copy may have been put in the club's place, also while the app was closed. Gives the
   * last backup of this file that has entries which the file lacks, and keeps it for good.
   */
  keepFuller({ path: clubPath, db }: Club): Backup | undefined {
    const { uid } = markOf(db.$client);
    try {
      for (const backup of this.catalogue.list()) {
        if (backup.uid !== uid || backup.clubPath !== clubPath) continue;
        // From here back, the user chose to leave entries behind.
        if (backup.reason === 'restore' || backup.reason === 'replaced') break;
        if (!backup.mark || holds(db.$client, backup.mark)) continue;
        if (!backup.isKept) this.catalogue.add({ ...backup, isKept: true });
        return backup;
      }
    } catch (error) {
      // A fault of the backups' folder must not keep the club shut. The opening backup reports it.
      if (!refusalOf(error)) throw error;
    }
    return undefined;
  }

  /** The backup made when the club lost its file. */
  rescuedFileOf({ db }: Club): string | undefined {
    const own = markOf(db.$client);
    const rescued = this.catalogue
      .list()
      .find(({ reason, mark }) => reason === 'rescue' && isDeepStrictEqual(mark, own));
    return rescued && this.catalogue.fileOf(rescued.id);
  }

  /** Whether the club had come this far on this computer, and was then restored to another state. */
  wasLeftBehind(mark: Mark): boolean {
    return this.catalogue
      .list()
      .filter(({ uid, reason }) => uid === mark.uid && reason === 'restore')
      .some(({ id }) => fileHolds(this.catalogue.fileOf(id), mark));
  }

  /** Removes the surplus backups of the club that was last backed up from this file. */
  thin(file: string): void {
    const ofFile = this.catalogue.list().filter(({ clubPath }) => clubPath === file);
    const own = ofFile.filter(({ uid }) => uid === ofFile[0]?.uid);
    const [last, previous] = own;
    const gap = last && previous ? Date.parse(last.at) - Date.parse(previous.at) : 0;
    if (gap < 0 || gap > USUAL_GAP_MS) return;
    for (const backup of surplusOf(own)) this.catalogue.remove(backup);
  }

  /** A copy that lasts as long as `use`, on this computer's own disk. */
  async withLocalCopy<T>(write: DraftWriter, use: (copy: string) => Promise<T>): Promise<T> {
    makeFolder(this.catalogue.folder);
    const copy = draftOf(this.catalogue.fileOf('local'));
    try {
      await write(copy);
      return await use(copy);
    } finally {
      await discardDraft(copy);
    }
  }

  private async writeBetweenCommands(job: JobInput<'writeLeanBackup'>): Promise<void> {
    for (let attempt = 0; attempt < MOST_GIVEN_WAY; attempt++) {
      const { signal } = this.writing;
      try {
        return await this.run('writeLeanBackup', job, signal);
      } catch (error) {
        if (!signal.aborted) throw error;
        await fs.promises.truncate(job.draft);
      }
    }
    await this.run('writeLeanBackup', job);
  }

  private takeAtOnce(
    clubPath: string,
    reason: BackupReason,
    write: (draft: string) => void,
  ): FileSummary {
    const occasion = this.begin(clubPath, reason);
    const file = this.catalogue.fileOf(occasion.id);
    const draft = draftOf(file);
    try {
      fs.writeFileSync(draft, '');
      write(draft);
      fs.writeFileSync(draft, '', { flag: 'r+', flush: true });
      const summary = checkFile(draft);
      const backup = this.record(occasion, summary);
      renameSync(draft, file);
      this.thinAfter(backup);
      return summary;
    } finally {
      fs.rmSync(draft, { force: true });
    }
  }

  /** For a `write` that would put the pictures into the backup too. */
  private slimmed(write: DraftWriter): DraftWriter {
    return (draft) =>
      this.withLocalCopy(write, async (source) => {
        if (!readWithoutWriting(source, hasPictures)) return rename(source, draft);
        await this.run('writeLeanBackup', { source, draft });
      });
  }

  private async store(
    clubPath: string,
    reason: BackupReason,
    write: DraftWriter,
    check: FileChecker,
  ): Promise<FileSummary> {
    const occasion = this.begin(clubPath, reason);
    let backup: Backup | undefined;
    // Described before it gets its name, so that a crash leaves no backup that is in no list.
    const made = await placeChecked(this.catalogue.fileOf(occasion.id), write, async (draft) => {
      const summary = await check(draft);
      backup = this.record(occasion, summary);
      return summary;
    });
    if (backup) this.thinAfter(backup);
    return made;
  }

  private begin(clubPath: string, reason: BackupReason): Occasion {
    makeFolder(this.catalogue.folder);
    const at = this.now().toISOString();
    const id = `${at.slice(0, 19).replaceAll(':', '-')}-${randomUUID().slice(0, 8)}`;
    return { id, at, reason, clubPath };
  }

  private record(occasion: Occasion, summary: FileSummary): Backup {
    const [last] = this.catalogue.list();
    const at = this.now().toISOString();
    const backup = {
      isKept: occasion.reason === 'rescue',
      ...occasion,
      ...summary,
      at,
      serial: (last?.serial ?? 0) + 1,
      era:
        (last?.era ?? 0) + (last && Date.parse(last.at) - Date.parse(at) > CLOCK_DRIFT_MS ? 1 : 0),
    };
    this.catalogue.add(backup);
    return backup;
  }

  private thinAfter({ clubPath, reason }: Backup): void {
    // The backup about to be restored may be the very one that thinning would remove.
    if (reason !== 'restore' && reason !== 'replaced' && reason !== 'rescue') this.thin(clubPath);
  }
}
