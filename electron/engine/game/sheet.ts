// How a game is scored on paper: what is typed, what is stored, what it credits, when it ends.
import { z } from 'zod';
import type { Message, RefusalCode } from '../refusal';
import type { ScoreUnit } from '../thirds';
import { MAX_SIDES, type NamedRules } from '../vocabulary';
import type { Totals } from './totals';

export const sideSchema = z
  .int()
  .min(0)
  .max(MAX_SIDES - 1);
export const typedText = z.string().max(1000);
export const textBySide = z.array(typedText).min(2).max(MAX_SIDES);

/** A row of a sheet, as it is typed or as it is stored. No two games use one `kind` differently. */
export interface SheetEntry {
  readonly kind: string;
}

/** What one game of a match is played to: either a target or a number of deals. */
export interface GameTerms<R extends NamedRules = NamedRules> {
  /** They hold the game's own target, which in a decider may differ from the match's. */
  readonly rules: R;
  readonly sides: number;
  /** Those who deal in turn. */
  readonly seats: number;
  /** It cannot end level, as in a knockout. */
  readonly mustDecide: boolean;
  /** In the unit of the totals. */
  readonly target: number | null;
  readonly deals: number | null;
}

/** An `open` deal is begun but not counted. After a `void` one the deal passes; a `mark` is none. */
export type Progress = 'counted' | 'open' | 'void' | 'mark';

/** Where on the sheet a row is being written. */
export interface RowContext<Entry> {
  /** What the row holds so far. */
  readonly held: Entry | undefined;
  /** Before it. */
  readonly totals: Totals;
  wouldEndGame(entry: Entry): boolean;
}

export interface Sheet<R extends NamedRules, Entry extends SheetEntry, Typed extends SheetEntry> {
  /** One for each kind of entry. */
  readonly entrySchemas: readonly z.ZodType<Entry>[];
  readonly typedSchemas: readonly z.ZodType<Typed>[];
  /** The kinds that so many sides can write, the ordinary one first. */
  entryKinds(sides: number): readonly Entry['kind'][];
  /** Whether an entry of one of those kinds names only sides that are there. */
  fits(entry: Entry, terms: Pick<GameTerms<R>, 'rules' | 'sides'>): boolean;
  /** From what was typed to the fact that is stored. A refusal names its field. */
  read(typed: Typed, terms: GameTerms<R>, row: RowContext<Entry>): Entry;
  /** What an entry credits, in order. The game may end after any of these steps. */
  credits(entry: Entry, terms: GameTerms<R>): Totals[];
  /**
   * Who has won a game to a target after each credit, where the totals alone may not say. `entry`
   * is given with its last. A winner who is short of the target is written up to it.
   */
  winnerAfter?(entry: Entry | null, totals: Totals, rules: R): number | null;
  /** Without it, every entry is a counted deal. */
  progress?(entry: Entry): Progress;
  /** What stands in a side's cell, beside its credit. */
  notes(entry: Entry, side: number, rules: R): Message[];
  offers?(terms: GameTerms<R>, totals: Totals | null): Partial<SheetOffers>;

  /** A total stays between nothing and the target. */
  readonly stopsAtTarget?: boolean;
  /** After its last deal the game goes on while first place is shared. */
  readonly playsOnWhenLevel?: boolean;
  /** A slip's totals are taken as written, even if none has reached the target. */
  readonly takesAnyTotals?: boolean;
  mayBeNegative?(rules: R): boolean;
  /** One side's final score from a slip, in the measure's unit. */
  readScore(text: string | undefined, field: string, rules: R, unit: ScoreUnit): number;
  /** Refuses a slip's final scores where the game cannot have ended so. */
  checkScores?(scores: Totals, terms: GameTerms<R>, fieldOf: (side: number) => string): void;
  /** What to ask before taking a slip's scores as naming the winner. */
  doubtAbout?(scores: Totals, rules: R): RefusalCode | null;
  /** The least that one deal credits to all sides together; null where there is no such floor. */
  leastInDeal?(rules: R): number | null;

