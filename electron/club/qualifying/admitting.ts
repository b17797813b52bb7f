// Entering those who qualified, and putting them in their order.
import type { Club } from '#club/club';
import { personById } from '#club/members/people';
import { personName } from '#club/names';
import { checkRoom, deleteEntrants, insertEntrant, removePerson } from '#club/tournaments/entries';
import { admitCategories, entryRulesOf, rosterLimit } from '#club/tournaments/entry-rules';
import { entrantNameIn } from '#club/tournaments/names';
import { sourcesOf, type Qualification } from '#club/tournaments/origins';
import { updateEntrant } from '#club/tournaments/rows';
import { changeSettings, entrantSizesFor } from '#club/tournaments/settings';
import {
  readTournament,
  type StoredEntrant,
  type StoredTournament,
} from '#club/tournaments/stored';
import { qualifications } from '#db/schema/entrants';
import { refuse, required } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { MAX_SQUAD_SIZE, squadSizeOf } from '#engine/tournament/entry-vocabulary';
import { candidateName, marksOf, type Candidate, type Choice } from './candidates';

export interface Qualifier<C extends Choice = Choice> {
  readonly choice: C;
  readonly candidate: Candidate;
}

/** Pot by pot, and within a pot all who came first, then all who came second. */
export function inSeedOrder<C extends Choice>(choices: readonly C[]): Qualifier<C>[] {
  return choices
    .flatMap((choice) => choice.taken.map((candidate, rank) => ({ choice, candidate, rank })))
    .sort((a, b) => a.choice.source.pot - b.choice.source.pot || a.rank - b.rank);
}

/** The entry that the candidate has already, as when it was typed by hand. */
export function entryOf(
  { entrants }: StoredTournament,
  { name, people }: Candidate,
): StoredEntrant | undefined {
  return [...entrants.values()].find((entrant) =>
    people.length > 0
      ? people.every((person) => entrant.people.some(({ id }) => id === person.id))
      : nameKey(entrant.name ?? '') === nameKey(name ?? ''),
  );
}

/**
 * Gives each one's entry, making those that are missing. There is none for whoever cannot play:
 * one of them is entered with somebody else, or has been erased.
 */
export function admit(
  club: Club,
  tournamentId: number,
  candidates: readonly Candidate[],
): (number | null)[] {
  const tournament = readTournament(club, tournamentId);
  const busy = new Set(
    [...tournament.entrants.values()].flatMap(({ id, name, people }) => marksOf(id, name, people)),
  );
  const missing = candidates.filter((candidate) => {
    const isErased = candidate.people.some(({ status }) => status === 'anonymous');
    const isBusy = candidate.marks.some((mark) => busy.has(mark));
    if (isErased || isBusy || entryOf(tournament, candidate)) return false;
    for (const mark of candidate.marks) busy.add(mark);
    return true;
  });
  checkRoom(tournament, missing.length);
  const tooLarge = missing.find(({ people }) => people.length > rosterLimit(tournament));
  if (tooLarge) {
    const params = { name: candidateName(tooLarge), size: tooLarge.people.length };
    refuse('entrants.too-large', { ...params, limit: rosterLimit(tournament) }, 'from');
  }
  const known = admitCategories(
    club,
    tournament,
    missing.flatMap(({ categories }) => categories ?? []),
  );

  const made = new Map(
    missing.map((candidate, index) => {
      const { name, homeClub, people } = candidate;
      const own = candidate.categories?.map(nameKey);
      const categories = own && known.filter((each) => own.includes(nameKey(each)));
      const entry = { name, homeClub, categories, personIds: people.map(({ id }) => id) };
      return [candidate, insertEntrant(club, tournament, entry, index)];
    }),
  );
  const after = readTournament(club, tournamentId);
  return candidates.map((each) => made.get(each) ?? entryOf(after, each)?.id ?? null);
}

/**
 * Takes off the list those whose places are `gone`, unless a place that is still stored, or one of
 * the `arriving`, is theirs too. Whoever qualified alone leaves their partner behind.
 */
