// What a game says of itself. Code outside its folder asks this, and never which game it is.
import type { z } from 'zod';
import type { Message } from '../refusal';
import type { Direction, KindIn, Measure, NamedRules, Scoring } from '../vocabulary';
import type { Seating } from './seats';
import type { Sheet, SheetEntry } from './sheet';

export interface GameDefinition<
  R extends NamedRules = NamedRules,
  Entry extends SheetEntry = SheetEntry,
  Typed extends SheetEntry = SheetEntry,
> {
  /** What stored rules give as their `game`. Definitions that share it share their schema too. */
  readonly game: R['game'];
  /** Its entries in a menu of games: its variants, or else its own name. */
  readonly kinds: readonly KindIn<R>[];
  /** Reads its rules, and fills in the defaults. */
  readonly rules: z.ZodType<R>;
  /** The rules that a menu's choice starts from. */
  usualRules(choice: RulesChoice): R;
  /** The rules that a user may change. */
  form(rules: R): readonly RuleField[];
  /** What a heading says of the rules, between the game's name and its goal. */
  describe?(rules: R): readonly Message[];
  /** The house rules that players would not expect, in a few words each. */
  unusual?(rules: R): readonly Message[];
  /** What a printed regulation says of how it is counted, in whole sentences. */
  clauses?(rules: R): readonly Message[];

  seating(rules: R): Seating;
  measure(rules: R): Measure;
  direction(rules: R): Direction;
  /** How many deals it lasts; null where it is played to its target. */
  deals(rules: R): number | null;
  /** For a match of fixed deals: the rules, less those that need a target. */
  withoutTarget?(rules: R): R;
  readonly maxTarget: number;
  readonly sheet: Sheet<R, Entry, Typed>;

  /** A `CardPlay`, where the game can be played at the card table. */
  readonly play?: object;
  /** A `Script` for each of its guided deals, by name. */
  readonly lessons?: object;
}

export interface RulesChoice {
  readonly kind: string;
  /** The club's. */
  readonly scoring: Scoring;
  /** Wanted, where the game can have more or fewer. */
  readonly sides?: number;
  /** The rules that were in the form, of which another variant keeps what it can. */
  readonly before?: NamedRules;
}

export type RuleValue = string | number | boolean;

export type RuleField = {
  readonly rule: string;
  readonly label: Message;
  /** A `goal` gives way to a match of fixed deals; a `card-table` rule is nothing to a sheet. */
  readonly section: 'seating' | 'main' | 'goal' | 'house' | 'card-table';
  /** It is shown only while another rule has this value. */
  readonly when?: { readonly rule: string; readonly is: RuleValue };
} & (
  | { readonly type: 'number' }
  | { readonly type: 'choice'; readonly options: readonly { value: RuleValue; label: Message }[] }
  | { readonly type: 'switch'; readonly on: RuleValue; readonly off: RuleValue }
);

export function goalField(rule: 'target' | 'deals', label: Message): RuleField {
  return { rule, label, section: 'goal', type: 'number' };
}

export function houseSwitch(rule: string, label: Message): RuleField & { type: 'switch' } {
  return { rule, label, section: 'house', type: 'switch', on: true, off: false };
}
