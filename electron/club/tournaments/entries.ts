// The list of entrants. Someone still waiting for a partner is an entrant that is not complete.
import { and, eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { askFirst, note } from '#club/history/notes';
import { personById } from '#club/members/people';
import { optionalName, personName } from '#club/names';
import { entrantPeople, entrants, payments } from '#db/schema/tournaments';
import { refuse } from '#engine/refusal';
import { squadSizeOf } from '#engine/tournament/entry-vocabulary';
import { drawTeams } from '#engine/tournament/teams';
import { MAX_ENTRANTS } from '#engine/tournament/vocabulary';
import { arrive, markHere } from './arriving';
import { isComplete } from './engine-input';
import { storeDetails, type EntryDetails } from './entry-details';
import { orNull, rosterLimit } from './entry-rules';
import { changeLineUp } from './line-ups';
import { entrantIn, findEntrant, type EntrantRef, type TournamentRef } from './lookup';
import { entrantName } from './names';
import { moveOrigins } from './origins';
import { movePayments, paymentsOf, shareOutPayments } from './payments';
import { currentStage, entrantsOf, matchesOf, scheduleOf } from './progress';
import { readOpenTournament, type StoredEntrant, type StoredTournament } from './stored';
import { updateEntrant } from './rows';

export interface Entry extends EntryDetails {
  /** A team name, which is enough on its own. */
  readonly name?: string | null;
  readonly personIds: readonly number[];
}

/** Enters a team. After the start this is a late entry. */
export function enter(club: Club, input: TournamentRef & Entry): number {
  const tournament = readOpenTournament(club, input.tournamentId);
  checkRoom(tournament, 1);
  const entry = { name: optionalName(input.name), personIds: input.personIds };
  const started = currentStage(tournament) !== undefined;
  checkEntry(club, tournament, entry);

  const entrantId = insertEntrant(club, tournament, entry);
  storeDetails(club, tournament, entrantId, input);
  if (started) arrive(club, tournament.id, [entrantId]);
  note(club, started ? 'tournament.log.late' : 'tournament.log.entered', { entrant: entrantId });
  return entrantId;
}

/** Adds a person to the latest team that has room or, if they come `alone`, to the draw. */
export function pickPerson(
  club: Club,
  input: TournamentRef & { personId: number; alone: boolean },
): void {
  const tournament = readUnstarted(club, input.tournamentId);
  checkNotEntered(club, tournament, [input.personId]);
  const team = input.alone ? undefined : waitingForPartners(tournament).at(-1);
  if (team) {
    const row = { entrantId: team.id, personId: input.personId, position: team.people.length };
    club.db.insert(entrantPeople).values(row).run();
  } else {
    checkRoom(tournament, 1);
    insertEntrant(club, tournament, { personIds: [input.personId] });
  }
  note(club, 'tournament.log.picked', { tournament: tournament.id, person: input.personId });
}

/** Draws teams among those without one; given their ratings, the strong with the weak. */
export function drawPartners(
  club: Club,
  input: TournamentRef & { ratingOf?: (personId: number) => number },
): void {
  const tournament = readUnstarted(club, input.tournamentId);
  const size = tournament.entrantSize;
  const waiting = waitingForPartners(tournament);
  const personIds = waiting.flatMap(({ people }) => people.map(({ id }) => id));
  if (personIds.length < size) refuse('tournament.nobody-to-draw', { size }, 'people');

  const { teams, leftOver } = drawTeams(personIds, size, club.newSeed(), input.ratingOf);
  replaceEntrants(club, tournament, waiting, [...teams, ...leftOver.map((id) => [id])]);
  note(club, 'tournament.log.partners-drawn', { tournament: tournament.id });
}

/** After a change in the size of a team: those too large break up, and those too small wait. */
export function regroupEntrants(club: Club, tournamentId: number): void {
  const tournament = readUnstarted(club, tournamentId);
  shareOutPayments(club, tournament, waitingForPartners(tournament));
  const large = [...tournament.entrants.values()].filter(
    ({ people }) => people.length > rosterLimit(tournament),
  );
  const singles = large.flatMap(({ people }) => people.map(({ id }) => [id]));
  replaceEntrants(club, tournament, large, singles);
}

export function removeEntrant(club: Club, { entrantId }: EntrantRef): void {
  const { tournament, entrant } = findEntrant(club, entrantId);
  const isDrawn = tournament.stages.some(
    (stage) =>
      matchesOf(stage).some((match) => entrantsOf(match).includes(entrantId)) ||
      (scheduleOf(stage) === 'bracket' &&
        stage.participants.some((seat) => seat.entrantId === entrantId)),
  );
  if (isDrawn) refuse('tournament.entrant-drawn', { name: entrantName(entrant) });
  note(club, 'tournament.log.removed', { entrant: entrantId });
  deleteEntrants(club, tournament, [entrant]);
}

/** For those who are in no draw. */
export function deleteEntrants(
  club: Club,
  tournament: StoredTournament,
  going: readonly StoredEntrant[],
): void {
  const payers = new Set(
    paymentsOf(club, tournament.id).map(({ entrantId, cents }) => cents && entrantId),
  );
  const name = going
    .filter(({ id }) => payers.has(id))
    .map(entrantName)
    .join('; ');
  if (name) askFirst(club, 'tournament.remove-paid', { name });
  for (const { id } of going) club.db.delete(entrants).where(eq(entrants.id, id)).run();
}

/** Before the draw. Their share of what was paid goes with them, and the others wait for a partner. */
export function removePerson(club: Club, input: EntrantRef & { personId: number }): void {
  const { tournament, entrant } = findEntrant(club, input.entrantId);
  const person = entrant.people.find(({ id }) => id === input.personId);
  const others = entrant.people.filter((each) => each !== person).map(({ id }) => id);
  if (!person) return;

  shareOutPayments(club, tournament, [entrant]);
  const theirs = and(eq(payments.entrantId, entrant.id), eq(payments.personId, person.id));
  const shares = club.db.delete(payments).where(theirs).returning().all();
  if (shares.some(({ cents }) => cents > 0)) {
    askFirst(club, 'tournament.remove-paid', { name: personName(person) });
  }
  changeLineUp(club, tournament, entrant, others);
}

export function nameEntrant(club: Club, input: EntrantRef & { name: string }): void {
  const { tournament, entrant } = findEntrant(club, input.entrantId);
  const name = optionalName(input.name);
  const { length } = entrant.people;
  const { entrantSize: size } = tournament;
  const needsName = length > size || length < (currentStage(tournament) ? size : 1);
  if (name === null && needsName) refuse('app.name-empty', {}, 'name');
  updateEntrant(club, entrant.id, { name });
  note(club, 'tournament.log.named', { entrant: entrant.id });
}

/** Puts the entrants in this order of strength. Any left out follow, as they stood. */
export function seedEntrants(
  club: Club,
  input: TournamentRef & { order: readonly number[] },
): void {
  const tournament = readUnstarted(club, input.tournamentId);
  [...new Set([...input.order, ...tournament.entrants.keys()])].forEach((id, index) =>
    updateEntrant(club, entrantIn(tournament, id).id, { seed: index + 1 }),
  );
  note(club, 'tournament.log.seeded', { tournament: tournament.id });
}

export function waitingForPartners(tournament: StoredTournament): StoredEntrant[] {
  const all = [...tournament.entrants.values()];
  return all.filter((entrant) => !isComplete(entrant, tournament.entrantSize));
}

export function checkRoom(tournament: StoredTournament, more: number): void {
  if (tournament.entrants.size + more <= MAX_ENTRANTS) return;
  refuse('tournament.too-many-entrants', { limit: MAX_ENTRANTS }, 'people');
}

/** A team name is enough on its own. */
export function checkEntry(club: Club, tournament: StoredTournament, entry: Entry): void {
  const { entrantSize: size } = tournament;
  checkNotTooMany(tournament, entry);
  if (!entry.name && entry.personIds.length < (currentStage(tournament) ? size : 1)) {
    refuseLineUp(size);
  }
  checkNotEntered(club, tournament, entry.personIds);
}

/** A squad needs a name, since its people change from match to match. */
export function checkNotTooMany(tournament: StoredTournament, { name, personIds }: Entry): void {
  const { entrantSize: size } = tournament;
  if (personIds.length <= size) return;
  const limit = squadSizeOf(tournament) ?? refuseLineUp(size);
  if (personIds.length > limit) refuse('entrants.roster-full', { limit }, 'people');
  if (!name) refuse('entrants.squad-unnamed', {}, 'name');
}

export function checkNotEntered(
  club: Club,
  tournament: StoredTournament,
  personIds: readonly number[],
): void {
  personIds.forEach((personId, index) => {
    const name = personName(personById(club, personId));
    if (personIds.indexOf(personId) < index) refuse('tournament.twice', { name }, 'people');
    for (const entrant of tournament.entrants.values()) {
      if (!entrant.people.some(({ id }) => id === personId)) continue;
      const team = entrantName(entrant);
      const code = team === name ? 'tournament.entered' : 'tournament.entered-with';
      refuse(code, { name, team }, 'people');
    }
  });
}

export function readUnstarted(club: Club, tournamentId: number): StoredTournament {
  const tournament = readOpenTournament(club, tournamentId);
  return currentStage(tournament) ? refuse('tournament.started') : tournament;
}

/** What belongs to a person, their money, their table or their place won, goes with them. */
function replaceEntrants(
  club: Club,
  tournament: StoredTournament,
  old: readonly StoredEntrant[],
  teams: readonly (readonly number[])[],
): void {
  shareOutPayments(club, tournament, old);
  const fixed = old.filter(({ fixedTable }) => fixedTable !== null);
  const teamOf = new Map<number, number>();
  teams.forEach((personIds, index) => {
    const entrantId = insertEntrant(club, tournament, { personIds }, index);
    for (const personId of personIds) teamOf.set(personId, entrantId);
    const holder = fixed.find(({ people }) => personIds.some((id) => id === people[0]?.id));
    const former = old.filter(({ people }) => people.some(({ id }) => personIds.includes(id)));
    updateEntrant(club, entrantId, { fixedTable: holder?.fixedTable, ...sharedBy(former) });
    for (const { id } of former) moveOrigins(club, id, { entrantId, personIds });
  });
  movePayments(club, tournament, old, teamOf);
  for (const { id } of old) club.db.delete(entrants).where(eq(entrants.id, id)).run();
}

/** A new team has the home club and the categories that all its people had. */
function sharedBy(former: readonly StoredEntrant[]): Required<EntryDetails> {
  const [{ homeClub = null, categories = null } = {}] = former;
  const shared = categories?.filter((name) =>
    former.every((one) => one.categories?.includes(name)),
  );
  return {
    homeClub: former.every((one) => one.homeClub === homeClub) ? homeClub : null,
    categories: orNull(shared ?? []),
  };
}

/** Whoever enters is at the desk, and so checked in. */
export function insertEntrant(
  club: Club,
  tournament: StoredTournament,
  entry: Entry,
  after = 0,
): number {
  const lastSeed = [...tournament.entrants.values()].at(-1)?.seed ?? 0;
  const seed = lastSeed + after + 1;
  const { name, homeClub, categories } = entry;
  const lot = club.newSeed();
  const row = { tournamentId: tournament.id, name, homeClub, categories, seed, lot };
  const { id: entrantId } = club.db.insert(entrants).values(row).returning().get();
  entry.personIds.forEach((personId, position) =>
    club.db.insert(entrantPeople).values({ entrantId, personId, position }).run(),
  );
  markHere(club, tournament, entrantId);
  return entrantId;
}

/** The message has a form each for one, two and three players, which `count` picks from 0. */
export function refuseLineUp(size: number): never {
  return refuse('tournament.line-up', { size, count: size - 1 }, 'people');
}
