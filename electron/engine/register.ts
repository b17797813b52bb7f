// The register as columns of a table, for the roster's exports.
import type { TableCell } from './exchange/vocabulary';

export const DETAILS = ['cardNumber', 'phone', 'email', 'bornOn', 'memberSince'] as const;
export type Detail = (typeof DETAILS)[number];
export type Details = Readonly<Record<Detail, string | null>>;

export interface Dues {
  readonly year: number;
  /** Null where the amount was not noted. */
  readonly cents: number | null;
}

export interface RegisterEntry extends Details {
  /** The years that are paid, earliest first. */
  readonly dues: readonly Dues[];
}

export interface RegisterWords {
  detail(detail: Detail): string;
  dues(year: number): string;
  /** Stands for dues whose amount was not noted. */
  readonly paid: string;
}

export interface RegisterColumns {
  readonly headings: readonly string[];
  cellsOf(personId: number): TableCell[];
}

/** A club that keeps no register gets no columns. */
export function registerColumns(
  register: ReadonlyMap<number, RegisterEntry>,
  words: RegisterWords,
): RegisterColumns {
  const details = register.size > 0 ? DETAILS : [];
  const paid = [...register.values()].flatMap(({ dues }) => dues);
  const years = [...new Set(paid.map(({ year }) => year))].sort((a, b) => a - b);
  return {
    headings: [...details.map(words.detail), ...years.map(words.dues)],
    cellsOf(personId) {
      const entry = register.get(personId);
      const amounts = new Map(
        entry?.dues.map(({ year, cents }) => [year, cents ? cents / 100 : words.paid]),
      );
      return [
        ...details.map((detail) => entry?.[detail] ?? null),
        ...years.map((year) => amounts.get(year) ?? null),
      ];
    },
  };
}
