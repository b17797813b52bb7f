// Where files go when the user has not said.
import fs from 'node:fs';
import path from 'node:path';

export type SystemFolders = (name: 'documents' | 'home') => string;

/** As the services name their folders, `OneDrive - Firm` and `Dropbox (Personal)` included. */
const CLOUD_FOLDER = /[\\/](OneDrive|Dropbox|Google Drive|iCloud ?Drive)\b/i;

/** A Mac's documents keep their path when iCloud takes them over, and get this link. */
const ICLOUD_DOCUMENTS = 'Library/Mobile Documents/com~apple~CloudDocs/Documents';

export function documentsOrHome(system: SystemFolders): string {
  try {
    return system('documents');
  } catch {
    // Windows has no answer where the folder was moved to a OneDrive that is gone.
    return system('home');
  }
}

/** A cloud service may replace a file while it is open, so a club is kept out of its reach. */
export function folderForClubs(system: SystemFolders): string {
  const documents = documentsOrHome(system);
  const home = system('home');
  const isSynchronised =
    CLOUD_FOLDER.test(documents) || fs.existsSync(path.join(home, ICLOUD_DOCUMENTS));
  return isSynchronised ? home : documents;
}
