import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { askFirst, note } from '#club/history/notes';
import { rounds, stageEntrants } from '#db/schema/tournaments';
import { checkLength } from '#engine/games/rules';
import { refuse, required } from '#engine/refusal';
import { formatOf } from '#engine/tournament/formats';
import { qualifiers } from '#engine/tournament/qualifiers';
import { activeEntrants, drawnMatch } from '#engine/tournament/stage';
import type { MatchLength } from '#engine/vocabulary';
import { engineStage } from './engine-input';
import { findRound, type RoundInPlace, type TournamentRef } from './lookup';
import { matchLine, entrantNameIn } from './names';
import { drawnFromHat, nextDraw, withThoseAway } from './next-draw';
import { planOf, standingsRulesOf, storePlan } from './plan';
import {
  currentStage,
  entrantsOf,
  finalOf,
  isBegun,
  matchesOf,
  roundsDrawn,
  scheduleOf,
} from './progress';
import { readOpenTournament, readTournament, type StoredTournament } from './stored';
import {
  deleteMatches,
  insertParticipant,
  storeMatches,
  storeRounds,
  updateMatch,
  updateTournament,
} from './rows';
import { dateRounds, pairAmong } from './schedule';

interface RoundRef {
  readonly roundId: number;
}

/**
 * Starts the tournament, pairs its next round, or draws the bracket of those who qualified.
 * `roundsDrawn` is how many the organiser saw, so a second click finds the draw already made.
 */
export function drawNext(
  club: Club,
  input: TournamentRef & { roundsDrawn: number; hat?: readonly number[] },
): void {
  const seen = readOpenTournament(club, input.tournamentId);
  if (roundsDrawn(seen) !== input.roundsDrawn) refuse('tournament.already-drawn');
  const tournament = currentStage(seen) ? seen : settlePlan(club, seen);
  const drawn = nextDraw(tournament);
  const { stage, seats, draw } = input.hat ? drawnFromHat(tournament, drawn, input.hat) : drawn;
  if (stage.number > 1) askAboutTieAtCut(club, tournament, seats.length);

  for (const seat of seats) {
    const earned = stage.number > 1 && drawn.seats.find((own) => own.entrantId === seat.entrantId);
    insertParticipant(club, {
      stageId: stage.id,
      ...seat,
      earnedSeed: earned ? earned.seed : null,
    });
  }
  storeRounds(club, tournament, stage, draw.rounds);
  if (tournament.kind === 'league') dateRounds(club, tournament.id);

  const what = scheduleOf(stage) === 'round-by-round' ? 'paired' : 'drawn';
  const round = stage.rounds.length + 1;
  note(club, `tournament.log.${what}`, { tournament: tournament.id }, { round });
}

/** `drawSeed` is the round's as the organiser saw it. */
export function pairAgain(club: Club, input: RoundRef & { drawSeed: number | null }): void {
  const place = findRound(club, input.roundId);
  if (place.round.drawSeed !== input.drawSeed) refuse('tournament.already-drawn');
  redrawRound(club, place);
  const subjects = { tournament: place.tournament.id };
  note(club, 'tournament.log.paired-again', subjects, { round: place.round.number });
}

/** Pairs everyone afresh, except at the tables for which something has been entered. */
export function redrawRound(club: Club, { tournament, stage, round }: RoundInPlace): void {
  checkIsLast({ tournament, stage, round });
  if (scheduleOf(stage) !== 'round-by-round') refuse('tournament.not-by-rounds');
  const kept = round.matches.filter(isBegun);
  const busy = new Set(kept.flatMap(entrantsOf));
  const here = activeEntrants(withThoseAway(tournament, engineStage(tournament, stage)).entrants);
  const free = here.filter((id) => !busy.has(id));

  const drawSeed = club.newSeed();
  const [paired] = pairAmong(tournament, stage, new Set(free), drawSeed).rounds;
  const idle = formatOf(stage.format).idleKind ?? 'rest';
  const matches = paired?.matches ?? free.map((id) => drawnMatch(idle, [[id]]));
  deleteMatches(
    club,
    round.matches.filter((match) => !isBegun(match)),
  );
  storeMatches(club, tournament, { id: round.id, matches: kept }, matches);
  club.db.update(rounds).set({ drawSeed }).where(eq(rounds.id, round.id)).run();
}

/** Deletes the last round or, with `whole`, every round of its stage. A bracket goes only whole. */
export function deleteRound(club: Club, input: RoundRef & { whole?: boolean }): void {
  const place = findRound(club, input.roundId);
  const { tournament, stage, round } = place;
  checkIsLast(place);
  const going = input.whole || scheduleOf(stage) === 'bracket' ? stage.rounds : [round];
  const lost = matchesOf({ ...stage, rounds: going }).filter(isBegun);
  const lines = lost.map((match) => matchLine(tournament, match));
  if (lost.length > 0) askFirst(club, 'tournament.round-results', {}, lines);

  for (const { id } of going) club.db.delete(rounds).where(eq(rounds.id, id)).run();
  if (going.length === stage.rounds.length) {
    club.db.delete(stageEntrants).where(eq(stageEntrants.stageId, stage.id)).run();
  }
  const what = going.length > 1 ? 'draw-deleted' : 'round-deleted';
  note(club, `tournament.log.${what}`, { tournament: tournament.id }, { round: round.number });
}

/** Null goes back to the tournament's own length. The match for third place is left as it is. */
export function setRoundLength(club: Club, input: RoundRef & { length: MatchLength | null }): void {
  const { tournament, round } = findRound(club, input.roundId);
  if (input.length) checkLength(tournament.rules, input.length);
  const final = finalOf(round);
  const changed = final ? [final] : round.matches;
  const results = changed.filter((match) => isBegun(match) && match.state === 'finished');
  if (results.length > 0) askFirst(club, 'tournament.recount', { results: results.length });
  if (final) updateMatch(club, final.id, { length: input.length });
  if (!final || !input.length) {
    club.db.update(rounds).set({ length: input.length }).where(eq(rounds.id, round.id)).run();
  }
  note(club, 'tournament.log.length', { tournament: tournament.id }, { round: round.number });
}

function checkIsLast({ tournament, round }: RoundInPlace): void {
  if (currentStage(tournament)?.rounds.at(-1) !== round) refuse('tournament.not-last-round');
}

/** From the start on, the format and its tie-breaks are facts, whatever would be proposed. */
function settlePlan(club: Club, tournament: StoredTournament): StoredTournament {
  const plan = planOf(tournament);
  storePlan(club, tournament, plan);
  updateTournament(club, tournament.id, { standingsRules: standingsRulesOf(tournament, plan) });
  return readTournament(club, tournament.id);
}

/** The table cannot tell them apart, so the organiser must know that chance will. */
function askAboutTieAtCut(club: Club, tournament: StoredTournament, count: number): void {
  const stage = engineStage(tournament, required(currentStage(tournament)));
  const lines = qualifiers(stage, count).tiedAtCut.map((id) => ({
    key: 'tournament.nameLine' as const,
    params: { name: entrantNameIn(tournament, id) },
  }));
  if (lines.length > 0) askFirst(club, 'tournament.tie-at-cut', {}, lines);
}
