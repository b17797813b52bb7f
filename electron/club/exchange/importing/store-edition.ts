// Writes one tournament of a results file, in the same shape as one that was run in the app.
import { eq } from 'drizzle-orm';
import { forgetCorrections } from '#club/tournaments/corrections';
import { matches } from '#db/schema/matches';
import {
  entrantPeople,
  entrants,
  rounds,
  stageEntrants,
  stages,
  tournaments,
} from '#db/schema/tournaments';
import { chunks } from '#engine/lists';
import { required } from '#engine/refusal';
import { NO_ENTRY_RULES } from '#engine/tournament/entry-vocabulary';
import { drawLots } from '#engine/tournament/standings';
import { MAX_SIDE_SIZE } from '#engine/vocabulary';
import type { BulkWriter } from './bulk-writer';
import type { ImportContext } from './plan';
import type { PlannedEdition, PlannedStage } from './planned-edition';
import { keepSheetPictures } from './sheet-pictures';
import { storeMatches, type WrittenEdition, type WrittenEntrant } from './store-matches';

export interface CheckedEdition extends PlannedEdition {
  /** The earlier import of the same tournament. */
  readonly replaced: number | undefined;
}

interface Storing extends ImportContext {
  readonly writer: BulkWriter;
  readonly onStored: (matchCount: number) => void;
}

export const MATCHES_PER_STEP = 2048;

export function storeEdition(edition: CheckedEdition, storing: Storing): number {
  const { replaced } = edition;
  const givePictures =
    replaced === undefined ? undefined : keepSheetPictures(storing.club, replaced);
  const tournamentId = storeTournament(edition, storing);
  const written = {
    ...edition,
    tournamentId,
    entered: storeEntrants(edition, tournamentId, storing),
  };
  for (const [index, stage] of edition.stages.entries()) {
    const qualifiers = edition.stages[index + 1]?.seats.length ?? null;
    const row = { tournamentId, number: index + 1, format: stage.format, qualifiers };
    storeStage(stage, storing.writer.insert(stages, [row]), written, storing);
  }
  givePictures?.();
  if (replaced !== undefined) forgetCorrections(storing.club, replaced);
  return tournamentId;
}

/** A tournament that is imported again keeps its id, and with it its pictures and its seasons. */
function storeTournament(edition: CheckedEdition, { club, writer }: Storing): number {
  const { name, date, rules, replaced } = edition;
  const largest = Math.max(1, ...edition.entrants.map(({ people }) => people.length));
  const entrantSize = Math.min(largest, playersASide(edition) || MAX_SIDE_SIZE);
  const details = {
    name,
    date,
    kind: 'evening',
    origin: 'import',
    rules,
    length: { kind: 'one-game' },
    standingsRules: edition.ranking,
    entrantSize,
    entryRules: largest > entrantSize ? { ...NO_ENTRY_RULES, squadSize: largest } : null,
    finished: true,
    fieldSize: null,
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

/** Fewer than an entrant's people only in a squad. */
function playersASide({ stages: planned }: CheckedEdition): number {
  let most = 0;
  for (const [, own] of planned.flatMap((stage) => stage.rounds)) {
    for (const { sides } of own) {
      for (const { people, players = people } of sides) most = Math.max(most, players.length);
    }
  }
  return most;
}

function storeEntrants(
  edition: CheckedEdition,
  tournamentId: number,
  { writer, directory }: Storing,
): Map<string, WrittenEntrant> {
  // Lots follow the tournament, so that importing it again cannot change the order.
  const lots = drawLots([...edition.entrants.keys()], tournamentId);
  const firstId = writer.insert(
    entrants,
    edition.entrants.map(({ key, team, place }, index) => ({
      tournamentId,
      name: team,
      finalPlace: place,
      seed: index + 1,
      lot: lots.get(index),
      withdrawn: edition.withdrawn.has(key),
    })),
  );

  const stored = edition.entrants.map(({ key, people }, index) => ({
    key,
    id: firstId + index,
    personIds: people.map((named) => directory.idOf(named)),
  }));
  writer.insert(
    entrantPeople,
    stored.flatMap(({ id, personIds }) =>
      personIds.map((personId, position) => ({ entrantId: id, personId, position })),
    ),
  );
  return new Map(stored.map((entrant) => [entrant.key, entrant]));
}

function storeStage(
  stage: PlannedStage,
  stageId: number,
  written: WrittenEdition,
  storing: Storing,
): void {
  const { writer, onStored } = storing;
  const idOf = (key: string): number => required(written.entered.get(key)).id;
  writer.insert(
    stageEntrants,
    stage.seats.map(({ key, seed, group }) => ({ stageId, entrantId: idOf(key), seed, group })),
  );
  const groups = new Map(stage.seats.map(({ key, group }) => [key, group]));
  const firstRoundId = writer.insert(
    rounds,
    stage.rounds.map(([number]) => ({ stageId, number })),
  );
  const placed = stage.rounds.flatMap(([, own], offset) =>
    own.map((match, position) => {
      const group = match.group === null ? null : (groups.get(match.sides[0]?.key ?? '') ?? null);
      return { match, roundId: firstRoundId + offset, position, group };
    }),
  );
  for (const step of chunks(placed, MATCHES_PER_STEP)) {
    storeMatches(step, written, storing);
    onStored(step.length);
  }
}
