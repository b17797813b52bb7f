import type { Club } from '#club/club';
import { currencyOf } from '#club/currency';
import { draftTournament, draftUnder } from '#club/tournaments/creating';
import { measureOf } from '#engine/games/rules';
import type { Message } from '#engine/refusal';
import { gameOnPaper } from '#engine/sheet/terms';
import { fixtureDates } from '#engine/tournament/calendar';
import type { Plan, PlanProblem } from '#engine/tournament/plan';
import { estimate, type Estimate } from '#engine/tournament/proposal';
import { settingsIn } from '#engine/tournament/regulation';
import type { Field } from '#engine/tournament/stage';
import type { TournamentKind } from '#engine/tournament/vocabulary';
import type { Measure } from '#engine/vocabulary';
import { fieldOf } from '../engine-input';
import { choicesFor, type FormatChoice } from '../format-choices';
import { chosenPlan, hallOf, planOf, problemOf, standingsRulesOf } from '../plan';
import { readPrizes } from '../prizes';
import { currentStage } from '../progress';
import { inheritedRegulation, lastTime } from '../regulation';
import { readTournament, type StoredTournament } from '../stored';
import { WEEKLY } from '../schedule';
import { entrantSizesFor, type Settings } from '../settings';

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
  /** Of its game, where they differ from the usual. */
  readonly houseRules: readonly Message[];
  /** How many are promised. */
  readonly prizes: number;
  readonly currency: string | null;
}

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
  const problem = problemOf(tournament, plan);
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
    houseRules: gameOnPaper(tournament, 1).unusual,
    prizes: (inherited?.prizes ?? readPrizes(club, tournament)).length,
    currency: currencyOf(club, tournament),
  };
}

function lastDateOf({ kind, date, calendar }: StoredTournament, rounds: number): string | null {
  if (kind !== 'league' || date === null) return null;
  return fixtureDates(rounds, { ...(calendar ?? WEEKLY), firstDate: date }).at(-1) ?? null;
}
