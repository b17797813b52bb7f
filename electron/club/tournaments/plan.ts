// The format of a tournament: proposed, chosen, or changed during the evening.
import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { note } from '#club/history/notes';
import { stages } from '#db/schema/tournaments';
import { refuse } from '#engine/refusal';
import { formatOf } from '#engine/tournament/formats';
import {
  canBeFollowed,
  canCarry,
  planProblem,
  suggestPlans,
  survivorsOf,
  type PlanProblem,
} from '#engine/tournament/plan';
import { DEFAULT_MINUTES_PER_GAME, propose, type Hall } from '#engine/tournament/proposal';
import type { StandingsRules } from '#engine/tournament/standings-rules';
import {
  singleStage,
  type Plan,
  type StageFormat,
  type StagePlan,
} from '#engine/tournament/vocabulary';
import { fieldOf } from './engine-input';
import type { TournamentRef } from './lookup';
import { currentStage, drawnStages } from './progress';
import { updateTournament } from './rows';
import { readOpenTournament, type StoredStage, type StoredTournament } from './stored';
import { completeSchedule } from './schedule';

const DEFAULT_MINUTES_AVAILABLE = 180;
const LEAGUE_PLAN: Plan = singleStage({ kind: 'round-robin', cycles: 1, groups: 1 });

export function hallOf(tournament: StoredTournament): Hall {
  return {
    tables: tournament.tableCount,
    minutesAvailable: tournament.minutesAvailable ?? DEFAULT_MINUTES_AVAILABLE,
    minutesPerGame: tournament.minutesPerGame ?? DEFAULT_MINUTES_PER_GAME,
    length: tournament.length,
  };
}

/** The one that the organiser chose, if any. */
export function chosenPlan({ stages }: StoredTournament): Plan | null {
  return stages.length > 0
    ? stages.map(({ format, qualifiers, carried }) => ({
        format,
        qualifiers,
        ...(carried && { carried }),
      }))
    : null;
}

function proposedPlan(tournament: StoredTournament): Plan {
  if (tournament.kind === 'league') return LEAGUE_PLAN;
  const field = fieldOf({ ...tournament, stages: [] });
  return propose(field, hallOf(tournament))?.plan ?? suggestPlans(field)[0] ?? LEAGUE_PLAN;
}

export function planOf(tournament: StoredTournament): Plan {
  return chosenPlan(tournament) ?? proposedPlan(tournament);
}

/** A stage of a plan that is not stored yet. */
export function draftStage(
  tournamentId: number,
  number: number,
  { format, qualifiers, carried = false }: StagePlan,
): StoredStage {
  return {
    id: 0,
    tournamentId,
    number,
    format,
    qualifiers,
    carried,
    shelvedLengths: null,
    roundsBefore: 0,
    participants: [],
    rounds: [],
    penalties: [],
  };
}

/** Before the start, tie-breaks that the organiser has not touched follow the format. */
export function standingsRulesOf(tournament: StoredTournament, plan: Plan): StandingsRules {
  const [first] = plan;
  const rules = tournament.standingsRules;
  if (!first || tournament.ownTiebreaks || currentStage(tournament)) return rules;
  return { ...rules, tiebreaks: formatOf(first.format).defaultTiebreaks };
}

/**
 * Null goes back to the proposal. Before the start any plan is kept, since more entrants may come;
 * afterwards it must work, and agree with what has been drawn.
 */
export function choosePlan(club: Club, input: TournamentRef & { plan: Plan | null }): void {
  const tournament = readOpenTournament(club, input.tournamentId);
  const plan = input.plan ?? [];
  checkShape(tournament, plan);
  const drawn = currentStage(tournament);
  if (drawn) {
    tournament.stages
      .filter((stage) => stage.number <= drawn.number)
      .forEach((stage, index) => checkAgainstDraw(stage, plan[index]));
    const problem = problemOf(tournament, plan);
    if (problem) refuse(problem.code, problem.params, problem.field);
  }

  note(club, 'tournament.log.format', { tournament: tournament.id });
  storePlan(club, tournament, plan);
  if (!drawn) updateTournament(club, tournament.id, { ownPlan: plan.length > 0 });
  if (drawn && cyclesOf(plan[drawn.number - 1]) > cyclesOf(drawn)) {
    completeSchedule(club, drawn);
  }
}

