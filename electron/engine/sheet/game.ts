// One game, from its stored facts to totals, winner, dealer and what is still lacking.
import { dealerOf, type Seat } from '../game/seats';
import type { Feats, SheetOffers } from '../game/sheet';
import { addTotals, soleLeader, winnerAt, writtenUp, type Totals } from '../game/totals';
import { directionOf, sheetOf, type DealEntry } from '../games/rules';
import { sum, zeros } from '../lists';
import { THIRDS_PER_POINT } from '../thirds';
import { merit } from '../vocabulary';
import type { GameEnding, GameFacts } from './facts';
import { placesOf, soleFirst } from './places';
import type { GameTerms } from './terms';

export type SheetState = 'blank' | 'playing' | 'finished';

export interface SheetRow {
  readonly entry: DealEntry;
  /** Its number among the deals, from 1. A mark is no deal, and has none. */
  readonly deal: number | null;
  readonly dealer: Seat | null;
  /** Begun, by a declaration or an envido, but not yet counted. */
  readonly open: boolean;
  /** False where a correction has ended the game before this row. */
  readonly counts: boolean;
  readonly credit: Totals;
  readonly totals: Totals;
}

export interface ScoredGame {
  readonly terms: GameTerms;
  readonly state: SheetState;
  readonly rows: readonly SheetRow[];
  readonly ending: GameEnding | null;
  /** Null where only the winner is known. */
  readonly totals: Totals | null;
  /** Null until the game is finished. */
  readonly places: readonly number[] | null;
  /** Null too in a draw. */
  readonly winner: number | null;
  /** Who deals the deal in hand, or else the next one. */
  readonly dealer: Seat;
  /** How far each side is from the target, in a game that has one. */
  readonly lacking: Totals | null;
  readonly dealsLeft: number | null;
  /** It would be over, but that first place is shared: it takes another deal. */
  readonly level: boolean;
}

interface Tally {
  readonly rows: readonly SheetRow[];
  readonly totals: Totals;
  /** Finished deals, void ones included. */
  readonly dealt: number;
  readonly counted: number;
  readonly over: boolean;
  /** Of a game to a target. */
  readonly winner: number | null;
}

type Outcome = Pick<ScoredGame, 'totals' | 'places'>;

export function scoreGame(facts: GameFacts, terms: GameTerms): ScoredGame {
  const { ending } = facts;
  const tally = tallyDeals(facts, terms);
  const { totals, places } = outcomeOf(tally, ending, terms);
  const { target, deals } = terms;
  const inMidDeal = tally.rows.at(-1)?.open === true;
  const due =
    ending?.kind === 'clock' ||
    tally.counted >= (deals ?? Infinity) ||
    Math.max(...tally.totals) >= (target ?? Infinity);

  return {
    terms,
    state: places ? 'finished' : ending || tally.rows.length > 0 ? 'playing' : 'blank',
    rows: tally.rows,
    ending,
    totals,
    places,
    winner: places && soleFirst(places),
    dealer: dealerOf(facts.firstDealer, tally.dealt + (places && inMidDeal ? 1 : 0), terms.seats),
    lacking: target === null || !totals ? null : totals.map((total) => Math.max(0, target - total)),
    dealsLeft: deals === null ? null : Math.max(0, deals - tally.counted),
    level: !places && due && !hasLeader(tally.totals, terms),
  };
}

function tallyDeals({ deals, firstDealer }: GameFacts, terms: GameTerms): Tally {
  const sheet = sheetOf(terms.rules);
  const rows: SheetRow[] = [];
  let totals: Totals = zeros(terms.sides);
  let dealt = 0;
  let counted = 0;
  let over = false;
  let winner: number | null = null;

  for (const entry of deals) {
    const before = totals;
    const counts = !over;
    if (counts) {
      ({ totals, winner } = creditEntry(entry, totals, terms));
      over = winner !== null;
    }

    const progress = sheet.progress?.(entry) ?? 'counted';
    const isDeal = progress !== 'mark';
    const open = progress === 'open';
    rows.push({
      entry,
      deal: isDeal ? dealt + 1 : null,
      dealer: isDeal ? dealerOf(firstDealer, dealt, terms.seats) : null,
      open,
      counts,
      credit: totals.map((total, side) => total - (before[side] ?? 0)),
      totals,
    });

    if (!isDeal || open) continue;
    dealt++;
    if (!counts || progress === 'void') continue;
    counted++;
    over ||= lastDealEnds(totals, counted, terms);
  }
  return { rows, totals, dealt, counted, over, winner };
}

