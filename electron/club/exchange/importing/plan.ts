import type { Club } from '#club/club';
import type { FileKind } from '#engine/exchange/vocabulary';
import type { GameId } from '#engine/games/rules';
import type { Message } from '#engine/refusal';
import type { FormatKind } from '#engine/tournament/stage';
import type {
  LeadingCriterion,
  StandingsRules,
  TablePoints,
  Tiebreak,
} from '#engine/tournament/standings-rules';
import type { Findings, GivenAnswer } from '../reading/findings';
import type { Layout, LayoutChoices } from '../reading/layout';
import type { Source } from '../reading/source';
import type { Directory, NameChoices } from './directory';

export interface ImportChoices extends LayoutChoices, NameChoices {
  /** What the file holds, where it was taken for something else. */
  readonly kind?: FileKind;
  readonly answers?: readonly GivenAnswer[];
  /** The user agrees to lose what was corrected by hand. */
  readonly overwrite?: boolean;
  /** For results. A name or a date given here serves where the file has no such column. */
  readonly tournament?: string;
  readonly date?: string;
  readonly game?: GameId;
  readonly points?: TablePoints;
  readonly tiebreaks?: readonly Tiebreak[];
  readonly rankBy?: LeadingCriterion;
  /** This round and the later ones are a knockout. */
  readonly knockoutFrom?: number;
  /** For a season: its name. */
  readonly season?: string;
  /** For entries. */
  readonly tournamentId?: number;
  readonly newcomersAreGuests?: boolean;
}

export interface ImportContext {
  readonly club: Club;
  readonly source: Source;
  readonly layout: Layout;
  readonly choices: ImportChoices;
  readonly directory: Directory;
  readonly findings: Findings;
  /** How many tournaments will be shown, and so need their winners. */
  readonly listed: number;
}

export interface TournamentSummary {
  readonly name: string;
  readonly date: string | null;
  readonly entrants: number;
  readonly matches: number;
  /** It takes the place of an earlier import. */
  readonly replaces: boolean;
  /** Of each stage. */
  readonly formats?: readonly FormatKind[];
  /** Whoever comes first, by name. */
  readonly winners?: readonly string[];
}

/** Beyond so many results or places, only a backup can take an import back. */
export const MOST_ROWS_UNDONE = 20_000;

export type Progress = (done: number, of: number) => void;

/** A file understood, with nothing stored yet. */
export interface ImportPlan {
  /** How many members, entries or matches it brings. */
  readonly count: number;
  readonly tournaments: readonly TournamentSummary[];
  /** What a season or a title is called, where the user has not said. */
  readonly name?: string;
  /** How many members have their details changed. */
  readonly updated?: number;
  /** The sheets that are read, where that may be several. */
  readonly sheets?: readonly number[];
  /** How the first tournament is ranked. */
  readonly ranking?: StandingsRules;
  /** What else was understood, a line each: a season's champion, a line of honours. */
  readonly understood?: readonly Message[];
  /** What was corrected by hand and would be lost. It is stored only once that is agreed to. */
  readonly losses?: readonly Message[];
  /** Gives the ids of the tournaments that it wrote to. */
  store(onProgress: Progress): number[];
}

export type Importer = (context: ImportContext) => ImportPlan;
