// Writes one tournament of a results file, in the same shape as one that was run in the app.
import { eq } from 'drizzle-orm';
import { matches, players, sides } from '#db/schema/matches';
import { games } from '#db/schema/sheets';
import {
  entrantPeople,
  entrants,
  rounds,
  stageEntrants,
  stages,
  tournaments,
} from '#db/schema/tournaments';
import { IMPORTED_RANKING } from '#engine/exchange/vocabulary';
import type { Rules } from '#engine/games/rules';
import { chunks } from '#engine/lists';
import { required } from '#engine/refusal';
import { drawLots } from '#engine/tournament/standings';
import type { StageFormat } from '#engine/tournament/vocabulary';
import type { BulkWriter } from './bulk-writer';
import type { Edition } from './editions';
import type { ImportContext } from './plan';
import type { ResultRow, WrittenSide } from './result-rows';

export interface CheckedEdition extends Edition {
  /** Each as first written. */
  readonly entrants: readonly WrittenSide[];
  readonly rounds: readonly (readonly [number: number, rows: readonly ResultRow[]])[];
  /** The earlier import of the same tournament. */
  readonly replaced: number | undefined;
}

interface Storing extends ImportContext {
  readonly writer: BulkWriter;
  readonly rules: Rules;
  readonly onStored: (matchCount: number) => void;
}

interface WrittenEntrant {
  readonly id: number;
  readonly personIds: readonly number[];
}

interface PlacedRow {
  readonly row: ResultRow;
  readonly roundId: number;
  readonly position: number;
}

export const MATCHES_PER_STEP = 2048;

export function storeEdition(edition: CheckedEdition, storing: Storing): number {
  const { writer } = storing;
  const format = likelyFormat(edition);
  const tournamentId = storeTournament(edition, storing);
  const stageId = writer.insert(stages, [{ tournamentId, number: 1, format }]);
  const entered = storeEntrants(edition, { tournamentId, stageId, format }, storing);

  const firstRoundId = writer.insert(
    rounds,
    edition.rounds.map(([number]) => ({ stageId, number })),
  );
  const placed = edition.rounds.flatMap(([, rows], offset) =>
    rows.map((row, position) => ({ row, roundId: firstRoundId + offset, position })),
  );
  for (const step of chunks(placed, MATCHES_PER_STEP)) {
    storeMatches(step, { tournamentId, date: edition.date, entered }, writer);
    storing.onStored(step.length);
  }
  return tournamentId;
}

/** A tournament that is imported again keeps its id, and with it its place in a season. */
function storeTournament(
  edition: CheckedEdition,
  { club, choices, writer, rules }: Storing,
): number {
  const { name, date, replaced } = edition;
  const { points = IMPORTED_RANKING.points, tiebreaks = IMPORTED_RANKING.tiebreaks } = choices;
  const details = {
    name,
    date,
    kind: 'evening',
    origin: 'import',
    rules,
    length: { kind: 'one-game' },
    standingsRules: { points, tiebreaks, placePoints: null, unplayedScore: null },
    entrantSize: Math.max(...edition.entrants.map(({ people }) => people.length)),
    finished: true,
  } as const;
  if (replaced === undefined) {
    return writer.insert(tournaments, [{ ...details, drawSeed: club.newSeed() }]);
  }

  for (const table of [matches, stages, entrants]) {
    club.db.delete(table).where(eq(table.tournamentId, replaced)).run();
  }
  club.db.update(tournaments).set(details).where(eq(tournaments.id, replaced)).run();
  return replaced;
}

function storeEntrants(
  edition: CheckedEdition,
  { tournamentId, stageId, format }: { tournamentId: number; stageId: number; format: StageFormat },
  { writer, directory }: Storing,
): Map<string, WrittenEntrant> {
  const lastRound = edition.rounds.at(-1)?.[1] ?? [];
  const stayed = new Set(lastRound.flatMap((row) => row.sides.map((side) => side.key)));
  // Lots follow the tournament, so that importing it again cannot change the order.
  const lots = drawLots([...edition.entrants.keys()], tournamentId);
  const firstId = writer.insert(
    entrants,
    edition.entrants.map(({ key }, index) => ({
      tournamentId,
      seed: index + 1,
      lot: lots.get(index),
      // In a round robin, having no row in the last round is a rest.
      withdrawn: format.kind !== 'round-robin' && !stayed.has(key),
    })),
  );

  const stored = edition.entrants.map(({ key, people }, index) => ({
    key,
    id: firstId + index,
    personIds: people.map((named) => directory.idOf(named)),
  }));
  writer.insert(
    stageEntrants,
    stored.map(({ id }, index) => ({ stageId, entrantId: id, seed: index + 1 })),
  );
  writer.insert(
    entrantPeople,
    stored.flatMap(({ id, personIds }) =>
      personIds.map((personId, position) => ({ entrantId: id, personId, position })),
    ),
  );
  return new Map(stored.map((entrant) => [entrant.key, entrant]));
}

function storeMatches(
  placed: readonly PlacedRow[],
  event: { tournamentId: number; date: string | null; entered: Map<string, WrittenEntrant> },
  writer: BulkWriter,
): void {
  const { tournamentId, entered } = event;
  const firstMatchId = writer.insert(
    matches,
    placed.map(({ row: { kind, date, table }, roundId, position }) => {
      const ownDate = date === event.date ? null : date;
      return { tournamentId, roundId, position, kind, table, date: ownDate };
    }),
  );

  const seated = placed.flatMap(({ row }, offset) =>
    row.sides.map(({ key }, position) => ({
      matchId: firstMatchId + offset,
      position,
      entrant: required(entered.get(key)),
      forfeited: position === 1 && !row.scores,
    })),
  );
  const firstSideId = writer.insert(
    sides,
    seated.map(({ matchId, position, entrant, forfeited }) => ({
      matchId,
      position,
      entrantId: entrant.id,
      forfeited,
    })),
  );
  writer.insert(
    players,
    seated.flatMap(({ entrant }, offset) =>
      entrant.personIds.map((personId, position) => ({
        sideId: firstSideId + offset,
        position,
        personId,
      })),
    ),
  );
  writer.insert(
    games,
    placed.flatMap(({ row: { scores } }, offset) =>
      scores
        ? { matchId: firstMatchId + offset, number: 1, ending: { kind: 'imported', scores } }
        : [],
    ),
  );
}

/** Only a label: the table is worked out in the same way under either. */
function likelyFormat({ entrants, rows, rounds }: CheckedEdition): StageFormat {
  const contests = rows.filter((row) => row.kind === 'contest');
  const pairs = (entrants.length * (entrants.length - 1)) / 2;
  const cycles = ([1, 2] as const).find((times) => contests.length === times * pairs);
  const everyPairMet =
    cycles &&
    new Set(contests.map((row) => String(row.sides.map(({ key }) => `(${key})`).sort()))).size ===
      pairs;
  if (everyPairMet) return { kind: 'round-robin', cycles, groups: 1 };
  return { kind: 'swiss', rounds: required(rounds.at(-1))[0] };
}
