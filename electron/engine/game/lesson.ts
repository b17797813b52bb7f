// The optional part of a game that teaches it: fixed cards, every move, and where the coach speaks.
import type { MessageParams } from '../refusal';
import type { NamedRules } from '../vocabulary';
import type { RecordedDeal } from './card-play';
import type { Seat } from './seats';
import type { Totals } from './totals';

export const LEARNER: Seat = 0;

/** `say` names the coach's words. With a `move`, written as in a record, they advise it. */
export interface Line {
  readonly say?: string;
  readonly move?: string;
  /** The move is made, but not shown. */
  readonly isSkipped?: true;
}

export interface Script<R extends NamedRules, View> {
  readonly rules: R;
  readonly deal: Omit<RecordedDeal, 'moves'>;
  readonly lines: readonly Line[];
  /** What each side has so far. */
  taken(view: View): Totals;
  /** Every figure that the coach may quote. */
  figures(view: View): MessageParams;
}

export function hands(...written: string[]): string[][] {
  return written.map((hand) => hand.split(' '));
}

/** The coach advises the learner's card, and then tells how the trick went. */
export function trick(topic: string, plays: string): Line[] {
  const lines = movesOf(plays).map((move): Line =>
    move.startsWith(`${LEARNER}`) ? { move, say: `${topic}.advice` } : { move },
  );
  return [...lines, { say: `${topic}.outcome` }];
}

export function skipped(...tricks: string[]): Line[] {
  return tricks.flatMap(movesOf).map((move) => ({ move, isSkipped: true }));
}

function movesOf(plays: string): string[] {
  return plays.split(', ').map((play) => play.replace(' ', ' play '));
}
