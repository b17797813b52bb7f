// One tournament of a results file as it will be stored: its entrants, and its stages.
import { sideCount, type Rules } from '#engine/games/rules';
import { message, refuse, required } from '#engine/refusal';
import type { Slot } from '#engine/tournament/slots';
import type { StandingsRules } from '#engine/tournament/standings-rules';
import { MAX_ENTRANTS, type StageFormat } from '#engine/tournament/vocabulary';
import { LAST_ROUND } from '../reading/numbers';
import type { Named } from './directory';
import { subjectOf, type Edition } from './editions';
import { partKnockout, type Parted } from './final-rounds';
import type { ImportContext } from './plan';
import { rankingOf } from './ranking-choices';
import { refuseRow, type NumberedRow, type ResultRow, type WrittenSide } from './result-row';
import { cyclesOf, fieldsApart, keysIn, numberedRows, roundsOf } from './rounds-played';

export interface Entrant extends Pick<WrittenSide, 'key' | 'people' | 'team'> {
  /** As an export gives it, where its results alone might give another. */
  readonly place?: number | null;
}

export type PlannedMatch = NumberedRow & { readonly slot?: Slot };

export interface PlannedStage {
  readonly format: StageFormat;
  readonly seats: readonly {
    readonly key: string;
    readonly seed: number;
    readonly group: number | null;
  }[];
  readonly rounds: readonly (readonly [number: number, matches: readonly PlannedMatch[]])[];
}

export interface PlannedEdition extends Pick<Edition, 'name' | 'date'> {
  readonly rules: Rules;
  readonly ranking: StandingsRules;
  /** Each as first written. */
  readonly entrants: readonly Entrant[];
  /** The keys of the one or two entrants that make a side. */
  readonly entrantsOn: (side: WrittenSide) => readonly string[];
  readonly withdrawn: ReadonlySet<string>;
  readonly stages: readonly PlannedStage[];
  readonly matchCount: number;
}

export function planEdition(
  edition: Edition,
  rules: Rules,
  context: ImportContext,
): PlannedEdition {
  const { name, date } = edition;
  const { findings, choices } = context;
  const settings = edition.rows.find(({ notes }) => notes?.format)?.notes;
  const sides = sideCount(rules);
  const hasPartners = settings
    ? settings.format?.kind === 'drawn-partners'
    : asksIfDrawn(edition, context);
  const kind = hasPartners ? 'drawn-partners' : sides > 2 ? 'tables' : undefined;
  const entrantsOf = (side: WrittenSide): Entrant[] =>
    hasPartners
      ? side.people.map((named, at) => ({
          key: String(named.index),
          people: [named],
          place: side.places?.[at],
        }))
      : [side.places ? { ...side, place: side.places[0] } : side];
  const crowded =
    hasPartners && edition.rows.find((row) => row.sides.some(({ people }) => people.length > 2));
  if (crowded) refuseRow('exchange.side-too-large', crowded, { limit: 2 });
  if (keysIn(edition.rows).size > MAX_ENTRANTS && !hasPartners) refuseCrowd(name);

  const problems = findings.problems.length;
  // A round robin's rest is no match.
  const rows = numberedRows(edition, findings).filter((row) => kind ?? row.kind !== 'rest');
  const { early, bracket }: Parted =
    kind || findings.problems.length > problems
      ? { early: asOrdinaryRounds(rows, context) }
      : partKnockout(edition, rows, context, settings !== undefined);
  if (bracket && !bracket.hasFinal) findings.notice('exchange.notices.no-final', { name });

  const apart = bracket || settings || kind ? 1 : fieldsApart(early);
  if (apart > 1) findings.notice('exchange.notices.never-met', { name, count: apart });

  const played = [...early, ...(bracket?.matches ?? [])];
  const byKey = new Map<string, Entrant>();
  for (const row of played.length === rows.length ? rows : played) {
    for (const one of row.sides.flatMap(entrantsOf))
      if (!byKey.has(one.key)) byKey.set(one.key, one);
  }
  const others = edition.rows.find((row) => row.others)?.others ?? [];
  for (const one of early.length > 0 ? others.flatMap(entrantsOf) : []) byKey.set(one.key, one);
  if (byKey.size > MAX_ENTRANTS) refuseCrowd(name);
  if (byKey.size === 0) refuse('exchange.only-fixtures');

  const stages: PlannedStage[] = [];
  if (early.length > 0) {
    const groups = bracket || settings ? groupsOf(early) : undefined;
    const seats = [...byKey.keys()].map((key, at) => ({
      key,
      seed: at + 1,
      group: groups?.get(key) ?? null,
    }));
    const rounds = roundsOf(early);
    const last = required(rounds.at(-1))[0];
    const format = kind
      ? ({ kind, rounds: last } as const)
      : likelyFormat(early, last, groups, settings?.format);
    stages.push({ format, seats, rounds });
  }
  if (bracket) {
    const seats = [...bracket.seeds].map(([key, seed]) => ({ key, seed, group: null }));
    stages.push({ format: bracket.format, seats, rounds: roundsOf(bracket.matches) });
  }

  const isOpenEnded =
    edition.fixtures.length > 0 ||
    edition.rows.some(({ round, notes }) => round === null || notes?.round);
  return {
    name,
    date,
    rules,
    ranking: rankingOf(choices, sides, settings?.ranking),
    entrants: [...byKey.values()],
    entrantsOn: (side) => entrantsOf(side).map(({ key }) => key),
    withdrawn: isOpenEnded || bracket ? new Set() : goneBeforeTheEnd(required(stages[0])),
    stages,
    matchCount: played.filter((row) => row.kind !== 'rest').length,
  };
}