/** The first thing that cannot work. What is drawn, and stays as it is, has worked. */
export function problemOf(tournament: StoredTournament, plan: Plan): PlanProblem | null {
  const drawn = drawnStages(tournament);
  const changed = drawn.findIndex(({ format }, at) => !isDeepStrictEqual(format, plan[at]?.format));
  const field = fieldOf(tournament);
  // A Mitchell has the tables of those who were seated, and none for those who left before.
  const [first] = drawn;
  const seated = first && formatOf(first.format).seatsBySeed ? first.participants : undefined;
  const entrants = seated?.length ?? field.entrants;
  return planProblem(plan, { ...field, entrants }, changed < 0 ? drawn.length : changed);
}

function cyclesOf(stage: StagePlan | undefined): number {
  return stage?.format.kind === 'round-robin' ? stage.format.cycles : 0;
}

export function storePlan(club: Club, tournament: StoredTournament, plan: Plan): void {
  for (const { id } of tournament.stages.slice(plan.length)) {
    club.db.delete(stages).where(eq(stages.id, id)).run();
  }
  plan.forEach(({ format, qualifiers, carried = false }, index) => {
    const before = plan[index - 1]?.format;
    const hasCut = index < plan.length - 1 && !formatOf(format).eliminates;
    const values = {
      format,
      qualifiers: hasCut ? qualifiers : null,
      carried: carried && before !== undefined && canCarry(before, format),
    };
    club.db
      .insert(stages)
      .values({ tournamentId: tournament.id, number: index + 1, ...values })
      .onConflictDoUpdate({ target: [stages.tournamentId, stages.number], set: values })
      .run();
  });
}

function checkShape(tournament: StoredTournament, plan: Plan): void {
  const leadsOn = ({ format, qualifiers }: StagePlan, index: number): boolean => {
    const next = plan[index + 1];
    if (!next) return true;
    const isInVain = qualifiers === null && !next.carried && isDeepStrictEqual(format, next.format);
    return canBeFollowed(format) && !isInVain;
  };
  if (!plan.every(leadsOn)) {
    refuse('tournament.plan-shape', {}, 'format');
  }
  if (tournament.kind === 'league' && !suitsLeague(plan)) {
    refuse('tournament.league-format', {}, 'format');
  }
}

/** It begins with a round robin, and every stage can be given its dates at once. */
export function suitsLeague(plan: Plan): boolean {
  return plan.every(({ format }, index) =>
    index === 0 ? format.kind === 'round-robin' : formatOf(format).schedule !== 'round-by-round',
  );
}

/** What says who stands where, once it is drawn. */
function shapeOf(format: StageFormat): unknown[] {
  return [
    format.kind,
    survivorsOf(format),
    ('layout' in format && format.layout) || null,
    'size' in format && format.size,
    'advance' in format && format.advance,
  ];
}

function checkAgainstDraw({ format, rounds }: StoredStage, planned: StagePlan | undefined): void {
  const next = planned?.format;
  if (!next || !isDeepStrictEqual(shapeOf(next), shapeOf(format))) {
    refuse('tournament.format-drawn', {}, 'format');
  }
  if ('rounds' in next && next.rounds < rounds.length) {
    refuse('tournament.rounds-drawn', { drawn: rounds.length }, 'rounds');
  }
  if ('groups' in next && 'groups' in format) {
    const agrees = next.groups === format.groups && next.cycles >= format.cycles;
    if (!agrees) refuse('tournament.format-drawn', {}, 'format');
  }
}
