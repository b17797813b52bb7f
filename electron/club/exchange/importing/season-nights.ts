// What the columns of a season's spreadsheet are: their names, their days and the season's years.
import { today } from '#club/club';
import type { SeasonNight } from '#club/seasons/nights';
import type { Season } from '#club/seasons/lookup';
import { FULL_WEIGHT, NO_TOURNAMENT, type PointsScheme } from '#engine/league/vocabulary';
import { required } from '#engine/refusal';
import { MAX_NAME_LENGTH } from '#engine/text';
import { translatorFor } from '#language/translator';
import { LANGUAGES } from '#language/vocabulary';
import { parseDate } from '../reading/dates';
import type { Row } from '../reading/grid';
import { parsePoints, yearsIn, type Years } from '../reading/past-values';
import { says } from '../reading/past-words';
import { WORDS } from '../reading/words';
import type { ImportContext } from './plan';

export interface SeasonCalendar extends Pick<Season, 'firstDate' | 'lastDate'> {
  readonly nights: SeasonNight[];
  /** Nothing says in which year it was played. */
  readonly isYearUnknown: boolean;
}

interface Label {
  readonly name: string;
  readonly date: string | null;
  readonly weight?: number;
}

/** A leap year, in which every day and month exists. */
const ANY_YEAR = 2000;
const JULY = '07';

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
    source.fileName,
  ];
  const years = texts.flatMap((text) => yearsIn(text ?? '') ?? [])[0];
  const labels =
    exportedNights(context, columns.length) ??
    labelsOf(
      columns.map((column) => textsAbove(context, column, subheadings)),
      years,
    );

  const weights = exportedRule(context, 'weights');
  const nights = labels.map(({ weight, ...label }, index): SeasonNight => ({
    ...label,
    tournamentId: NO_TOURNAMENT,
    kind: 'evening',
    state: 'finished',
    weight: Math.round(
      FULL_WEIGHT * (weight ?? (weights.length === labels.length ? required(weights[index]) : 1)),
    ),
  }));
  const dates = nights.flatMap(({ date }) => date ?? []).sort();
  const thisYear = today(club).slice(0, 4);
  return {
    nights,
    firstDate: dates[0] ?? `${years?.first ?? thisYear}-01-01`,
    lastDate: dates.at(-1) ?? `${years?.last ?? thisYear}-12-31`,
    isYearUnknown: dates.length === 0 && !years,
  };
}

/** The points by place that the app's own export carries beside its first row. */
export function exportedScheme(context: ImportContext): PointsScheme {
  const [attendance = 0] = exportedRule(context, 'attendance');
  const [bestNights] = exportedRule(context, 'bestNights');
  const scale = exportedRule(context, 'scale');
  return {
    scale,
    attendance: scale.length > 0 ? attendance : 0,
    bestNights: bestNights ? Math.ceil(bestNights) : null,
  };
}

function exportedRule(
  { layout }: ImportContext,
  rule: 'weights' | 'scale' | 'attendance' | 'bestNights',
): number[] {
  const headings = LANGUAGES.map((language) => translatorFor(language).t(`seasons.export.${rule}`));
  const column = layout.headings?.cells.findIndex((text) => headings.includes(text)) ?? -1;
  const text = layout.rows.find(({ cells }) => cells[column])?.cells[column] ?? '';
  return text
    .split('·')
    .flatMap((part) => parsePoints(part.replace('×', '').trim()) ?? [])
    .map(({ value, asThousands }) => asThousands ?? value)
    .filter((value) => value >= 0);
}

/** The app's own workbook lists the nights in full on a sheet of their own. */
function exportedNights({ source }: ImportContext, count: number): Label[] | undefined {
  const titles = LANGUAGES.map((language) =>
    translatorFor(language).t('exchange.report.nightsPlayed'),
  );
  const rows = source.grids.find(({ name }) => titles.includes(name))?.rows.slice(1);
  const labels = rows?.map(({ cells: [day = '', name = '', weight = ''] }) => ({
    name: name.slice(0, MAX_NAME_LENGTH),
    date: parseDate(day) ?? null,
    weight: parsePoints(weight)?.value,
  }));
  return labels?.length === count && labels.every(({ weight }) => weight && weight > 0)
    ? labels
    : undefined;
}

/** A night's heading, with what stands below it or above it: `1ª` over `9/1`, `Natale` over `Punti`. */
function textsAbove({ layout }: ImportContext, column: number, subheadings?: Row): string[] {
  const heading = layout.headings?.cells[column] ?? '';
  const above = layout.titles.at(-1)?.cells ?? [];
  const below = subheadings?.cells[column] ?? '';
  if (says(heading, WORDS.score))
    return [above.slice(0, column + 1).findLast(Boolean) ?? heading, below];
  return [heading, below, above.filter(Boolean).length > 1 ? (above[column] ?? '') : ''];
}

function labelsOf(columns: readonly string[][], years: Years | undefined): Label[] {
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
  // Months that go back more than once are not a calendar, or not written day first.
  const isCalendar = known.filter(turns).length <= 1;

  return columns.map((texts, index) => {
    const day = days[index];
    if (day && turns(day, seen++) && year) year++;
    const whole = texts.flatMap((text) => parseDate(text) ?? [])[0];
    const date =
      whole ?? (day && year && isCalendar ? parseDate(`${year}-${day}`) : undefined) ?? null;
    const names = texts.filter((text) => text && !(date && (parseDate(text) ?? dayAndMonth(text))));
    return { name: (names[0] ?? '').slice(0, MAX_NAME_LENGTH).toWellFormed(), date };
  });
}
