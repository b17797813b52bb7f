// Erasing a name from the backups and second copies too. Each is changed in a draft, which takes its
// place only when checked, and in that name alone: its format, its log and all else stay.
import fs from 'node:fs/promises';
import path from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { checkFile, readWithoutWriting, type FileSummary } from '#db/check';
import { using } from '#db/connection';
import { bytesOf, placeChecked, type DraftWriter } from '#db/copy';
import { refusalOf } from '#db/file-errors';
import { holds, markOf } from '#db/lineage';
import { nameKey } from '#engine/text';
import { Catalogue } from '../backups/catalogue';
import { copiesAmong, reach } from '../backups/second-place';
import type { PreferenceStore } from '../preferences';
import type { Session } from '../session';
import { transact } from '../transaction';
import {
  eraseName,
  findMentions,
  identityOf,
  isSameMention,
  knownAs,
  type FoundMention,
  type Identity,
  type Mention,
} from './erasure';
import { personById } from './people';
import { makeAnonymous } from './roster';

interface Erasure {
  readonly personId: number;
  readonly mentions: readonly Mention[];
  readonly fromCopies: boolean;
}

export interface ErasureReport {
  /** Copies that could not be changed, or whose person of that name may be another. */
  readonly left: number;
  /** The stick or folder of the second copies could not be reached. */
  readonly isPlaceAbsent: boolean;
}

interface Copy {
  readonly file: string;
  describe?(summary: FileSummary): void;
}

/** For someone who is anonymous already, it tries the copies again. */
export async function erasePerson(
  session: Session,
  preferences: PreferenceStore,
  { personId, mentions, fromCopies }: Erasure,
  erase = eraseFromCopies,
): Promise<ErasureReport> {
  const club = session.club();
  const { status } = personById(club, personId);
  const person = identityOf(club.db.$client, personId);
  if (status !== 'anonymous') {
    transact(club, () => makeAnonymous(club, { personId, mentions }), { confirmed: true });
  }
  if (!fromCopies) return { left: 0, isPlaceAbsent: false };

  const { place } = preferences.keepingOf(markOf(club.db.$client).uid);
  const second = place && (await reach(place.folder));
  const folders = { backups: session.backups.catalogue.folder, second };
  let left = 0;
  // Held meanwhile, so that no copy is restored, and no step undone, with the work half done.
  await session.exchanging(async () => {
    const file = session.readablePath();
    left = await erase({ file, folders, person, mentions });
  });
  session.announce();
  return { left, isPlaceAbsent: place !== undefined && !second };
}

interface CopiesErasure {
  /** The club's own, in which they are anonymous already. */
  readonly file: string;
  readonly folders: { readonly backups: string; readonly second: string | undefined };
  readonly person: Identity;
  readonly mentions: readonly Mention[];
}

/** Gives how many copies are left. */
export async function eraseFromCopies(erasure: CopiesErasure): Promise<number> {
  const { folders, person, mentions } = erasure;
  const { uid } = readWithoutWriting(erasure.file, markOf);
  const copies = [...backupsIn(folders.backups, uid), ...(await secondCopiesIn(folders.second))];
  let left = 0;
  for (const { file, describe } of copies) {
    try {
      const plan = readWithoutWriting(erasure.file, (club) =>
        readWithoutWriting(file, (copy) => planFor(club, copy, person, mentions)),
      );
      if (plan.isInDoubt) left++;
      if (!plan.erase) continue;
      const write = rewritten(file, plan.erase);
      const summary = await placeChecked(file, write, async (draft) => checkFile(draft));
      describe?.(summary);
    } catch (error) {
      if (!refusalOf(error)) throw error;
      left++;
    }
  }
  return left;
}

function backupsIn(folder: string, uid: string): Copy[] {
  const catalogue = new Catalogue(folder);
  return catalogue
    .list()
    .filter((backup) => backup.uid === uid)
    .map(({ id }) => ({
      file: catalogue.fileOf(id),
      describe({ members, latestTournament }) {
        const backup = catalogue.list().find((each) => each.id === id);
        if (backup) catalogue.add({ ...backup, members, latestTournament });
      },
    }));
}

async function secondCopiesIn(folder: string | undefined): Promise<Copy[]> {
  if (!folder) return [];
  return copiesAmong(await fs.readdir(folder)).map(({ name }) => ({
    file: path.join(folder, name),
  }));
}

interface Plan {
  readonly isInDoubt: boolean;
  readonly erase?: (copy: Database) => void;
}

function planFor(
  sqlite: Database,
  copy: Database,
  known: Identity,
  chosen: readonly Mention[],
): Plan {
  const mark = markOf(copy);
  if (mark.uid !== markOf(sqlite).uid) return { isInDoubt: false };

  // A copy from before a restore, or from another laptop, may have given an id to somebody else.
  const isAncestor = holds(sqlite, mark);
  const keys = new Set(known.names.map(nameKey));
  const named = copy.prepare<[], [number, string]>(`SELECT id, name FROM people WHERE name <> ''`);
  const people = named
    .raw()
    .all()
    .map(([id, name]) => ({
      id,
      hasId: known.ids.includes(id),
      hasName: keys.has(nameKey(name)),
    }));
  const them = people.filter(({ hasId, hasName }) => hasId && (isAncestor || hasName));
  const mayBeThem = people.some(({ hasId, hasName }) => (keys.size > 0 ? hasName : hasId));
  const isInDoubt = !isAncestor && them.length === 0 && mayBeThem;

  const then = knownAs(copy, isAncestor ? known.ids : them.map(({ id }) => id));
  const person = {
    ids: then.ids,
    names: [...known.names, ...then.names],
    nicknames: [...known.nicknames, ...then.nicknames],
  };
  // What the club still says was left on purpose. What only the copy says could not be offered.
  const kept = findMentions(sqlite, { ...person, ids: known.ids });
  const isChosen = (found: FoundMention): boolean =>
    chosen.some((one) => isSameMention(one, found)) ||
    (found.isSure && !kept.some((one) => isSameMention(one, found)));

  const hasWork = them.length > 0 || findMentions(copy, person).some(isChosen);
  return { isInDoubt, erase: hasWork ? (draft) => eraseName(draft, person, isChosen) : undefined };
}

function rewritten(file: string, erase: (copy: Database) => void): DraftWriter {
  return async (draft) => {
    await bytesOf(file)(draft);
    using(new Sqlite(draft), (copy) => {
      copy.pragma('secure_delete = ON');
      copy.pragma('trusted_schema = OFF');
      copy.transaction(() => erase(copy))();
    });
  };
}
