// A tournament's stages taken together.
import { refuse } from '../refusal';
import { FORMATS, formatOf } from './formats';
import { entrantsPerTable } from './formats/limits';
import { groupPlaces, layoutProblem } from './layout';
import type { Field, FormatProblem } from './stage';
import { singleStage, type Plan, type StageFormat, type StagePlan } from './vocabulary';

export type { Plan, StagePlan };

export interface PlanProblem extends Omit<FormatProblem, 'nearest'> {
  /** A plan that works; null where only more entrants would help. */
  readonly nearest: Plan | null;
}

/** Each format that can seat this field, with sensible settings. */
export function suggestPlans(field: Field): Plan[] {
  return Object.values(FORMATS)
    .filter((format) => format.fits(field))
    .map((format) => singleStage(format.suggest(field)));
}

/** How many a knockout stops with: 1, unless it is cut short. */
export function survivorsOf(format: StageFormat): number {
  return ('survivors' in format && format.survivors) || 1;
}

/** Whether it ends with several entrants who could play another stage. */
export function canBeFollowed(format: StageFormat): boolean {
  return !formatOf(format).eliminates || survivorsOf(format) > 1;
}

/** Only a table can take over the points of a table. */
export function canCarry(from: StageFormat, to: StageFormat): boolean {
  return !formatOf(from).eliminates && !formatOf(to).eliminates;
}

/** How many of its `entrants` go on to the next stage. */
function goingOnFrom({ format, qualifiers }: StagePlan, entrants: number): number {
  return formatOf(format).eliminates ? survivorsOf(format) : (qualifiers ?? entrants);
}

/** The field of each stage. */
export function stageFields(plan: Plan, field: Field): Field[] {
  let { entrants } = field;
  return plan.map((stage) => {
    const own = { ...field, entrants };
    entrants = goingOnFrom(stage, entrants);
    return own;
  });
}

/** The first thing that cannot work, or null. The first `settled` stages are drawn, and stand. */
export function planProblem(plan: Plan, field: Field, settled = 0): PlanProblem | null {
  const problem = firstProblem(plan, field, settled);
  const next = problem?.nearest && planProblem(problem.nearest, field, settled);
  return problem && next ? { ...problem, nearest: next.nearest } : problem;
}

export function checkPlan(plan: Plan, field: Field, settled = 0): void {
  const problem = planProblem(plan, field, settled);
  if (problem) refuse(problem.code, problem.params, problem.field);
}

function firstProblem(plan: Plan, field: Field, settled: number): PlanProblem | null {
  if (plan.length === 0 || plan.some(({ format }) => !formatOf(format).fits(field))) {
    const nearest = suggestPlans(field)[0] ?? null;
    const needed =
      field.sidesPerMatch > 2 ? 'tables' : field.entrantsPerSide > 1 ? 'partners' : 'sides';
    const params = { sides: field.sidesPerMatch };
    return { code: `formats.needs-${needed}`, params, field: 'format', nearest };
  }

  const fields = stageFields(plan, field);
  for (const [index, stage] of plan.entries()) {
    const own = fields[index] ?? field;
    const problem =
      index < settled
        ? null
        : (formatOf(stage.format).check(stage.format, own) ??
          slotsProblem(stage.format, own, plan[index - 1], fields[index - 1]));
    if (problem) {
      const format = problem.nearest;
      return { ...problem, nearest: format && plan.with(index, { ...stage, format }) };
    }
    const cut = index >= settled - 1 && index < plan.length - 1 && cutProblem(stage, own);
    if (cut) return { ...cut, nearest: plan.with(index, cut.nearest) };
  }
  return null;
}

function slotsProblem(
  format: StageFormat,
  { entrants }: Field,
  before?: StagePlan,
  fieldBefore?: Field,
): FormatProblem | null {
  if (format.kind !== 'knockout' || !format.layout) return null;
  if (before && fieldBefore && !formatOf(before.format).eliminates) {
    return layoutProblem(format, groupPlaces(before.format, fieldBefore.entrants), entrants);
  }
  const seeded = { ...format, layout: undefined };
  return { code: 'formats.layout-without-table', params: {}, field: 'layout', nearest: seeded };
}

function cutProblem(
  stage: StagePlan,
  field: Field,
): (Omit<FormatProblem, 'nearest'> & { nearest: StagePlan }) | null {
  const asked = stage.qualifiers;
  if (asked === null) return null;
  const { entrants } = field;
  const needed = entrantsPerTable(field);
  const qualifiers = Math.min(entrants, Math.max(needed, asked));
  if (qualifiers === asked) return null;
  return {
    code: asked > entrants ? 'formats.too-many-qualifiers' : 'formats.too-few-qualifiers',
    params: { qualifiers: asked, entrants, needed },
    field: 'qualifiers',
    nearest: { ...stage, qualifiers },
  };
}
