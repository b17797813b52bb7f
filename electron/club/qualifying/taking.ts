// Taking a tournament's entrants from other tournaments, or from a season.
import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { askFirst, note } from '#club/history/notes';
import { readUnstarted, removeEntrant } from '#club/tournaments/entries';
import type { TournamentRef } from '#club/tournaments/lookup';
import { describeOrigin, sourcesOf, type StoredSource } from '#club/tournaments/origins';
import { readTournament, type StoredTournament } from '#club/tournaments/stored';
import { entrySources } from '#db/schema/entrants';
import { message, refuse, type Message } from '#engine/refusal';
import { MAX_SOURCES } from '#engine/tournament/entry-vocabulary';
import { admit, inSeedOrder, makeRoomFor, recordQualifier, reseed } from './admitting';
import {
  candidateName,
  checkIsSettled,
  choose,
  poolOf,
  type Candidate,
  type Choice,
  type Pool,
  type Source,
} from './candidates';

export type Selection =
  | { readonly kind: 'everyone' }
  | {
      readonly kind: 'places';
      readonly first: number;
      /** Null for all the rest. */
      readonly last: number | null;
      readonly takesLevel?: boolean;
    }
  | { readonly kind: 'losers'; readonly stage: number; readonly round: number };

export interface Taking {
  /** Heats in the order in which they were played: the earliest keeps a pair that qualifies twice. */
  readonly from: readonly (TournamentRef | { readonly seasonId: number })[];
  readonly who: Selection;
}

export interface Taken {
  /** How many were not entered before. */
  readonly entered: number;
  /** They qualified, but one of them is entered with somebody else, or has been erased. */
  readonly leftOut: readonly string[];
}

export interface QualifierLine {
  readonly name: string;
  readonly origin: Message;
}

export interface TakingPreview {
  /** In order of seed. */
  readonly taken: readonly QualifierLine[];
  readonly passedOver: readonly QualifierLine[];
  readonly level: readonly QualifierLine[];
}

export function takeEntrants(club: Club, input: TournamentRef & Taking): Taken {
  const tournament = readUnstarted(club, input.tournamentId);
  const earlier = sourcesOf(club, tournament.id);
  const choices = choicesFor(club, tournament, earlier, input);
  const level = linesOf(choices, 'level').map(asMessage);
  if (level.length > 0) askFirst(club, 'entrants.level-at-cut', {}, level);

  makeRoomFor(club, tournament, choices);
  const stored = choices.map((choice) => {
    const row = { ...choice.source, tournamentId: tournament.id };
    return { ...choice, id: club.db.insert(entrySources).values(row).returning().get().id };
  });
  const qualifiers = inSeedOrder(stored);
  const entrantIds = admit(
    club,
    tournament.id,
    qualifiers.map(({ candidate }) => candidate),
  );
  qualifiers.forEach(({ choice, candidate }, index) =>
    recordQualifier(club, choice.id, candidate, entrantIds[index] ?? null),
  );
  reseed(club, tournament.id, entrantIds);
  note(club, 'entrants.log.taken', { tournament: tournament.id });

  for (const { id } of earlier.filter((old) => isReplaced(old, choices))) forget(club, id);
  return {
    entered: readTournament(club, tournament.id).entrants.size - tournament.entrants.size,
    leftOut: qualifiers.flatMap(({ candidate }, index) =>
      entrantIds[index] === null ? candidateName(candidate) : [],
    ),
  };
}

/** With no `tournamentId`, for a tournament that is not stored yet. */
export function previewTaking(
  club: Club,
  input: Taking & { tournamentId: number | null; kind: StoredTournament['kind'] },
): TakingPreview {
  const { tournamentId: id, kind } = input;
  const earlier = id === null ? [] : sourcesOf(club, id);
  const choices = choicesFor(club, { id: id ?? 0, kind }, earlier, input);
  return {
    taken: inSeedOrder(choices).map(({ choice, candidate }) => lineOf(choice, candidate)),
    passedOver: linesOf(choices, 'passedOver'),
    level: linesOf(choices, 'level'),
  };
}

/** Those who came from it go too, unless they have qualified elsewhere as well. */
export function dropSource(club: Club, { sourceId }: { sourceId: number }): void {
  const { tournamentId } =
    club.db.select().from(entrySources).where(eq(entrySources.id, sourceId)).get() ??
    refuse('entrants.source-gone');
  readUnstarted(club, tournamentId);
  const { going = [], staying = [] } = Object.groupBy(sourcesOf(club, tournamentId), ({ id }) =>
    id === sourceId ? 'going' : 'staying',
  );
  const kept = entrantsFrom(staying);
  for (const entrantId of entrantsFrom(going).difference(kept)) removeEntrant(club, { entrantId });
  forget(club, sourceId);
  note(club, 'entrants.log.dropped', { tournament: tournamentId });
}