  /** What its players call a deal. */
  readonly dealWord: 'deal' | 'hand';
  /** The rows that a slip rules for one game; null where it is kept as a tally. */
  slipRows(rules: R, sides: number): number | null;
  blankSheet(rules: R): BlankSheet;

  /** Every side's count with the blank one filled in, or a refusal. */
  fillCounts?(typed: TypedCounts, rules: R): number[];
  /** The thirds in a pile of cards. */
  countPile?(pile: Pile, rules: R): number;
  /** The row once a declaration is made or taken back; null where that leaves it empty. */
  declare?(held: Entry | undefined, change: DeclarationChange, rules: R): Entry | null;
  /** The most that a claim in mid-deal can count on, in a game that has claims. */
  claimable?(rules: R): number;
  /** Whether a claim is by the rules, which write its winner up to the target and no further. */
  hasClaims?(rules: R): boolean;
  /** The worth of a card that nobody was dealt, where the entry tells. */
  aside?(entry: Entry, rules: R): number | null;
  feats?(entry: Entry, side: number): Feats;
}

export interface TypedCounts {
  readonly unit: ScoreUnit;
  /** One a side; a blank one is filled in. */
  readonly counts: readonly string[];
  /** What a card aside is worth in thirds, where that was said. */
  readonly aside: number | null;
}

/** What one side took in a deal of tricks. */
export interface Pile {
  readonly aces: number;
  /** Cards worth a third: the courts, and under `classic` the 2s and 3s too. */
  readonly figures: number;
  readonly tricks: number;
  readonly lastTrick: boolean;
}

export interface DeclarationChange {
  readonly side: number;
  readonly name: string;
  readonly made: boolean;
}

/** What a side is remembered for, besides winning. */
export interface Feats {
  readonly declarations: number;
  /** Deals in which no other side took a whole point: the cappotto. */
  readonly whitewashes: number;
}

/** The fields of a deal that is typed as a number for each side. */
export interface PointsForm {
  readonly hint: Message;
  /** The sides share a total, so that one of them may be left blank. */
  readonly isShared: boolean;
  /** A prize for one side at most. */
  readonly bonus: Message | null;
}

/** What can be written on a game's sheet, so that the screen need hold no rule. */
export interface SheetOffers {
  readonly entries: readonly string[];
  readonly points: PointsForm | null;
  readonly declarations: readonly {
    readonly name: KeyUnder<'sheet.declared'>;
    readonly thirds: number;
  }[];
  /** All that there is to take in a deal of tricks. */
  readonly deal: { readonly thirds: number; readonly pile: Pile } | null;
  /** What a card aside can be worth, in thirds. */
  readonly asides: readonly (0 | 1 | 3)[];
  readonly bids: { readonly lowest: number; readonly highest: number } | null;
  /** What a falta envido is now worth. */
  readonly falta: number | null;
  readonly claim: boolean;
  /** What the house rules may need to know of a deal, besides its count. */
  readonly questions: readonly ('cappotto' | 'lastTrick' | 'picaPica')[];
}

/** A sheet to print: a row a deal under these headings, or tallies in named parts. */
export type BlankSheet =
  | { readonly ofDeal: readonly Message[]; readonly ofSide: readonly Message[] }
  | { readonly tallies: readonly Message[] };

/** A short game still fills its slip, and the longest stays on one page. */
const SLIP_ROWS = { fewest: 9, most: 40 };

/**
 * The deals of the closest game, in which every side comes within a point of the target, and one
 * more for a tie. `perDeal` is the least that a deal usually gives all the sides together.
 */
export function rowsToReach(target: number, sides: number, perDeal: number): number {
  const deals = Math.floor((sides * (target - 1)) / perDeal) + 2;
  return Math.min(SLIP_ROWS.most, Math.max(SLIP_ROWS.fewest, deals));
}
