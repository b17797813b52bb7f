import type { Club } from '#club/club';
import { currencyOf } from '#club/currency';
import { draftTournament, draftUnder } from '#club/tournaments/creating';
import { measureOf } from '#engine/games/rules';
import { required } from '#engine/refusal';
import { fixtureDates } from '#engine/tournament/calendar';
import { planProblem, suggestPlans, type Plan, type PlanProblem } from '#engine/tournament/plan';
import { estimate, groupsThenKnockout, type Estimate } from '#engine/tournament/proposal';
import { settingsIn } from '#engine/tournament/regulation';
import { hasTwoSides, type Field, type FormatKind } from '#engine/tournament/stage';
import type { TournamentKind } from '#engine/tournament/vocabulary';
import type { Measure } from '#engine/vocabulary';
import { fieldOf } from '../engine-input';
import { chosenPlan, hallOf, planOf, standingsRulesOf } from '../plan';
import { readPrizes } from '../prizes';
import { currentStage } from '../progress';
import { inheritedRegulation, lastTime } from '../regulation';
import { readTournament, type StoredTournament } from '../stored';
import { WEEKLY } from '../schedule';
import { entrantSizesFor, type Settings } from '../settings';

export interface FormatChoice {
  readonly name: FormatKind | 'groups-knockout' | 'swiss-knockout';
  /** With sensible settings for the entrants so far. */
  readonly plan: Plan;
}

export interface SetUpView {
  readonly kind: TournamentKind;
  readonly started: boolean;
  readonly settings: Settings & { minutesPerGame: number; minutesAvailable: number };
  readonly entrantSizes: readonly number[];
  readonly field: Field;
  readonly measure: Measure;
  readonly plan: Plan;
  /** The plan follows the entrants, the tables and the time, since none was chosen. */
  readonly proposed: boolean;
  readonly choices: readonly FormatChoice[];
  /** Null where the plan has a problem. */
  readonly estimate: Estimate | null;
  readonly problem: PlanProblem | null;
  /** Of a league's last round. */
  readonly lastDate: string | null;
  readonly lastTime: { readonly name: string } | null;
  /** It is not yet stored, and has last time's settings. */
  readonly inherits: boolean;
  /** How many are promised. */
  readonly prizes: number;
  readonly currency: string | null;
}

/** A field of this size stands in for suggesting settings while the list is still short. */
const TYPICAL_FIELD = 8;

/** With no `tournamentId`, a new tournament of that kind as `tournaments.create` would make it. */
export function setUpView(
  club: Club,
  input: { tournamentId: number | null; kind?: TournamentKind; fromLast?: boolean },
): SetUpView {
  const { tournamentId, kind = 'evening', fromLast } = input;
  const plain =
    tournamentId === null ? draftTournament(club, kind) : readTournament(club, tournamentId);
  const inherited =
    tournamentId === null && fromLast ? inheritedRegulation(club, plain) : undefined;
  const tournament = inherited ? draftUnder(plain, inherited) : plain;
  const plan = planOf(tournament);
  const field = fieldOf(tournament);
  const hall = hallOf(tournament);
  const problem = planProblem(plan, field);
  const expected = problem ? null : estimate(plan, field, hall);
  const last = lastTime(club, tournament);
  const { name, rules } = tournament;

  return {
    kind: tournament.kind,
    started: currentStage(tournament) !== undefined,
    settings: {
      ...settingsIn(tournament),
      name,
      date: tournament.date ?? '',
      standingsRules: standingsRulesOf(tournament, plan),
      minutesPerGame: hall.minutesPerGame,
      minutesAvailable: hall.minutesAvailable,
    },
    entrantSizes: entrantSizesFor(rules),
    field,
    measure: measureOf(rules),
    plan,
    proposed: chosenPlan(tournament) === null,
    choices: choicesFor(tournament),
    estimate: expected,
    problem,
    lastDate: expected && lastDateOf(tournament, expected.rounds),
    lastTime: last ? { name: last.name } : null,
    inherits: inherited !== undefined,
    prizes: (inherited?.prizes ?? readPrizes(club, tournament)).length,
    currency: currencyOf(club, tournament),
  };
}

function choicesFor(tournament: StoredTournament): FormatChoice[] {
  const fields = (['swiss', 'drawn-partners'] as const).map((kind) => {
    const field = fieldOf(tournament, kind);
    return { ...field, entrants: field.entrants < 2 ? TYPICAL_FIELD : field.entrants };
  });
  const plans = new Map<FormatChoice['name'], Plan>(
    fields.flatMap(suggestPlans).map((plan) => [required(plan[0]).format.kind, plan]),
  );
  const field = fields.find(hasTwoSides);
  if (field) {
    const plan = groupsThenKnockout(field);
    const { format } = required(plans.get('swiss')?.[0]);
    plans.set('groups-knockout', plan);
    plans.set('swiss-knockout', plan.with(0, { ...required(plan[0]), format }));
  }
  return [...plans]
    .map(([name, plan]) => ({ name, plan }))
    .filter(({ plan }) => tournament.kind !== 'league' || plan[0]?.format.kind === 'round-robin');
}

function lastDateOf({ kind, date, calendar }: StoredTournament, rounds: number): string | null {
  if (kind !== 'league' || date === null) return null;
  return fixtureDates(rounds, { ...(calendar ?? WEEKLY), firstDate: date }).at(-1) ?? null;
}