export function dismiss(
  club: Club,
  tournamentId: number,
  gone: readonly Qualification[],
  arriving: readonly Candidate[] = [],
): void {
  const tournament = readTournament(club, tournamentId);
  const holders = [
    ...sourcesOf(club, tournamentId).flatMap(({ kind, taken }) =>
      kind === 'everyone' ? [] : taken,
    ),
    ...arriving.map((one) => ({ entrantId: entryOf(tournament, one)?.id, personId: aloneIn(one) })),
  ];
  const leaving = gone.filter(
    ({ entrantId, personId }) =>
      !holders.some(
        (holder) =>
          holder.entrantId === entrantId &&
          (!personId || !holder.personId || holder.personId === personId),
      ),
  );
  const byEntrant = Map.groupBy(leaving, ({ entrantId }) => entrantId);
  const whole: StoredEntrant[] = [];
  for (const entrant of tournament.entrants.values()) {
    const personIds = byEntrant.get(entrant.id)?.map(({ personId }) => personId);
    if (!personIds) continue;
    const isWhole =
      personIds.includes(null) || entrant.people.every(({ id }) => personIds.includes(id));
    if (isWhole) whole.push(entrant);
    else
      for (const id of personIds)
        removePerson(club, { entrantId: entrant.id, personId: required(id) });
  }
  deleteEntrants(club, tournament, whole);
}

/** Of whoever holds the place, which is empty if nobody has taken it up. */
export function holderName(club: Club, tournament: StoredTournament, row: Qualification): string[] {
  if (row.entrantId === null) return [];
  return [
    row.personId === null
      ? entrantNameIn(tournament, row.entrantId)
      : personName(personById(club, row.personId)),
  ];
}

function aloneIn({ people: [person, ...others] }: Candidate): number | null {
  return person && others.length === 0 ? person.id : null;
}

export function recordQualifier(
  club: Club,
  sourceId: number,
  candidate: Candidate,
  entrantId: number | null,
): void {
  const {
    entrantIds: [fromEntrantId = null],
    place,
  } = candidate;
  const personId = aloneIn(candidate);
  club.db
    .insert(qualifications)
    .values({ sourceId, entrantId, fromEntrantId, personId, place })
    .run();
}

/** They share out the seeds that they hold between them, and nobody else moves. */
export function reseed(club: Club, tournamentId: number, order: readonly (number | null)[]): void {
  const ids = new Set(order.filter((id) => id !== null));
  const held = [...readTournament(club, tournamentId).entrants.values()].filter(({ id }) =>
    ids.has(id),
  );
  [...ids].forEach((id, index) => {
    const { id: holder, seed } = required(held[index]);
    if (holder !== id) updateEntrant(club, id, { seed });
  });
}

/**
 * Pairs stay pairs and squads stay squads: a list that is still empty takes their size. Single
 * players who qualify for a tournament of pairs wait for partners.
 */
export function makeRoomFor(
  club: Club,
  tournament: StoredTournament,
  choices: readonly Choice[],
): void {
  const largest = Math.max(
    ...choices.flatMap(({ taken }) => taken.map(({ people }) => people.length)),
  );
  const model = choices.find((choice) => choice.tournament)?.tournament ?? null;
  const isRepeat = choices.every(({ source }) => source.kind === 'everyone');
  const canResize =
    tournament.entrants.size === 0 && (isRepeat || largest > rosterLimit(tournament));
  const wanted = model?.entrantSize ?? Math.max(largest, tournament.entrantSize);
  const entrantSize =
    canResize && entrantSizesFor(tournament.rules).includes(wanted)
      ? wanted
      : tournament.entrantSize;

  const areTeams = choices.every(({ taken }) =>
    taken.every(({ name, people }) => name !== null || people.length <= entrantSize),
  );
  const squadSize = Math.min(MAX_SQUAD_SIZE, Math.max(largest, (model && squadSizeOf(model)) ?? 0));
  const needsSquads =
    areTeams && entrantSize > 1 && largest > rosterLimit({ ...tournament, entrantSize });
  changeSettings(club, {
    tournamentId: tournament.id,
    entrantSize,
    seeded: tournament.seeded || !isRepeat,
    entryRules: needsSquads ? { ...entryRulesOf(tournament), squadSize } : tournament.entryRules,
  });
}