function refuseCrowd(name: string): never {
  refuse('exchange.too-many-entrants', { name, limit: MAX_ENTRANTS });
}

/** Where most people change partners they were drawn; where few do, those were substitutes. */
function asksIfDrawn({ name, date, rows }: Edition, { findings }: ImportContext): boolean {
  const pairOf = new Map<Named, string>();
  const changing = new Set<Named>();
  let firstChange: ResultRow | undefined;
  for (const row of rows) {
    if (row.kind !== 'contest') continue;
    for (const { key, people } of row.sides) {
      if (people.length !== 2) return false;
      for (const named of people) {
        if ((pairOf.get(named) ?? key) !== key) changing.add(named);
        pairOf.set(named, key);
      }
    }
    if (changing.size > 0) firstChange ??= row;
  }
  if (!firstChange) return false;

  const { subject, title } = subjectOf({ name, date });
  const params = { count: changing.size, of: pairOf.size, row: firstChange.row };
  const answer = findings.ask({
    topic: 'partners',
    subject,
    text: { key: 'exchange.questions.partners.text', params, parts: { name: title } },
    options: [
      { value: 'drawn', label: message('exchange.questions.partners.drawn') },
      { value: 'fixed', label: message('exchange.questions.partners.fixed') },
    ],
    answer: changing.size > pairOf.size / 2 ? 'drawn' : 'fixed',
  });
  return answer === 'drawn';
}

/** A bracket seats two entrants, so it can hold neither drawn partners nor a larger table. */
function asOrdinaryRounds(
  rows: readonly NumberedRow[],
  { findings, choices }: ImportContext,
): NumberedRow[] {
  let last = 0;
  return roundsOf(rows).flatMap(([round, own]) => {
    const isLate = round > LAST_ROUND || round >= (choices.knockoutFrom ?? Infinity);
    for (const { row, sheet } of isLate && findings.problems.length === 0 ? own : []) {
      findings.noticeRow('exchange.notices.no-knockout', row, sheet);
    }
    last = round > LAST_ROUND ? last + 1 : round;
    return last === round ? own : own.map((row) => ({ ...row, round: last }));
  });
}

/** By entrant, from 1. Where someone is in two, the column means something else, such as a leg. */
function groupsOf(rows: readonly ResultRow[]): Map<string, number> | undefined {
  const names = [...new Set(rows.flatMap(({ group }) => group ?? []))];
  names.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const numbers = new Map(names.map((name, index) => [name, index + 1]));
  const groups = new Map<string, number>();
  for (const { group, sides } of rows) {
    const number = numbers.get(group ?? '');
    for (const { key } of number ? sides : []) {
      if ((groups.get(key) ?? number) !== number) return undefined;
      groups.set(key, required(number));
    }
  }
  return names.length > 1 && groups.size === keysIn(rows).size ? groups : undefined;
}

/** Only a label: the table is worked out in the same way under each. */
function likelyFormat(
  rows: readonly NumberedRow[],
  rounds: number,
  groups: ReadonlyMap<string, number> | undefined,
  exported: StageFormat | undefined,
): StageFormat {
  const told = exported?.kind === 'round-robin' ? exported.cycles : undefined;
  const cycles =
    told ?? cyclesOf(groups ? rows.filter(({ group }) => group === rows[0]?.group) : rows);
  if (exported?.kind === 'swiss' || exported?.kind === 'danish')
    return { kind: exported.kind, rounds };
  if (!cycles && !groups) return { kind: 'swiss', rounds };
  return {
    kind: 'round-robin',
    cycles: cycles ?? 1,
    groups: groups ? new Set(groups.values()).size : 1,
  };
}

/** In the other formats, having no row in the last round is a rest. */
function goneBeforeTheEnd({ format, seats, rounds }: PlannedStage): Set<string> {
  if (format.kind !== 'swiss' && format.kind !== 'danish') return new Set();
  const stayed = keysIn(rounds.at(-1)?.[1] ?? []);
  return new Set(seats.flatMap(({ key }) => (stayed.has(key) ? [] : key)));
}
