import { required, type Message } from '#engine/refusal';
import { NO_NAME, personName } from '../names';
import { entrantsOfSide } from './progress';
import { RoundNames } from './round-names';
import type { Player, StoredEntrant, StoredMatch, StoredSide, StoredTournament } from './stored';

export type LinedUp = Omit<StoredEntrant, 'people'> & { readonly people: readonly Player[] };

export function entrantName(entrant: LinedUp): string {
  return entrant.name ?? (entrant.people.map(personName).join(' / ') || NO_NAME);
}

export function entrantNameIn(tournament: StoredTournament, entrantId: number): string {
  const entrant = tournament.entrants.get(entrantId);
  return entrant ? entrantName(entrant) : NO_NAME;
}

/** A side's entrants with the people who sat there, whoever has replaced them since. */
export function linedUpOn(tournament: StoredTournament, side: StoredSide): LinedUp[] {
  const entrants = entrantsOfSide(side).flatMap((id) => tournament.entrants.get(id) ?? []);
  const { players } = side;
  // A squad has nobody there until its line-up is named.
  const isSquad = entrants.some(({ people }) => people.length > tournament.entrantSize);
  if (players.length < entrants.length && !isSquad) return entrants;
  // Drawn partners are one person each.
  return entrants.map((entrant, at) => ({
    ...entrant,
    people: entrants.length > 1 ? players.slice(at, at + 1) : players,
  }));
}

export function sideName(tournament: StoredTournament, side: StoredSide): string {
  return linedUpOn(tournament, side).map(entrantName).join(' / ') || NO_NAME;
}

/** A line in the list of what a question is about. */
export function matchLine(tournament: StoredTournament, match: StoredMatch): Message {
  const sides = match.sides.map((side) => sideName(tournament, side)).join(' – ');
  const isOwn = ({ id }: { id: number }): boolean => id === match.roundId;
  const stage = required(tournament.stages.find(({ rounds }) => rounds.some(isOwn)));
  const round = required(stage.rounds.find(isOwn)).number;
  const name = RoundNames.of(stage).ofMatch(round, match.slot);
  return { key: 'tournament.matchLine', params: { round, sides }, parts: { name } };
}
