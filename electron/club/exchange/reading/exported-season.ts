// What a season's export carries beside its table, so that it imports again as it left.
import { translatorFor } from '#language/translator';
import { LANGUAGES } from '#language/vocabulary';
import { parsePastDate } from './past-values';
import type { Layout } from './shape';

/** In the whole club's export, whose headings are the same in every language. */
export const SEASON_DETAILS = ['season_name', 'game', 'first_day', 'last_day'] as const;
const RULES = ['weights', 'scale', 'attendance', 'bestNights'] as const;

type Setting = (typeof SEASON_DETAILS | typeof RULES)[number];

export interface NightLabel {
  readonly name: string;
  readonly date: string | null;
}

let settings: Map<string, Setting> | undefined;

export function settingHeaded(heading: string): Setting | undefined {
  settings ??= new Map<string, Setting>([
    ...SEASON_DETAILS.map((detail) => [detail, detail] as const),
    ...LANGUAGES.flatMap((language) =>
      RULES.map((rule) => [translatorFor(language).t(`seasons.export.${rule}`), rule] as const),
    ),
  ]);
  return settings.get(heading);
}

/** It stands beside the first row, unless the rows have been sorted since. */
export function exportedSetting({ headings, rows }: Layout, setting: Setting): string {
  const column = headings?.cells.findIndex((text) => settingHeaded(text) === setting) ?? -1;
  return rows.find(({ cells }) => cells[column])?.cells[column] ?? '';
}

export function nightHeading({ name, date }: NightLabel): string {
  return `${date ?? '?'} · ${name}`.trim();
}

export function readNightHeading(heading: string): NightLabel | undefined {
  const [, day, name = ''] = /^(\?|\d{4}(?:-\d\d-\d\d)?) ·(?: (.*))?$/.exec(heading) ?? [];
  return day ? { name, date: parsePastDate(day) ?? null } : undefined;
}