function creditEntry(
  entry: DealEntry,
  before: Totals,
  terms: GameTerms,
): Pick<Tally, 'totals' | 'winner'> {
  const { rules, target } = terms;
  const sheet = sheetOf(rules);
  const credits = sheet.credits(entry, terms);
  let totals = before;
  for (const [step, credit] of credits.entries()) {
    totals = addTotals(totals, sheet.stopsAtTarget ? fitted(credit, totals, terms) : credit);
    if (target === null) continue;
    const winner = sheet.winnerAfter
      ? sheet.winnerAfter(step === credits.length - 1 ? entry : null, totals, rules)
      : winnerAt(totals, target, directionOf(rules));
    if (winner === null) continue;
    const short = sheet.winnerAfter ? writtenUp(totals, winner, target) : [];
    return { totals: addTotals(totals, short), winner };
  }
  return { totals, winner: null };
}

/** As much of a credit as leaves each total between nothing and the target. */
function fitted(credit: Totals, totals: Totals, { target }: GameTerms): Totals {
  return totals.map((total, side) => {
    const points = credit[side] ?? 0;
    return total + points < 0 ? 0 : Math.min(points, (target ?? Infinity) - total);
  });
}

function lastDealEnds(totals: Totals, counted: number, terms: GameTerms): boolean {
  if (terms.deals === null || counted < terms.deals) return false;
  return sheetOf(terms.rules).playsOnWhenLevel ? hasLeader(totals, terms) : mayEnd(totals, terms);
}

function mayEnd(totals: Totals, terms: GameTerms): boolean {
  return !terms.mustDecide || hasLeader(totals, terms);
}

function hasLeader(totals: Totals, { rules }: GameTerms): boolean {
  return soleLeader(totals, directionOf(rules)) !== null;
}

function outcomeOf(tally: Tally, ending: GameEnding | null, terms: GameTerms): Outcome {
  if (ending && 'scores' in ending) return byTotals(ending.scores, terms);
  if (ending?.kind === 'games') return { totals: null, places: placesOf(ending.won, 'higher') };
  if (ending?.kind === 'winner') {
    return { totals: null, places: tally.totals.map((_, side) => (side === ending.side ? 1 : 2)) };
  }

  const { totals, winner } = tally;
  if (winner !== null) {
    const direction = directionOf(terms.rules);
    return { totals, places: placesOf(totals.with(winner, merit(Infinity, direction)), direction) };
  }
  if (tally.over) return byTotals(totals, terms);
  if (ending?.kind === 'claim') return byClaim(totals, ending.side, ending.right, terms);
  const stopped = ending?.kind === 'clock' && !tally.rows.at(-1)?.open && mayEnd(totals, terms);
  return stopped ? byTotals(totals, terms) : { totals, places: null };
}

function byTotals(totals: Totals, { rules }: GameTerms): Outcome {
  return { totals, places: placesOf(totals, directionOf(rules)) };
}

/** The unfinished deal is not counted: the winner is written up to the target instead. */
function byClaim(totals: Totals, claimer: number, right: boolean, terms: GameTerms): Outcome {
  const ranking = totals.with(claimer, right ? Infinity : -Infinity);
  const winner = soleLeader(ranking, 'higher');
  if (winner === null) return { totals, places: null };

  const pastTheOthers = sheetOf(terms.rules).hasClaims?.(terms.rules)
    ? 0
    : Math.max(...totals.with(winner, 0)) + THIRDS_PER_POINT;
  const enough = Math.max(totals[winner] ?? 0, terms.target ?? 0, pastTheOthers);
  return { totals: totals.with(winner, enough), places: placesOf(ranking, 'higher') };
}

export function offersOf({ terms, totals }: ScoredGame): SheetOffers {
  const sheet = sheetOf(terms.rules);
  return {
    entries: sheet.entryKinds(terms.sides),
    points: null,
    declarations: [],
    deal: null,
    asides: [],
    bids: null,
    falta: null,
    claim: sheet.claimable !== undefined && terms.target !== null,
    questions: [],
    ...sheet.offers?.(terms, totals),
  };
}

export function featsOf(games: readonly ScoredGame[], side: number): Feats {
  const feats = games.flatMap(({ rows, terms }) =>
    rows.flatMap(
      ({ entry, counts }) => (counts && sheetOf(terms.rules).feats?.(entry, side)) || [],
    ),
  );
  return {
    declarations: sum(feats.map(({ declarations }) => declarations)),
    whitewashes: sum(feats.map(({ whitewashes }) => whitewashes)),
  };
}
