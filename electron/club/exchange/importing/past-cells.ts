// The cells that rankings, seasons and lists of champions have in common: sides and points.
import { NO_NAME } from '#club/names';
import { withPeople } from '#club/seasons/competitor-labels';
import type { Competitor } from '#club/seasons/finishers';
import { MAX_FINAL_POINTS, MAX_SIDE_PEOPLE } from '#engine/league/final-order';
import { message, refuse } from '#engine/refusal';
import { hasLetter, nameKey } from '#engine/text';
import { splitSide } from '#engine/typed-names';
import { looksLikeDate } from '../reading/dates';
import { cellOf, refuseCell, type Cell, type Row } from '../reading/grid';
import { columnsOf, filledCells, type Layout } from '../reading/layout';
import { readName } from '../reading/names';
import { parsePoints, splitPlace, type WrittenPoints } from '../reading/past-values';
import type { Directory, Named } from './directory';
import { nameCellReader } from './person-cells';
import type { ImportContext } from './plan';

/** A side by its names, before anyone is looked up. */
export interface WrittenNames {
  readonly teamName: string | null;
  readonly names: readonly string[];
}

export interface ListedSide {
  readonly cell: Cell;
  readonly teamName: string | null;
  readonly people: readonly Named[];
}

const WITH_PEOPLE = /^(.+?) ?\((.+)\)$/;
const JOINED = /[/&+|]/;

/** One name, several, or `Faro (Ada / Bice)`. Whoever was made anonymous is left out. */
export function readNames(cell: Cell, directory: Directory): WrittenNames {
  const [, outer = '', inner = ''] = WITH_PEOPLE.exec(cell.text) ?? [];
  // `Rossi (Baffo)` is one person, and `Rossi (Baffo) / Bianchi (Ciccio)` two.
  const isTeam =
    !directory.isKnown(cell.text) &&
    !/^[^(]*\)/.test(inner) &&
    (JOINED.test(inner) ||
      (directory.isKnown(inner) && !directory.isKnown(outer) && !JOINED.test(outer)));
  const names = splitSide(isTeam ? inner : cell.text, directory);
  if (names.includes('')) refuseCell('exchange.half-a-side', cell);
  if (names.length > MAX_SIDE_PEOPLE) {
    refuseCell('exchange.side-too-large', cell, { limit: MAX_SIDE_PEOPLE });
  }
  const people = names.filter((name) => name !== NO_NAME).map((name) => readName(cell, name));
  if (!people.every(hasLetter)) refuseCell('exchange.not-a-name', cell);
  return { teamName: isTeam ? readName(cell, outer) : null, names: people };
}

/** Gives each row's side, from its columns of names and of the team; nothing where all are empty. */
export function sideReader(
  layout: Layout,
  directory: Directory,
): (row: Row) => ListedSide | undefined {
  const teams = columnsOf(layout, 'team');
  const hasNames = layout.roles.some(
    (role) => role === 'name' || role === 'given' || role === 'family',
  );
  const nameCells = hasNames || teams.length === 0 ? nameCellReader(layout) : () => [];
  const isNumbered = startsWithPlaces(layout);
  const cellsOf = (row: Row): Cell[] =>
    nameCells(row).map((cell) => ({
      ...cell,
      text: (isNumbered && splitPlace(cell.text)?.[1]) || cell.text,
    }));
  const texts = layout.rows.map((row) =>
    cellsOf(row)
      .map(({ text }) => text)
      .join(' / '),
  );
  directory.weighSides(texts.filter(Boolean));

  return (row) => {
    refuseIfShifted(row, layout);
    const [team] = filledCells(row, teams);
    const cells = cellsOf(row);
    const cell = cells[0] ?? team;
    if (!cell) return undefined;
    const read = cells.map((each) => ({ cell: each, ...readNames(each, directory) }));
    const people = read.flatMap((each) =>
      each.names.map((name) => directory.identify(name, each.cell)),
    );
    const twice = people.find((named, index) => people.indexOf(named) !== index);
    if (twice) refuseCell('exchange.twice-in-a-team', cell, { name: twice.name });
    const teamName = team ? readName(team) : (read.find((each) => each.teamName)?.teamName ?? null);
    return { cell, teamName: teamName ?? (people.length > 0 ? null : NO_NAME), people };
  };
}

