// The folder on a stick, or in a synchronised folder, that holds one club's second copies. Its
// names say all: no index can be lost with a stick that is pulled out, and no file is rewritten.
import fs from 'node:fs/promises';
import path from 'node:path';
import { codeOf } from '#db/disk';
import { CLUB_EXTENSION } from '../club-file';
import { fileStemFor } from '../file-names';

interface Owner {
  readonly uid: string;
  readonly name: string;
}

export interface NumberedCopy {
  readonly name: string;
  readonly number: number;
  /** It has entries that the club lacked, and never makes way for a newer one. */
  readonly isKept: boolean;
}

const KEPT = ' +';
const COPY_NAME = / - (\d{4,9}) - \d{4}-\d\d-\d\d( \+)?\.circolo$/;

/** Tells two clubs of one name apart, and outlasts a change of name. */
function tagOf(uid: string): string {
  return `(${uid.replace(/\W/g, '').slice(0, 6)})`;
}

export function isPlaceOf(folder: string, uid: string): boolean {
  return path.basename(folder).endsWith(tagOf(uid));
}

/** The club's folder in the one that the user chose, which may itself be it. */
export async function placeIn(chosen: string, { uid, name }: Owner): Promise<string> {
  if (isPlaceOf(chosen, uid)) return chosen;
  const entries = await fs.readdir(chosen, { withFileTypes: true });
  const found = entries.find((entry) => entry.isDirectory() && isPlaceOf(entry.name, uid));
  const folder = path.join(chosen, found?.name ?? `${fileStemFor(name)} ${tagOf(uid)}`);
  await fs.mkdir(folder).catch((error: unknown) => {
    if (codeOf(error) !== 'EEXIST') throw error;
  });
  return folder;
}

/** Where the folder is now, if anywhere. It is never made again: its stick may be out. */
export async function reach(folder: string): Promise<string | undefined> {
  for (const candidate of whereaboutsOf(folder)) {
    if ((await fs.stat(candidate).catch(() => undefined))?.isDirectory()) return candidate;
  }
  return undefined;
}

/** Windows gives a stick whichever letter is free. */
export function whereaboutsOf(folder: string): string[] {
  if (!/^[D-Z]:\\/i.test(folder)) return [folder];
  const others = [...'DEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => letter + folder.slice(1));
  return [...new Set([folder, ...others])];
}

/** Latest first, by their numbers and not their dates. */
export function copiesAmong(names: readonly string[]): NumberedCopy[] {
  return names
    .flatMap((name) => {
      const parts = COPY_NAME.exec(name);
      return parts ? { name, number: Number(parts[1]), isKept: parts[2] === KEPT } : [];
    })
    .sort((a, b) => b.number - a.number);
}

export function copyName(clubName: string, number: number, date: string): string {
  const digits = String(number).padStart(4, '0');
  return `${fileStemFor(clubName)} - ${digits} - ${date}.${CLUB_EXTENSION}`;
}

export function keptName(name: string): string {
  return `${path.parse(name).name}${KEPT}.${CLUB_EXTENSION}`;
}
