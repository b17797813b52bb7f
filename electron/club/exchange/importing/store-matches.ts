// Writes the matches of an imported tournament, many to a statement.
import { matches, players, sides } from '#db/schema/matches';
import { games } from '#db/schema/sheets';
import { required } from '#engine/refusal';
import type { GameEnding } from '#engine/sheet/facts';
import type { BulkWriter } from './bulk-writer';
import type { Directory } from './directory';
import type { PlannedEdition, PlannedMatch } from './planned-edition';
import type { ResultRow } from './result-row';

export interface WrittenEntrant {
  readonly id: number;
  readonly personIds: readonly number[];
}

export interface PlacedMatch {
  readonly match: PlannedMatch;
  readonly roundId: number;
  readonly position: number;
  readonly group: number | null;
}

export interface WrittenEdition extends Pick<PlannedEdition, 'date' | 'entrantsOn'> {
  readonly tournamentId: number;
  readonly entered: ReadonlyMap<string, WrittenEntrant>;
}

/** Null where no cards were played. */
export function endingOf({ scores, winner, isForfeit }: ResultRow): GameEnding | null {
  if (scores) return { kind: 'imported', scores };
  return winner === null || isForfeit ? null : { kind: 'winner', side: winner, wholeMatch: true };
}

/** The matches must be of one stage. Columns that only some formats use are left out elsewhere. */
export function storeMatches(
  placed: readonly PlacedMatch[],
  { tournamentId, date, entered, entrantsOn }: WrittenEdition,
  { writer, directory }: { writer: BulkWriter; directory: Directory },
): void {
  const firstMatchId = writer.insert(
    matches,
    placed.map(({ match, roundId, position, group }) => ({
      tournamentId,
      roundId,
      position,
      kind: match.kind === 'fixture' ? 'rest' : match.kind,
      table: match.table,
      date: match.date === date ? null : match.date,
      group,
      ...(match.slot && { slot: match.slot.slot, mustDecide: true }),
    })),
  );

  const seated = placed.flatMap(({ match }, offset) =>
    match.sides.map((side, position) => ({
      match,
      matchId: firstMatchId + offset,
      position,
      playerIds: side.players?.map((named) => directory.idOf(named)),
      entrants: entrantsOn(side).map((key) => required(entered.get(key))),
    })),
  );
  const firstSideId = writer.insert(
    sides,
    seated.map(({ match, matchId, position, entrants }) => ({
      matchId,
      position,
      entrantId: entrants[0]?.id,
      partnerId: entrants[1]?.id,
      forfeited: match.isForfeit && position !== match.winner,
      ...(match.slot && { source: match.slot.sources[position] }),
    })),
  );
  writer.insert(
    players,
    seated.flatMap(({ entrants, playerIds }, offset) =>
      (playerIds ?? entrants.flatMap(({ personIds }) => personIds)).map((personId, position) => ({
        sideId: firstSideId + offset,
        position,
        personId,
      })),
    ),
  );
  writer.insert(
    games,
    placed.flatMap(({ match }, offset) => {
      const ending = endingOf(match);
      return ending ? { matchId: firstMatchId + offset, number: 1, ending } : [];
    }),
  );
}
