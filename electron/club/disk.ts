import fs from 'node:fs';
import { readFormatVersion } from '#db/connection';
import { refuse } from '#engine/refusal';

// The layers above the club may not import `db`, and have what they need of it from here.
export { draftOf, makeFolder, renameSync } from '#db/disk';
export { isDamage, refusalOf } from '#db/file-errors';

/** For whatever saves something else than a club: no slip in a dialog may overwrite one. */
export function refuseIfClub(file: string): void {
  if (isClub(file)) refuse('file.is-club', { file });
}

export function isOnAnotherDisk(a: string, b: string): boolean {
  const [first, second] = [a, b].map((file) => fs.statSync(file, { throwIfNoEntry: false })?.dev);
  return first !== second;
}

function isClub(file: string): boolean {
  try {
    return fs.statSync(file).isFile() && readFormatVersion(file) >= 0;
  } catch {
    return false;
  }
}
