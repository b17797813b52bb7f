import { tiersBy } from '../lists';
import { seededRandom, shuffled } from '../random';
import { message, required, type Message } from '../refusal';
import { formatScore, merit } from '../vocabulary';
import { tookPart } from './outings';
import type { EntrantId } from './results';
import {
  criteriaOf,
  leadingCriterion,
  type LeadingCriterion,
  type Tiebreak,
} from './standings-rules';
import { talliesOf, type StandingsInput, type Tally, type Totals } from './tallies';
import { countOf, STRATEGIES, toTwoDecimals, type Ledger, type Tier } from './tiebreaks';

export type { StandingsEntrant, StandingsInput } from './tallies';

/** Its totals are less any penalty, and with what is made up for rests and byes. */
export interface StandingsRow extends Totals, Pick<Tally, 'madeUp' | 'estimated' | 'penalty'> {
  readonly entrant: EntrantId;
  readonly rank: number;
  /** Won, drawn and lost together: byes and forfeits count, rests do not. */
  readonly played: number;
  readonly toPlay: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  /** For each tie-break in the list but `head-to-head`, `lot` and `points`. */
  readonly tiebreaks: Readonly<Partial<Record<Tiebreak, number>>>;
  /** What put the row above the next; null where the first criterion did, or nothing. */
  readonly decidedBy: Tiebreak | null;
  /** Why it stands above the next row, or level with it; null for the last. */
  readonly reason: Message | null;
}

interface DecidedTier extends Tier {
  readonly decidedBy: Tiebreak | null;
}

export function standings(input: StandingsInput): StandingsRow[] {
  const ledger = ledgerOf(input);
  const listed = input.entrants.map(({ id }) => required(ledger.tallies.get(id)));
  const rows: StandingsRow[] = [];
  for (const { tied, reason, decidedBy } of withAbsentLast(listed, ledger)) {
    const rank = rows.length + 1;
    for (const tally of tied) {
      const isLast = tally === tied.at(-1);
      const said = isLast ? reason : message('formats.why.level');
      rows.push({
        entrant: tally.entrant,
        rank,
        ...figuresOf(tally, ledger),
        decidedBy: isLast ? decidedBy : null,
        reason: said && withLead(said, tally, ledger),
      });
    }
  }
  return rows;
}

const LEADING_FIGURES = {
  points: 'points',
  'victory-points': 'victoryPoints',
  scored: 'for',
  games: 'games',
} as const satisfies Record<LeadingCriterion, keyof Totals>;

type Ranking = Pick<StandingsInput, 'rules' | 'direction'>;

/** What the ranking goes by first, as it is shown. */
export function leadOf(totals: Totals, { rules }: Pick<Ranking, 'rules'>): number {
  return totals[LEADING_FIGURES[leadingCriterion(rules)]];
}

/** The same for comparing: the better gives the larger number. */
export function meritOf(totals: Totals, ranking: Ranking): number {
  const isScore = leadingCriterion(ranking.rules) === 'scored';
  return merit(leadOf(totals, ranking), isScore ? ranking.direction : 'higher');
}

/** A different number for each entrant, to be recorded as their `lot`. */
export function drawLots(entrants: readonly EntrantId[], seed: number): Map<EntrantId, number> {
  return new Map(shuffled(entrants, seededRandom(seed)).map((id, index) => [id, index + 1]));
}

function ledgerOf(input: StandingsInput): Ledger {
  const { rules, measure, direction } = input;
  return {
    ...talliesOf(input),
    rules,
    direction,
    formatScore: (score) => formatScore(score, measure),
  };
}

function shownLead(tally: Tally, ledger: Ledger): string | number {
  const lead = leadOf(tally, ledger);
  return ledger.rules.rankBy === 'scored' ? ledger.formatScore(lead) : toTwoDecimals(lead);
}

/** Every reason begins from the first criterion. Table points go without saying. */
function withLead(said: Message, tally: Tally, ledger: Ledger): Message {
  const first = leadingCriterion(ledger.rules);
  const points = shownLead(tally, ledger);
  const reason = { ...said, params: { ...said.params, points } };
  if (first === 'points' || said.key.startsWith('ranking.ahead.')) return reason;
  const amount = message(`ranking.amounts.${first}`, {
    amount: points,
    count: leadOf(tally, ledger),
  });
  return { ...reason, parts: { points: amount } };
}

function aheadOf(next: Tally, ledger: Ledger): Message {
  const first = leadingCriterion(ledger.rules);
  const params = { next: shownLead(next, ledger) };
  if (first === 'points') return message('formats.why.points', params);
  const isLess = first === 'scored' && ledger.direction === 'lower';
  return message(`ranking.ahead.${isLess ? 'scoredLess' : first}`, params);
}

/** A difference of 0 must not put someone who never played above those who played and lost. */
function withAbsentLast(tallies: readonly Tally[], ledger: Ledger): DecidedTier[] {
  const isAbsent = (tally: Tally): boolean => !tookPart(tally.outings);
  const tiers = rankedTiers(tallies, ledger);
  const first = tiers.findIndex(({ tied }) => tied.some(isAbsent));
  if (first < 0 || tiers.slice(first).every(({ tied }) => tied.every(isAbsent))) return tiers;

  const played = rankedTiers(
    tallies.filter((tally) => !isAbsent(tally)),
    ledger,
  );
  return [
    ...played.map((tier) => ({ ...tier, reason: tier.reason ?? message('formats.why.played') })),
    ...rankedTiers(tallies.filter(isAbsent), ledger),
  ];
}

function rankedTiers(tallies: readonly Tally[], ledger: Ledger): DecidedTier[] {
  const byLead = tiersBy(tallies, (tally) => meritOf(tally, ledger));
  let tiers = byLead.map((tied, index): DecidedTier => {
    const next = byLead[index + 1]?.[0];
    return { tied, reason: next ? aheadOf(next, ledger) : null, decidedBy: null };
  });
  for (const name of criteriaOf(ledger.rules).slice(1)) {
    tiers = tiers.flatMap((tier) => {
      if (tier.tied.length === 1) return [tier];
      return STRATEGIES[name]
        .split(tier.tied, ledger)
        .map((part) => (part.reason ? { ...part, decidedBy: name } : { ...tier, tied: part.tied }));
    });
  }
  return tiers;
}

type Figures = Omit<StandingsRow, 'entrant' | 'rank' | 'decidedBy' | 'reason'>;

function figuresOf(tally: Tally, ledger: Ledger): Figures {
  const won = countOf(tally, 'won');
  const drawn = countOf(tally, 'drawn');
  const lost = countOf(tally, 'lost');
  const tiebreaks: Partial<Record<Tiebreak, number>> = {};
  for (const name of ledger.rules.tiebreaks) {
    const { value } = STRATEGIES[name];
    if (value && name !== 'points') tiebreaks[name] = value(tally, ledger);
  }
  return {
    played: won + drawn + lost,
    toPlay: countOf(tally, 'to-play'),
    won,
    drawn,
    lost,
    points: tally.points,
    victoryPoints: tally.victoryPoints,
    games: tally.games,
    for: tally.for,
    against: tally.against,
    madeUp: tally.madeUp,
    estimated: tally.estimated,
    penalty: tally.penalty,
    tiebreaks,
  };
}
