// Two entries that are one person, as after a name was typed in two ways.
import { eq } from 'drizzle-orm';
import { people } from '#db/schema/club';
import { message, refuse } from '#engine/refusal';
import type { Club } from '../club';
import { firstDayOf, lastDayOf } from '../date-sql';
import { askIfAny, note } from '../history/notes';
import { rememberSpellings } from './former-names';
import { personById, referencesToPeople, type Person } from './people';
import { takeOverEntry } from './register';

export interface Merge {
  /** The entry that stays, with its name. */
  readonly personId: number;
  readonly duplicateId: number;
}

const matchesOf = (person: string): string =>
  `SELECT match_id FROM players JOIN sides ON sides.id = side_id WHERE person_id = ${person}`;
const entrantsOf = (person: string): string =>
  `SELECT entrant_id FROM entrant_people WHERE person_id = ${person}`;
const tournamentsOf = (person: string): string =>
  `SELECT tournament_id FROM entrants WHERE id IN (${entrantsOf(person)})`;
const frozenSeasonsOf = (person: string): string =>
  `SELECT * FROM (
    SELECT season_id FROM frozen_rows WHERE person_id = ${person}
    UNION SELECT season_id FROM frozen_sides WHERE id IN (${frozenSidesOf(person)}))`;
const frozenSidesOf = (person: string): string =>
  `SELECT side_id FROM frozen_side_people WHERE person_id = ${person}`;
const ofBoth = (ids: (person: string) => string): string =>
  `${ids(':personId')} INTERSECT ${ids(':duplicateId')}`;

const SAT_TOGETHER = [matchesOf, entrantsOf, frozenSidesOf]
  .map((ids) => `SELECT * FROM (${ofBoth(ids)})`)
  .join(' UNION ALL ');
const BOTH_ENTERED = `SELECT name FROM tournaments WHERE NOT finished AND id IN (${ofBoth(tournamentsOf)})`;
const BOTH_FROZEN = `SELECT name FROM seasons WHERE id IN (${ofBoth(frozenSeasonsOf)})`;
const DROP_SECOND_TITLE = `
  DELETE FROM honour_winners WHERE person_id = :duplicateId AND (honour_id, coalesce(side, -1)) IN (
    SELECT honour_id, coalesce(side, -1) FROM honour_winners WHERE person_id = :personId)`;

/** The day after the guest's last night in a closed season, unless the member had played by then. */
const AFTER_LAST_AS_GUEST = `
  SELECT date(last, '+1 day') FROM (
    SELECT max(${lastDayOf('date')}) AS last FROM tournaments
    JOIN season_weights ON tournament_id = tournaments.id JOIN seasons ON seasons.id = season_id
    WHERE closed_on IS NOT NULL AND weight > 0 AND tournaments.id IN (${tournamentsOf(':guest')}))
  WHERE NOT EXISTS (
    SELECT 1 FROM tournaments WHERE id IN (${tournamentsOf(':member')}) AND date <= last)`;

const FIRST_NIGHT = `SELECT min(${firstDayOf('date')}) FROM tournaments WHERE id IN (${tournamentsOf(':id')})`;

/** Gives everything of the duplicate's to the person who stays, and deletes the duplicate. */
export function mergePeople(club: Club, { personId, duplicateId }: Merge): void {
  const ids = { personId, duplicateId };
  const kept = personById(club, personId);
  const duplicate = personById(club, duplicateId);
  checkCouldBeOne(club, kept, duplicate);
  const sqlite = club.db.$client;
  const closed = sqlite.prepare<Merge, string>(BOTH_FROZEN).pluck().all(ids);
  const seasons = closed.map((name) => message('members.merge.season', { name }));
  askIfAny(club, 'members.merge-closed', seasons);
  note(club, 'members.log.merged', { person: personId, otherPerson: duplicateId });

  const joinedOn = joiningOf(club, kept, duplicate);
  sqlite.prepare(DROP_SECOND_TITLE).run(ids);
  takeOverEntry(club, personId, duplicateId);
  for (const { table, column, isOwned } of referencesToPeople(club)) {
    // Of what a person can have only once, the duplicate's goes with them.
    const move = `UPDATE ${isOwned ? 'OR IGNORE' : ''} "${table}" SET "${column}" = :personId WHERE "${column}" = :duplicateId`;
    sqlite.prepare(move).run(ids);
  }
  club.db.delete(people).where(eq(people.id, duplicateId)).run();
  rememberSpellings(club, personId, [duplicate.name]);

  const nickname = kept.nickname ?? duplicate.nickname;
  const status =
    kept.status === 'guest' || duplicate.status === 'member' ? duplicate.status : kept.status;
  club.db.update(people).set({ nickname, status, joinedOn }).where(eq(people.id, personId)).run();
}

/** The earlier of two dates of joining. A guest's old nights do not become a new member's points. */
function joiningOf(club: Club, ...both: Person[]): string | null {
  const { guests: [guest] = [], members = [] } = Object.groupBy(both, ({ status }) =>
    status === 'guest' ? 'guests' : 'members',
  );
  const [earliest] = members.flatMap(({ joinedOn }) => joinedOn ?? []).sort();
  const [member] = members;
  if (!guest || !member) {
    // An entry with no date of joining vouches only for the nights that it played.
    const first = club.db.$client.prepare<object, string | null>(FIRST_NIGHT).pluck();
    const dates = members.flatMap(({ id, joinedOn }) => joinedOn ?? first.get({ id }) ?? []);
    return earliest === undefined ? null : (dates.sort()[0] ?? null);
  }
  const after = club.db.$client.prepare<object, string | null>(AFTER_LAST_AS_GUEST).pluck();
  return earliest ?? after.get({ guest: guest.id, member: member.id }) ?? null;
}

export function checkCouldBeOne(club: Club, kept: Person, duplicate: Person): void {
  const field = 'duplicateId';
  const names = { name: kept.name, other: duplicate.name };
  const found = (query: string): string[] =>
    club.db.$client
      .prepare<Merge, string>(query)
      .pluck()
      .all({ personId: kept.id, duplicateId: duplicate.id });

  if (kept.status === 'anonymous' || duplicate.status === 'anonymous') refuse('members.unknown');
  if (kept.id === duplicate.id) refuse('members.merge-same', {}, field);
  if (found(SAT_TOGETHER).length > 0) refuse('members.merge-met', names, field);
  const [tournament] = found(BOTH_ENTERED);
  if (tournament) refuse('members.merge-entered', { ...names, tournament }, field);
}
