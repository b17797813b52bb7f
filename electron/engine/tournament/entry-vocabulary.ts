// What a regulation says of its entries, and the ways in which they can come from elsewhere.

export const MAX_SQUAD_SIZE = 12;
export const MAX_CATEGORIES = 12;
/** Tournaments and seasons from which one tournament takes its entrants. */
export const MAX_SOURCES = 64;
export const MAX_DIVISIONS = 8;

export interface EntryRules {
  /** The most people on a team's roster, of whom some play each match. Null where all play. */
  readonly squadSize: number | null;
  /** Entrants of one home club do not meet in round 1. */
  readonly clubMatesApart: boolean;
  /** By name, which is how entries and prizes refer to them. */
  readonly categories: readonly string[];
}

export const NO_ENTRY_RULES: EntryRules = {
  squadSize: null,
  clubMatesApart: false,
  categories: [],
};

export const SELECTION_KINDS = ['everyone', 'places', 'losers'] as const;
export type SelectionKind = (typeof SELECTION_KINDS)[number];

/** Null where everyone in an entry plays, as a single player must. */
export function squadSizeOf({
  entryRules,
  entrantSize,
}: {
  readonly entryRules?: EntryRules | null;
  readonly entrantSize: number;
}): number | null {
  const size = entryRules?.squadSize ?? 0;
  return entrantSize > 1 && size > entrantSize ? size : null;
}
