// The format of a tournament: proposed, chosen, or changed during the evening.
import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { note } from '#club/history/notes';
import { stages } from '#db/schema/tournaments';
import { refuse } from '#engine/refusal';
import { formatOf, isBracketFormat } from '#engine/tournament/formats';
import { checkPlan, suggestPlans, type Plan, type StagePlan } from '#engine/tournament/plan';
import { DEFAULT_MINUTES_PER_GAME, propose, type Hall } from '#engine/tournament/proposal';
import type { StandingsRules } from '#engine/tournament/vocabulary';
import { fieldOf } from './engine-input';
import type { TournamentRef } from './lookup';
import { currentStage } from './progress';
import { readOpenTournament, type StoredStage, type StoredTournament } from './stored';
import { completeSchedule } from './schedule';

const DEFAULT_MINUTES_AVAILABLE = 180;
const LEAGUE_PLAN: Plan = [
  { format: { kind: 'round-robin', cycles: 1, groups: 1 }, qualifiers: null },
];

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
    ? stages.map(({ format, qualifiers }) => ({ format, qualifiers }))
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
    checkPlan(plan, fieldOf(tournament));
  }

  note(club, 'tournament.log.format', { tournament: tournament.id });
  storePlan(club, tournament, plan);
  if (drawn && cyclesOf(plan[drawn.number - 1]) > cyclesOf(drawn)) {
    completeSchedule(club, tournament.id);
  }
}

function cyclesOf(stage: StagePlan | undefined): number {
  return stage?.format.kind === 'round-robin' ? stage.format.cycles : 0;
}

export function storePlan(club: Club, tournament: StoredTournament, plan: Plan): void {
  for (const { id } of tournament.stages.slice(plan.length)) {
    club.db.delete(stages).where(eq(stages.id, id)).run();
  }
  plan.forEach(({ format, qualifiers }, index) => {
    const values = { format, qualifiers: index < plan.length - 1 ? (qualifiers ?? 0) : null };
    club.db
      .insert(stages)
      .values({ tournamentId: tournament.id, number: index + 1, ...values })
      .onConflictDoUpdate({ target: [stages.tournamentId, stages.number], set: values })
      .run();
  });
}

/** One stage, or a table followed by a bracket. A league's first stage is a round robin. */
function checkShape(tournament: StoredTournament, [first, second]: Plan): void {
  if (!first) return;
  if (second && (isBracketFormat(first.format) || !isBracketFormat(second.format))) {
    refuse('tournament.plan-shape', {}, 'format');
  }
  if (tournament.kind === 'league' && first.format.kind !== 'round-robin') {
    refuse('tournament.league-format', {}, 'format');
  }
}

function checkAgainstDraw({ format, rounds }: StoredStage, planned: StagePlan | undefined): void {
  const next = planned?.format;
  if (next?.kind !== format.kind) refuse('tournament.format-drawn', {}, 'format');
  if ('rounds' in next && next.rounds < rounds.length) {
    refuse('tournament.rounds-drawn', { drawn: rounds.length }, 'rounds');
  }
  if ('groups' in next && 'groups' in format) {
    const agrees = next.groups === format.groups && next.cycles >= format.cycles;
    if (!agrees) refuse('tournament.format-drawn', {}, 'format');
  }
}
