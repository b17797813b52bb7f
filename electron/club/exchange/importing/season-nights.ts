// What the columns of a season's spreadsheet are: their names, their days and the season's years.
import { today } from '#club/club';
import type { Season } from '#club/seasons/lookup';
import type { SeasonNight } from '#club/seasons/nights';
import { firstDayOf, lastDayOf } from '#engine/dates';
import { FULL_WEIGHT, NO_TOURNAMENT, type PointsScheme } from '#engine/league/vocabulary';
import { MAX_NAME_LENGTH } from '#engine/text';
import { translatorFor } from '#language/translator';
import { LANGUAGES } from '#language/vocabulary';
import { parseDate } from '../reading/dates';
import { exportedSetting, readNightHeading, type NightLabel } from '../reading/exported-season';
import type { Row } from '../reading/grid';
import { parsePastDate, parsePoints, yearsIn, type Years } from '../reading/past-values';
import { says, WORDS } from '../reading/words';
import type { ImportContext } from './plan';

export interface SeasonCalendar extends Pick<Season, 'firstDate' | 'lastDate'> {
  readonly nights: SeasonNight[];
  /** Nothing says in which year it was played. */
  readonly isYearUnknown: boolean;
}

/** A leap year, in which every day and month exists. */
const ANY_YEAR = 2000;
const JULY = '07';
const MONTHS = 12;
const IN_FIGURES = /^(\d\d?)([./-])(\d\d?)(?=$|[./-])/;

export function readCalendar(
  context: ImportContext,
  { name, columns, subheadings }: { name: string; columns: readonly number[]; subheadings?: Row },
): SeasonCalendar {
  const { club, choices, source, layout } = context;
  const texts = [
    choices.date?.slice(0, 4),
    name,
    source.grids[layout.sheet]?.name,
    ...layout.titles.flatMap(({ cells }) => cells),
    source.fileName.replace(/\.\w+$/, ''),
  ];
  const [years] = texts.flatMap((text) => yearsIn(text ?? '') ?? []);
  const headings = columns.map((column) => textsAbove(context, column, subheadings));
  const labels = exportedNights(context, columns.length) ?? labelsOf(dayFirst(headings), years);

  const weights = exportedFigures(context, 'weights');
  const nights = labels.map(({ name: written, date }, index): SeasonNight => ({
    name: written.slice(0, MAX_NAME_LENGTH).toWellFormed() || (date ? '' : String(index + 1)),
    date,
    tournamentId: NO_TOURNAMENT,
    kind: 'evening',
    state: 'finished',
    weight: Math.round(FULL_WEIGHT * ((weights.length === labels.length && weights[index]) || 1)),
  }));
  const exported = (['first_day', 'last_day'] as const).flatMap(
    (day) => parseDate(exportedSetting(layout, day)) ?? [],
  );
  const dates = (exported.length > 1 ? exported : nights.flatMap(({ date }) => date ?? [])).sort();
  const thisYear = today(club).slice(0, 4);
  return {
    nights,
    firstDate: firstDayOf(dates[0] ?? String(years?.first ?? thisYear)),
    lastDate: lastDayOf(dates.at(-1) ?? String(years?.last ?? thisYear)),
    isYearUnknown: dates.length === 0 && !years,
  };
}

export function exportedScheme(context: ImportContext): PointsScheme {
  const [attendance = 0] = exportedFigures(context, 'attendance');
  const [bestNights] = exportedFigures(context, 'bestNights');
  const scale = exportedFigures(context, 'scale');
  return { scale, attendance, bestNights: bestNights ? Math.ceil(bestNights) : null };
}

function exportedFigures(
  { layout }: ImportContext,
  rule: 'weights' | 'scale' | 'attendance' | 'bestNights',
): number[] {
  return exportedSetting(layout, rule)
    .split('·')
    .flatMap((part) => parsePoints(part.replace('×', '').trim()) ?? [])
    .map(({ value, asThousands }) => asThousands ?? value)
    .filter((value) => value >= 0);
}

/** The app's own workbook lists the nights in full on a sheet of their own. */
function exportedNights({ source }: ImportContext, count: number): NightLabel[] | undefined {
  const titles = LANGUAGES.map((language) =>
    translatorFor(language).t('exchange.report.nightsPlayed'),
  );
  const rows = source.grids.find(({ name }) => titles.includes(name))?.rows.slice(1);
  const isList = rows?.length === count && rows.every(({ cells }) => parsePoints(cells[2] ?? ''));
  if (!isList) return undefined;
  return rows.map(({ cells: [day = '', name = ''] }) => ({
    name,
    date: parsePastDate(day) ?? null,
  }));
}

/** A night's heading, with what stands below it or above it: `1ª` over `9/1`, `Natale` over `Punti`. */
function textsAbove({ layout }: ImportContext, column: number, subheadings?: Row): string[] {
  const heading = layout.headings?.cells[column] ?? '';
  const above = layout.titles.at(-1)?.cells ?? [];
  const below = subheadings?.cells[column] ?? '';
  if (says(below, WORDS.score)) {
    return [layout.headings?.cells.slice(0, column + 1).findLast(Boolean) ?? ''];
  }
  if (says(heading, WORDS.score)) {
    return [above.slice(0, column + 1).findLast(Boolean) ?? heading, below];
  }
  return [heading, below, above.filter(Boolean).length > 1 ? (above[column] ?? '') : ''];
}

/** `1/16/2015` shows that the month comes first in `1/9/2015` too. */
function dayFirst(columns: readonly string[][]): readonly string[][] {
  const figures = columns.flat().map((text) => IN_FIGURES.exec(text));
  const hasDayAt = (at: number): boolean => figures.some((found) => Number(found?.[at]) > MONTHS);
  if (hasDayAt(1) || !hasDayAt(3)) return columns;
  return columns.map((texts) => texts.map((text) => text.replace(IN_FIGURES, '$3$2$1')));
}

function labelsOf(columns: readonly string[][], years: Years | undefined): NightLabel[] {
  const dayAndMonth = (text: string): string | undefined =>
    /\d{4}/.test(text) ? undefined : parseDate(`${text.replace(/\.$/, '')} ${ANY_YEAR}`)?.slice(5);
  const days = columns.map((texts) => texts.flatMap((text) => dayAndMonth(text) ?? [])[0]);
  const known = days.filter((day) => day !== undefined);
  const turns = (day: string, index: number): boolean =>
    day.slice(0, 2) < (known[index - 1] ?? '').slice(0, 2);
  // A season of two years that has only spring nights played them in the second.
  const startsLate = !known.some(turns) && (known[0] ?? JULY) < JULY;
  let year = years && (startsLate ? years.last : years.first);
  let seen = 0;
  // Months that go back more than once are not a calendar.
  const isCalendar = known.filter(turns).length <= 1;

  return columns.map((texts, index) => {
    const exported = readNightHeading(texts[0] ?? '');
    if (exported) return exported;
    const day = days[index];
    if (day && turns(day, seen++) && year) year++;
    const [whole] = texts.flatMap((text) => parseDate(text) ?? []);
    const date =
      whole ?? (day && year && isCalendar ? parseDate(`${year}-${day}`) : undefined) ?? null;
    const name = texts.find((text) => text && !(date && (parseDate(text) ?? dayAndMonth(text))));
    return { name: name ?? '', date };
  });
}
