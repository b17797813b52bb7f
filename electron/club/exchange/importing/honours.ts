// A list of champions. Whoever is not in the club stays a name on the roll, and becomes no member.
import path from 'node:path';
import { note } from '#club/history/notes';
import { personLabels } from '#club/members/labels';
import { NO_NAME, optionalName } from '#club/names';
import {
  describeWinners,
  insertHonour,
  keyOf,
  replaceWinners,
  rollOfHonour,
  type Honour,
  type Winner,
} from '#club/seasons/honours';
import { MAX_HONOURS, MAX_WINNERS } from '#engine/league/vocabulary';
import { message, refuse, required } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { cellOf, refuseCell, type Cell, type Row } from '../reading/grid';
import { columnsOf, filledCells } from '../reading/layout';
import { readName } from '../reading/names';
import { parsePastDate, parsePlace, splitYear } from '../reading/past-values';
import { PAST_WORDS } from '../reading/past-words';
import { WORDS, wordsOf } from '../reading/words';
import { readNames, refuseIfEmpty, splitWinners, type WrittenNames } from './past-cells';
import { joinedCell } from './person-cells';
import type { ImportContext, ImportPlan } from './plan';
import { saysNobody } from './ranking-rows';

interface Entry {
  readonly year: number;
  /** Null where the file has none. */
  readonly title: string | null;
  readonly cell: Cell;
  readonly sides: readonly WrittenNames[];
}

interface Line {
  readonly year: number;
  readonly title: string;
  readonly winners: readonly Winner[];
}

export function planHonours(context: ImportContext): ImportPlan {
  const { club, findings } = context;
  const entries = readEntries(context);
  refuseIfEmpty(entries, context);
  const roll = Map.groupBy(rollOfHonour(club), ({ year }) => year);
  const labelOf = personLabels(club);
  const added: Line[] = [];
  const linked: { readonly id: number; readonly winners: readonly Winner[] }[] = [];

  // Joint winners, or the two of a pair, may have a row each.
  const lines = Map.groupBy(entries, ({ year, title }) => `${year} ${nameKey(title ?? '')}`);
  if (lines.size > MAX_HONOURS) refuse('past.too-many-honours', { limit: MAX_HONOURS });
  findings.readEach([...lines.values()], (rows) => {
    const { year, title, cell } = required(rows[0]);
    const winners = winnersOf(rows, context);
    if (rows.length > 1) findings.noticeRow('past.notices.joint', required(rows[1]).cell.row);
    const line = { year, title: title ?? titleOfList(context), winners };
    const ofThatYear = roll.get(year) ?? [];
    const titled = ofThatYear.filter((honour) => nameKey(honour.title) === nameKey(line.title));
    const same = (title ? titled : ofThatYear).find((honour) =>
      hasWinners(honour, winners, context),
    );

    if (same) {
      const gainsPeople = peopleIn(winners) > peopleIn(same.winners) && same.seasonId === null;
      if (gainsPeople) linked.push({ id: same.id, winners });
      findings.noticeRow(`past.notices.${gainsPeople ? 'linked' : 'on-the-roll'}`, cell.row);
    } else if (titled.length > 0) {
      const kept = titled.map(({ label }) => label).join('; ');
      findings.notice('past.notices.other-winner', {
        row: cell.row,
        year,
        title: line.title,
        kept,
      });
    } else {
      added.push(line);
    }
  });

  return {
    count: added.length + linked.length,
    tournaments: [],
    understood: added.map(({ year, title, winners }) =>
      message('past.understood.honour', {
        year,
        title,
        winners: describeWinners(winners, labelOf).label,
      }),
    ),
    store() {
      // The roll shows a year's lines from the last written, so the file's first goes in last.
      for (const { winners, ...line } of added.toReversed())
        insertHonour(club, { seasonId: null, ...line }, winners);
      for (const { id, winners } of linked) replaceWinners(club, id, winners);
      note(club, 'past.log.honours', {}, { count: added.length + linked.length });
      return [];
    },
  };
}

function readEntries(context: ImportContext): Entry[] {
  const { layout, findings, directory, choices } = context;
  const groups = winnerGroups(context);
  const [yearColumn, titleColumn, placeColumn] = (['year', 'title', 'place'] as const).map(
    (role) => columnsOf(layout, role)[0],
  );
  const given = optionalName(choices.tournament, 'tournament');
  const above: { year?: Cell; title?: Cell } = {};
  directory.weighSides(
    layout.rows.flatMap((row) => groups.flatMap((group) => group.cellIn(row)?.text ?? [])),
  );

  const entriesIn = (row: Row): Entry[] => {
    // A year or a title is often written once, and meant for the rows below it too.
    const [ownYear] = filledCells(row, [yearColumn ?? -1]);
    above.year = ownYear ?? above.year;
    above.title = filledCells(row, [titleColumn ?? -1])[0] ?? above.title;
    const won = groups.flatMap(({ title, cellIn }) => {
      const cell = cellIn(row);
      if (!cell) return [];
      const [year, text = cell.text] = (yearColumn === undefined && splitYear(cell.text)) || [];
      return saysNobody(text) ? [] : { title, year, cell: { ...cell, text } };
    });
    const isWinner = placeColumn === undefined || parsePlace(row.cells[placeColumn] ?? '') === 1;
    const isTitleRow = yearColumn === undefined && won.every(({ year }) => !year);
    if (won.length === 0 || !isWinner || isTitleRow) {
      findings.noticeRow('past.notices.no-winner', row.number);
      return [];
    }
    const yearCell = above.year ?? cellOf(row, yearColumn ?? 0);
    return won.map(({ title, year, cell }) => ({
      year: parseInt(
        year ?? parsePastDate(yearCell.text) ?? refuseCell('past.not-a-year', yearCell),
      ),
      title: title ?? (above.title ? readName(above.title) : given),
      cell,
      sides: splitWinners(cell, context).map((side) => readNames(side, directory)),
    }));
  };
  return findings.readEach(layout.rows, entriesIn).flat();
}

