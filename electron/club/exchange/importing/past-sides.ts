// Who a row of a ranking, a season or a list of champions names.
import { NO_NAME } from '#club/names';
import { withPeople } from '#club/seasons/competitor-labels';
import type { Competitor } from '#club/seasons/finishers';
import { MAX_SIDE_PEOPLE } from '#engine/league/final-order';
import { message, required } from '#engine/refusal';
import { hasLetter, nameKey } from '#engine/text';
import { splitSide } from '#engine/typed-names';
import { cellOf, refuseCell, shortened, type Cell, type Row } from '../reading/grid';
import { columnsOf, filledCells, type Layout } from '../reading/layout';
import { readName } from '../reading/names';
import { parsePoints, splitPlace } from '../reading/past-values';
import { hasAny } from '../reading/shape';
import { mentions, WORDS } from '../reading/words';
import type { Directory, Named } from './directory';
import { joinedCell, nameCellReader } from './person-cells';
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
export const AND = / (?:and|und) /i;
const COMMA = /, ?/;
const NAMES_OR_ONE = [
  { value: 'one', label: message('past.ask.oneName') },
  { value: 'several', label: message('past.ask.severalNames') },
];

/** One name, several, or `Faro (Ada / Bice)`. Whoever was made anonymous is left out. */
export function readNames(cell: Cell, directory: Directory): WrittenNames {
  const [, outer = '', inner = ''] = WITH_PEOPLE.exec(cell.text) ?? [];
  // `Rossi (Baffo)` is one person, and `Rossi (Baffo) / Bianchi (Ciccio)` two.
  const isTeam =
    !directory.isKnown(cell.text) &&
    !/^[^(]*\)/.test(inner) &&
    (JOINED.test(inner) ||
      (directory.isKnown(inner) && !directory.isKnown(outer) && !JOINED.test(outer)));
  const names = splitSide(isTeam ? inner : cell.text, {
    isKnown: (name) => directory.isKnown(name),
    // Words and commas are asked about once for the whole file.
    splitsAtHyphen: (name) =>
      !AND.test(name) && !COMMA.test(name) && directory.splitsAtHyphen(name),
  });
  if (names.includes('')) refuseCell('exchange.half-a-side', cell);
  if (names.length > MAX_SIDE_PEOPLE) {
    refuseCell('exchange.side-too-large', cell, { limit: MAX_SIDE_PEOPLE });
  }
  const people = names.filter((name) => name !== NO_NAME).map((name) => readName(cell, name));
  if (people.some((name) => !hasLetter(name) || parsePoints(name)))
    refuseCell('exchange.not-a-name', cell);
  return { teamName: isTeam ? readName(cell, outer) : null, names: people };
}

/** Gives each row's side, from its columns of names and of the team; nothing where all are empty. */
export function sideReader(context: ImportContext): (row: Row) => ListedSide | undefined {
  const { layout, directory } = context;
  const teams = columnsOf(layout, 'team');
  const namesIn = namesReader(context);
  const texts = layout.rows.map((row) => namesIn(row).map(({ text }) => text));
  const heading = layout.headings?.cells[layout.roles.indexOf('name')] ?? '';
  const written = layout.rows.flatMap(namesIn);
  const withAnd = joiner(written, AND, true, context);
  const withComma = joiner(written, COMMA, mentions(heading, WORDS.team), context);
  const cellsOf = (row: Row): Cell[] => namesIn(row).map((cell) => withComma(withAnd(cell)));
  directory.weighSides(texts.map((names) => names.join(' / ')).filter(Boolean));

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

function namesReader(context: ImportContext): (row: Row) => Cell[] {
  const { layout } = context;
  const hasNames = hasAny(layout.roles, ['name', 'given', 'family']);
  if (!hasNames && layout.roles.includes('team')) return () => [];
  const columns = columnsOf(layout, 'name');
  if (!layout.isRecognised && columns.length > 1 && areOneName(columns, context)) {
    return (row) => [joinedCell(row, columns, ' ') ?? []].flat();
  }
  const nameCells = nameCellReader(layout);
  if (!startsWithPlaces(layout)) return nameCells;
  return (row) =>
    nameCells(row).map((cell) => ({ ...cell, text: splitPlace(cell.text)?.[1] ?? cell.text }));
}

/** With no headings, `Rossi; Mario` is as likely as `Rossi; Bianchi`. */
function areOneName(columns: readonly number[], { layout, findings }: ImportContext): boolean {
  const cells = layout.rows.map((row) => filledCells(row, columns)).find((all) => all.length > 1);
  if (!cells) return false;
  const value = cells.map(({ text }) => text).join('; ');
  const answer = findings.ask({
    topic: 'name-columns',
    subject: '',
    text: message('past.ask.nameColumns', { row: required(cells[0]).row, value }),
    options: NAMES_OR_ONE,
    answer: 'several',
    isPressing: true,
  });
  return answer === 'one';
}

/** Asks once for the file whether a mark that may stand inside a name joins two people. */
export function joiner(
  cells: readonly Cell[],
  mark: RegExp,
  isLikely: boolean,
  { directory, findings }: ImportContext,
): (cell: Cell) => Cell {
  const isOpen = ({ text }: Cell): boolean =>
    mark.test(text) && !JOINED.test(text) && !directory.isKnown(text);
  const open = cells.filter(isOpen);
  const [first] = open;
  if (!first) return (cell) => cell;
  const answer = findings.ask({
    topic: 'joiner',
    subject: mark.source,
    text: message('past.ask.joiner', { row: first.row, value: shortened(first.text) }),
    options: NAMES_OR_ONE,
    answer: isLikely && open.length >= cells.length / 2 ? 'several' : 'one',
  });
  return (cell) =>
    answer === 'several' && isOpen(cell)
      ? { ...cell, text: cell.text.split(mark).join(' / ') }
      : cell;
}

/** With no column for them, the places may stand before the names: `1. Rossi`. */
export function startsWithPlaces(layout: Layout): boolean {
  const [column] = columnsOf(layout, 'name');
  if (column === undefined || layout.roles.includes('place')) return false;
  const numbered = layout.rows.filter((row) => splitPlace(row.cells[column] ?? ''));
  return numbered.length > layout.rows.length / 2;
}

export function refuseListedTwice(
  { cell }: ListedSide,
  params: { name: string; earlier: number },
  directory: Directory,
): never {
  const isMerged = directory.formerNames.values().some(({ name }) => name === params.name);
  refuseCell(isMerged ? 'past.merged-twice' : 'past.listed-twice', cell, params);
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
  const hasFigures = hasAny(roles, ['points', 'night', 'total']);
  if (isSplitAtCommas && hasFigures && /^[\d.-]+$/.test(row.cells[width] ?? '')) {
    refuseCell('exchange.shifted', cellOf(row, width));
  }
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
      options: NAMES_OR_ONE,
      answer: parts.length > 2 || parts.every((part) => part.includes(' ')) ? 'several' : 'one',
    });
    return answer === 'several';
  };
  const outsideBrackets = (text: string, mark: string): string[] =>
    text.split(new RegExp(` ?(?<!&#?\\w{1,8})${mark} ?(?![^(]*\\))`)).filter(Boolean);

  const sides = directory.isKnown(cell.text) ? [cell.text] : outsideBrackets(cell.text, ';');
  return sides
    .flatMap((text) => {
      const parts = outsideBrackets(text, ',');
      return divides(text, parts) ? parts : text;
    })
    .map((text) => ({ ...cell, text }));
}
