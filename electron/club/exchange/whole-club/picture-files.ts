import path from 'node:path';
import { eq, isNotNull, or } from 'drizzle-orm';
import { sharedPicture } from '#club/backups/shared-pictures';
import type { Club } from '#club/club';
import { subjectNames } from '#club/history/subjects';
import { jpegOf } from '#club/pictures/pictures';
import { pictures } from '#db/schema/pictures';
import { tournaments } from '#db/schema/tournaments';
import { turnedJpeg } from '#engine/pictures/jpeg';
import { fileStemFor } from '#club/file-names';
import type { Translator } from '#language/translator';
import type { ExportFolder, ExportStep } from './export-folder';

const HEADINGS = ['file', 'tournament', 'date', 'match', 'caption'];

/** A folder a tournament, and a list in which `match` is the number that `matches.csv` gives. */
export function pictureSteps(club: Club, folder: ExportFolder, { t }: Translator): ExportStep[] {
  const all = club.db
    .select({ picture: pictures, name: tournaments.name, date: tournaments.date })
    .from(pictures)
    .leftJoin(tournaments, eq(tournaments.id, pictures.tournamentId))
    .where(or(isNotNull(pictures.tournamentId), isNotNull(pictures.matchId)))
    .orderBy(tournaments.date, pictures.id)
    .all();
  if (all.length === 0) return [];

  const addRows = folder.beginTable('pictures.csv', HEADINGS);
  return all.map(({ picture: { matchId, digest, turns, caption }, name, date }) => {
    const event = name === null ? 'friendlies' : fileStemFor(`${date ?? ''} ${name}`);
    return {
      title: `pictures/${event}`,
      run() {
        // The club may be a backup, whose pictures lie beside it.
        const bytes = jpegOf(club, digest) ?? sharedPicture(path.dirname(club.path), digest);
        if (!bytes) return [t('pictures.absent')];
        const sheet = matchId === null ? undefined : subjectNames(club, { match: matchId }).match;
        const file = folder.freePath(`pictures/${event}`, caption || sheet || event, 'jpg');
        folder.write(file, turnedJpeg(bytes, turns));
        addRows([[file, name, date, matchId, caption]]);
        return [];
      },
    };
  });
}
