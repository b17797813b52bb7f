import type { Rules } from '#engine/vocabulary';

export const SHEET_LAYOUTS = ['tresette', 'terziglio', 'chiamata', 'truco'] as const;
export type SheetLayout = (typeof SHEET_LAYOUTS)[number];

export const SIDE_LETTERS = [...'ABCDE'];

export function layoutOf(rules: Rules): SheetLayout {
  if (rules.game === 'truco') return 'truco';
  return SHEET_LAYOUTS.find((layout) => layout === rules.variant) ?? 'tresette';
}
