// The preview, the dry run and the import itself all make the same plan.
import type { Club } from '#club/club';
import { columnLetters, type ColumnRole, type ImportKind } from '#engine/exchange/vocabulary';
import { message, Refusal, required, type Message, type RefusalData } from '#engine/refusal';
import { findLookalikes, type Lookalike } from '#club/members/lookalikes';
import type { StandingsRules } from '#engine/tournament/standings-rules';
import { listsSideBySide } from '../reading/blocks';
import { refuseErrorCells } from '../reading/cell-errors';
import { Findings, type Question } from '../reading/findings';
import { shortened, type Row } from '../reading/grid';
import { layOut, type Layout } from '../reading/layout';
import type { Source } from '../reading/source';
import { Directory, type JoinedName } from './directory';
import { planEntries } from './entries';
import { planHonours } from './honours';
import { planMembers } from './members';
import type {
  ImportChoices,
  ImportContext,
  Importer,
  ImportPlan,
  Progress,
  TournamentSummary,
} from './plan';
import { planRankings } from './rankings';
import { planResults } from './results';
import { planSeason } from './season';
import { findSpellings, type Spelling } from './spellings';

export interface PreviewColumn {
  readonly heading: string;
  readonly role: ColumnRole | null;
  /** It has a heading, or something in some row. */
  readonly isUsed: boolean;
  /** Where lists stand side by side: the column of the first one that it is read like. */
  readonly like?: number;
}

export interface ImportPreview {
  readonly kind: ImportKind;
  /** The kind was worked out, and another is nearly as likely. */
  readonly isKindDoubtful: boolean;
  readonly fileName: string;
  readonly sheets: readonly string[];
  readonly sheet: number;
  /** More than one where each holds a night. */
  readonly sheetsRead: number;
  /** Whether a row of headings was recognised. */
  readonly isRecognised: boolean;
  readonly hasHeadings: boolean;
  readonly columns: readonly PreviewColumn[];
  readonly firstRows: readonly Row[];
  readonly rowCount: number;

  /** While there is one, nothing can be imported. */
  readonly problems: readonly RefusalData[];
  readonly notices: readonly Message[];
  readonly questions: readonly Question[];
  /** What was corrected by hand and would be lost. Only `overwrite` imports it all the same. */
  readonly losses: readonly Message[];
  readonly understood: readonly Message[];
  /** Of a season or a title. */
  readonly name: string | null;
  readonly ranking: StandingsRules | null;
  /** The members whose details change. */
  readonly updatedCount: number;
  /** The members, entries or matches that it brings. */
  readonly count: number;
  readonly tournaments: readonly TournamentSummary[];
  readonly knownCount: number;
  readonly newcomerCount: number;
  /** This list and those below stop after the first few hundred. */
  readonly newcomers: readonly string[];
  readonly lookalikes: readonly Lookalike[];
  readonly hyphenated: readonly string[];
  readonly spellings: readonly Spelling[];
  readonly joined: readonly JoinedName[];
}

export interface ImportReport extends ImportPreview {
  readonly tournamentIds: readonly number[];
}

export interface ImportRequest {
  readonly source: Source;
  readonly choices: ImportChoices;
  readonly onProgress?: Progress;
}

const IMPORTERS: Record<ImportKind, Importer> = {
  members: planMembers,
  entries: planEntries,
  results: planResults,
  rankings: planRankings,
  season: planSeason,
  honours: planHonours,
};

const ROWS_SHOWN = 4;
const MOST_FORMER_NAMES = 20;
const MOST_NAMES_SHOWN = 500;
/** A preview shows many tournaments; a report of what was stored, only the first. */
export const TOURNAMENTS_LISTED = { preview: 500, report: 20 };

export function previewImport(club: Club, request: ImportRequest): ImportPreview {
  const { context, plan } = prepare(club, request, TOURNAMENTS_LISTED.preview);
  return describe(context, plan);
}

/** All or nothing: the first problem refuses the whole file. */
export function importSource(club: Club, request: ImportRequest): ImportReport {
  const { context, plan } = prepare(club, request, TOURNAMENTS_LISTED.report);
  context.findings.refuseFirstProblem();
  if (!request.choices.overwrite) refuseLosses(plan?.losses ?? []);
  const tournamentIds = required(plan).store(request.onProgress ?? (() => undefined));
  context.directory.rememberAnswers();
  return { ...describe(context, plan), tournamentIds };
}

