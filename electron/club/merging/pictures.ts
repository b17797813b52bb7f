// Pictures are merged one by one, since either copy may add some to a night that both have.
import path from 'node:path';
import { absentDigests, digestOf, pictureBytes, storePictureFile } from '#db/picture-files';
import { message } from '#engine/refusal';
import { sharedPicture } from '../backups/shared-pictures';
import { subjectNames } from '../history/subjects';
import { checkRoomFor } from '../pictures/pictures';
import type { Step } from './differences';
import { isNewPicture } from './events';
import { addressesIn } from './links';
import type { Merger } from './merger';
import type { Copy, Entries, Entry } from './parting';
import type { Kind, Thing } from './things';
import type { Resolver } from './trees';

interface PictureRow {
  readonly id: number;
  readonly tournament: number | null;
  readonly match: number | null;
  readonly digest: string;
  readonly caption: string;
  readonly title: string | null;
  readonly date: string | null;
}

type Picture = Thing & PictureRow;

const ALL_PICTURES = `
  SELECT pictures.id, tournament_id AS tournament, match_id AS match, digest, caption,
    name AS title, date
  FROM pictures LEFT JOIN tournaments ON tournaments.id = tournament_id
  WHERE coalesce(tournament_id, match_id) IS NOT NULL ORDER BY 1`;

export const PICTURES: Kind<Picture> = {
  table: 'pictures',
  sort: 'pictures',
  mayHaveMade: ({ since }) => since.has(/^(pictures|merging)\./),
  list: listPictures,
  changes: (entries, picture) => about(entries, picture).filter((entry) => !isNewPicture(entry)),
  mayHaveChanged: (entries, picture, twin) => !twin && about(entries, picture).some(isNewPicture),
  isDeleted: (entries, picture) =>
    about(entries, picture).some(({ key }) => key === 'pictures.log.removed'),
  describe: (_copy, { caption }) =>
    caption ? [message('merging.about.text', { text: caption })] : [],
  beforeWriting: (merger, picture) => copyBytes(merger, picture),
};

/** For pictures that this file shows as missing, and the other has whole. */
export function stepsForMissing(merger: Merger): Step[] {
  const absent = new Set(absentDigests(merger.here.sqlite));
  return rowsOf(merger.here)
    .filter(({ digest }) => absent.delete(digest) && soundBytes(merger.there, digest))
    .map((row) => {
      const name = nameOf(merger.here, row);
      return {
        id: `bytes ${row.digest}`,
        sort: 'pictures',
        outcome: 'changed',
        name,
        date: row.date,
        here: [],
        there: [message('merging.about.missing')],
        take: () => copyBytes(merger, { name, digest: row.digest }),
      };
    });
}

function rowsOf({ sqlite }: Copy): PictureRow[] {
  return sqlite.prepare<[], PictureRow>(ALL_PICTURES).all();
}

function listPictures(copy: Copy, resolve: Resolver): Picture[] {
  const sheets = new Map<number, ReadonlyMap<number, string>>();
  const sheetOf = ({ tournament, match }: PictureRow): string => {
    if (!tournament || !match) return '';
    const addresses =
      sheets.get(tournament) ?? addressesIn(copy.sqlite, tournament, resolve).matches;
    sheets.set(tournament, addresses);
    return addresses.get(match) ?? '';
  };
  return rowsOf(copy).map((row) => {
    const [table, id] = row.tournament
      ? ['tournaments', row.tournament]
      : ['matches', row.match ?? 0];
    const place = sheetOf(row);
    const key = `${table} ${resolve(table, id)} ${place} ${row.digest}`;
    // One photograph of several slips may have been put on another sheet in each copy.
    const isAdded = about(copy.since, row).some(isNewPicture);
    return {
      ...row,
      name: nameOf(copy, row),
      owners: [[table, id]],
      place,
      birthmark: isAdded ? key : row.digest,
      keys: [key],
    };
  });
}

function nameOf({ club }: Copy, { title, match }: PictureRow): string {
  return [title, match && subjectNames(club, { match }).match].filter(Boolean).join(': ');
}

/** The log names a picture by its owner, and by how its digest begins. */
function about(entries: Entries, { tournament, match, digest }: PictureRow): Entry[] {
  const ofOwner = tournament
    ? entries.about('tournament', tournament)
    : entries.about('match', match ?? 0);
  return ofOwner.filter(({ params }) =>
    `${params.pictures ?? ''}`.split(' ').some((start) => start && digest.startsWith(start)),
  );
}

/** A backup's pictures lie beside it. */
function soundBytes({ club, sqlite }: Copy, digest: string): Buffer | undefined {
  const bytes = pictureBytes(sqlite, digest) ?? sharedPicture(path.dirname(club.path), digest);
  return bytes && digestOf(bytes) === digest ? bytes : undefined;
}

/** Damaged bytes come as a missing picture, and never take the place of sound ones. */
function copyBytes(
  { here, there }: Merger,
  { name, digest }: Pick<Picture, 'name' | 'digest'>,
): void {
  const bytes = soundBytes(there, digest);
  if (bytes) checkRoomFor(here.club, name, bytes.length);
  storePictureFile(here.sqlite, digest, bytes ?? null);
}
