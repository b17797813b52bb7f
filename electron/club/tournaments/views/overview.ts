// The frame of a tournament's screen: where it stands, and what can be done next.

import { today, type Club } from '#club/club';

import { sum } from '#engine/lists';
import { oncePer } from '#engine/once';
import type { Message } from '#engine/refusal';
import type { Plan } from '#engine/tournament/plan';
import type { Format } from '#engine/tournament/stage';
import { awaited } from '../comings-and-goings';
import { fieldOf } from '../engine-input';
import { isFinalOrder } from '../final-order';
import { waitingIn } from '../follow-bracket';
import type { TournamentRef } from '../lookup';
import { entrantNameIn, matchLine } from '../names';
import { cachedWinners, winnersOf } from '../places';
import { planOf } from '../plan';
import { prizesOf } from '../prizes';
import {
  currentEvening,
  currentStage,
  drawnStages,
  dueRound,
  nextStep,
  openAmong,
  openMatches,
  roundsDrawn,
  scheduleOf,
  type NextStep,
} from '../progress';
import { RoundNames } from '../round-names';
import { readTournament, type StoredMatch, type StoredTournament } from '../stored';
import { readUnderWay } from '../under-way';
import { headingOf, type Heading } from './heading';
import { stageFacts, type StageFacts } from './stages';

export interface RoundSummary {
  readonly id: number;
  readonly stage: number;
  readonly number: number;
  readonly name: Message;
  readonly open: number;
  /** Its matches, with byes and rests. */
  readonly size: number;
  readonly date: string | null;
  readonly drawSeed: number | null;
}

export interface Overview extends Heading, StageFacts {
  readonly plan: Plan;
  /** Of the stage being played; null before the start. */
  readonly schedule: Format['schedule'] | null;
  readonly next: NextStep;
  readonly isFinalOrder: boolean;
  readonly entrants: number;
  readonly rounds: readonly RoundSummary[];
  readonly roundsDrawn: number;
  readonly currentRoundId: number | null;
  readonly matches: number;
  readonly openMatches: number;
  /** How many have something left to play, and are not checked in. */
  readonly away: number;
  readonly today: string;
  /** The date of the evening being played. */
  readonly evening: string | null;
  readonly hasPrizes: boolean;
  readonly hasMoney: boolean;
  readonly winners: readonly string[];
  /** It is finished, or has nothing left to play, and the results name no winner. */
  readonly nobodyHasWon: boolean;
  /** Later results of a bracket, which wait until a reopened match is decided. */
  readonly waitingResults: readonly Message[];
}

export function overview(club: Club, { tournamentId }: TournamentRef): Overview {
  return describe(club, readTournament(club, tournamentId));
}

const contestsAmong = oncePer(
  (matches: readonly StoredMatch[]) => matches.filter(({ kind }) => kind === 'contest').length,
);

function describe(club: Club, tournament: StoredTournament): Overview {
  const stage = currentStage(tournament);
  const next = nextStep(tournament);
  const winners = tournament.finished
    ? cachedWinners(club, tournament)
    : next.kind === 'finish'
      ? winnersOf(tournament)
      : null;
  const waiting = stage ? waitingIn(tournament, stage) : [];

  return {
    ...headingOf(tournament),
    ...stageFacts(tournament),
    plan: planOf(tournament),
    schedule: stage ? scheduleOf(stage) : null,
    next,
    isFinalOrder: isFinalOrder(tournament),
    entrants: isFinalOrder(tournament) ? tournament.entrants.size : fieldOf(tournament).entrants,
    rounds: drawnStages(tournament).flatMap((each) => {
      const names = RoundNames.of(each);
      return each.rounds.map((round) => ({
        id: round.id,
        stage: each.number,
        number: round.number,
        name: names.ofRound(round.number),
        drawSeed: round.drawSeed,
        open: openAmong(round.matches).length,
        size: round.matches.length,
        date: round.date,
      }));
    }),
    roundsDrawn: roundsDrawn(tournament),
    currentRoundId: dueRound(tournament, today(club))?.id ?? null,
    matches: sum(
      tournament.stages.flatMap(({ rounds }) =>
        rounds.map(({ matches }) => contestsAmong(matches)),
      ),
    ),
    openMatches: openMatches(tournament).length,
    away: awaited(tournament).length,
    today: today(club),
    evening: currentEvening(tournament),
    hasPrizes: prizesOf(club, tournament.id).length > 0,
    hasMoney: tournament.feeCents + tournament.addedCents > 0,
    winners: tournament.finished ? (winners ?? []).map((id) => entrantNameIn(tournament, id)) : [],
    nobodyHasWon: winners?.length === 0,
    waitingResults: waiting.map((match) => matchLine(tournament, match)),
  };
}

/** The tournaments and leagues that are not finished, the latest first. */
export function tournamentsUnderWay(club: Club): Overview[] {
  return readUnderWay(club).map((tournament) => describe(club, tournament));
}
