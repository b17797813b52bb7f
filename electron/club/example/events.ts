// Runs the example's tournaments through the desk's own use cases.
import { settle } from '#club/caches';
import type { Club } from '#club/club';
import { drawNext } from '#club/tournaments/draw';
import { enter, type Entry } from '#club/tournaments/entries';
import { finishTournament } from '#club/tournaments/finish';
import { postponeFixture } from '#club/tournaments/fixtures';
import { choosePlan } from '#club/tournaments/plan';
import {
  entrantsOfSide,
  hasBothSides,
  nextStep,
  openMatches,
  roundsDrawn,
} from '#club/tournaments/progress';
import { readTournament, type MatchRecord, type TournamentRecord } from '#club/tournaments/record';
import { createTournament, type Settings, type TournamentKind } from '#club/tournaments/settings';
import { mean } from '#engine/lists';
import type { Random } from '#engine/random';
import { required } from '#engine/refusal';
import type { Plan } from '#engine/tournament/plan';
import { playOut, type Contest } from './play-out';

export interface Stagehand {
  readonly club: Club;
  readonly random: Random;
  readonly skillOf: (personId: number) => number;
}

export interface Event extends Partial<Settings> {
  readonly name: string;
  readonly kind?: TournamentKind;
  readonly plan: Plan;
  readonly entries: readonly Entry[];
}

/** The share of an evening's tables that keep a sheet. The others hand in a slip. */
const SHEET_KEEPERS = 0.6;

export function openEvent({ club }: Stagehand, { plan, entries, ...settings }: Event): number {
  const tournamentId = createTournament(club, settings);
  for (const entry of entries) enter(club, { tournamentId, ...entry });
  choosePlan(club, { tournamentId, plan });
  return tournamentId;
}

export function playToTheEnd(hand: Stagehand, tournamentId: number): void {
  while (playRound(hand, tournamentId));
  finishTournament(hand.club, { tournamentId });
}

/** Two rounds are over. In the third, some tables have finished and the others are playing. */
export function playIntoThirdRound(hand: Stagehand, tournamentId: number): void {
  playRound(hand, tournamentId);
  playRound(hand, tournamentId);
  const tournament = drawn(hand.club, tournamentId);
  openMatches(tournament).forEach((match, table) =>
    play(hand, tournament, match, table % 3 === 1 ? 'sheet' : 'begun'),
  );
}

/** Plays the fixtures before `today`, but for the last two: one is overdue, and one postponed. */
export function playLeagueUntil(
  hand: Stagehand,
  tournamentId: number,
  dates: { today: string; postponedTo: string },
): void {
  const league = drawn(hand.club, tournamentId);
  const past = required(league.stages[0])
    .rounds.filter(({ date }) => required(date) < dates.today)
    .flatMap((round) => round.matches);
  for (const match of past.slice(0, -2)) play(hand, league, match, 'sheet');
  postponeFixture(hand.club, { matchId: required(past.at(-1)).id, date: dates.postponedTo });
}

/** Gives false once nothing is left to play. */
function playRound(hand: Stagehand, tournamentId: number): boolean {
  const tournament = drawn(hand.club, tournamentId);
  const ready = openMatches(tournament).filter(hasBothSides);
  for (const match of ready) {
    play(hand, tournament, match, hand.random.fraction() < SHEET_KEEPERS ? 'sheet' : 'slip');
  }
  return ready.length > 0;
}

/** The tournament once its results have been followed and its next draw, if one is due, made. */
function drawn(club: Club, tournamentId: number): TournamentRecord {
  settle(club);
  const tournament = readTournament(club, tournamentId);
  if (['play', 'finish'].includes(nextStep(tournament).kind)) return tournament;
  drawNext(club, { tournamentId, roundsDrawn: roundsDrawn(tournament) });
  settle(club);
  return readTournament(club, tournamentId);
}

function play(
  { club, random, skillOf }: Stagehand,
  { rules, entrants }: TournamentRecord,
  match: MatchRecord,
  written: Contest['written'],
): void {
  const [ours = 0, theirs = 0] = match.sides.map((side) => {
    const people = entrantsOfSide(side).flatMap((id) => required(entrants.get(id)).people);
    return mean(people.map(({ id }) => skillOf(id)));
  });
  playOut(club, { matchId: match.id, rules, edge: ours - theirs, written }, random);
}
