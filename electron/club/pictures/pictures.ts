import { and, eq, isNull, or } from 'drizzle-orm';
import { expectRows } from '#db/long-writes';
import { digestOf, pictureBytes, storePictureFile } from '#db/picture-files';
import { matches } from '#db/schema/matches';
import { pictures } from '#db/schema/pictures';
import { tournaments } from '#db/schema/tournaments';
import { sum } from '#engine/lists';
import { sizeOfJpeg } from '#engine/pictures/jpeg';
import { megabytes, PICTURE_LIMITS } from '#engine/pictures/vocabulary';
import { refuse } from '#engine/refusal';
import { tidyName } from '#engine/text';
import type { Club, ClubData } from '../club';
import { note } from '../history/notes';
import type { Subjects } from '../history/subjects';

export type Picture = typeof pictures.$inferSelect;
export type PictureOwner = { readonly tournamentId: number } | { readonly matchId: number };

type Place = Pick<Picture, 'tournamentId' | 'matchId'>;

/** Storing so much of a picture takes about as long as writing a row. */
const BYTES_LIKE_A_ROW = 2000;

export interface NewPicture {
  /** Of the file that it came from, for a refusal. */
  readonly name: string;
  /** A JPEG, scaled already. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** A PDF's page, or the paper of a result, is not put in the yearbook unasked. */
  readonly isPage?: boolean;
  readonly turns?: number;
}

export interface PictureChange {
  readonly pictureId: number;
  readonly turns?: number;
  readonly caption?: string;
  readonly inYearbook?: boolean;
}

const LOGGED_DIGITS = 8;

/** A tournament's include those of its sheets. A sheet's own are followed by its tournament's. */
export function listPictures(club: Club, owner: PictureOwner): Picture[] {
  const { tournamentId, matchId } = placeOf(club, owner);
  const ofTournament = tournamentId === null ? undefined : eq(pictures.tournamentId, tournamentId);
  const where =
    matchId === null
      ? ofTournament
      : or(
          eq(pictures.matchId, matchId),
          ofTournament && and(ofTournament, isNull(pictures.matchId)),
        );
  const all = club.db.select().from(pictures).where(where).orderBy(pictures.id).all();
  return all.sort((a, b) => Number(b.matchId === matchId) - Number(a.matchId === matchId));
}

/** Gives the id of each. One that is there already is not added again. */
export function addPictures(
  club: Club,
  input: { owner: PictureOwner; pictures: readonly NewPicture[] },
): { pictureIds: number[]; added: number } {
  const weight = sum(input.pictures.map(({ bytes }) => bytes.length));
  expectRows(club.db.$client, weight / BYTES_LIKE_A_ROW);
  const place = placeOf(club, input.owner);
  const own = listPictures(club, input.owner).filter(({ matchId }) => matchId === place.matchId);
  const known = new Map(own.map(({ digest, id }) => [digest, id]));
  const added: string[] = [];

  const pictureIds = input.pictures.map(({ name, bytes, isPage, turns }) => {
    const size = sizeOfJpeg(bytes) ?? refuse('pictures.not-a-picture', { name });
    if (bytes.length > PICTURE_LIMITS.bytes) {
      refuse('pictures.too-large', { name, limit: megabytes(PICTURE_LIMITS.bytes) });
    }
    if (size.width * size.height > PICTURE_LIMITS.pixels) {
      refuse('pictures.too-many-pixels', { name, limit: PICTURE_LIMITS.pixels / 1e6 });
    }
    checkRoomFor(club, name, bytes.length);
    const digest = digestOf(bytes);
    storePictureFile(club.db.$client, digest, bytes);
    if (known.has(digest)) return known.get(digest) ?? 0;

    const inYearbook = place.matchId === null && !isPage;
    const row = { ...place, ...size, digest, turns, inYearbook };
    const { id } = club.db.insert(pictures).values(row).returning().get();
    known.set(digest, id);
    added.push(digest);
    return id;
  });
  note(club, 'pictures.log.added', subjectsOf(place), { count: added.length, ...logged(...added) });
  return { pictureIds, added: added.length };
}

