// A tournament's stages taken together.
import { refuse } from '../refusal';
import { FORMATS, formatOf } from './formats';
import type { Field, FormatProblem } from './stage';
import type { StageFormat } from './vocabulary';

export interface StagePlan {
  readonly format: StageFormat;
  /** How many go on to the next stage; null in the last. */
  readonly qualifiers: number | null;
}

export type Plan = readonly StagePlan[];

export interface PlanProblem extends Omit<FormatProblem, 'nearest'> {
  /** A plan that works; null where only more entrants would help. */
  readonly nearest: Plan | null;
}

const FEWEST_QUALIFIERS = 2;

/** Each format that can seat this field, with sensible settings. */
export function suggestPlans(field: Field): Plan[] {
  return Object.values(FORMATS)
    .filter((format) => format.fits(field))
    .map((format) => [{ format: format.suggest(field), qualifiers: null }]);
}

/** The field of each stage. */
export function stageFields(plan: Plan, field: Field): Field[] {
  return plan.map((_, index) => ({
    ...field,
    entrants: plan[index - 1]?.qualifiers ?? field.entrants,
  }));
}

/** The first thing that cannot work, or null. */
export function planProblem(plan: Plan, field: Field): PlanProblem | null {
  const problem = firstProblem(plan, field);
  const next = problem?.nearest && planProblem(problem.nearest, field);
  return problem && next ? { ...problem, nearest: next.nearest } : problem;
}

export function checkPlan(plan: Plan, field: Field): void {
  const problem = planProblem(plan, field);
  if (problem) refuse(problem.code, problem.params, problem.field);
}

function firstProblem(plan: Plan, field: Field): PlanProblem | null {
  if (plan.length === 0 || plan.some(({ format }) => !formatOf(format).fits(field))) {
    const nearest = suggestPlans(field)[0] ?? null;
    const needed =
      field.sidesPerMatch > 2 ? 'tables' : field.entrantsPerSide > 1 ? 'partners' : 'sides';
    const params = { sides: field.sidesPerMatch };
    return { code: `formats.needs-${needed}`, params, field: 'format', nearest };
  }

  let entrants = field.entrants;
  for (const [index, stage] of plan.entries()) {
    const problem = formatOf(stage.format).check(stage.format, { ...field, entrants });
    if (problem) {
      const format = problem.nearest;
      return { ...problem, nearest: format && plan.with(index, { ...stage, format }) };
    }
    if (index === plan.length - 1) break;

    const asked = stage.qualifiers ?? 0;
    const qualifiers = Math.min(entrants, Math.max(FEWEST_QUALIFIERS, asked));
    if (qualifiers !== asked) {
      return {
        code: asked > entrants ? 'formats.too-many-qualifiers' : 'formats.too-few-qualifiers',
        params: { qualifiers: asked, entrants },
        field: 'qualifiers',
        nearest: plan.with(index, { ...stage, qualifiers }),
      };
    }
    entrants = qualifiers;
  }
  return null;
}
