// Taking a tournament's entrants from other tournaments, or from a season.
import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { askIfAny, nameLine, note } from '#club/history/notes';
import { readUnstarted } from '#club/tournaments/entries';
import type { TournamentRef } from '#club/tournaments/lookup';
import {
  describeOrigin,
  sourcesOf,
  type SourceRef,
  type StoredSource,
} from '#club/tournaments/origins';
import { readTournament, type StoredTournament } from '#club/tournaments/stored';
import { entrySources } from '#db/schema/entrants';
import { message, refuse, type Message } from '#engine/refusal';
import { MAX_SOURCES } from '#engine/tournament/entry-vocabulary';
import {
  admit,
  dismiss,
  holderName,
  inSeedOrder,
  makeRoomFor,
  recordQualifier,
  reseed,
} from './admitting';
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
  readonly from: readonly SourceRef[];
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

/** A source as it is to be, with the earlier attempts at it whose place it takes. */
interface Attempt extends Pool {
  readonly replaces: readonly StoredSource[];
}

export function takeEntrants(club: Club, input: TournamentRef & Taking): Taken {
  const tournament = readUnstarted(club, input.tournamentId);
  const choices = choicesFor(club, tournament, sourcesOf(club, tournament.id), input);
  const level = linesOf(choices, 'level').map(asMessage);
  askIfAny(club, 'entrants.level-at-cut', level);

  const former = choices.flatMap(({ replaces }) => replaces.flatMap(({ taken }) => taken));
  for (const { id } of choices.flatMap(({ replaces }) => replaces)) forget(club, id);
  const qualifiers = inSeedOrder(choices);
  const candidates = qualifiers.map(({ candidate }) => candidate);
  const gone = former.filter((row) => !candidates.some((one) => belongsTo(row, one)));
  const lines = gone.flatMap((row) => holderName(club, tournament, row)).map(nameLine);
  askIfAny(club, 'entrants.taken-before', lines);
  dismiss(club, tournament.id, gone, candidates);

  makeRoomFor(club, readTournament(club, tournament.id), choices);
  const before = readTournament(club, tournament.id).entrants;
  // An entry that came in the earlier attempt is still theirs, whoever has been substituted in it.
  const entryBefore = (one: Candidate): number | undefined =>
    former.find((row) => belongsTo(row, one) && before.has(row.entrantId ?? 0))?.entrantId ??
    undefined;
  const fresh = candidates.filter((one) => entryBefore(one) === undefined);
  const admitted = admit(club, tournament.id, fresh);
  const entrantIds = candidates.map(
    (one) => entryBefore(one) ?? admitted[fresh.indexOf(one)] ?? null,
  );

  for (const { source, replaces, taken } of choices) {
    const row = { ...source, id: replaces[0]?.id, tournamentId: tournament.id };
    const { id } = club.db.insert(entrySources).values(row).returning().get();
    for (const one of taken)
      recordQualifier(club, id, one, entrantIds[candidates.indexOf(one)] ?? null);
  }
  reseed(club, tournament.id, entrantIds);
  note(club, 'entrants.log.taken', { tournament: tournament.id });
  return {
    entered: readTournament(club, tournament.id).entrants.size - before.size,
    leftOut: candidates.filter((_, index) => entrantIds[index] === null).map(candidateName),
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
  const gone = sourcesOf(club, tournamentId).find(({ id }) => id === sourceId)?.taken ?? [];
  forget(club, sourceId);
  dismiss(club, tournamentId, gone);
  note(club, 'entrants.log.dropped', { tournament: tournamentId });
}

export function lineOf({ source, name }: Pool, candidate: Candidate): QualifierLine {
  const origin = describeOrigin({ ...source, name }, candidate.place);
  return { name: candidateName(candidate), origin };
}

function asMessage({ name, origin }: QualifierLine): Message {
  return { ...message('entrants.qualifier', { name }), parts: { origin } };
}

function choicesFor(
  club: Club,
  target: Pick<StoredTournament, 'id' | 'kind'>,
  earlier: readonly StoredSource[],
  { from, who }: Taking,
): Choice<Attempt>[] {
  if (from.length === 0) refuse('entrants.no-source', {}, 'from');
  if (earlier.length + from.length > MAX_SOURCES) {
    refuse('entrants.too-many-sources', { limit: MAX_SOURCES }, 'from');
  }
  const pot = Math.max(0, ...earlier.map((source) => source.pot)) + 1;
  const distinct = new Map(from.map((one) => [JSON.stringify(one), one])).values();
  const attempts = [...distinct].map((one): Attempt => {
    const source = sourceOf(one, who, pot);
    const replaces = earlier.filter((old) => overlap(old, source));
    return { ...poolOf(club, { ...source, pot: replaces[0]?.pot ?? pot }), replaces };
  });
  for (const attempt of attempts) checkPool(club, target.id, attempt);

  // A second attempt keeps the turn of the first. Last week's pairs make nobody's place pass on.
  const inTurn = earlier.flatMap((old): Attempt | [] => {
    const attempt = attempts.find(({ replaces }) => replaces.includes(old));
    if (attempt) return attempt;
    return [old.kind, who.kind].includes('everyone') ? [] : { ...poolOf(club, old), replaces: [] };
  });
  const all = [...new Set([...inTurn, ...attempts])];
  const choices = choose(target, all).filter((_, index) =>
    attempts.some((one) => one === all[index]),
  );
  if (choices.every(({ taken }) => taken.length === 0)) refuse('entrants.nobody-new', {}, 'from');
  return choices;
}

function sourceOf(from: SourceRef, who: Selection, pot: number): Source {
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

/** Asking again for any of the same places is a second attempt, and not a second source. */
function overlap(a: Source, b: Source): boolean {
  const reaches = (one: Source, other: Source): boolean =>
    (one.lastPlace ?? Infinity) >= (other.firstPlace ?? 1);
  const same = ['fromTournamentId', 'fromSeasonId', 'kind', 'stage', 'round'] as const;
  return same.every((key) => a[key] === b[key]) && reaches(a, b) && reaches(b, a);
}

export function belongsTo(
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
