import { mean, sum, tiersBy } from '../lists';
import { message, required, type Message } from '../refusal';
import { merit, type Direction } from '../vocabulary';
import { oncePer } from '../once';
import { pointsForWin, type Outing } from './outings';
import type { EntrantId } from './results';
import type { StandingsRules, Tiebreak } from './standings-rules';
import { settled, totalsOf, type Tally } from './tallies';

export interface Ledger {
  readonly tallies: ReadonlyMap<EntrantId, Tally>;
  /** The rounds in which something has been played. */
  readonly rounds: readonly number[];
  readonly rules: StandingsRules;
  readonly direction: Direction;
  readonly formatScore: (score: number) => string;
}

/** Entrants that are still level, and why the last of them stands above the next tier. */
export interface Tier {
  readonly tied: readonly Tally[];
  readonly reason: Message | null;
}

interface Strategy {
  /** Absent where a number would mean nothing outside the tied set. */
  readonly value?: Value;
  /** The last tier has no reason. */
  readonly split: (tied: readonly Tally[], ledger: Ledger) => Tier[];
}

type Value = (tally: Tally, ledger: Ledger) => number;

export function toTwoDecimals(value: number): number {
  return Number(value.toFixed(2));
}

export function countOf({ outings }: Pick<Tally, 'outings'>, result: Outing['result']): number {
  return outings.filter((outing) => outing.result === result).length;
}

const scored = (tally: Tally): number => tally.for;
const difference = (tally: Tally): number => tally.for - tally.against;
const wins = (tally: Tally): number => countOf(tally, 'won');
const buchholz: Value = (tally, ledger) => opposition(tally, ledger, () => 1);
const sonnebornBerger: Value = (tally, ledger) =>
  opposition(tally, ledger, (points) => points / (pointsForWin(ledger.rules) || 1));

export const STRATEGIES: Readonly<Record<Tiebreak, Strategy>> = {
  points: byValue('ranking.why.tablePoints', (tally) => tally.points, 'number'),
  'victory-points': byValue('ranking.why.victoryPoints', (tally) => tally.victoryPoints, 'number'),
  games: byValue('ranking.why.games', (tally) => tally.games, 'number'),
  'head-to-head': { split: splitHeadToHead },
  difference: byValue('formats.why.difference', difference, 'score'),
  scored: byValue('formats.why.scored', scored, 'score'),
  wins: byValue('formats.why.wins', wins, 'number'),
  buchholz: byValue('formats.why.buchholz', buchholz, 'number'),
  'sonneborn-berger': byValue('formats.why.sonnebornBerger', sonnebornBerger, 'number'),
  lot: {
    split: (tied, ledger) =>
      tied.some((tally) => tally.lot === null)
        ? [{ tied, reason: null }]
        : byValue('formats.why.lot', (tally) => tally.lot ?? 0, 'number').split(tied, ledger),
  },
};

type Why = Extract<MessageKey, `${'formats' | 'ranking'}.why.${string}`>;

const SAID_OF_LESS: Partial<Record<Why, Why>> = {
  'formats.why.difference': 'formats.why.lowerDifference',
  'formats.why.scored': 'formats.why.scoredLess',
  'formats.why.mutualDifference': 'formats.why.mutualLowerDifference',
  'formats.why.mutualScored': 'formats.why.mutualScoredLess',
};

/** A round not played counts one's own points, so the opponents need not have been stronger. */
const SAID_AFTER_A_REST: Partial<Record<Why, Why>> = {
  'formats.why.buchholz': 'formats.why.buchholzWithRest',
  'formats.why.sonnebornBerger': 'formats.why.sonnebornBergerWithRest',
};

function hasRested({ outings }: Tally, { rounds }: Ledger): boolean {
  const isSkipped = (round: number): boolean => outings.every((each) => each.round !== round);
  return rounds.some(isSkipped) || outings.some((each) => counts(each) && !each.opponents.length);
}

function counts({ result }: Outing): boolean {
  return result !== 'to-play' && result !== 'none';
}