export function checkRoomFor(club: Club, name: string, byteCount: number): void {
  if (sizeOfClub(club) + byteCount > PICTURE_LIMITS.clubBytes) {
    refuse('pictures.club-full', { name, limit: PICTURE_LIMITS.clubBytes / 2 ** 30 });
  }
}

export function changePicture(club: Club, { pictureId, ...change }: PictureChange): void {
  const picture = pictureById(club, pictureId);
  const { turns = picture.turns, inYearbook = picture.inYearbook } = change;
  const caption = tidyName(change.caption ?? picture.caption);
  if (caption.length > PICTURE_LIMITS.caption) {
    refuse('app.too-long', { limit: PICTURE_LIMITS.caption }, 'caption');
  }
  const what = turns === picture.turns ? 'changed' : 'turned';
  note(club, `pictures.log.${what}`, subjectsOf(picture), logged(picture.digest));
  const values = { turns, caption, inYearbook };
  club.db.update(pictures).set(values).where(eq(pictures.id, pictureId)).run();
}

/** For a pile of sheets that was scanned at once and dropped onto their tournament. */
export function giveToSheet(club: Club, input: { pictureId: number; matchId: number }): void {
  const { pictureId, matchId } = input;
  const place = placeOf(club, { matchId });
  const { digest, caption, turns } = pictureById(club, pictureId);
  note(club, 'pictures.log.given', subjectsOf(place), logged(digest));
  // The sheet may have the same picture already.
  const twin = listPictures(club, { matchId }).find(
    (each) => each.matchId === matchId && each.digest === digest && each.id !== pictureId,
  );
  if (twin) club.db.delete(pictures).where(eq(pictures.id, twin.id)).run();
  const details = { caption: twin?.caption || caption, turns: twin?.turns || turns };
  const values = { ...place, ...details, inYearbook: twin?.inYearbook ?? false };
  club.db.update(pictures).set(values).where(eq(pictures.id, pictureId)).run();
}

export function removePicture(club: Club, { pictureId }: { pictureId: number }): void {
  const picture = pictureById(club, pictureId);
  note(club, 'pictures.log.removed', subjectsOf(picture), logged(picture.digest));
  club.db.delete(pictures).where(eq(pictures.id, pictureId)).run();
}

/** As it was stored, before it is turned. */
export function jpegOf(club: ClubData, digest: string): Buffer | undefined {
  return pictureBytes(club.db.$client, digest);
}

function pictureById(club: Club, pictureId: number): Picture {
  const picture = club.db.select().from(pictures).where(eq(pictures.id, pictureId)).get();
  return picture ?? refuse('pictures.unknown');
}

function placeOf({ db }: Club, owner: PictureOwner): Place {
  if ('matchId' in owner) {
    const columns = { tournamentId: matches.tournamentId, matchId: matches.id };
    const place = db.select(columns).from(matches).where(eq(matches.id, owner.matchId)).get();
    return place ?? refuse('pictures.no-owner');
  }
  const { id } = tournaments;
  const found = db.select({ id }).from(tournaments).where(eq(id, owner.tournamentId)).get();
  return { tournamentId: found?.id ?? refuse('pictures.no-owner'), matchId: null };
}

/** Which pictures a step was about, by how their digests begin, so that two copies can be merged. */
function logged(...digests: string[]): { pictures: string } {
  return { pictures: digests.map((digest) => digest.slice(0, LOGGED_DIGITS)).join(' ') };
}

function subjectsOf({ tournamentId, matchId }: Place): Subjects {
  return matchId === null ? { tournament: tournamentId ?? undefined } : { match: matchId };
}

function sizeOfClub({ db }: Club): number {
  const query = `
    SELECT (page_count - freelist_count) * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size`;
  return db.$client.prepare<[], number>(query).pluck().get() ?? 0;
}
