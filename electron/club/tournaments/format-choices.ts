// What set-up offers: the usual plans by name, and for a plan of one's own, each stage's options.
import { required } from '#engine/refusal';
import { FORMATS, formatOf } from '#engine/tournament/formats';
import { entrantsPerTable } from '#engine/tournament/formats/limits';
import { groupPlaces, usualLayout } from '#engine/tournament/layout';
import {
  canBeFollowed,
  canCarry,
  stageFields,
  suggestPlans,
  survivorsOf,
} from '#engine/tournament/plan';
import { groupsThenKnockout } from '#engine/tournament/proposal';
import { hasTwoSides, type Field, type FormatKind } from '#engine/tournament/stage';
import {
  MAX_STAGES,
  singleStage,
  type GroupPlace,
  type Layout,
  type Plan,
  type StageFormat,
} from '#engine/tournament/vocabulary';
import type { Club } from '../club';
import { fieldOf } from './engine-input';
import type { TournamentRef } from './lookup';
import { planOf, suitsLeague } from './plan';
import { currentStage } from './progress';
import { readTournament, type StoredTournament } from './stored';

export interface FormatChoice {
  readonly name: FormatKind | 'groups-knockout' | 'swiss-knockout' | 'mitchell-danish';
  /** With sensible settings for the entrants so far. */
  readonly plan: Plan;
}

export interface StageOptions {
  readonly drawn: boolean;
  /** What it could be instead, each with sensible settings. */
  readonly formats: readonly StageFormat[];
  /** Its places come from a table, so any number may go on from it. */
  readonly hasTable: boolean;
  readonly canCarry: boolean;
  /** Of the stage before, for a knockout that can be laid out by hand; otherwise none. */
  readonly places: readonly GroupPlace[];
  /** What seeding would make of them. */
  readonly usualLayout: Layout;
  /** The plan without it; null where it must stay. */
  readonly without: Plan | null;
}

export interface PlanOptions {
  readonly stages: readonly StageOptions[];
  /** The plan with one more stage; null where nothing can follow. */
  readonly longer: Plan | null;
}

/** A field of this size stands in for suggesting settings while the list is still short. */
const TYPICAL_FIELD = 8;
const DANISH_AFTER_MITCHELL: StageFormat = { kind: 'danish', rounds: 2 };

function typical(field: Field): Field {
  return { ...field, entrants: field.entrants < 2 ? TYPICAL_FIELD : field.entrants };
}

export function choicesFor(tournament: StoredTournament): FormatChoice[] {
  const fields = (['swiss', 'drawn-partners'] as const).map((kind) =>
    typical(fieldOf(tournament, kind)),
  );
  const plans = new Map<FormatChoice['name'], Plan>(
    fields.flatMap(suggestPlans).map((plan) => [required(plan[0]).format.kind, plan]),
  );
  const field = fields.find(hasTwoSides);
  if (field) {
    const plan = groupsThenKnockout(field);
    const format = FORMATS.swiss.suggest(field);
    plans.set('groups-knockout', plan);
    plans.set('swiss-knockout', plan.with(0, { ...required(plan[0]), format }));
    plans.set(
      'mitchell-danish',
      withNextStage(singleStage(FORMATS.mitchell.suggest(field)), field),
    );
  }
  return [...plans]
    .map(([name, plan]) => ({ name, plan }))
    .filter(({ plan }) => tournament.kind !== 'league' || suitsLeague(plan));
}

export function planOptions(club: Club, { tournamentId }: TournamentRef): PlanOptions {
  const tournament = readTournament(club, tournamentId);
  const plan = planOf(tournament);
  const field = typical(fieldOf(tournament));
  const fields = stageFields(plan, field);
  const drawn = currentStage(tournament)?.number ?? 0;
  const isAllowed = (each: Plan): boolean => tournament.kind !== 'league' || suitsLeague(each);

  const stages = plan.map((stage, index): StageOptions => {
    const own = required(fields[index]);
    const before = plan[index - 1]?.format;
    const isLast = index === plan.length - 1;
    const formats = suggestPlans(own)
      .flat()
      .map(({ format }) => (isLast ? format : cutShort(format, own)))
      .filter((format) => isLast || canBeFollowed(format))
      .filter((format) => isAllowed(plan.with(index, { ...stage, format })));
    const follows = before && !formatOf(before).eliminates && stage.format.kind === 'knockout';
    const entered = Math.max(own.entrants, fields[index - 1]?.entrants ?? 0);
    const places = follows ? groupPlaces(before, entered) : [];
    return {
      drawn: index < drawn,
      formats,
      hasTable: !formatOf(stage.format).eliminates,
      canCarry: before !== undefined && canCarry(before, stage.format),
      places,
      usualLayout: usualLayout(places.slice(0, own.entrants), survivorsOf(stage.format)),
      without: index >= drawn && plan.length > 1 ? withoutStage(plan, index, drawn) : null,
    };
  });

  const last = required(plan.at(-1)).format;
  const ending = plan.length > drawn ? cutShort(last, required(fields.at(-1))) : last;
  const canGrow = plan.length < MAX_STAGES && canBeFollowed(ending);
  const ended = plan.with(-1, { ...required(plan.at(-1)), format: ending });
  const longer = canGrow ? withNextStage(ended, field) : null;
  return { stages, longer: longer && isAllowed(longer) ? longer : null };
}

/** A knockout that nothing follows any more is played to its end, if it is still to be drawn. */
function withoutStage(plan: Plan, index: number, drawn: number): Plan {
  const shorter = plan.toSpliced(index, 1);
  const last = required(shorter.at(-1));
  if (last.format.kind !== 'knockout' || index < shorter.length || index <= drawn) return shorter;
  const format = { ...last.format, survivors: undefined, layout: undefined };
  return shorter.with(-1, { ...last, format });
}

/** A knockout that is to be followed stops with three, or else four. */
function cutShort(format: StageFormat, { entrants }: Field): StageFormat {
  if (format.kind !== 'knockout' || survivorsOf(format) > 1) return format;
  const survivors = entrants > 3 && entrants % 3 === 0 ? 3 : entrants > 4 ? 4 : 2;
  return { ...format, thirdPlace: false, survivors };
}

function withNextStage(plan: Plan, field: Field): Plan {
  const last = required(plan.at(-1));
  const own = required(stageFields(plan, field).at(-1));
  if (formatOf(last.format).eliminates) {
    return [...plan, ...singleStage(FORMATS['round-robin'].suggest(own))];
  }
  if (last.format.kind === 'mitchell' || own.entrantsPerSide > 1) {
    const format = hasTwoSides(own) ? DANISH_AFTER_MITCHELL : { ...last.format, rounds: 1 };
    return [...plan, { format, qualifiers: null, carried: true }];
  }
  const table = entrantsPerTable(own);
  const qualifiers = table * 2 ** Math.max(0, Math.floor(Math.log2(own.entrants / table / 2)));
  const next = FORMATS[hasTwoSides(own) ? 'knockout' : 'table-knockout'].suggest(own);
  return [...plan.with(-1, { ...last, qualifiers }), ...singleStage(next)];
}
