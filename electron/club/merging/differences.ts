// What a merge shows before it stores anything.
import type { Message } from '#engine/refusal';

export type Sort =
  | 'people'
  | 'tournaments'
  | 'friendlies'
  | 'seasons'
  | 'honours'
  | 'pictures'
  | 'games'
  | 'regulations';

export const ANSWERS = ['here', 'there'] as const;
export type Answer = (typeof ANSWERS)[number];

/**
 * `new` and `changed` are brought in. `deleted` stays out unless it is asked for. The other two
 * need an answer: both copies changed it, or this one deleted what the other went on with.
 */
export type Outcome = 'new' | 'changed' | 'deleted' | 'conflict' | 'deleted-in-use';

export interface Difference {
  /** Stays the same as long as the two files do. */
  readonly id: string;
  readonly sort: Sort;
  readonly outcome: Outcome;
  readonly name: string;
  readonly date?: string | null;
  /** A line or a few on each version. */
  readonly here: readonly Message[];
  readonly there: readonly Message[];
}

/** A difference, with what it takes to bring the other copy's version in. */
export interface Step extends Difference {
  /** The ids of the steps for what it belongs to, if there are any. */
  readonly owners?: readonly string[];
  /** It goes unlisted where one of those is listed. */
  readonly isImplied?: boolean;
  /** It waits until all else has been written. */
  readonly isLast?: boolean;
  /** Called before anything is written, for what others may refer to. */
  reserve?(): void;
  take(): void;
}

export function usualAnswer({ outcome }: Difference): Answer | undefined {
  if (outcome === 'new' || outcome === 'changed') return 'there';
  return outcome === 'deleted' ? 'here' : undefined;
}
