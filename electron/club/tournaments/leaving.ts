// The one way out, for a while or for good.
import { and, eq } from 'drizzle-orm';
import { today, type Club } from '#club/club';
import { askFirst } from '#club/history/notes';
import { checkIns } from '#db/schema/tournaments';
import { refuse, required, type Message } from '#engine/refusal';
import { redrawRound } from './draw';
import { findRound } from './lookup';
import { entrantNameIn, matchLine } from './names';
import { currentStage, entrantsOf, isOpen, scheduleOf } from './progress';
import { updateEntrant } from './rows';
import type { StoredMatch, StoredStage, StoredTournament } from './stored';
import { forfeitAll, stillToPlay, unearnedByes } from './walkovers';

export const DRAWN_MATCH_CHOICES = ['forfeit', 'pair-again'] as const;
export type DrawnMatchChoice = (typeof DRAWN_MATCH_CHOICES)[number];

/** Those who are drawn in the round being played, at a table for which nothing is entered yet. */
export function couldBePairedAgain(tournament: StoredTournament): Set<number> {
  const stage = currentStage(tournament);
  const round = stage && scheduleOf(stage) === 'round-by-round' ? stage.rounds.at(-1) : undefined;
  const blank = round?.matches.filter((match) => isOpen(match) && match.state === 'blank');
  return new Set(blank?.flatMap(entrantsOf));
}

/**
 * Results stand. The matches of someone who is away `for-now` wait. Those of someone who leaves
 * `for-good` are forfeited, or paired again, and never without the organiser's word.
 */
export function leave(
  club: Club,
  tournament: StoredTournament,
  entrantId: number,
  how: 'for-now' | 'for-good' | DrawnMatchChoice,
): void {
  if (how === 'for-now') return markAway(club, tournament, entrantId);
  updateEntrant(club, entrantId, { withdrawn: true });
  const stage = currentStage(tournament);
  if (!stage) return;

  const name = entrantNameIn(tournament, entrantId);
  const unplayed = stillToPlay(stage, entrantId);
  if (couldBePairedAgain(tournament).has(entrantId)) {
    if (how === 'for-good') refuse('tournament.drawn-match', { name }, 'drawnMatch');
    const { id } = required(stage.rounds.at(-1));
    if (how === 'pair-again') return redrawRound(club, findRound(club, id));
  } else if (unplayed.length > 0) {
    const lines = unplayed.map((match) => forfeitLine(club, tournament, stage, match));
    askFirst(club, 'tournament.withdraw-forfeits', { name, count: lines.length }, lines);
  }
  forfeitAll(club, [...unplayed, ...unearnedByes(stage, entrantId)], entrantId);
}

function markAway(club: Club, tournament: StoredTournament, entrantId: number): void {
  const eveningId = required(tournament.evenings.at(-1)).id;
  const own = and(eq(checkIns.eveningId, eveningId), eq(checkIns.entrantId, entrantId));
  club.db.delete(checkIns).where(own).run();
}

/** A match that is under way or overdue may have a result that has not come in yet. */
function forfeitLine(
  club: Club,
  tournament: StoredTournament,
  stage: StoredStage,
  match: StoredMatch,
): Message {
  const line = matchLine(tournament, match);
  const date = match.date ?? stage.rounds.find(({ id }) => id === match.roundId)?.date;
  const isOverdue = tournament.kind === 'league' && (date ?? '') < today(club);
  if (match.state !== 'blank') return { ...line, key: 'tournament.withdraw.underWayLine' };
  return isOverdue ? { ...line, key: 'tournament.withdraw.overdueLine' } : line;
}
