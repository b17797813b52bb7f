// What there is to take entrants from, and what the desk should know of those it has.
import { desc, eq, exists } from 'drizzle-orm';
import type { Club } from '#club/club';
import { listSeasons } from '#club/seasons/lookup';
import { clubMatesMeeting } from '#club/tournaments/club-mates';
import { describeSources } from '#club/tournaments/entry-clauses';
import { rosterLimit } from '#club/tournaments/entry-rules';
import type { TournamentRef } from '#club/tournaments/lookup';
import { matchLine } from '#club/tournaments/names';
import { describeOrigin, sourcesOf } from '#club/tournaments/origins';
import { lastTime } from '#club/tournaments/regulation';
import { lackingLineUps } from '#club/tournaments/squads';
import {
  readTournament,
  type StoredTournament,
  type TournamentRow,
} from '#club/tournaments/stored';
import { QUERIES } from '#club/tournaments/stored-queries';
import { entrants, tournaments } from '#db/schema/tournaments';
import type { Message } from '#engine/refusal';
import { matchesSearch } from '#engine/text';
import { entryOf, holderName } from './admitting';
import { compareSources } from './corrections';
import { lineOf, type QualifierLine } from './taking';

export interface PossibleSources {
  /** The latest first. */
  readonly tournaments: readonly Pick<
    TournamentRow,
    'id' | 'name' | 'date' | 'kind' | 'finished'
  >[];
  readonly seasons: readonly {
    readonly id: number;
    readonly name: string;
    readonly closed: boolean;
  }[];
  /** The search would find more tournaments than are listed. */
  readonly hasMore: boolean;
}

export interface LastEntrants extends TournamentRef {
  readonly name: string;
  /** 1 for players, 2 for pairs, and more for teams. */
  readonly size: number;
}

export interface EntryNotes {
  readonly sources: readonly { readonly id: number; readonly words: Message }[];
  /** They qualified, and are not on the list. */
  readonly notEntered: readonly QualifierLine[];
  /** What corrections in the sources have changed since the entrants were taken. */
  readonly gained: readonly QualifierLine[];
  readonly lost: readonly QualifierLine[];
  readonly moved: readonly QualifierLine[];
  readonly clubMates: readonly Message[];
  readonly lackingLineUps: readonly { readonly matchId: number; readonly line: Message }[];
}

const TOURNAMENTS_LISTED = 60;

export function possibleSources(
  club: Club,
  { search, kind }: { search: string; kind?: TournamentRow['kind'] },
): PossibleSources {
  const { id, name, date, finished } = tournaments;
  const isEntered = exists(club.db.select().from(entrants).where(eq(entrants.tournamentId, id)));
  const found = club.db
    .select({ id, name, date, kind: tournaments.kind, finished })
    .from(tournaments)
    .where(isEntered)
    .orderBy(desc(date), desc(id))
    .all()
    .filter((row) => (kind ?? row.kind) === row.kind)
    .filter((row) => matchesSearch(`${row.name} ${row.date ?? ''}`, search));
  return {
    tournaments: found.slice(0, TOURNAMENTS_LISTED),
    hasMore: found.length > TOURNAMENTS_LISTED,
    seasons: listSeasons(club)
      .filter((season) => matchesSearch(season.name, search))
      .sort((a, b) => b.firstDate.localeCompare(a.firstDate))
      .map((season) => ({ id: season.id, name: season.name, closed: season.closedOn !== null })),
  };
}

/** Whom "the same pairs" would bring. */
export function lastEntrants(
  club: Club,
  { tournamentId, kind }: { tournamentId: number | null; kind: TournamentRow['kind'] },
): LastEntrants | null {
  const last = lastTime(club, { id: tournamentId ?? 0, kind });
  const row = last && QUERIES.tournament(club.db).get({ id: last.id });
  if (!row) return null;
  return { tournamentId: row.id, name: row.name, size: rosterLimit(row) };
}

export function entryNotes(club: Club, { tournamentId }: TournamentRef): EntryNotes {
  const row = QUERIES.tournament(club.db).get({ id: tournamentId });
  const sources = sourcesOf(club, tournamentId).filter(({ kind }) => kind !== 'everyone');
  // Asked after every score, and an ordinary evening has nothing to say.
  if (!row?.entryRules && sources.length === 0) return NO_NOTES;

  const tournament = readTournament(club, tournamentId);
  return {
    sources: sources.map((source) => ({
      id: source.id,
      words: describeSources([source]),
    })),
    ...changesIn(club, tournament),
    clubMates: clubMatesMeeting(tournament).map((match) => matchLine(tournament, match)),
    lackingLineUps: lackingLineUps(tournament).map((match) => ({
      matchId: match.id,
      line: matchLine(tournament, match),
    })),
  };
}

const NO_NOTES: EntryNotes = {
  sources: [],
  notEntered: [],
  gained: [],
  lost: [],
  moved: [],
  clubMates: [],
  lackingLineUps: [],
};

function changesIn(
  club: Club,
  tournament: StoredTournament,
): Pick<EntryNotes, 'notEntered' | 'gained' | 'lost' | 'moved'> {
  const all = compareSources(club, tournament);
  return {
    notEntered: all.flatMap((each) =>
      [...each.rows]
        .filter(([one, row]) => row.entrantId === null && !entryOf(tournament, one))
        .map(([one]) => lineOf(each, one)),
    ),
    gained: all.flatMap((each) => each.gained.map((one) => lineOf(each, one))),
    moved: all.flatMap((each) => each.moved.map((one) => lineOf(each, one))),
    lost: all.flatMap(({ source, lost }) =>
      lost.flatMap((row) =>
        holderName(club, tournament, row).map((name) => ({
          name,
          origin: describeOrigin(source, row.place),
        })),
      ),
    ),
  };
}
