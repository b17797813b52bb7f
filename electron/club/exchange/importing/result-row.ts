// A match of a results file, understood.
import { directionOf, type Rules } from '#engine/games/rules';
import { placesOf, soleFirst } from '#engine/sheet/places';
import type { RefusalCode, MessageParams } from '#engine/refusal';
import { required } from '#engine/refusal';
import type { MatchKind } from '#engine/tournament/vocabulary';
import { refuseCell } from '../reading/grid';
import type { RoundLabel } from '../reading/rounds';
import type { Named } from './directory';
import type { ExportNotes, SideNotes } from './export-notes';

export interface WrittenSide {
  /** The same whatever the order of its people. */
  readonly key: string;
  readonly people: readonly Named[];
  /** Those who played, where an export says that they were not all of `people`. */
  readonly players?: readonly Named[];
  readonly team?: string;
  readonly places?: SideNotes['places'];
  readonly column: number;
  readonly text: string;
}

export interface ResultRow extends RoundLabel {
  readonly row: number;
  readonly sheet: string | undefined;
  /** The name of its sheet or the title of its list, where the file has several. */
  readonly part: string | undefined;
  /** Empty where the row does not say. */
  readonly tournament: string;
  readonly isFriendly: boolean;
  readonly date: string | null;
  readonly table: number | null;
  /** A fixture is still to be played, and names nobody. */
  readonly kind: MatchKind | 'fixture';
  readonly sides: readonly WrittenSide[];
  /** Null outside a contest. */
  readonly rules: Rules | null;
  /** Whether the row itself names the game. */
  readonly namesGame: boolean;
  /** Null where no cards were played, or only the winner is known. */
  readonly scores: readonly number[] | null;
  /** The side that the row names as the winner. Where there are scores, they decide. */
  readonly winner: number | null;
  /** Only the winner came. */
  readonly isForfeit: boolean;
  readonly notes: ExportNotes | undefined;
  /** Entrants that only its notes name. */
  readonly others?: readonly WrittenSide[];
}

export type NumberedRow = ResultRow & { readonly round: number };

/** Of the sides of a contest. */
export function placesIn({ scores, rules, sides, winner }: ResultRow): number[] {
  if (scores) return placesOf(scores, directionOf(required(rules)));
  return sides.map((_, side) => (side === winner ? 1 : 2));
}

/** Level scores leave it to the winner that the row names. */
export function winnerOf(row: ResultRow): number | null {
  return soleFirst(placesIn(row)) ?? row.winner;
}

export function nameOf({ people, team }: Pick<WrittenSide, 'people' | 'team'>): string {
  return team ?? people.map((named) => named.person?.name ?? named.name).join(' / ');
}

/** At the cell of one of its sides. */
export function refuseRow(
  code: RefusalCode,
  { row, sheet, sides }: ResultRow,
  params: MessageParams = {},
  side = sides[0],
): never {
  refuseCell(code, { row, sheet, column: side?.column ?? 0, text: side?.text ?? '' }, params);
}
