import { randomInt, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { readWithoutWriting } from '#db/check';
import { createDatabase, openDatabase, readFormatVersion, type OpenOptions } from '#db/connection';
import { makeFolder } from '#db/disk';
import { MIGRATIONS } from '#db/migrate';
import { clubDetails, type ClubKind } from '#db/schema/club';
import { watchCaches } from '#db/stale-caches';
import { SEED_LIMIT } from '#engine/random';
import { refuse } from '#engine/refusal';
import type { Scoring } from '#engine/vocabulary';
import { rebuildCaches } from './caches';
import type { Club } from './club';
import { fileStemFor, firstFreePath } from './file-names';
import { History } from './history/history';
import { note } from './history/notes';
import { checkedName } from './names';

export const CLUB_EXTENSION = 'circolo';

/** About a tenth of a second's worth. */
const MOST_MIGRATED_AT_ONCE_BYTES = 2 ** 20;

export interface ClubDetails {
  readonly name: string;
  readonly scoring: Scoring;
  readonly kind: ClubKind;
}

export type ClubOptions = Partial<
  Pick<Club, 'now' | 'newSeed' | 'guardWrite' | 'onChange'> & OpenOptions
>;

export function createClubFile(file: string, details: ClubDetails & { currency?: string }): void {
  const row = { ...details, name: checkedName(details.name), uid: randomUUID() };
  createDatabase(file, (db) => db.insert(clubDetails).values(row).run());
}

export function openClub(file: string, options: ClubOptions = {}): Club {
  const db = openDatabase(file, options, (migrated) => rebuildCaches({ db: migrated }));
  try {
    watchCaches(db.$client);
    const club: Club = {
      path: file,
      db,
      history: new History(db.$client),
      now: options.now ?? (() => new Date()),
      newSeed: options.newSeed ?? (() => randomInt(SEED_LIMIT)),
      guardWrite: options.guardWrite ?? ((write) => db.$client.transaction(write).immediate()),
      onChange: options.onChange ?? (() => undefined),
    };
    detailsOf(club);
    return club;
  } catch (error) {
    db.$client.close();
    throw error;
  }
}

export function takesLongToMigrate(file: string): boolean {
  const isOlder = readFormatVersion(file) < MIGRATIONS.length;
  return isOlder && fs.statSync(file).size > MOST_MIGRATED_AT_ONCE_BYTES;
}

/** Whether the file is of an older format, and so was copied. */
export function copyIfOlder(file: string, copy: string): boolean {
  if (readFormatVersion(file) >= MIGRATIONS.length) return false;
  fs.writeFileSync(
    copy,
    readWithoutWriting(file, (sqlite) => sqlite.serialize()),
  );
  return true;
}

export function closeClub(club: Club): void {
  club.db.$client.close();
}

/** `NAME.circolo` in `folder`, or `NAME 2.circolo` if that is taken, and so on. */
export function unusedClubPath(folder: string, name: string): string {
  makeFolder(folder);
  const stem = path.join(folder, fileStemFor(name));
  return firstFreePath(
    (copy) => `${copy === 1 ? stem : `${stem} ${copy}`}.${CLUB_EXTENSION}`,
    fs.existsSync,
  );
}

export function detailsOf(club: Club): ClubDetails & { readonly uid: string } {
  const { uid, name, scoring, kind } = clubDetails;
  const details = club.db.select({ uid, name, scoring, kind }).from(clubDetails).get();
  return details ?? refuse('file.damaged');
}

export function changeDetails(club: Club, input: Omit<ClubDetails, 'kind'>): void {
  note(club, 'club.log.details');
  club.db
    .update(clubDetails)
    .set({ name: checkedName(input.name), scoring: input.scoring })
    .run();
}
