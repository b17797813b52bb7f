// A row of a results file as a match.
import type { ColumnRole } from '#engine/exchange/vocabulary';
import { definitionOf, measureOf, sheetOf, type Rules } from '#engine/games/rules';
import { refuse, required } from '#engine/refusal';
import type { MatchKind } from '#engine/tournament/vocabulary';
import { isInThirds } from '#engine/vocabulary';
import { MOST_PEOPLE_A_SIDE } from '#engine/typed-names';
import { readDate } from '../reading/dates';
import { cellOf, refuseCell, type Cell, type Row } from '../reading/grid';
import { columnsOf, type Layout } from '../reading/layout';
import { readName, readSide } from '../reading/names';
import {
  HIGHEST_SMALL_SCORE,
  readRound,
  readScore,
  readTableNumber,
  type ScoreForm,
} from '../reading/numbers';
import { isWord, WORDS } from '../reading/words';
import type { Named } from './directory';
import { joinedCell } from './person-cells';
import type { ImportContext } from './plan';

export interface WrittenSide {
  /** The same whatever the order of its people. */
  readonly key: string;
  readonly people: readonly Named[];
  readonly column: number;
  readonly text: string;
}

export interface ResultRow {
  readonly row: number;
  /** Empty where the row does not say. */
  readonly tournament: string;
  readonly date: string | null;
  readonly round: number;
  readonly table: number | null;
  readonly kind: Exclude<MatchKind, 'rest'>;
  readonly sides: readonly WrittenSide[];
  /** Null where no cards were played: in a contest, the second side forfeited. */
  readonly scores: readonly number[] | null;
}

const OUTCOMES = ['played', 'bye', 'forfeit', 'excused'] as const;
type Outcome = (typeof OUTCOMES)[number];

const LONGEST_BYE_WORD = 12;
const NOTHING = /^[\p{Pd}./ ]*$/u;

export function readResultRows(context: ImportContext, rules: Rules): ResultRow[] {
  const reader = new ResultReader(context, rules);
  return context.findings.readEach(context.layout.rows, (row) => reader.read(row));
}

class ResultReader {
  private readonly columns: ResultColumns;
  /** Long files repeat the same few texts, so each is worked out once. */
  private readonly side = remembered((cell) => this.readSide(cell));
  private readonly date = remembered((cell) => (cell.text ? readDate(cell) : null));
  private readonly round = remembered(readRound);
  private readonly table = remembered(readTableNumber);
  private readonly outcome = remembered(readOutcome);
  private readonly score = remembered((cell) => readScore(cell, this.formOf(cell.column)));

  constructor(
    private readonly context: ImportContext,
    private readonly rules: Rules,
  ) {
    this.columns = resultColumns(context.layout);
  }

  read(row: Row): ResultRow | undefined {
    const { columns } = this;
    const at = (column = -1): Cell => cellOf(row, column);
    const first = joinedCell(row, columns.sideA, ' / ') ?? at(columns.sideA[0]);
    const second = joinedCell(row, columns.sideB, ' / ') ?? at(columns.sideB[0]);
    const scores = [at(columns.scoreA), at(columns.scoreB)];
    const hasScores = scores.every(({ text }) => !NOTHING.test(text));

    if (!first.text && !second.text && scores.every(({ text }) => !text)) {
      this.context.findings.noticeRow('exchange.notices.skipped', row.number);
      return undefined;
    }
    if (isNobody(first)) refuseCell('exchange.side-missing', first);

    // Where commas separate the cells, a decimal comma pushes half a score into the next column.
    const { headings, isSplitAtCommas } = this.context.layout;
    if (row.cells.length > (headings?.cells.length ?? Infinity)) {
      const pastScores = at(Math.max(columns.scoreA, columns.scoreB) + 1);
      const suspects = isSplitAtCommas ? [second, pastScores] : [second];
      const stray = suspects.find(({ text }) => /^\d+$/.test(text));
      if (stray) refuseCell('exchange.shifted', stray);
    }

    const outcome = this.outcome(at(columns.outcome));
    const isAlone = isNobody(second);
    if (isAlone && outcome === 'forfeit') refuseCell('exchange.forfeit-alone', second);
    if (!isAlone && (outcome === 'excused' || outcome === 'bye')) {
      refuseCell('exchange.not-alone', second);
    }
    if (isAlone && outcome !== 'excused' && (hasScores || !NOTHING.test(second.text))) {
      this.context.findings.noticeRow('exchange.notices.bye', row.number);
    }

    const aloneKind = outcome === 'excused' ? 'excused' : 'bye';
    return {
      row: row.number,
      tournament: readName(at(columns.tournament)),
      date: this.date(at(columns.date)),
      round: this.round(at(columns.round)),
      table: this.table(at(columns.table)),
      kind: isAlone ? aloneKind : 'contest',
      sides: (isAlone ? [first] : [first, second]).map(this.side),
      scores: isAlone || outcome === 'forfeit' ? null : scores.map(this.score),
    };
  }

