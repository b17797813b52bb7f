// Sorts the rows of a file of rankings into tournaments, as they are written.
import path from 'node:path';
import { gameChoices, ownGameNames } from '#club/games/rules';
import { optionalName } from '#club/names';
import type { ColumnRole } from '#engine/exchange/vocabulary';
import type { GameId } from '#engine/games/rules';
import { refuse } from '#engine/refusal';
import { nameKey, searchKey } from '#engine/text';
import { MAX_ENTRANTS } from '#engine/tournament/vocabulary';
import { isOwnGame } from '#engine/vocabulary';
import { translatorFor } from '#language/translator';
import { LANGUAGES } from '#language/vocabulary';
import { cellOf, refuseCell, type Cell, type Row } from '../reading/grid';
import { columnsOf, filledCells, layOut, type Layout } from '../reading/layout';
import { readName } from '../reading/names';
import {
  isAbsence,
  isVoid,
  parsePastDate,
  parsePlace,
  splitPlace,
  yearsIn,
} from '../reading/past-values';
import { mentions, PAST_WORDS } from '../reading/past-words';
import { isWord, WORDS, wordsOf } from '../reading/words';
import {
  pointsReader,
  readNames,
  sideReader,
  splitWinners,
  startsWithPlaces,
  type ListedSide,
} from './past-cells';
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
  game?: GameId;
  fieldSize?: number;
  readonly rows: RankedRow[];
}

interface Sheet {
  readonly layout: Layout;
  /** What its name says, where several sheets are read. */
  readonly title: Partial<Title>;
}

export function readRankings(context: ImportContext): WrittenRanking[] {
  const sheets = sheetsToRead(context);
  const reader = new RankingReader(context);
  for (const sheet of sheets) reader.read(sheet);
  return reader.rankings;
}

class RankingReader {
  readonly rankings: WrittenRanking[] = [];
  private readonly byTitle = new Map<string, WrittenRanking>();
  private readonly readPoints: ReturnType<typeof pointsReader>;
  private games: Map<string, GameId> | undefined;

  constructor(private readonly context: ImportContext) {
    this.readPoints = pointsReader(context);
  }

  read({ layout, title }: Sheet): void {
    if (layout.roles.includes('winners')) return this.readWinners(layout, title);
    const { findings, directory } = this.context;
    const readSide = sideReader(layout, directory);
    const placeIn = placeReader(layout);
    const isHeading = (row: Row, index: number): boolean =>
      !layout.roles.includes('tournament') &&
      row.cells.filter(Boolean).length === 1 &&
      typeof placeIn(row) !== 'number' &&
      layout.rows.slice(index + 1, index + 2).some((next) => placeIn(next) === 1);

    // Several tournaments may stand one below the other, each under its title.
    const headings = new Set(layout.rows.filter(isHeading));
    const isStacked = layout.rows.some(
      (row, index) =>
        index > 0 &&
        headings.has(row) &&
        layout.rows.slice(0, index).some((above) => !headings.has(above)),
    );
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

  /** A row a tournament, with its winners alone, as the archive is exported. */
  private readWinners(layout: Layout, title: Partial<Title>): void {
    const { findings, directory } = this.context;
    const isArchive = layout.roles.includes('game') && layout.roles.includes('entrants');
    findings.readEach(layout.rows, (row) => {
      const cells = filledCells(row, columnsOf(layout, 'winners')).filter(
        ({ text }) => !saysNobody(text),
      );
      const [first] = cells;
      if (!first) return findings.noticeRow('past.notices.no-winner', row.number, row.sheet);
      const together = { ...first, text: cells.map(({ text }) => text).join(' / ') };
      const rows = splitWinners(together, this.context, isArchive).map((cell): RankedRow => {
        const { teamName, names } = readNames(cell, directory);
        const people = names.map((name) => directory.identify(name, cell));
        return {
          cell,
          teamName: teamName ?? (people.length > 0 ? null : cell.text),
          people,
          place: 1,
          points: null,
        };
      });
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
    if (game) {
      this.games ??= gamesByName(this.context);
      ranking.game = this.games.get(searchKey(game.text)) ?? refuseCell('past.not-a-game', game);
    }
    if (entrants && !isVoid(entrants.text)) {
      const count = Number(entrants.text.replace(',', '.'));
      const isCount = Number.isInteger(count) && count >= 0 && count <= MAX_ENTRANTS;
      ranking.fieldSize = isCount
        ? count
        : refuseCell('past.not-a-count', entrants, { limit: MAX_ENTRANTS });
    }
  }
}

export function saysNobody(text: string): boolean {
  return isVoid(text) || isWord(text.replace(/\(.*\)|\d+/g, ''), PAST_WORDS.notHeld);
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
  if (column < 0) return () => 'unwritten';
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

/** Every sheet that holds a ranking, where each is named after its tournament; else the one chosen. */
function sheetsToRead({ source, layout, choices, findings }: ImportContext): Sheet[] {
  const alone = { layout, title: { date: choices.date ?? yearInTitle(layout) } };
  if (choices.sheet !== undefined || !layout.isRecognised) return [alone];
  const alike = source.grids
    .map(({ name }, sheet) => ({
      name,
      layout: sheet === layout.sheet ? layout : layOut(source, { sheet }),
    }))
    .filter((other) => other.layout === layout || isRanking(other.layout));
  if (alike.length === 1) return [alone];

  const titled = alike.map((each) => {
    const text = isAnySheet(each.name) ? each.layout.titles.at(-1)?.cells.find(Boolean) : each.name;
    return { ...each, text: text && !isAnySheet(text) ? text : undefined };
  });
  if (titled.some(({ text, layout: { roles } }) => !text && !roles.includes('tournament'))) {
    const others = alike.filter((other) => other.layout !== layout).map(({ name }) => name);
    findings.notice('past.notices.other-sheets', {
      sheets: others.join(', '),
      count: others.length,
    });
    return [alone];
  }
  return titled.map(({ name, text, layout: own }) => ({
    layout: { ...own, rows: own.rows.map((row) => ({ ...row, sheet: name })) },
    title: text ? titleOf(text) : {},
  }));
}

function isRanking({ isRecognised, roles, rows }: Layout): boolean {
  return (
    isRecognised && rows.length > 0 && roles.some((role) => role === 'place' || role === 'points')
  );
}

function isAnySheet(name: string): boolean {
  const generic = [PAST_WORDS.anySheet, PAST_WORDS.place, WORDS.filler];
  const saysNothing = (word: string): boolean =>
    /^\d\d?$/.test(word) || generic.some((words) => words.has(word));
  return (
    !parsePastDate(name) && (wordsOf(name).every(saysNothing) || mentions(name, PAST_WORDS.stage))
  );
}

/** Only of a title that names a tournament: another may say when the list was printed. */
function yearInTitle({ titles }: Layout): string | undefined {
  const texts = titles.flatMap(({ cells }) => cells);
  const title = texts.find((text) => mentions(text, WORDS.tournament, PAST_WORDS.title));
  return yearsIn(title ?? '')?.last.toString();
}

/** By any of its names, in any language. */
function gamesByName({ club }: ImportContext): Map<string, GameId> {
  const own = ownGameNames(club);
  const named = gameChoices(club).flatMap(({ kind, game }) => {
    const names = [kind, game].flatMap((id) =>
      isOwnGame(id)
        ? (own[id] ?? [])
        : [id, ...LANGUAGES.map((each) => translatorFor(each).t(`rules.games.${id}`))],
    );
    return names.map((name) => [searchKey(name), game] as const);
  });
  return new Map(named);
}
