import fs from 'node:fs';
import type { ChangedPages } from './changed-pages';
import { CHECKED_AT_OPENING_BYTES } from './connection';

const CHUNK_BYTES = 2 ** 18;

/** An open file's bytes, held in memory so that the club can outlive it. */
export class FileImage {
  /** Nothing for a file that is too large. */
  bytes: Buffer | undefined;
  private room = Buffer.alloc(0);
  private readonly chunk = Buffer.allocUnsafe(CHUNK_BYTES);

  /** Reads the whole file, or only what one commit has `changed` since the last reading. */
  read(descriptor: number, changed?: ChangedPages): void {
    const { size } = fs.fstatSync(descriptor);
    if (size > CHECKED_AT_OPENING_BYTES) {
      [this.room, this.bytes] = [Buffer.alloc(0), undefined];
      return;
    }
    const hasRoom = size <= this.room.length;
    const room = hasRoom ? this.room : Buffer.allocUnsafe(size + CHUNK_BYTES);
    const readRange = (from: number, to: number): void => {
      if (from < to) fs.readSync(descriptor, room, from, to - from, from);
    };

    if (changed && this.bytes && hasRoom) {
      const { pageSize, numbers } = changed;
      for (const page of numbers) readRange((page - 1) * pageSize, Math.min(page * pageSize, size));
      readRange(this.bytes.length, size);
    } else {
      readRange(0, size);
    }
    [this.room, this.bytes] = [room, room.subarray(0, size)];
  }

  matches(descriptor: number): boolean {
    const { bytes, chunk } = this;
    if (fs.fstatSync(descriptor).size !== bytes?.length) return false;
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      const length = fs.readSync(descriptor, chunk, 0, CHUNK_BYTES, at);
      if (!chunk.subarray(0, length).equals(bytes.subarray(at, at + CHUNK_BYTES))) return false;
    }
    return true;
  }
}
