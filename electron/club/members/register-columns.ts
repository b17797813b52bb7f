// The register as columns of a table, for the roster's exports.
import type { TableCell } from '#engine/exchange/vocabulary';
import type { Translator } from '#language/translator';
import type { Club } from '../club';
import { DETAILS, readRegister, type Detail, type RegisterEntry } from './register';

const EXPORTED_HEADINGS: Record<Detail, string> = {
  cardNumber: 'card',
  phone: 'phone',
  email: 'email',
  bornOn: 'born',
  memberSince: 'member_since',
};

/** For the export of the whole club, whose headings are the same in every language. */
export function exportedRegister(club: Club): RegisterColumns {
  return registerColumns(readRegister(club), {
    detail: (detail) => EXPORTED_HEADINGS[detail],
    dues: (year) => `dues_${year}`,
    paid: 'yes',
  });
}

export interface RegisterTable {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly [personId: number, cells: readonly TableCell[]])[];
}

/** For the roster's own export. Only those who have any detail or dues have a row. */
export function registerTable(club: Club, { t }: Translator): RegisterTable {
  const register = readRegister(club);
  const { headings, cellsOf } = registerColumns(register, {
    detail: (detail) => t(`members.register.${detail}`),
    dues: (year) => t('members.dues.column', { year: `${year}` }),
    paid: t('members.dues.yes'),
  });
  return { headings, rows: [...register.keys()].map((id) => [id, cellsOf(id)]) };
}

interface RegisterWords {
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
function registerColumns(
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