export function entrantsFrom(sources: readonly StoredSource[]): Set<number> {
  return new Set(sources.flatMap(({ taken }) => taken.flatMap(({ entrantId }) => entrantId ?? [])));
}

export function lineOf({ source, name }: Pool, candidate: Candidate): QualifierLine {
  const origin = describeOrigin({ ...source, name }, candidate.place);
  return { name: candidateName(candidate), origin };
}

export function asMessage({ name, origin }: QualifierLine): Message {
  return { ...message('entrants.qualifier', { name }), parts: { origin } };
}

function choicesFor(
  club: Club,
  target: Pick<StoredTournament, 'id' | 'kind'>,
  earlier: readonly StoredSource[],
  { from, who }: Taking,
): Choice[] {
  if (from.length === 0) refuse('entrants.no-source', {}, 'from');
  if (earlier.length + from.length > MAX_SOURCES) {
    refuse('entrants.too-many-sources', { limit: MAX_SOURCES }, 'from');
  }
  const pot = Math.max(0, ...earlier.map((source) => source.pot)) + 1;
  const distinct = new Map(from.map((one) => [JSON.stringify(one), one])).values();
  const pools = [...distinct].map((one) => poolOf(club, sourceOf(one, who, pot)));
  for (const pool of pools) checkPool(club, target.id, pool);

  // Last week's pairs hold no place that was won, so they make nobody's pass on.
  const rivals = earlier.filter(({ kind }) => kind !== 'everyone' && who.kind !== 'everyone');
  const all = [...rivals.map((source) => poolOf(club, source)), ...pools];
  const choices = choose(target, all).slice(rivals.length);
  if (choices.every(({ taken }) => taken.length === 0)) refuse('entrants.nobody-new', {}, 'from');
  return choices;
}

function sourceOf(from: Taking['from'][number], who: Selection, pot: number): Source {
  const places = who.kind === 'places' ? who : undefined;
  const losers = who.kind === 'losers' ? who : undefined;
  return {
    fromTournamentId: 'tournamentId' in from ? from.tournamentId : null,
    fromSeasonId: 'seasonId' in from ? from.seasonId : null,
    pot,
    kind: who.kind,
    firstPlace: places?.first ?? null,
    lastPlace: places?.last ?? null,
    takesLevel: places?.takesLevel ?? false,
    stage: losers?.stage ?? null,
    round: losers?.round ?? null,
  };
}

function checkPool(club: Club, tournamentId: number, pool: Pool): void {
  const { source, name, tournament, candidates } = pool;
  const { firstPlace: first, lastPlace: last } = source;
  if (tournament?.id === tournamentId) refuse('entrants.own-source', {}, 'from');
  if (!tournament && source.kind === 'losers') refuse('entrants.no-round', { name }, 'round');
  if (first !== null && last !== null && last < first) {
    refuse('entrants.places-reversed', { first, last }, 'who.last');
  }
  checkIsSettled(club, pool);
  if (candidates.length === 0) refuse('entrants.source-empty', { name }, 'from');
  if (first !== null && first > candidates.length) {
    refuse('entrants.places-beyond', { name, last: candidates.length }, 'who.first');
  }
}

/** Taking from the same place again, and no fewer, is a second attempt and not a second source. */
function isReplaced(old: StoredSource, choices: readonly Choice[]): boolean {
  return choices.some(
    ({ source, taken }) =>
      source.fromTournamentId === old.fromTournamentId &&
      source.fromSeasonId === old.fromSeasonId &&
      old.taken.every((row) => row.entrantId === null || taken.some((one) => isOf(row, one))),
  );
}

export function isOf(
  { fromEntrantId, personId }: StoredSource['taken'][number],
  { entrantIds, people }: Candidate,
): boolean {
  if (fromEntrantId !== null) return entrantIds.includes(fromEntrantId);
  return entrantIds.length === 0 && people[0]?.id === personId;
}

function forget(club: Club, sourceId: number): void {
  club.db.delete(entrySources).where(eq(entrySources.id, sourceId)).run();
}

function linesOf(choices: readonly Choice[], those: 'passedOver' | 'level'): QualifierLine[] {
  return choices.flatMap((choice) => choice[those].map((candidate) => lineOf(choice, candidate)));
}
