import fs from 'node:fs';
import path from 'node:path';
import { makeFolder, refuseIfClub } from '#club/disk';
import { refuse } from '#engine/refusal';

/** A failure here is about this file, and must not read as one of the club's own. */
export function writeOut(file: string, content: string | Uint8Array, flag: 'w' | 'a' = 'w'): void {
  refuseIfClub(file);
  try {
    makeFolder(path.dirname(file));
    fs.writeFileSync(file, content, { flag });
  } catch (error) {
    const isFull = (error as NodeJS.ErrnoException).code === 'ENOSPC';
    refuse(isFull ? 'exchange.disk-full' : 'exchange.unwritable', { file });
  }
}
