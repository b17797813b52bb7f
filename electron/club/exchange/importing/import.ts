// The preview, the dry run and the import itself all make the same plan.
import type { Club } from '#club/club';
import { columnLetters, type ColumnRole, type ImportKind } from '#engine/exchange/vocabulary';
import { required, type Message, type RefusalData } from '#engine/refusal';
import { findLookalikes, type Lookalike } from '#club/members/lookalikes';
import { Findings } from '../reading/findings';
import { shortened, type Row } from '../reading/grid';
import { layOut, type Layout } from '../reading/layout';
import type { Source } from '../reading/source';
import { Directory } from './directory';
import { planEntries } from './entries';
import { planMembers } from './members';
import type {
  ImportChoices,
  ImportContext,
  Importer,
  ImportPlan,
  Progress,
  TournamentSummary,
} from './plan';
import { planResults } from './results';

export interface PreviewColumn {
  readonly heading: string;
  readonly role: ColumnRole | null;
  /** It has a heading, or something in some row. */
  readonly isUsed: boolean;
}

export interface ImportPreview {
  readonly fileName: string;
  readonly sheets: readonly string[];
  readonly sheet: number;
  /** Whether a row of headings was recognised. */
  readonly isRecognised: boolean;
  readonly columns: readonly PreviewColumn[];
  readonly firstRows: readonly Row[];
  readonly rowCount: number;

  /** While there is one, nothing can be imported. */
  readonly problems: readonly RefusalData[];
  readonly notices: readonly Message[];
  /** The members, entries or matches that it brings. */
  readonly count: number;
  readonly tournaments: readonly TournamentSummary[];
  readonly knownCount: number;
  readonly newcomerCount: number;
  /** This list and the next two stop after the first few hundred. */
  readonly newcomers: readonly string[];
  readonly lookalikes: readonly Lookalike[];
  readonly hyphenated: readonly string[];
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
};

const ROWS_SHOWN = 4;
const MOST_NAMES_SHOWN = 500;

export function previewImport(club: Club, request: ImportRequest): ImportPreview {
  const { context, plan } = prepare(club, request);
  return describe(context, plan);
}

/** All or nothing: the first problem refuses the whole file. */
export function importSource(club: Club, request: ImportRequest): ImportReport {
  const { context, plan } = prepare(club, request);
  context.findings.refuseFirstProblem();
  const tournamentIds = required(plan).store(request.onProgress ?? (() => undefined));
  return { ...describe(context, plan), tournamentIds };
}

function prepare(
  club: Club,
  { source, choices }: ImportRequest,
): { context: ImportContext; plan: ImportPlan | undefined } {
  const layout = layOut(source, choices);
  const findings = new Findings();
  const directory = new Directory(club, choices);
  const context = { club, source, choices, layout, findings, directory };

  const ignored = previewColumns(layout).flatMap(({ heading, role, isUsed }, column) =>
    isUsed && !role ? heading || columnLetters(column) : [],
  );
  if (ignored.length > 0 && layout.roles.some(Boolean)) {
    const params = { columns: ignored.join(', '), count: ignored.length };
    findings.notice('exchange.notices.ignored-columns', params);
  }
  for (const row of layout.skipped) findings.noticeRow('exchange.notices.skipped', row.number);
  return { context, plan: findings.attempt(() => IMPORTERS[source.kind](context)) };
}

function previewColumns({ roles, headings, rows }: Layout): PreviewColumn[] {
  return roles.map((role, column) => {
    const heading = shortened(headings?.cells[column] ?? '');
    return { heading, role, isUsed: heading !== '' || rows.some((row) => row.cells[column]) };
  });
}

function describe(context: ImportContext, plan: ImportPlan | undefined): ImportPreview {
  const { source, layout, findings, directory } = context;
  const { newcomers, named, unknownNames, hyphenated } = directory;
  const first = (names: Iterable<string>): string[] => [...names].slice(0, MOST_NAMES_SHOWN);
  return {
    fileName: source.fileName,
    sheets: source.grids.map((grid) => grid.name),
    sheet: layout.sheet,
    isRecognised: layout.isRecognised,
    columns: previewColumns(layout),
    firstRows: layout.rows
      .slice(0, ROWS_SHOWN)
      .map(({ number, cells }) => ({ number, cells: cells.map(shortened) })),
    rowCount: layout.rows.length,
    problems: findings.problems,
    notices: findings.notices,
    count: plan?.count ?? 0,
    tournaments: plan?.tournaments ?? [],
    knownCount: named.length - newcomers.length,
    newcomerCount: newcomers.length,
    newcomers: first(newcomers.map(({ name }) => name)),
    lookalikes: findLookalikes(first(unknownNames.values()), directory.people),
    hyphenated: first(hyphenated),
  };
}
