// A sheet's pictures outlive its match, and go to the match that takes its place.
import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { pictures } from '#db/schema/pictures';

interface Sheet {
  readonly matchId: number;
  readonly round: string;
  readonly people: string;
}

const SHEETS = `
  SELECT matches.id AS matchId, coalesce(slot, rounds.number) || '' AS round,
    (SELECT group_concat(person_id ORDER BY person_id) FROM players
     JOIN sides ON sides.id = side_id WHERE sides.match_id = matches.id) AS people
  FROM matches JOIN rounds ON rounds.id = round_id WHERE tournament_id = ?`;

/** Call it before the matches go, and what it gives once the new ones are there. */
export function keepSheetPictures({ db }: Club, tournamentId: number): () => void {
  const shown = db
    .select({ id: pictures.id, matchId: pictures.matchId })
    .from(pictures)
    .where(eq(pictures.tournamentId, tournamentId))
    .all()
    .filter(({ matchId }) => matchId !== null);
  if (shown.length === 0) return () => undefined;
  const readSheets = (): Sheet[] => db.$client.prepare<[number], Sheet>(SHEETS).all(tournamentId);
  const before = new Map<number | null, Sheet>(readSheets().map((sheet) => [sheet.matchId, sheet]));

  return () => {
    const now = Map.groupBy(readSheets(), ({ people }): string | undefined => people);
    for (const { id, matchId } of shown) {
      const old = before.get(matchId);
      const same = now.get(old?.people) ?? [];
      const heir = same.length === 1 ? same[0] : same.find(({ round }) => round === old?.round);
      if (heir) db.update(pictures).set({ matchId: heir.matchId }).where(eq(pictures.id, id)).run();
    }
  };
}
