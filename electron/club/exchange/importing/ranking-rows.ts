// Sorts the rows of a file of rankings into tournaments, as they are written.
import path from 'node:path';
import { optionalName } from '#club/names';
import type { ColumnRole } from '#engine/exchange/vocabulary';
import type { GameId, GameKind } from '#engine/games/rules';
import { refuse, required } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { MAX_ENTRANTS } from '#engine/tournament/vocabulary';
import { cellOf, refuseCell, type Cell, type Row } from '../reading/grid';
import { columnsOf, filledCells, type Layout } from '../reading/layout';
import { readName } from '../reading/names';
import { placeHeaded } from '../reading/past-columns';
import {
  isAbsence,
  isVoid,
  parsePastDate,
  parsePlace,
  parsePoints,
  saysNobody,
  splitPlace,
  splitPoints,
  yearsIn,
} from '../reading/past-values';
import { namesEvent, PAST_WORDS } from '../reading/past-words';
import { isWord, says, WORDS } from '../reading/words';
import { gameReader, pointsReader } from './past-cells';
import { refuseIfSideBySide, sheetsToRead } from './past-sheets';
import {
  AND,
  joiner,
  readNames,
  sideReader,
  splitWinners,
  startsWithPlaces,
  type ListedSide,
} from './past-sides';
import type { ImportContext } from './plan';

/** `unwritten` in a file with no places at all, and `blank` where only this row has none. */
export type WrittenPlace = number | 'unwritten' | 'blank' | 'level' | 'unplaced';

export interface RankedRow extends ListedSide {
  readonly place: WrittenPlace;
  readonly points: number | null;
}

interface Title {
  readonly name: string;
  readonly date: string | null;
}

export interface WrittenRanking extends Title {
  game?: GameId | GameKind;
  fieldSize?: number;
  readonly rows: RankedRow[];
}

export function readRankings(context: ImportContext): WrittenRanking[] {
  const reader = new RankingReader(context);
  for (const { layout, title } of sheetsToRead(context, ['place', 'points'])) {
    refuseIfSideBySide(layout, context);
    const date = context.choices.date ?? yearInTitle(layout);
    reader.read(withPointsApart(layout, context), title ? titleOf(title) : { date });
  }
  return reader.rankings;
}

class RankingReader {
  readonly rankings: WrittenRanking[] = [];
  private readonly byTitle = new Map<string, WrittenRanking>();
  private readonly readPoints: ReturnType<typeof pointsReader>;
  private readonly readGame: ReturnType<typeof gameReader>;

  constructor(private readonly context: ImportContext) {
    this.readPoints = pointsReader(context);
    this.readGame = gameReader(context);
  }

  read(layout: Layout, title: Partial<Title>): void {
    if (layout.roles.includes('winners')) return this.readWinners(layout, title);
    const { findings, directory } = this.context;
    const readSide = sideReader({ ...this.context, layout });
    const placeIn = placeReader(layout);
    const aboveHeadings = new Set(layout.skipped.map(({ number }) => number - 1));
    const isHeading = (row: Row, index: number): boolean => {
      const [text = '', other] = row.cells.filter(Boolean);
      const next = layout.rows[index + 1];
      if (other || !next || layout.roles.includes('tournament')) return false;
      if (placeIn(row) !== 'unwritten')
        return typeof placeIn(row) !== 'number' && placeIn(next) === 1;
      const standsOut = yearsIn(text) !== undefined || next.cells.filter(Boolean).length > 1;
      return (
        (aboveHeadings.has(row.number) || (namesEvent(text) && standsOut)) &&
        !directory.isKnown(text)
      );
    };

    // Several tournaments may stand one below the other, each under its title.
    const headings = new Set(layout.rows.filter(isHeading));
    const firstPlaced = layout.rows.findIndex((row) => !headings.has(row));
    const isStacked = layout.rows.slice(firstPlaced).some((row) => headings.has(row));
    const top = layout.titles.at(-1);
    let current =
      isStacked && top ? { ...title, ...titleOf(top.cells.find(Boolean) ?? '') } : title;
    const given = this.givenName(layout);

    findings.readEach(layout.rows, (row) => {
      if (headings.has(row)) {
        if (isStacked) current = { ...title, ...titleOf(row.cells.find(Boolean) ?? '') };
        else findings.noticeRow('exchange.notices.skipped', row.number, row.sheet);
        return;
      }
      const side = readSide(row);
      const points = cellAt(row, layout, 'points');
      if (!side) {
        if (points && !isAbsence(points.text)) refuseCell('past.name-missing', points);
        return findings.noticeRow('exchange.notices.no-name', row.number, row.sheet);
      }
      current = this.titleIn(row, layout, current);
      const place =
        placeIn(row) ?? refuseCell('past.not-a-place', cellOf(row, layout.roles.indexOf('place')));
      const value = points && !isAbsence(points.text) ? this.readPoints(points).value : null;
      const ranking = this.rankingCalled({ ...current, ...(given && { name: given }) });
      ranking.rows.push({ ...side, place, points: value });
      this.readDetails(row, layout, ranking);
    });
  }