  private readSide(cell: Cell): WrittenSide {
    const { directory } = this.context;
    const names = readSide(cell, directory);
    if (names.length > MOST_PEOPLE_A_SIDE) {
      refuseCell('exchange.side-too-large', cell, { limit: MOST_PEOPLE_A_SIDE });
    }
    const people = names.map((name) => directory.identify(name, cell));
    const key = people.map(({ index }) => index).sort((a, b) => a - b);
    return { key: key.join(), people, column: cell.column, text: cell.text };
  }

  private formOf(column: number): ScoreForm {
    const { rules } = this;
    const isHeadedThirds = this.context.layout.roles[column]?.startsWith('thirds');
    const hasThirds = isInThirds(measureOf(rules));
    if (isHeadedThirds && !hasThirds) refuse('exchange.thirds-in-truco');
    return {
      unit: isHeadedThirds ? 'thirds' : hasThirds ? 'points' : 'whole-points',
      mayBeNegative: sheetOf(rules).mayBeNegative?.(rules) ?? false,
      isUnbounded: measureOf(rules) === 'points',
      hasThousands: definitionOf(rules).maxTarget > HIGHEST_SMALL_SCORE,
    };
  }
}

interface ResultColumns {
  readonly sideA: readonly number[];
  readonly sideB: readonly number[];
  readonly round: number;
  readonly scoreA: number;
  readonly scoreB: number;
  readonly tournament?: number;
  readonly date?: number;
  readonly table?: number;
  readonly outcome?: number;
}

function resultColumns(layout: Layout): ResultColumns {
  const one = (...roles: ColumnRole[]): number | undefined =>
    roles.flatMap((role) => columnsOf(layout, role))[0];
  const needed = {
    round: one('round'),
    side_a: one('side-a'),
    score_a: one('score-a', 'thirds-a'),
    score_b: one('score-b', 'thirds-b'),
    side_b: one('side-b'),
  };
  const missing = Object.entries(needed).flatMap(([name, column]) =>
    column === undefined ? name : [],
  );
  if (missing.length > 0) {
    const params = { columns: missing.join(', '), count: missing.length };
    if (!layout.headings) refuse('exchange.no-headings', params);
    refuse('exchange.columns-missing', { ...params, row: layout.headings.number });
  }

  return {
    sideA: columnsOf(layout, 'side-a'),
    sideB: columnsOf(layout, 'side-b'),
    round: required(needed.round),
    scoreA: required(needed.score_a),
    scoreB: required(needed.score_b),
    tournament: one('tournament'),
    date: one('date'),
    table: one('table'),
    outcome: one('outcome'),
  };
}

function isNobody({ text }: Cell): boolean {
  return NOTHING.test(text) || (text.length <= LONGEST_BYE_WORD && isWord(text, WORDS.bye));
}

function readOutcome(cell: Cell): Outcome {
  if (NOTHING.test(cell.text)) return 'played';
  const outcome = OUTCOMES.find((known) => isWord(cell.text, WORDS[known]));
  return outcome ?? refuseCell('exchange.not-an-outcome', cell);
}

/** `read` must give the same for the same text in the same column. */
function remembered<T>(read: (cell: Cell) => T): (cell: Cell) => T {
  const columns = new Map<number, Map<string, T>>();
  return (cell) => {
    const known = columns.get(cell.column) ?? new Map<string, T>();
    if (known.size === 0) columns.set(cell.column, known);
    if (!known.has(cell.text)) known.set(cell.text, read(cell));
    return known.get(cell.text) as T;
  };
}
