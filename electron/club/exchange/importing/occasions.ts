// When a match of a results file was played: in which tournament and round, and on which day.
import { hasLetter, nameKey } from '#engine/text';
import type { Block } from '../reading/blocks';
import { parseDateOrYear, readDate } from '../reading/dates';
import type { Findings } from '../reading/findings';
import { cellOf, oncePerText, type Cell } from '../reading/grid';
import { columnOf } from '../reading/layout';
import { readName } from '../reading/names';
import { LAST_ROUND } from '../reading/numbers';
import {
  BRACKET,
  namesKnockout,
  NO_ROUND,
  parseRound,
  parseRoundName,
  readRound,
  type RoundLabel,
} from '../reading/rounds';
import { followedBy } from '../reading/sections';
import { namesFriendly } from './outcomes';
import type { ResultRow } from './result-row';
import type { WrittenMatch } from './written-matches';

type Occasion = Pick<
  ResultRow,
  'tournament' | 'isFriendly' | 'date' | 'round' | 'group' | 'isReturn'
>;
type Event = Pick<Occasion, 'tournament' | 'isFriendly'> & { readonly label?: RoundLabel };

/** The archive's list writes `Natale · Round 2`. */
const BEFORE_ROUND = ' · ';

/** Takes the rows in their order, since a round is often written once for all its matches. */
export class OccasionReader {
  private readonly columns: Record<
    'tournament' | 'date' | 'year' | 'round' | 'stage' | 'group',
    number
  >;
  private readonly event = oncePerText((cell) => this.readEvent(cell));
  private readonly date = oncePerText(readDay);
  private readonly round = oncePerText(readRound);
  private readonly stage = oncePerText(({ text }) => ({
    label: parseRoundName(text),
    isKnockout: namesKnockout(text),
  }));
  private readonly group = oncePerText(
    ({ text }) => parseRound(text)?.group ?? (nameKey(text) || null),
  );
  private above: { readonly label: RoundLabel; readonly match: WrittenMatch } | undefined;

  constructor(
    private readonly layout: Block,
    private readonly findings: Findings,
  ) {
    const [round, year] = [columnOf(layout, 'round'), columnOf(layout, 'year')];
    const years = new Set(year < 0 ? [] : layout.rows.flatMap(({ cells }) => cells[year] || []));
    this.columns = {
      tournament: columnOf(layout, 'tournament'),
      date: columnOf(layout, 'date'),
      // One year throughout says less than a date that the user gives.
      year: years.size > 1 ? year : -1,
      round: layout.rows.some(({ cells }) => cells[round]) ? round : -1,
      stage: columnOf(layout, 'stage'),
      group: columnOf(layout, 'group'),
    };
  }

  read(match: WrittenMatch, noted?: number): Occasion {
    const { row } = match;
    const { title } = this.layout;
    const section = title ? followedBy(title, match.section) : match.section;
    const { columns } = this;
    const event = this.event(cellOf(row, columns.tournament));
    const stage = this.stage(cellOf(row, columns.stage));
    const isNamed = (stage.label?.round ?? 0) > LAST_ROUND;
    const written = noted
      ? { round: noted, group: null }
      : isNamed
        ? stage.label
        : (event.label ?? this.labelOf(match));
    // Under the title `Final`, round 1 is the final's own.
    const isTitled = written?.round === 1 && Number(section?.round?.round) > LAST_ROUND;
    const label = (isTitled ? undefined : (written ?? stage.label)) ?? section?.round ?? NO_ROUND;
    const isCountedAgain = stage.isKnockout && label.round !== null && label.round <= LAST_ROUND;
    const year = /^\d{4}/.exec(row.cells[columns.year] ?? '')?.[0];
    return {
      tournament: event.tournament,
      isFriendly: event.isFriendly,
      date:
        this.date(cellOf(row, columns.date)) ??
        section?.date ??
        (year ? parseDateOrYear(year) : null) ??
        null,
      round: isCountedAgain ? BRACKET.numbered + label.round : label.round,
      group:
        this.group(cellOf(row, columns.group)) ??
        label.group ??
        stage.label?.group ??
        section?.round?.group ??
        null,
      isReturn: match.isReturn ?? [label, stage.label, section?.round].some((one) => one?.isReturn),
    };
  }

  private labelOf(match: WrittenMatch): RoundLabel | undefined {
    const { row, section } = match;
    const cell = cellOf(row, this.columns.round);
    if (cell.text) return (this.above = { label: this.round(cell), match }).label;
    const { above } = this;
    if (section?.round && above?.match.section !== section) {
      return followedBy(this.layout.title, section).round;
    }
    if (this.columns.round < 0) return undefined;
    if (!above) return readRound(cell);
    this.findings.noticeRow('exchange.notices.round-above', row.number, row.sheet);
    return above.label;
  }

  private readEvent(cell: Cell): Event {
    const isListed = this.layout.roles.includes('match') && this.columns.round < 0;
    const end = isListed ? cell.text.lastIndexOf(BEFORE_ROUND) : -1;
    const label = end < 0 ? undefined : parseRoundName(cell.text.slice(end + BEFORE_ROUND.length));
    const tournament = readName(cell, label ? cell.text.slice(0, end) : cell.text);
    return { tournament, label, isFriendly: isListed && namesFriendly(cell.text) };
  }
}

/** A year alone is all that some old tournaments have. */
function readDay(cell: Cell): string | null {
  if (!cell.text) return null;
  return (!hasLetter(cell.text) && parseDateOrYear(cell.text)) || readDate(cell);
}
