// Reads a tournament's rows, in a handful of indexed queries.
import type { Db } from '#db/connection';
import { range } from '#engine/lists';
import { refuse, required } from '#engine/refusal';
import type {
  EveningRow,
  Player,
  StoredEntrant,
  StoredMatch,
  StoredSide,
  StoredStage,
  StoredRound,
  StoredTournament,
} from './stored';
import { MATCH_QUERIES, QUERIES } from './stored-queries';

type OutlinedStage = Omit<StoredStage, 'rounds'> & {
  readonly rounds: readonly Omit<StoredRound, 'matches'>[];
};

/** All but the matches. */
export type Outline = Omit<StoredTournament, 'stages'> & {
  readonly stages: readonly OutlinedStage[];
};

type MatchesByRound = ReadonlyMap<number | null, readonly StoredMatch[]>;

export function readOutline(db: Db, id: number): Outline {
  const tournament = QUERIES.tournament(db).get({ id }) ?? refuse('tournament.gone');
  const evenings = QUERIES.evenings(db).all({ id });
  const entrants = readEntrants(db, id, evenings.at(-1));
  const stages = QUERIES.stages(db).all({ id });
  const roundsByStage = stages.map((stage) => QUERIES.rounds(db).all({ id: stage.id }));
  return {
    ...tournament,
    evenings,
    entrants,
    stages: stages.map((stage, index) => ({
      ...stage,
      roundsBefore: roundsByStage.slice(0, index).flat().length,
      participants: QUERIES.participants(db).all({ id: stage.id }),
      penalties: QUERIES.penalties(db).all({ id: stage.id }),
      rounds: required(roundsByStage[index]),
    })),
  };
}

function readEntrants(
  db: Db,
  id: number,
  evening: EveningRow | undefined,
): Map<number, StoredEntrant> {
  const lineUps = Map.groupBy(QUERIES.lineUps(db).all({ id }), (row) => row.entrantId);
  const checkedIn = evening && QUERIES.checkIns(db).all({ id: evening.id });
  const present = checkedIn && new Set(checkedIn.map((row) => row.entrantId));
  const rows = QUERIES.entrants(db).all({ id });

  return new Map(
    rows.map((entrant) => [
      entrant.id,
      {
        ...entrant,
        people: lineUps.get(entrant.id)?.map(({ entrantId: _entrant, ...person }) => person) ?? [],
        present: present?.has(entrant.id) ?? true,
      },
    ]),
  );
}

interface Selection {
  /** The ids of the matches to read, where not all. Those of other tournaments are left out. */
  readonly only?: readonly number[];
  readonly withPlayers?: boolean;
}

/** In the order drawn. */
export function readMatches(
  db: Db,
  { id, entrants }: Outline,
  { only, withPlayers = true }: Selection = {},
): StoredMatch[] {
  const queries = only ? MATCH_QUERIES.some : MATCH_QUERIES.all;
  const which = { id, matchIds: JSON.stringify(only) };
  const players = withPlayers
    ? seated(db, entrants, required(queries.players(db).get(which)))
    : undefined;

  // The rows are filled in where they lie: copying tens of thousands would double the time.
  const sidesByMatch = Map.groupBy(queries.sides(db).all(which), (side) => side.matchId);
  const sidesOf = (matchId: number): StoredSide[] =>
    sidesByMatch
      .get(matchId)
      ?.sort((a, b) => a.position - b.position)
      .map((side) =>
        Object.assign(side, { gamesWon: side.gamesWon ?? 0, players: players?.get(side.id) ?? [] }),
      ) ?? [];
  return queries
    .matches(db)
    .all(which)
    .map((match) =>
      Object.assign(match, {
        state: match.state ?? 'blank',
        currentGame: match.currentGame ?? 1,
        sides: sidesOf(match.id),
      }),
    );
}

/** By side. */
function seated(
  db: Db,
  entrants: Outline['entrants'],
  { sideIds, positions, personIds }: Record<'sideIds' | 'positions' | 'personIds', number[]>,
): Map<number, Player[]> {
  const everyone = [...entrants.values()].flatMap((entrant) => entrant.people);
  const known = new Map(everyone.map((person) => [person.id, person]));
  const inOrder = range(sideIds.length).sort((a, b) => Number(positions[a]) - Number(positions[b]));

  const bySide = new Map<number, Player[]>();
  for (const at of inOrder) {
    const [sideId, id] = [required(sideIds[at]), required(personIds[at])];
    // Whoever has been substituted is in no line-up now.
    const person = known.get(id) ?? required(QUERIES.person(db).get({ id }));
    const side = bySide.get(sideId);
    if (side) side.push(person);
    else bySide.set(sideId, [person]);
  }
  return bySide;
}

export function byRound(matches: readonly StoredMatch[]): Map<number | null, StoredMatch[]> {
  return Map.groupBy(matches, (match) => match.roundId);
}

export function joined(outline: Outline, matches: MatchesByRound): StoredTournament {
  const stages = outline.stages.map((stage) => ({
    ...stage,
    rounds: stage.rounds.map((round) => ({ ...round, matches: matches.get(round.id) ?? [] })),
  }));
  return { ...outline, stages };
}