export function refuseLosses(losses: readonly Message[]): void {
  const [first] = losses;
  if (!first) return;
  throw new Refusal({
    code: 'exchange.corrected',
    params: { count: losses.length },
    parts: { first },
  });
}

function prepare(
  club: Club,
  { source: read, choices }: ImportRequest,
  listed: number,
): { context: ImportContext; plan: ImportPlan | undefined } {
  const source = choices.kind ? { ...read, kind: choices.kind, isKindDoubtful: false } : read;
  const layout = layOut(source, choices);
  const findings = new Findings(choices.answers);
  const directory = new Directory(club, choices);
  const context = { club, source, choices, layout, findings, directory, listed };

  const ignored = previewColumns(layout).flatMap(({ heading, role, isUsed, like }, column) =>
    isUsed && !role && like === undefined ? heading || columnLetters(column) : [],
  );
  if (ignored.length > 0 && layout.roles.some(Boolean)) {
    const params = { columns: ignored.join(', '), count: ignored.length };
    findings.notice('exchange.notices.ignored-columns', params);
  }
  for (const row of layout.skipped) findings.noticeRow('exchange.notices.skipped', row.number);
  for (const column of layout.guessed ?? []) {
    const role = message(`exchange.roles.${layout.roles[column] ?? 'ignored'}`);
    const heading = shortened(layout.headings?.cells[column] ?? '') || columnLetters(column);
    findings.notice('exchange.notices.guessed', { column: heading }, { role });
  }
  if (refuseErrorCells(layout, findings)) return { context, plan: undefined };

  const plan = findings.attempt(() => IMPORTERS[source.kind](context));
  for (const [name, person] of [...directory.formerNames].slice(0, MOST_FORMER_NAMES)) {
    findings.notice('exchange.notices.former-name', { name, member: person.name });
  }
  return { context, plan };
}

function previewColumns(layout: Layout): PreviewColumn[] {
  const { roles, headings, rows } = layout;
  const [first = [], ...others] = listsSideBySide(layout);
  const likes = new Map(others.flatMap((list) => list.map((column, at) => [column, first[at]])));
  return roles.map((role, column) => {
    const heading = shortened(headings?.cells[column] ?? '');
    const isUsed = heading !== '' || rows.some((row) => row.cells[column]);
    return { heading, role, isUsed, ...(likes.has(column) && { like: likes.get(column) }) };
  });
}

function describe(context: ImportContext, plan: ImportPlan | undefined): ImportPreview {
  const { source, layout, findings, directory } = context;
  const { newcomers, named, unknownNames, hyphenated } = directory;
  const first = <T>(all: Iterable<T>): T[] => [...all].slice(0, MOST_NAMES_SHOWN);
  const lookalikes = findLookalikes(first(unknownNames.values()), directory.people);
  const asked = new Set(lookalikes.map(({ name }) => name));
  const strangers = [...unknownNames.values()].filter((name) => !asked.has(name));
  return {
    kind: source.kind,
    isKindDoubtful: source.isKindDoubtful ?? false,
    fileName: source.fileName,
    sheets: source.grids.map((grid) => grid.name),
    sheet: layout.sheet,
    sheetsRead: plan?.sheets?.length ?? 1,
    isRecognised: layout.isRecognised,
    hasHeadings: layout.headings !== undefined,
    columns: previewColumns(layout),
    firstRows: layout.rows
      .slice(0, ROWS_SHOWN)
      .map(({ number, cells }) => ({ number, cells: cells.map(shortened) })),
    rowCount: layout.rows.length,
    problems: findings.problems,
    notices: findings.notices,
    questions: findings.questions,
    losses: first(plan?.losses ?? []),
    understood: first(plan?.understood ?? []),
    name: plan?.name ?? null,
    ranking: plan?.ranking ?? null,
    updatedCount: plan?.updated ?? 0,
    count: plan?.count ?? 0,
    tournaments: plan?.tournaments ?? [],
    knownCount: named.length - newcomers.length,
    newcomerCount: newcomers.length,
    newcomers: first(newcomers.map(({ name }) => name)),
    lookalikes,
    hyphenated: first(hyphenated),
    // A roster lists each person once, so there a letter's difference is somebody else.
    spellings: first(findSpellings(strangers, source.kind !== 'members')),
    joined: first(directory.joined),
  };
}
