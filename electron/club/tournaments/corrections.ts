// What was changed by hand in an imported tournament, which importing it again would lose.
import { and, eq, gte } from 'drizzle-orm';
import type { Club } from '#club/club';
import { labelOf, type Note } from '#club/history/notes';
import { changeLog } from '#db/schema/club';
import { corrections } from '#db/schema/past';
import { tournaments } from '#db/schema/tournaments';
import { message, type Message } from '#engine/refusal';
import type { TournamentRow } from './stored';

type Identity = Pick<TournamentRow, 'name' | 'date'>;

/** Steps in a tournament's log that an import leaves as they are, or that are told in other words. */
const NO_LOSS = /^(seasons|pictures|exchange)\.|\.log\.(reopened|finished|retitled)$/;

/** Call it before the change, while the tournament still has the name that it came with. */
export function markCorrected(
  club: Club,
  { id, origin, name, date }: Identity & Pick<TournamentRow, 'id' | 'origin'>,
): void {
  if (origin !== 'import') return;
  const since = club.now().toISOString();
  const row = { tournamentId: id, importedName: name, importedDate: date, since };
  club.db.insert(corrections).values(row).onConflictDoNothing().run();
}

/** Empty where it is as its file left it. */
export function correctionsOf(club: Club, tournamentId: number): Message[] {
  const { importedName, importedDate, since } = corrections;
  const found = club.db
    .select({ importedName, importedDate, since, name: tournaments.name, date: tournaments.date })
    .from(corrections)
    .innerJoin(tournaments, eq(tournaments.id, corrections.tournamentId))
    .where(eq(tournaments.id, tournamentId))
    .get();
  if (!found) return [];

  const { name, date } = found;
  const steps = stepsInForce(club, tournamentId, found.since);
  const lines = [
    ...(name === found.importedName ? [] : [message('past.lost.name', { name })]),
    ...(date === found.importedDate ? [] : [message('past.lost.date')]),
    ...steps.filter(({ key }) => !NO_LOSS.test(key)).map((step) => labelOf(club, step)),
  ];
  const distinct = new Map(lines.map((line) => [JSON.stringify(line), line]));
  if (lines.length > 0) return [...distinct.values()];
  // What was corrected in another copy of the club is not in this one's log.
  const isAllLogged = steps.length > 0 && !hasMergedSince(club, found.since);
  return isAllLogged ? [] : [message('past.lost.unknown')];
}

/** Once its file has replaced it. */
export function forgetCorrections(club: Club, tournamentId: number): void {
  club.db.delete(corrections).where(eq(corrections.tournamentId, tournamentId)).run();
}

/** The name and date under which each corrected tournament was imported, by its id. */
export function importedIdentities(club: Club): Map<number, Identity> {
  const rows = club.db.select().from(corrections).all();
  return new Map(
    rows.map((row) => [row.tournamentId, { name: row.importedName, date: row.importedDate }]),
  );
}

function hasMergedSince(club: Club, since: string): boolean {
  const isMerge = and(eq(changeLog.key, 'merging.log.merged'), gte(changeLog.at, since));
  return club.db.select({ id: changeLog.id }).from(changeLog).where(isMerge).get() !== undefined;
}

function stepsInForce(club: Club, tournamentId: number, since: string): Note[] {
  const logged = club.db
    .select()
    .from(changeLog)
    .where(and(eq(changeLog.tournamentId, tournamentId), gte(changeLog.at, since)))
    .orderBy(changeLog.id)
    .all();
  const steps: Note[] = [];
  for (const step of logged) {
    if (step.action === 'undone') steps.pop();
    else steps.push(step);
  }
  return steps;
}
