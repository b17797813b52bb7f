import type { Message } from '#engine/refusal';
import { NO_NAME, personName } from '../names';
import { entrantsOfSide } from './progress';
import type { StoredEntrant, StoredMatch, StoredSide, StoredTournament } from './stored';

export function entrantName(entrant: StoredEntrant): string {
  return entrant.name ?? (entrant.people.map(personName).join(' / ') || NO_NAME);
}

export function entrantNameIn(tournament: StoredTournament, entrantId: number): string {
  const entrant = tournament.entrants.get(entrantId);
  return entrant ? entrantName(entrant) : NO_NAME;
}

export function sideName(tournament: StoredTournament, side: StoredSide): string {
  const names = entrantsOfSide(side).map((id) => entrantNameIn(tournament, id));
  return names.join(' / ') || NO_NAME;
}

/** A line in the list of what a question is about. */
export function matchLine(tournament: StoredTournament, match: StoredMatch): Message {
  const sides = match.sides.map((side) => sideName(tournament, side)).join(' – ');
  const rounds = tournament.stages.flatMap((stage) => stage.rounds);
  const round = rounds.find(({ id }) => id === match.roundId)?.number ?? 0;
  return { key: 'tournament.matchLine', params: { round, sides } };
}
