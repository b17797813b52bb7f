import { Refusal, type RefusalCode } from '#engine/refusal';
import { codeOf } from './disk';

/** By the start of SQLite's or the system's error code; the first that fits is taken. */
const CAUSES: readonly (readonly [string, RefusalCode])[] = [
  ['SQLITE_READONLY_DBMOVED', 'file.moved'],
  ['SQLITE_READONLY', 'file.read-only'],
  ['SQLITE_FULL', 'file.disk-full'],
  ['SQLITE_CORRUPT', 'file.damaged'],
  ['SQLITE_NOTADB', 'file.not-a-club'],
  ['SQLITE_BUSY', 'file.busy'],
  ['SQLITE_CANTOPEN', 'file.unreachable'],
  ['SQLITE_IOERR', 'file.unreachable'],
  ['ENOENT', 'file.missing'],
  ['ENOTDIR', 'file.missing'],
  ['ENOSPC', 'file.disk-full'],
  ['EDQUOT', 'file.disk-full'],
  ['EROFS', 'file.read-only'],
  ['EACCES', 'file.no-permission'],
  ['EPERM', 'file.no-permission'],
  ['EBUSY', 'file.busy'],
  ['EISDIR', 'file.is-folder'],
  ['ENAMETOOLONG', 'file.unreachable'],
  ['EIO', 'file.unreachable'],
  ['ENODEV', 'file.unreachable'],
  ['ENXIO', 'file.unreachable'],
  ['EFBIG', 'file.disk-full'],
  // Node has no name for Windows's “device not ready” and its like.
  ['UNKNOWN', 'file.unreachable'],
];

/** The refusal that an error stands for, or nothing where it is a fault of the program. */
export function refusalOf(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (!(error instanceof Error)) return undefined;

  const code = CAUSES.find(([start]) => codeOf(error).startsWith(start))?.[1];
  return code ? new Refusal({ code, params: {} }) : refusalOf(error.cause);
}

/** SQLite itself has come upon damage, in whichever file it was reading. */
export function isDamage(error: unknown): boolean {
  return !(error instanceof Refusal) && refusalOf(error)?.code === 'file.damaged';
}

const UNWRITABLE: readonly RefusalCode[] = [
  'file.moved',
  'file.read-only',
  'file.disk-full',
  'file.unreachable',
];

/** What to throw for an error that came out of a write to the club's own file. */
export function writeFailure(error: unknown): unknown {
  const data = error instanceof Refusal ? undefined : refusalOf(error)?.data;
  return data && UNWRITABLE.includes(data.code) ? new Refusal({ ...data, unsaved: true }) : error;
}
