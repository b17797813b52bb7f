import { refusalOf } from '#db/file-errors';
import { dropUnusedPictures, hasUnusedPictures } from '#db/picture-files';
import { canFillIn, fillIn } from '../backups/shared-pictures';
import type { Club } from '../club';

/**
 * On opening, when nothing can be undone yet: removed pictures leave the file, and a file that was
 * copied by hand from among the backups gets its pictures back.
 */
export function tidyPictures(club: Club, backupsFolder: string): void {
  const sqlite = club.db.$client;
  try {
    if (!hasUnusedPictures(sqlite) && !canFillIn(sqlite, backupsFolder)) return;
    club.guardWrite(() => {
      dropUnusedPictures(sqlite);
      fillIn(sqlite, backupsFolder);
      club.history.journal.discard();
    });
  } catch (error) {
    // A club that cannot be written to still opens.
    if (!refusalOf(error)) throw error;
  }
}