/** With no column for them, the places may stand before the names: `1. Rossi`. */
export function startsWithPlaces(layout: Layout): boolean {
  const [column] = columnsOf(layout, 'name');
  if (column === undefined || layout.roles.includes('place')) return false;
  const numbered = layout.rows.filter((row) => splitPlace(row.cells[column] ?? ''));
  return numbered.length > layout.rows.length / 2;
}

export function nameOfSide(side: Omit<ListedSide, 'cell'>): string {
  return side.teamName ?? withPeople(side);
}

/** The same for one team, or the same people in any order. */
export function keyOfSide({ teamName, people }: ListedSide): string {
  if (teamName) return `name ${nameKey(teamName)}`;
  return people
    .map(({ index }) => index)
    .sort()
    .join();
}

/** Once the newcomers have been added. */
export function competitorOf({ teamName, people }: ListedSide, directory: Directory): Competitor {
  return { teamName, personIds: people.map((named) => directory.idOf(named)) };
}

/** In a file of commas, `7,5` without quotes moves every later cell along. */
function refuseIfShifted(row: Row, { isSplitAtCommas, headings, roles }: Layout): void {
  const width = headings?.cells.length ?? Infinity;
  const hasFigures = roles.some(
    (role) => role === 'points' || role === 'night' || role === 'total',
  );
  if (isSplitAtCommas && hasFigures && /^[\d.-]+$/.test(row.cells[width] ?? '')) {
    refuseCell('exchange.shifted', cellOf(row, width));
  }
}

/** Reads points as written. Whether `1.250` is thousands is asked once for the file. */
export function pointsReader({
  findings,
  source,
  layout,
}: ImportContext): (cell: Cell) => WrittenPoints {
  const isWorkbook = source.grids[layout.sheet]?.name !== '';
  let meansThousands: boolean | undefined;

  return (cell) => {
    const read =
      parsePoints(cell.text) ??
      refuseCell(looksLikeDate(cell.text) ? 'exchange.score-is-a-date' : 'past.not-points', cell);
    // A workbook's own numbers come with a point, and never end in a zero after it.
    const isCertain = isWorkbook && /\.\d\d[1-9]$/.test(cell.text);
    const { asThousands } = read;
    if (asThousands !== undefined && !isCertain) {
      meansThousands ??=
        findings.ask({
          topic: 'thousands',
          subject: '',
          text: message('past.ask.thousands', { row: cell.row, value: cell.text }),
          options: [
            { value: 'thousands', label: message('past.ask.asThousands') },
            { value: 'decimals', label: message('past.ask.asDecimals') },
          ],
          answer: 'thousands',
          isPressing: true,
        }) === 'thousands';
    }
    const value = meansThousands && !isCertain ? (asThousands ?? read.value) : read.value;
    if (Math.abs(value) > MAX_FINAL_POINTS) {
      refuseCell('exchange.score-too-large', cell, { limit: MAX_FINAL_POINTS });
    }
    return { value, isDropped: read.isDropped };
  };
}

/** The sides that share a cell of winners. A comma may also stand inside `Rossi, Mario`. */
export function splitWinners(
  cell: Cell,
  { directory, findings }: ImportContext,
  commasDivide = false,
): Cell[] {
  const divides = (text: string, parts: readonly string[]): boolean => {
    if (parts.length === 1 || directory.isKnown(text)) return false;
    const areWhole = parts.every((part) => directory.isKnown(part) || JOINED.test(part));
    if (commasDivide || areWhole) return true;
    const answer = findings.ask({
      topic: 'comma',
      subject: text,
      text: message('past.ask.comma', { row: cell.row, value: text }),
      options: [
        { value: 'one', label: message('past.ask.oneName') },
        { value: 'several', label: message('past.ask.severalNames') },
      ],
      answer: parts.length > 2 || parts.every((part) => part.includes(' ')) ? 'several' : 'one',
    });
    return answer === 'several';
  };
  const outsideBrackets = (text: string, mark: string): string[] =>
    text.split(new RegExp(` ?${mark} ?(?![^(]*\\))`)).filter(Boolean);

  const sides = directory.isKnown(cell.text) ? [cell.text] : outsideBrackets(cell.text, ';');
  return sides
    .flatMap((text) => {
      const parts = outsideBrackets(text, ',');
      return divides(text, parts) ? parts : text;
    })
    .map((text) => ({ ...cell, text }));
}

export function refuseIfEmpty(rows: readonly unknown[], { findings }: ImportContext): void {
  if (rows.length === 0 && findings.problems.length === 0) refuse('exchange.no-rows');
}
