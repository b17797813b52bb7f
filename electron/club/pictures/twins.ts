import { and, desc, eq, isNull } from 'drizzle-orm';
import { statementOf } from '#db/prepared';
import { pictures } from '#db/schema/pictures';
import { required } from '#engine/refusal';
import type { ClubData } from '../club';

const REPEATED = `
  SELECT digest FROM pictures WHERE tournament_id = ? AND +match_id IS NULL
  GROUP BY +digest HAVING count(*) > 1`;

/** A deleted sheet leaves its pictures to the tournament, which may have had them already. */
export function joinTwinPictures({ db }: ClubData, tournamentId: number): void {
  const own = and(eq(pictures.tournamentId, tournamentId), isNull(pictures.matchId));
  const repeated = statementOf<[number], string>(db.$client, REPEATED).pluck().all(tournamentId);
  for (const digest of repeated) {
    const twins = db
      .select()
      .from(pictures)
      .where(and(own, eq(pictures.digest, digest)))
      .orderBy(desc(pictures.inYearbook), pictures.id)
      .all();
    const details = {
      caption: twins.find(({ caption }) => caption)?.caption ?? '',
      turns: twins.find(({ turns }) => turns)?.turns ?? 0,
    };
    db.update(pictures)
      .set(details)
      .where(eq(pictures.id, required(twins[0]).id))
      .run();
    for (const { id } of twins.slice(1)) db.delete(pictures).where(eq(pictures.id, id)).run();
  }
}
