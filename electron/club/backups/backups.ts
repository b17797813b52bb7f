import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { checkFile, type FileSummary } from '#db/check';
import { copyDatabase, placeChecked, type FileChecker } from '#db/copy';
import { DAY_MS } from '#engine/dates';
import type { Club } from '../club';
import { Catalogue, type Backup, type BackupReason } from './catalogue';
import { surplusOf } from './thinning';

type Occasion = Pick<Backup, 'id' | 'at' | 'reason' | 'clubPath'>;

/** The checked copies in the user's data folder. */
export class Backups {
  readonly catalogue: Catalogue;

  constructor(
    dataFolder: string,
    private readonly check: FileChecker = async (file) => checkFile(file),
    private readonly now: () => Date = () => new Date(),
  ) {
    this.catalogue = new Catalogue(path.join(dataFolder, 'backups'));
  }

  async take(club: Club, reason: BackupReason): Promise<void> {
    const occasion = this.begin(club.path, reason);
    this.record(occasion, await this.copy(club, this.catalogue.fileOf(occasion.id)));
  }

  /** Nothing else runs while a file is being opened, so a plain copy is whole. */
  takeBeforeMigration(clubPath: string): void {
    const occasion = this.begin(clubPath, 'migration');
    const file = this.catalogue.fileOf(occasion.id);
    fs.writeFileSync(file, fs.readFileSync(clubPath), { flush: true });
    try {
      this.record(occasion, checkFile(file));
    } catch (error) {
      fs.rmSync(file, { force: true });
      throw error;
    }
  }

  copy(club: Club, target: string): Promise<FileSummary> {
    return copyDatabase(club.db.$client, target, this.check);
  }

  /** Puts a backup at `target`. `beforeReplacing` runs once the copy is known to be sound. */
  async placeAt(backup: Backup, target: string, beforeReplacing: () => void): Promise<void> {
    const source = this.catalogue.fileOf(backup.id);
    await placeChecked(
      target,
      (draft) => fs.promises.copyFile(source, draft),
      async (draft) => {
        const summary = await this.check(draft);
        beforeReplacing();
        return summary;
      },
    );
  }

  thin(uid: string): void {
    const own = this.catalogue.list().filter((backup) => backup.uid === uid);
    for (const backup of surplusOf(own, this.now())) this.catalogue.remove(backup);
    this.catalogue.sweep(this.now().getTime() - DAY_MS);
  }

  private begin(clubPath: string, reason: BackupReason): Occasion {
    fs.mkdirSync(this.catalogue.folder, { recursive: true });
    const at = this.now().toISOString();
    const id = `${at.slice(0, 19).replaceAll(':', '-')}-${randomUUID().slice(0, 8)}`;
    return { id, at, reason, clubPath };
  }

  private record(occasion: Occasion, summary: FileSummary): void {
    this.catalogue.add({ ...occasion, ...summary });
    // The backup about to be restored may be the very one that thinning would remove.
    if (occasion.reason !== 'restore') this.thin(summary.uid);
  }
}
