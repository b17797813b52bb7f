import type { Message } from '#engine/refusal';
import { NO_NAME, personName } from '../names';
import { entrantsOfSide } from './progress';
import type { EntrantRecord, MatchRecord, SideRecord, TournamentRecord } from './record';

export function entrantName(entrant: EntrantRecord): string {
  return entrant.name ?? (entrant.people.map(personName).join(' / ') || NO_NAME);
}

export function entrantNameIn(tournament: TournamentRecord, entrantId: number): string {
  const entrant = tournament.entrants.get(entrantId);
  return entrant ? entrantName(entrant) : NO_NAME;
}

export function sideName(tournament: TournamentRecord, side: SideRecord): string {
  const names = entrantsOfSide(side).map((id) => entrantNameIn(tournament, id));
  return names.join(' / ') || NO_NAME;
}

/** A line in the list of what a question is about. */
export function matchLine(tournament: TournamentRecord, match: MatchRecord): Message {
  const sides = match.sides.map((side) => sideName(tournament, side)).join(' – ');
  const rounds = tournament.stages.flatMap((stage) => stage.rounds);
  const round = rounds.find(({ id }) => id === match.roundId)?.number ?? 0;
  return { key: 'tournament.matchLine', params: { round, sides } };
}
