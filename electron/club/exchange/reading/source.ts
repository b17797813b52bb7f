import fs from 'node:fs';
import path from 'node:path';
import {
  IMPORT_LIMITS,
  MEGABYTE,
  type FileKind,
  type ImportKind,
} from '#engine/exchange/vocabulary';
import { refuse } from '#engine/refusal';
import { refuseTooManyRows, type Grid } from './grid';
import { MOST_TITLE_ROWS } from './header';
import type { Sheets } from './layout';
import { guessKind } from './which-kind';

export interface SourceFile {
  /** Without its folder; empty for pasted rows. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A file read as cells of text, before any meaning is given to them. */
export interface Source extends Sheets {
  readonly fileName: string;
  /** Its kind was worked out, and another is nearly as likely. */
  readonly isKindDoubtful?: boolean;
}

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** The container of `.xls`, and of any workbook with a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];
/** JPEG and PNG. */
const PICTURES = [
  [0xff, 0xd8, 0xff],
  [0x89, 0x50, 0x4e, 0x47],
];
const MOST_BYTES = IMPORT_LIMITS.fileMegabytes * MEGABYTE;

/** The content decides how a file is read, whatever its name ends in, and its kind if none is given. */
export async function readSource(
  { name, bytes }: SourceFile,
  kind?: ImportKind,
  expected?: FileKind,
): Promise<Source> {
  if (bytes.length > MOST_BYTES) {
    refuse('exchange.file-too-large', { limit: IMPORT_LIMITS.fileMegabytes });
  }
  if (startsWith(bytes, COMPOUND_FILE)) refuse('exchange.old-workbook');
  if (PICTURES.some((start) => startsWith(bytes, start))) refuse('exchange.a-picture');

  const grids = (await gridsOf(bytes, kind)).filter((grid) => grid.rows.length > 0);
  if (grids.length === 0) refuse('exchange.empty-file');
  if (grids.some((grid) => grid.rows.length > IMPORT_LIMITS.rows + MOST_TITLE_ROWS)) {
    refuseTooManyRows();
  }
  if (kind) return { kind, fileName: name, grids };
  const guess = guessKind(grids, expected);
  return { kind: guess.kind, isKindDoubtful: guess.isDoubtful, fileName: name, grids };
}

/** Reads no further than the limit, since a pipe does not say how long it is. */
export async function loadSourceFile(filePath: string): Promise<SourceFile> {
  const name = path.basename(filePath);
  const chunks = await fs
    .createReadStream(filePath, { end: MOST_BYTES })
    .toArray()
    .catch((error: NodeJS.ErrnoException) =>
      refuse(error.code === 'ENOENT' ? 'exchange.no-such-file' : 'exchange.unreadable', { name }),
    );
  return { name, bytes: Buffer.concat(chunks) };
}

/** The readers' libraries are large, and most launches import nothing. */
async function gridsOf(bytes: Uint8Array, kind?: ImportKind): Promise<Grid[]> {
  if (startsWith(bytes, ZIP)) {
    const { readWorkbook } = await import('./workbook');
    return readWorkbook(bytes);
  }
  const { decodeText } = await import('./decode');
  const { readDelimited } = await import('./delimited');
  return [readDelimited(decodeText(bytes), kind)];
}

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}