  /** A row a tournament, with a column for each place, or with its winners alone. */
  private readWinners(layout: Layout, title: Partial<Title>): void {
    const { findings, directory } = this.context;
    const isArchive = layout.roles.includes('game') && layout.roles.includes('entrants');
    const columns = columnsOf(layout, 'winners');
    const byPlace = Map.groupBy(
      columns,
      (at) => placeHeaded(layout.headings?.cells[at] ?? '') ?? 1,
    );
    const cellsIn = (row: Row, own: readonly number[]): Cell[] =>
      filledCells(row, own).filter(({ text }) => !saysNobody(text));
    const all = layout.rows.flatMap((row) => cellsIn(row, columns));
    const withAnd = joiner(all, AND, true, this.context);
    directory.weighSides(all.map(({ text }) => text));

    const sidesIn = (row: Row, place: number, own: readonly number[]): RankedRow[] => {
      const cells = cellsIn(row, own).map(withAnd);
      const texts = cells.map(({ text }) => text);
      // A column a partner, unless each holds a pair already, as for two losing semi-finalists.
      const areSides = texts.length < 2 || texts.some((text) => text.includes('/'));
      return (areSides ? cells : [{ ...required(cells[0]), text: texts.join(' / ') }])
        .flatMap((cell) => splitWinners(cell, this.context, isArchive))
        .map((cell) => {
          const { teamName, names } = readNames(cell, directory);
          const people = names.map((name) => directory.identify(name, cell));
          const name = teamName ?? (people.length > 0 ? null : cell.text);
          return { cell, teamName: name, people, place, points: null };
        });
    };
    findings.readEach(layout.rows, (row) => {
      const rows = [...byPlace].flatMap(([place, own]) => sidesIn(row, place, own));
      if (rows.length === 0) {
        return findings.noticeRow('past.notices.no-winner', row.number, row.sheet);
      }
      const ranking = { ...this.completed(this.titleIn(row, layout, title)), rows };
      this.rankings.push(ranking);
      this.readDetails(row, layout, ranking);
    });
  }

  /** A name or a date is often written once, and meant for the rows below it too. */
  private titleIn(row: Row, layout: Layout, above: Partial<Title>): Partial<Title> {
    const [named, dated] = [cellAt(row, layout, 'tournament'), cellAt(row, layout, 'date')];
    const name = named ? readName(named) : above.name;
    const isAnother =
      above.name !== undefined && name !== undefined && nameKey(name) !== nameKey(above.name);
    if (!dated || isVoid(dated.text))
      return { name, date: isAnother && layout.roles.includes('date') ? undefined : above.date };
    return { name, date: parsePastDate(dated.text) ?? refuseCell('past.not-a-date', dated) };
  }

  /** A name given for the file goes before its own, unless it has several. */
  private givenName(layout: Layout): string | null {
    const given = optionalName(this.context.choices.tournament, 'tournament');
    const names = new Set(
      layout.rows
        .flatMap((row) => cellAt(row, layout, 'tournament') ?? [])
        .map(({ text }) => nameKey(text)),
    );
    if (given && names.size > 1) this.context.findings.notice('exchange.notices.named-by-column');
    return names.size === 1 ? given : null;
  }