function byValue(name: Why, value: Value, unit: 'score' | 'number'): Strategy {
  return {
    value,
    split(tied, ledger) {
      const direction = unit === 'score' ? ledger.direction : 'higher';
      const tiers = tiersBy(tied, (tally) => merit(value(tally, ledger), direction));
      const said = (direction === 'lower' && SAID_OF_LESS[name]) || name;
      const shown = (tier: readonly Tally[]): string | number => {
        const amount = value(required(tier[0]), ledger);
        return unit === 'score' ? ledger.formatScore(amount) : toTwoDecimals(amount);
      };
      return tiers.map((tier, index) => {
        const next = tiers[index + 1];
        if (!next) return { tied: tier, reason: null };
        const reason = message(said, { own: shown(tier), next: shown(next) });
        const wordedAs = SAID_AFTER_A_REST[name];
        return {
          tied: tier,
          reason:
            wordedAs && hasRested(required(tier.at(-1)), ledger) ? { ...reason, wordedAs } : reason,
        };
      });
    },
  };
}

/** Splits every tier further; each keeps its own reason for standing above the next. */
function refine(tiers: readonly Tier[], split: (tied: readonly Tally[]) => Tier[]): Tier[] {
  return tiers.flatMap((tier) =>
    tier.tied.length === 1
      ? [tier]
      : split(tier.tied).map(({ tied, reason }) => ({ tied, reason: reason ?? tier.reason })),
  );
}

const AMONG_THEMSELVES = [
  byValue('formats.why.mutualPoints', (tally) => tally.points, 'number'),
  byValue('formats.why.mutualDifference', difference, 'score'),
  byValue('formats.why.mutualScored', scored, 'score'),
];

function splitHeadToHead(tied: readonly Tally[], ledger: Ledger): Tier[] {
  const ids = new Set(tied.map((tally) => tally.entrant));
  const mutual = tied.map((tally) => {
    const outings = tally.outings.filter(({ opponents }) => opponents.some((id) => ids.has(id)));
    return { ...tally, outings, ...totalsOf(outings) };
  });
  const allMet = mutual.every(({ outings }) => {
    const met = outings.flatMap(({ opponents }) => opponents.filter((id) => ids.has(id)));
    return new Set(met).size === tied.length - 1;
  });
  if (!allMet) return [{ tied, reason: null }];

  let tiers: Tier[] = [{ tied: mutual, reason: null }];
  for (const { split } of AMONG_THEMSELVES) tiers = refine(tiers, (level) => split(level, ledger));
  if (tiers.length === 1) return [{ tied, reason: null }];

  const onlyMatch = tied.length === 2 ? wonOnlyMatch(required(tiers[0]?.tied[0]), ledger) : null;
  const whole = tiers.map((tier) => ({
    tied: tier.tied.map(({ entrant }) => required(ledger.tallies.get(entrant))),
    reason: tier.reason && (onlyMatch ?? tier.reason),
  }));
  return refine(whole, (level) => splitHeadToHead(level, ledger));
}

function wonOnlyMatch({ outings }: Tally, { formatScore, direction }: Ledger): Message | null {
  const [match] = outings;
  if (outings.length > 1 || match?.result !== 'won') return null;
  // A best of three can be won with the worse total, and some results have no score.
  if (merit(match.for - match.against, direction) <= 0) return message('formats.why.wonMatch');
  // The dash between the scores would run into a minus sign.
  if (Math.min(match.for, match.against) < 0) return message('formats.why.wonMatch');
  return message('formats.why.wonMatchBy', {
    own: formatScore(match.for),
    next: formatScore(match.against),
  });
}

/** Adds up the strength of the opposition round by round, weighted by the points taken. */
function opposition(tally: Tally, ledger: Ledger, weight: (points: number) => number): number {
  const present = new Set(tally.outings.map((outing) => outing.round));
  const missed = ledger.rounds.filter((round) => !present.has(round)).length;
  const terms = tally.outings.filter(counts).map(({ opponents, points }) => {
    const strengths = opponents.map((id) => strengthsIn(ledger)(required(ledger.tallies.get(id))));
    return weight(points) * (strengths.length ? mean(strengths) : tally.points);
  });
  return settled(sum(terms) + missed * weight(0) * tally.points);
}

const strengthsIn = oncePer((ledger: Ledger) =>
  oncePer((tally: Tally) => strengthOf(tally, ledger)),
);

/** Whoever withdrew is credited a draw for each round after their last. */
function strengthOf(opponent: Tally, ledger: Ledger): number {
  const drawn = opponent.outings.map((outing) => outing.round);
  const last = Math.max(...drawn.filter((round) => ledger.rounds.includes(round)));
  const roundsAfter = ledger.rounds.filter((round) => round > last).length;
  return opponent.points + roundsAfter * ledger.rules.points.draw;
}
