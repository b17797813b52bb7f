// What becomes of the open club when its file turns out to be gone, overwritten or damaged.
import { refusalOf } from '#db/file-errors';
import type { Mishap } from '#db/file-watch';
import type { RefusalData } from '#engine/refusal';
import type { Backups } from './backups/backups';
import type { BackupSchedule } from './backups/schedule';
import type { OpenFile } from './open-file';

/** What the mishaps need of the session. */
interface Keeper {
  readonly file: OpenFile | undefined;
  abandon(clubPath: string, refusal: RefusalData): void;
  announce(): void;
}

export class Mishaps {
  constructor(
    private readonly backups: Backups,
    private readonly schedule: BackupSchedule,
    private readonly session: Keeper,
    private readonly onBackupError: (error: unknown) => void,
  ) {}

  /** For damage that a command has come upon, which may have been in another file. */
  confirmDamage(): void {
    if (this.session.file?.isDamaged()) this.noticeDamage();
  }

  noticeDamage(): void {
    const { file } = this.session;
    if (file && !file.loss) this.suffer(file, 'damaged');
  }

  /** Nothing more is written to the file, and what was confirmed becomes a backup. */
  suffer(file: OpenFile, mishap: Mishap): void {
    const { session } = this;
    const { club, image } = file;
    const refusal: RefusalData = { code: `file.${mishap}`, params: {} };
    this.schedule.cancel();
    const trouble = this.rescue(file);
    const canGoOn = image ? trouble?.code !== 'file.damaged' : mishap === 'moved';

    // A damaged club stays open only if memory is the one place that holds it whole.
    if (canGoOn && (mishap !== 'damaged' || trouble)) {
      file.giveUp({ ...refusal, unsaved: true });
      if (!image && trouble) {
        this.backups.take(club, 'rescue', true).then(() => session.announce(), this.onBackupError);
      }
    } else {
      session.abandon(club.path, refusal);
    }
    session.announce();
  }

  /** Gives the reason, if the backup could not be made. */
  rescue({ club, image, recent }: OpenFile): RefusalData | undefined {
    try {
      const isRescued = this.backups.rescue(club.path, image, recent);
      return isRescued ? undefined : { code: 'backups.gone', params: {} };
    } catch (error) {
      const trouble = refusalOf(error)?.data ?? { code: 'app.unexpected', params: {} };
      if (trouble.code !== 'file.damaged') this.onBackupError(error);
      return trouble;
    }
  }
}
