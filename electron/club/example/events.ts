// Runs the example's tournaments through the desk's own use cases.
import { settle } from '#club/caches';
import type { Club } from '#club/club';
import { createTournament } from '#club/tournaments/creating';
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
import { lineUpsView, setLineUps } from '#club/tournaments/squads';
import { readTournament, type StoredMatch, type StoredTournament } from '#club/tournaments/stored';
import type { Settings } from '#club/tournaments/settings';
import { hasCardPlay } from '#engine/games/played';
import { mean } from '#engine/lists';
import { shuffled, type Random } from '#engine/random';
import { required } from '#engine/refusal';
import type { Plan } from '#engine/tournament/plan';
import type { TournamentKind } from '#engine/tournament/vocabulary';
import { handInSlip, playOut } from './play-out';

export interface Stagehand {
  readonly club: Club;
  readonly random: Random;
  readonly skillOf: (personId: number) => number;
}

export interface ExampleEvent extends Partial<Settings> {
  readonly name: string;
  readonly kind?: TournamentKind;
  readonly plan: Plan;
  readonly entries: readonly Entry[];
}

/** The share of an evening's tables that keep a sheet. The others hand in a slip. */
const SHEET_KEEPERS = 0.6;

export function openEvent(
  { club }: Stagehand,
  { plan, entries, ...settings }: ExampleEvent,
): number {
  const tournamentId = createTournament(club, settings);
  for (const entry of entries) enter(club, { tournamentId, ...entry });
  choosePlan(club, { tournamentId, plan });
  return tournamentId;
}

export function playToTheEnd(stagehand: Stagehand, tournamentId: number): void {
  while (playRound(stagehand, tournamentId));
  finishTournament(stagehand.club, { tournamentId });
}

/** Two rounds are over. In the third, some tables have finished and the others are playing. */
export function playIntoThirdRound(stagehand: Stagehand, tournamentId: number): void {
  playRound(stagehand, tournamentId);
  playRound(stagehand, tournamentId);
  const tournament = drawn(stagehand.club, tournamentId);
  openMatches(tournament).forEach((match, table) =>
    play(stagehand, tournament, match, table % 3 === 1 ? 'sheet' : 'begun'),
  );
}

/** Plays the fixtures before `today`, but for the last two: one is overdue, and one postponed. */
export function playLeagueUntil(
  stagehand: Stagehand,
  tournamentId: number,
  dates: { today: string; postponedTo: string },
): void {
  const league = drawn(stagehand.club, tournamentId);
  const past = required(league.stages[0])
    .rounds.filter(({ date }) => required(date) < dates.today)
    .flatMap((round) => round.matches);
  for (const match of past.slice(0, -2)) play(stagehand, league, match, 'sheet');
  postponeFixture(stagehand.club, { matchId: required(past.at(-1)).id, date: dates.postponedTo });
}

/** Gives false once nothing is left to play. */
function playRound(stagehand: Stagehand, tournamentId: number): boolean {
  const tournament = drawn(stagehand.club, tournamentId);
  const ready = openMatches(tournament).filter(hasBothSides);
  for (const match of ready) {
    play(
      stagehand,
      tournament,
      match,
      stagehand.random.fraction() < SHEET_KEEPERS ? 'sheet' : 'slip',
    );
  }
  return ready.length > 0;
}

/** The tournament once its results have been followed and its next draw, if one is due, made. */
function drawn(club: Club, tournamentId: number): StoredTournament {
  settle(club);
  const tournament = readTournament(club, tournamentId);
  if (['play', 'finish'].includes(nextStep(tournament).kind)) return tournament;
  drawNext(club, { tournamentId, roundsDrawn: roundsDrawn(tournament) });
  settle(club);
  return readTournament(club, tournamentId);
}

function play(
  { club, random, skillOf }: Stagehand,
  { rules, entrants, entryRules }: StoredTournament,
  match: StoredMatch,
  written: 'sheet' | 'slip' | 'begun',
): void {
  const [ours = 0, theirs = 0] = match.sides.map((side) => {
    const people = entrantsOfSide(side).flatMap((id) => required(entrants.get(id)).people);
    return mean(people.map(({ id }) => skillOf(id)));
  });
  const contest = { matchId: match.id, edge: ours - theirs };
  if (entryRules?.squadSize) nameLineUps(club, match.id, random);
  if (written === 'slip' || !hasCardPlay(rules)) handInSlip(club, contest, rules, random);
  else playOut(club, { ...contest, isBegun: written === 'begun' }, rules, random);
}

function nameLineUps(club: Club, matchId: number, random: Random): void {
  const { size, sides } = lineUpsView(club, { matchId });
  const lineUps = sides.map(({ entrantId, roster }) => ({
    entrantId,
    personIds: shuffled(roster, random)
      .slice(0, size)
      .map(({ id }) => id),
  }));
  setLineUps(club, { matchId, lineUps });
}