  private completed({ name, date }: Partial<Title>): Title {
    const { choices, source } = this.context;
    const fallback = (): string | null =>
      optionalName(choices.tournament, 'tournament') ??
      optionalName(path.parse(source.fileName).name, 'tournament');
    return {
      name:
        optionalName(name, 'tournament') ??
        fallback() ??
        refuse('exchange.tournament-unnamed', {}, 'tournament'),
      date: date ?? choices.date ?? null,
    };
  }

  private rankingCalled(written: Partial<Title>): WrittenRanking {
    const title = this.completed(written);
    const key = `${title.date} ${nameKey(title.name)}`;
    const known = this.byTitle.get(key);
    if (known) return known;
    const ranking = { ...title, rows: [] };
    this.byTitle.set(key, ranking);
    this.rankings.push(ranking);
    return ranking;
  }

  private readDetails(row: Row, layout: Layout, ranking: WrittenRanking): void {
    const [game, entrants] = [cellAt(row, layout, 'game'), cellAt(row, layout, 'entrants')];
    if (game) ranking.game = this.readGame(game);
    if (entrants && !isVoid(entrants.text)) {
      const count = Number(entrants.text.replace(',', '.'));
      const isCount = Number.isInteger(count) && count >= 0 && count <= MAX_ENTRANTS;
      ranking.fieldSize = isCount
        ? count
        : refuseCell('past.not-a-count', entrants, { limit: MAX_ENTRANTS });
    }
  }
}

/** Typed lines may end in their points. `Verdi 58` is a name, so every line must, and in order. */
function withPointsApart(layout: Layout, { findings }: ImportContext): Layout {
  const column = layout.roles.indexOf('name');
  if (layout.roles.length > 1 || !startsWithPlaces(layout)) return layout;
  const partsOf = ({ cells }: Row): string[] => {
    const text = cells[column] ?? '';
    return (splitPlace(text) && splitPoints(text)) ?? [text];
  };
  const rows = layout.rows.map((row) => ({ ...row, cells: partsOf(row) }));
  const points = rows
    .filter(({ cells: [text = ''] }) => splitPlace(text))
    .map(({ cells: [, text = ''] }) => parsePoints(text)?.value ?? NaN);
  if (!points.every((value, index) => value <= (points[index - 1] ?? value))) return layout;
  findings.notice('past.notices.ends-in-points');
  return { ...layout, rows, roles: ['name', 'points'] };
}

function cellAt(row: Row, { roles }: Layout, role: ColumnRole): Cell | undefined {
  return filledCells(row, [roles.indexOf(role)])[0];
}

/** It gives nothing for a cell that is no place. */
function placeReader(layout: Layout): (row: Row) => WrittenPlace | undefined {
  if (startsWithPlaces(layout)) {
    return (row) => splitPlace(cellAt(row, layout, 'name')?.text ?? '')?.[0] ?? 'blank';
  }
  const column = layout.roles.indexOf('place');
  const heading = layout.headings?.cells[column] ?? '';
  // `N.` may only number the rows, or the pairs as they came.
  const isNumbering =
    (heading === '#' || says(heading, WORDS.number)) &&
    layout.rows.every(({ cells }, index) => parsePlace(cells[column] ?? '') === index + 1);
  if (column < 0 || isNumbering) return () => 'unwritten';
  return ({ cells }) => {
    const text = cells[column] ?? '';
    if (isVoid(text)) return 'blank';
    if (/^[="”“»〃']+$/.test(text) || isWord(text, PAST_WORDS.level)) return 'level';
    return parsePlace(text) ?? (isWord(text, PAST_WORDS.unplaced) ? 'unplaced' : undefined);
  };
}

/** Of a sheet's name, or a title: `Natale 2009`, or a date alone. */
function titleOf(text: string): Partial<Title> {
  const date = parsePastDate(text);
  return date ? { date } : { name: text, date: yearsIn(text)?.last.toString() };
}

/** Only of a title that names a tournament: another may say when the list was printed. */
function yearInTitle({ titles }: Layout): string | undefined {
  const texts = titles.flatMap(({ cells }) => cells);
  const title = texts.find(namesEvent);
  return yearsIn(title ?? '')?.last.toString();
}