interface WinnerGroup {
  /** Where each trophy has a column, headed by its name. */
  readonly title: string | undefined;
  cellIn(row: Row): Cell | undefined;
}

/** `Winner 1` and `Winner 2` are one pair; `Cup` and `Championship` are two titles. */
function winnerGroups({ layout }: ImportContext): WinnerGroup[] {
  const [given, family] = [columnsOf(layout, 'given'), columnsOf(layout, 'family')];
  if (family.length + given.length > 0) {
    return [{ title: undefined, cellIn: (row) => joinedCell(row, [...given, ...family], ' ') }];
  }
  const columns = columnsOf(layout, 'winners');
  if (columns.length === 0) refuse('past.no-winners-column');
  if (
    !layout.roles.includes('year') &&
    !layout.rows.some((row) => splitYear(row.cells[required(columns[0])] ?? ''))
  ) {
    refuse('past.no-year-column');
  }

  const plain = [
    PAST_WORDS.winner,
    PAST_WORDS.first,
    PAST_WORDS.place,
    WORDS.ordinal,
    WORDS.filler,
    WORDS.name,
    WORDS.whole,
    WORDS.given,
    WORDS.family,
    WORDS.person,
    WORDS.partner,
    WORDS.team,
  ];
  const headingOf = (column: number): string => layout.headings?.cells[column] ?? '';
  const trophyOf = (column: number): string =>
    wordsOf(headingOf(column))
      .filter(
        (word) => !/^(st|o|classificato)$/.test(word) && !plain.some((words) => words.has(word)),
      )
      .join(' ');
  const groups = Map.groupBy(layout.roles.includes('title') ? [] : columns, trophyOf);
  return [...(groups.size > 0 ? groups : [['', columns] as const])].map(([trophy, own]) => ({
    title: trophy ? readName(cellOf(required(layout.headings), required(own[0]))) : undefined,
    cellIn: (row) => joinedCell(row, own, ' / '),
  }));
}

function winnersOf(rows: readonly Entry[], { directory, findings }: ImportContext): Winner[] {
  const sides = rows.flatMap(({ cell, sides: own }) => own.map((side) => ({ ...side, cell })));
  const areApart = sides.some(
    ({ teamName, names }) => teamName || (sides.length > 1 && names.length > 1),
  );
  const winners = sides.flatMap(({ teamName, names, cell }, index): Winner[] => {
    const side = areApart ? index : null;
    const people = names.map((name): Winner => {
      const person = directory.find(name);
      if (person === 'namesakes') findings.noticeRow('past.notices.namesakes', cell.row);
      return typeof person === 'object'
        ? { personId: person.id, side }
        : { personId: null, name, side };
    });
    if (teamName) return [{ personId: null, name: teamName, side, isTeam: true }, ...people];
    return people.length > 0 ? people : [{ personId: null, name: NO_NAME, side }];
  });
  if (winners.length > MAX_WINNERS)
    refuseCell('exchange.side-too-large', required(rows[0]).cell, { limit: MAX_WINNERS });
  return [
    ...new Map(winners.map((winner) => [`${winner.side} ${keyOf(winner)}`, winner])).values(),
  ];
}

/** Whether they are the same, though one who was only a name may have joined the club's list since. */
function hasWinners(
  honour: Honour,
  winners: readonly Winner[],
  { directory }: ImportContext,
): boolean {
  const keys = new Set(winners.map(keyOf));
  const stored = honour.winners.map((winner) => {
    const person =
      winner.personId === null && !winner.isTeam ? directory.find(winner.name) : undefined;
    const key = keyOf(typeof person === 'object' ? { personId: person.id } : winner);
    return keys.has(key) ? key : keyOf({ personId: null, name: winner.name });
  });
  const named = stored.filter(
    (key) => keys.has(key) || key !== keyOf({ personId: null, name: NO_NAME }),
  );
  return named.every((key) => keys.has(key)) && new Set(named).size === keys.size;
}

function peopleIn(winners: readonly Winner[]): number {
  return winners.filter(({ personId }) => personId !== null).length;
}

function titleOfList({ layout, source }: ImportContext): string {
  const written = layout.titles.at(-1)?.cells.find(Boolean) ?? path.parse(source.fileName).name;
  return optionalName(written, 'tournament') ?? refuse('past.title-missing', {}, 'tournament');
}
