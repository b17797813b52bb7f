import type { Message } from './refusal';

/** A sentence of a printed regulation. */
export interface Clause extends Message {
  /** A list that follows the sentence: the tie-breaks in order, the prizes, a table's rows. */
  readonly items?: readonly Clause[];
}
