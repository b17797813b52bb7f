// A source can be corrected after its qualifiers were taken. Nothing moves until the organiser says.
import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { note } from '#club/history/notes';
import { readUnstarted } from '#club/tournaments/entries';
import type { TournamentRef } from '#club/tournaments/lookup';
import { sourcesOf, type Qualification, type StoredSource } from '#club/tournaments/origins';
import { readTournament, type StoredTournament } from '#club/tournaments/stored';
import { qualifications } from '#db/schema/entrants';
import { admit, dismiss, entryOf, inSeedOrder, recordQualifier, reseed } from './admitting';
import {
  checkIsSettled,
  choose,
  poolOf,
  type Candidate,
  type Choice,
  type Pool,
} from './candidates';
import { belongsTo } from './taking';

/** A source as it now stands, beside what was taken from it. */
export type Comparison = Choice<Pool & { readonly source: StoredSource }> & {
  readonly rows: ReadonlyMap<Candidate, Qualification>;
  /** They qualify, and did not. */
  readonly gained: readonly Candidate[];
  /** They qualified, and no longer do. */
  readonly lost: readonly Qualification[];
  /** They still qualify, from another place. */
  readonly moved: readonly Candidate[];
};

/** Last week's pairs did not qualify, so no correction concerns them. */
export function compareSources(club: Club, tournament: StoredTournament): Comparison[] {
  const pools = sourcesOf(club, tournament.id)
    .filter(({ kind }) => kind !== 'everyone')
    .map((source) => ({ ...poolOf(club, source), source }));

  return choose(tournament, pools).map((choice) => {
    const { source, taken } = choice;
    const rows = new Map(
      taken.flatMap((candidate) => {
        const row =
          source.taken.find((each) => belongsTo(each, candidate)) ??
          // The night by which a season's pair was known may have been deleted or taken out.
          source.taken.find(
            ({ entrantId, personId }) =>
              source.fromSeasonId !== null &&
              personId === null &&
              entrantId === entryOf(tournament, candidate)?.id,
          );
        return row ? [[candidate, row] as const] : [];
      }),
    );
    const standing = new Set(rows.values());
    const gained = taken.filter((candidate) => rows.get(candidate)?.lapsed ?? true);
    return {
      ...choice,
      rows,
      gained,
      lost: source.taken.filter((row) => !row.lapsed && !standing.has(row)),
      moved: taken.filter(
        (one) =>
          source.kind === 'places' && !gained.includes(one) && rows.get(one)?.place !== one.place,
      ),
    };
  });
}

/** Before the draw: those who no longer qualify make way for those who do, and the seeds follow. */
export function followSources(club: Club, { tournamentId }: TournamentRef): void {
  const tournament = readUnstarted(club, tournamentId);
  const comparisons = compareSources(club, tournament);
  for (const each of comparisons.filter(hasChanged)) checkIsSettled(club, each);

  const lost = comparisons.flatMap((each) => each.lost);
  for (const { id } of lost) club.db.delete(qualifications).where(eq(qualifications.id, id)).run();
  const gained = comparisons.flatMap((each) => each.gained);
  dismiss(club, tournamentId, lost, gained);

  const entrantIds = admit(club, tournamentId, gained);
  record(club, comparisons, (candidate) => entrantIds[gained.indexOf(candidate)] ?? null);
  const after = inSeedOrder(compareSources(club, readTournament(club, tournamentId)));
  reseed(
    club,
    tournamentId,
    after.map(({ choice, candidate }) => choice.rows.get(candidate)?.entrantId ?? null),
  );
  note(club, 'entrants.log.followed', { tournament: tournamentId });
}

/** The list stays as it is, and the correction is not pointed out again. */
export function keepEntrants(club: Club, { tournamentId }: TournamentRef): void {
  const tournament = readTournament(club, tournamentId);
  const comparisons = compareSources(club, tournament);
  for (const { id } of comparisons.flatMap(({ lost }) => lost)) update(club, id, { lapsed: true });
  record(club, comparisons, (candidate) => entryOf(tournament, candidate)?.id ?? null);
  note(club, 'entrants.log.kept', { tournament: tournamentId });
}

function hasChanged({ gained, lost, moved }: Comparison): boolean {
  return gained.length + lost.length + moved.length > 0;
}

function record(
  club: Club,
  comparisons: readonly Comparison[],
  entrantOf: (gained: Candidate) => number | null,
): void {
  for (const { source, rows, gained, moved } of comparisons) {
    for (const candidate of [...gained, ...moved]) {
      const row = rows.get(candidate);
      const entrantId = gained.includes(candidate) ? entrantOf(candidate) : row?.entrantId;
      if (row) update(club, row.id, { place: candidate.place, lapsed: false, entrantId });
      else recordQualifier(club, source.id, candidate, entrantId ?? null);
    }
  }
}

function update(club: Club, id: number, values: Partial<Qualification>): void {
  club.db.update(qualifications).set(values).where(eq(qualifications.id, id)).run();
}
