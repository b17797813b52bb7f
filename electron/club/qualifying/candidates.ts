// A tournament or a season, as a ranking from which entrants can be taken.
import { eq, sql } from 'drizzle-orm';
import type { Club } from '#club/club';
import { personById, type Person } from '#club/members/people';
import { NO_NAME, personName } from '#club/names';
import { seasonById } from '#club/seasons/lookup';
import { rankedSides } from '#club/seasons/ranked-sides';
import type { StoredSource } from '#club/tournaments/origins';
import { placesOf } from '#club/tournaments/places';
import { entrantsOfSide, isOpen, nextStep, openMatches } from '#club/tournaments/progress';
import {
  readWithoutPlayers,
  type StoredEntrant,
  type StoredRound,
  type StoredTournament,
} from '#club/tournaments/stored';
import { preparedOnce } from '#db/prepared';
import { entrants } from '#db/schema/tournaments';
import { seededRandom, SEED_LIMIT } from '#engine/random';
import { refuse, required } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { select, type Contender, type Selected } from '#engine/tournament/selection';

/** Where entrants are taken from, and which. */
export type Source = Omit<StoredSource, 'id' | 'tournamentId' | 'name' | 'taken'>;

export interface Candidate
  extends Contender, Pick<StoredEntrant, 'name' | 'homeClub' | 'categories'> {
  readonly people: readonly Person[];
  /** One in a tournament; a night each in a season of pairs or teams; none in one of members. */
  readonly entrantIds: readonly number[];
}

export interface Pool {
  readonly source: Source;
  readonly name: string;
  /** Null for a season. */
  readonly tournament: StoredTournament | null;
  readonly candidates: readonly Candidate[];
}

export type Choice<P extends Pool = Pool> = P & Selected<Candidate>;

export function poolOf(club: Club, source: Source): Pool {
  if (source.fromTournamentId === null) {
    const { id, name } = seasonById(club, required(source.fromSeasonId));
    return { source, name, tournament: null, candidates: sidesOfSeason(club, id) };
  }
  const tournament = readWithoutPlayers(club, source.fromTournamentId);
  const candidates = source.kind === 'losers' ? losersOf(tournament, source) : byPlace(tournament);
  return { source, name: tournament.name, tournament, candidates };
}

/**
 * Who qualifies from each. A place won twice passes to the next in line, except into a league,
 * where the next in line belongs to another division.
 */
export function choose<P extends Pool>(
  { kind }: Pick<StoredTournament, 'kind'>,
  pools: readonly P[],
): Choice<P>[] {
  const rankings = pools.map(({ source, candidates }) => ({
    name: `${source.fromTournamentId} ${source.fromSeasonId}`,
    contenders: candidates,
    firstPlace: source.firstPlace ?? 1,
    lastPlace: source.lastPlace,
    takesLevel: source.takesLevel,
  }));
  const selected = select(rankings, { passesOn: kind !== 'league' });
  return pools.map((pool, index) => ({ ...pool, ...required(selected[index]) }));
}

/** Everyone can be taken at any time, and the losers of a round once it is over. */
export function checkIsSettled(club: Club, { source, name, tournament }: Pool): void {
  if (!tournament) {
    if (seasonById(club, required(source.fromSeasonId)).closedOn || source.kind === 'everyone') {
      return;
    }
    refuse('entrants.season-open', { name }, 'from');
  }
  if (source.kind === 'losers') {
    const round = roundOf(tournament, source) ?? refuse('entrants.no-round', { name }, 'round');
    const count = tournament.finished ? 0 : round.matches.filter(isOpen).length;
    if (count > 0) refuse('entrants.round-open', { name, round: round.number, count }, 'round');
  } else if (source.kind === 'places' && !tournament.finished) {
    const count = openMatches(tournament).length;
    if (count > 0) refuse('entrants.source-playing', { name, count }, 'from');
    const isPlayedOut = nextStep(tournament).kind === 'finish';
    refuse(isPlayedOut ? 'entrants.source-unclosed' : 'entrants.source-early', { name }, 'from');
  }
}

export function candidateName({ name, people }: Pick<Candidate, 'name' | 'people'>): string {
  return name ?? (people.map(personName).join(' / ') || NO_NAME);
}

/** Whoever never played comes last. */
function byPlace(tournament: StoredTournament): Candidate[] {
  const places = new Map(placesOf(tournament).map(({ entrant, place }) => [entrant, place]));
  const last = Math.max(places.size, ...places.values()) + 1;
  return [...tournament.entrants.values()].map((entrant, index) =>
    // Before anything is played, they stand as they were entered.
    candidateOf(entrant, places.get(entrant.id) ?? (places.size > 0 ? last : index + 1)),
  );
}

/** In the order of their seeds. Whoever lost by having gone home is not among them. */
function losersOf(tournament: StoredTournament, source: Source): Candidate[] {
  const decided = roundOf(tournament, source)?.matches.filter(
    ({ kind, state }) => kind === 'contest' && state === 'finished',
  );
  const beaten = new Set(
    decided
      ?.flatMap(({ sides }) => sides)
      .filter((side) => (side.forfeited || side.place !== 1) && !side.withdrawn && !side.abandoned)
      .flatMap(entrantsOfSide),
  );
  return [...tournament.entrants.values()]
    .filter(({ id }) => beaten.has(id))
    .map((entrant, index) => candidateOf(entrant, index + 1));
}

function roundOf({ stages }: StoredTournament, { stage, round }: Source): StoredRound | undefined {
  return stages
    .find(({ number }) => number === stage)
    ?.rounds.find(({ number }) => number === round);
}

function candidateOf(entrant: StoredEntrant, place: number): Candidate {
  const { id, name, people, homeClub, categories } = entrant;
  const lot = entrant.lot || lotOf(entrant.tournamentId, id);
  const marks = marksOf(id, name, people);
  return { name, people, homeClub, categories, entrantIds: [id], place, lot, marks };
}

/** A pair or a team has the home club and the categories of the latest night that gave any. */
function sidesOfSeason(club: Club, seasonId: number): Candidate[] {
  return rankedSides(club, { seasonId }).map(({ rank, teamName, personIds, entrantIds }) => {
    const people = personIds.map((id) => personById(club, id));
    const entries = entrantIds.map((id) => entryById(club.db).get({ id }));
    return {
      name: teamName,
      people,
      homeClub: entries.findLast((entry) => entry?.homeClub)?.homeClub ?? null,
      categories: entries.findLast((entry) => entry?.categories)?.categories ?? null,
      entrantIds,
      place: rank,
      lot: lotOf(seasonId, personIds[0] ?? entrantIds[0] ?? 0, personIds[1] ?? 0),
      marks: marksOf(entrantIds[0], teamName, people),
    };
  });
}

const entryById = preparedOnce((db) =>
  db
    .select()
    .from(entrants)
    .where(eq(entrants.id, sql.placeholder('id')))
    .prepare(),
);

/** A team that is only a name is known by it. */
export function marksOf(
  entrantId: number | undefined,
  name: string | null,
  people: readonly Person[],
): string[] {
  if (people.length > 0) return people.map(({ id }) => `person ${id}`);
  return [name === null ? `entrant ${entrantId}` : `team ${nameKey(name)}`];
}

/** For those who drew none on entry. It is the same whoever asks, so two finals never share a pair. */
function lotOf(seed: number, ...salts: number[]): number {
  return seededRandom(seed, ...salts).below(SEED_LIMIT);
}
