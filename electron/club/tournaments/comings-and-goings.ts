// Withdrawals, returns and substitutes.
import { eq } from 'drizzle-orm';
import { today, type Club } from '#club/club';
import { note } from '#club/history/notes';
import { entrantPeople, stageEntrants } from '#db/schema/tournaments';
import { refuse, required } from '#engine/refusal';
import { checkIn } from './check-in';
import { redrawRound } from './draw';
import { checkNotEntered } from './entries';
import { admitLate } from './late-entry';
import { findEntrant, findRound, type EntrantRef } from './lookup';
import { entrantName } from './names';
import {
  currentStage,
  entrantsOf,
  entrantsOfSide,
  isOpen,
  matchesOf,
  openMatches,
  scheduleOf,
} from './progress';
import { readTournament, type StoredMatch, type StoredSide, type StoredTournament } from './stored';
import { seatPlayers, updateEntrant, updateSide } from './rows';

export const DRAWN_MATCH_CHOICES = ['forfeit', 'pair-again'] as const;

/** Those who are drawn in the round being played, at a table for which nothing is entered yet. */
export function couldBePairedAgain(tournament: StoredTournament): Set<number> {
  const stage = currentStage(tournament);
  const round = stage && scheduleOf(stage) === 'round-by-round' ? stage.rounds.at(-1) : undefined;
  const blank = round?.matches.filter((match) => isOpen(match) && match.state === 'blank');
  return new Set(blank?.flatMap(entrantsOf));
}

/** Results stand. What is drawn and not finished is forfeited, unless it is paired again. */
export function withdraw(
  club: Club,
  input: EntrantRef & { drawnMatch?: (typeof DRAWN_MATCH_CHOICES)[number] },
): void {
  const { tournament, entrant } = findEntrant(club, input.entrantId);
  const name = entrantName(entrant);
  if (entrant.withdrawn) refuse('tournament.already-withdrawn', { name });
  const hasChoice = couldBePairedAgain(tournament).has(entrant.id);
  if (hasChoice && !input.drawnMatch) refuse('tournament.drawn-match', { name }, 'drawnMatch');

  updateEntrant(club, entrant.id, { withdrawn: true });
  const abandoned = openMatches(tournament).filter((match) => match.state !== 'blank');
  for (const { id } of sidesOf(abandoned, entrant.id)) {
    updateSide(club, id, { forfeited: true });
  }
  if (hasChoice && input.drawnMatch === 'pair-again') {
    const { id } = required(currentStage(tournament)?.rounds.at(-1));
    redrawRound(club, findRound(club, id));
  }
  note(club, 'tournament.log.withdrawn', { entrant: entrant.id });
}

/** The rounds that have gone by stay lost; the others are to be played after all. */
export function comeBack(club: Club, { entrantId }: EntrantRef): void {
  const { tournament, entrant } = findEntrant(club, entrantId);
  if (!entrant.withdrawn) refuse('tournament.not-withdrawn', { name: entrantName(entrant) });
  updateEntrant(club, entrantId, { withdrawn: false });
  checkIn(club, { tournamentId: tournament.id, entrantIds: [entrantId], present: true });

  const lifted = { forfeited: false, withdrawn: false };
  for (const side of sidesOf(matchesAhead(club, tournament), entrantId)) {
    if (side.withdrawn) updateSide(club, side.id, lifted);
  }
  const own = eq(stageEntrants.entrantId, entrantId);
  const missedTheDraw = !club.db.select().from(stageEntrants).where(own).get();
  if (missedTheDraw && currentStage(tournament)) admitLate(club, tournament.id, entrantId);
  note(club, 'tournament.log.back', { entrant: entrantId });
}

/** Replaces one of an entrant's people or, with no `outId`, fills an empty place in the team. */
export function substitute(
  club: Club,
  input: EntrantRef & { outId: number | null; inId: number },
): void {
  const { tournament, entrant } = findEntrant(club, input.entrantId);
  checkNotEntered(club, tournament, [input.inId]);
  const before = entrant.people.map(({ id }) => id);
  const kept = before.map((id) => (id === input.outId ? input.inId : id));
  const lineUp = input.outId === null ? [...before, input.inId] : kept;
  if (!lineUp.includes(input.inId) || lineUp.length > tournament.entrantSize) {
    refuse('tournament.line-up', { size: tournament.entrantSize }, 'people');
  }

  club.db.delete(entrantPeople).where(eq(entrantPeople.entrantId, entrant.id)).run();
  const rows = lineUp.map((personId, position) => ({ entrantId: entrant.id, personId, position }));
  club.db.insert(entrantPeople).values(rows).run();
  // Finished matches keep those who really played them. A walkover may yet be played.
  const changed = readTournament(club, tournament.id);
  const unplayed = changed.stages
    .flatMap(matchesOf)
    .filter((match) => isOpen(match) || match.sides.some((side) => side.withdrawn));
  for (const side of sidesOf(unplayed, entrant.id)) {
    seatPlayers(club, changed, side.id, entrantsOfSide(side));
  }
  const subjects = { entrant: entrant.id, person: input.inId };
  if (input.outId === null) note(club, 'tournament.log.joined', subjects);
  else note(club, 'tournament.log.substituted', { ...subjects, otherPerson: input.outId });
}

function matchesAhead(club: Club, tournament: StoredTournament): StoredMatch[] {
  const stage = currentStage(tournament);
  if (!stage) return [];
  if (tournament.kind === 'league') {
    return stage.rounds.flatMap((round) =>
      round.matches.filter((match) => (match.date ?? round.date ?? '') >= today(club)),
    );
  }
  const rounds = scheduleOf(stage) === 'round-by-round' ? stage.rounds.slice(-1) : stage.rounds;
  const first = rounds.findIndex((round) => round.matches.some(isOpen));
  return first < 0 ? [] : matchesOf({ ...stage, rounds: rounds.slice(first) });
}

function sidesOf(matches: readonly StoredMatch[], entrantId: number): StoredSide[] {
  const all = matches.flatMap((match) => match.sides);
  return all.filter((side) => entrantsOfSide(side).includes(entrantId));
}
