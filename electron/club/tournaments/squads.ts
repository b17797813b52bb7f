// A team with more people than play at once: its roster, and its line-up for each match.
import type { Club } from '#club/club';
import { note } from '#club/history/notes';
import { personById } from '#club/members/people';
import { optionalName, personName } from '#club/names';
import { refuse } from '#engine/refusal';
import { squadSizeOf } from '#engine/tournament/entry-vocabulary';
import { checkEntry } from './entries';
import { changeLineUp } from './line-ups';
import { entrantIn, findEntrant, findMatch, type EntrantRef } from './lookup';
import { entrantName } from './names';
import { matchesOf } from './progress';
import { seatPeople, updateEntrant } from './rows';
import {
  readTournament,
  type Player,
  type StoredMatch,
  type StoredSide,
  type StoredTournament,
} from './stored';

interface People {
  readonly personIds: readonly number[];
}

export interface LineUpChoice {
  readonly entrantId: number;
  readonly name: string;
  /** The roster, with whoever sat at this match and has left it since. */
  readonly roster: readonly Pick<Player, 'id' | 'name'>[];
  /** Empty until the line-up is named. */
  readonly personIds: readonly number[];
}

export interface LineUpsView {
  /** How many of a squad play. */
  readonly size: number;
  /** Those that have a choice to make. */
  readonly sides: readonly LineUpChoice[];
}

/** Matches that have been played keep whoever played them. */
export function setRoster(club: Club, input: EntrantRef & People & { name?: string }): void {
  const { entrantId, personIds } = input;
  const { tournament, entrant } = findEntrant(club, entrantId);
  const others = new Map(tournament.entrants);
  others.delete(entrantId);
  const name = input.name === undefined ? entrant.name : optionalName(input.name);
  checkEntry(club, { ...tournament, entrants: others }, { name, personIds });
  updateEntrant(club, entrantId, { name });
  changeLineUp(club, tournament, entrant, personIds);
  note(club, 'entrants.log.roster', { entrant: entrantId });
}

/** Before the match or after it. With nobody, the line-up is unnamed again. */
export function setLineUps(
  club: Club,
  { matchId, lineUps }: { matchId: number; lineUps: readonly (EntrantRef & People)[] },
): void {
  for (const lineUp of lineUps) setLineUp(club, { ...lineUp, matchId });
  note(club, 'entrants.log.line-up', { match: matchId });
}

function setLineUp(club: Club, input: EntrantRef & People & { matchId: number }): void {
  const { personIds } = input;
  // The tournament may be finished: who played can be put right as long as the score can.
  const { tournament, match } = findMatch(club, input.matchId, readTournament);
  const team = entrantName(entrantIn(tournament, input.entrantId));
  const field = `lineUps.${input.entrantId}`;
  const side = match.sides.find(({ entrantId }) => entrantId === input.entrantId);
  if (!side) refuse('entrants.not-in-match', { team }, field);
  const choice = choiceOn(tournament, side) ?? refuse('entrants.no-squad', { team }, field);

  const opponents = match.sides.flatMap((other) => (other === side ? [] : other.players));
  personIds.forEach((personId, index) => {
    const name = personName(personById(club, personId));
    if (!choice.roster.some(({ id }) => id === personId)) {
      const roster = choice.roster.map((person) => person.name).join(', ');
      refuse('entrants.not-on-roster', { name, team, roster }, field);
    }
    if (personIds.indexOf(personId) < index || opponents.some(({ id }) => id === personId)) {
      refuse('entrants.seated-twice', { name }, field);
    }
  });
  const size = tournament.entrantSize;
  if (personIds.length > 0 && personIds.length !== size) {
    refuse('entrants.line-up-size', { size, team, count: size }, field);
  }
  seatPeople(club, tournament, side.id, personIds);
}

export function lineUpsView(club: Club, { matchId }: { matchId: number }): LineUpsView {
  const { tournament, match } = findMatch(club, matchId, readTournament);
  const sides = match.sides.flatMap((side) => choiceOn(tournament, side) ?? []);
  return { size: tournament.entrantSize, sides };
}

/** Played, and credited to nobody on some side, since its line-up was never named. */
export function lackingLineUps(tournament: StoredTournament): StoredMatch[] {
  if (squadSizeOf(tournament) === null) return [];
  return tournament.stages
    .flatMap(matchesOf)
    .filter(
      ({ kind, state, sides }) =>
        kind === 'contest' &&
        state === 'finished' &&
        !sides.some(({ forfeited }) => forfeited) &&
        sides.some((side) => side.players.length === 0 && choiceOn(tournament, side)),
    );
}

function choiceOn(tournament: StoredTournament, side: StoredSide): LineUpChoice | undefined {
  const entrant = tournament.entrants.get(side.entrantId ?? 0);
  if (!entrant || squadSizeOf(tournament) === null) return undefined;
  const roster = new Map([...entrant.people, ...side.players].map((one) => [one.id, one]));
  const spare = roster.size - tournament.entrantSize;
  if (spare < 0 || (spare === 0 && side.players.length === roster.size)) return undefined;
  return {
    entrantId: entrant.id,
    name: entrantName(entrant),
    roster: [...roster.values()].map((person) => ({ id: person.id, name: personName(person) })),
    personIds: side.players.map(({ id }) => id),
  };
}
