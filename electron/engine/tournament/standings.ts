import { sum, tiersBy } from '../lists';
import { seededRandom, shuffled } from '../random';
import { required, type Message } from '../refusal';
import { formatThirds } from '../thirds';
import { isInThirds, type Direction, type Measure } from '../vocabulary';
import { outingsByEntrant, tookPart } from './outings';
import { madeUpRests, NOTHING_MADE_UP } from './rests';
import { isFinished, unplayedRounds, type EntrantId, type MatchResult } from './results';
import {
  conceded,
  countOf,
  scored,
  settled,
  STRATEGIES,
  toTwoDecimals,
  why,
  type Ledger,
  type Tally,
  type Tier,
} from './tiebreaks';
import type { StandingsRules, Tiebreak } from './vocabulary';

export interface StandingsEntrant {
  readonly id: EntrantId;
  /** Table points taken away. */
  readonly penalty?: number;
  /** The number drawn for the `lot` tie-break: the higher wins. */
  readonly lot?: number | null;
}

export interface StandingsInput {
  /** Those who share a rank stay in this order. */
  readonly entrants: readonly StandingsEntrant[];
  /** Finished or not. An entrant with no match from some round on has withdrawn. */
  readonly matches: readonly MatchResult[];
  readonly rules: StandingsRules;
  readonly measure: Measure;
  readonly direction: Direction;
}

export interface StandingsRow {
  readonly entrant: EntrantId;
  readonly rank: number;
  /** Won, drawn and lost together: byes and forfeits count, rests do not. */
  readonly played: number;
  readonly toPlay: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  /** Less any penalty, and with any rests made up. */
  readonly points: number;
  /** The rests that are made up by its own average, and the table points that they bring. */
  readonly madeUp: { readonly rests: number; readonly points: number };
  readonly penalty: number;
  readonly for: number;
  readonly against: number;
  /** For each tie-break in the list but `head-to-head` and `lot`. */
  readonly tiebreaks: Readonly<Partial<Record<Tiebreak, number>>>;
  /** What put the row above the next; null where table points did, or nothing. */
  readonly decidedBy: Tiebreak | null;
  /** Why it stands above the next row, or level with it; null for the last. */
  readonly reason: Message | null;
}

interface DecidedTier extends Tier {
  readonly decidedBy: Tiebreak | null;
}

export function standings(input: StandingsInput): StandingsRow[] {
  const ledger = ledgerOf(input);
  const penalties = new Map(input.entrants.map(({ id, penalty }) => [id, penalty ?? 0]));
  const listed = input.entrants.map(({ id }) => required(ledger.tallies.get(id)));
  const rows: StandingsRow[] = [];
  for (const { tied, reason, decidedBy } of withAbsentLast(listed, ledger)) {
    const rank = rows.length + 1;
    for (const tally of tied) {
      const isLast = tally === tied.at(-1);
      const said = isLast ? reason : why('level');
      rows.push({
        entrant: tally.entrant,
        rank,
        ...figuresOf(tally, ledger),
        penalty: penalties.get(tally.entrant) ?? 0,
        decidedBy: isLast ? decidedBy : null,
        reason: said && {
          ...said,
          params: { ...said.params, points: toTwoDecimals(tally.points) },
        },
      });
    }
  }
  return rows;
}

/** A different number for each entrant, to be recorded as their `lot`. */
export function drawLots(entrants: readonly EntrantId[], seed: number): Map<EntrantId, number> {
  return new Map(shuffled(entrants, seededRandom(seed)).map((id, index) => [id, index + 1]));
}

function ledgerOf({ entrants, matches, rules, measure, direction }: StandingsInput): Ledger {
  const outings = outingsByEntrant(matches, { ...rules, direction });
  const listed = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const rests = rules.makesUpRests ? madeUpRests(outings, unplayedRounds(matches)) : undefined;
  const tallies = new Map<EntrantId, Tally>();
  for (const entrant of new Set([...listed.keys(), ...outings.keys()])) {
    const own = outings.get(entrant) ?? [];
    const { penalty = 0, lot = null } = listed.get(entrant) ?? {};
    const madeUp = rests?.get(entrant) ?? NOTHING_MADE_UP;
    const points = settled(sum(own.map((outing) => outing.points)) + madeUp.points - penalty);
    tallies.set(entrant, { entrant, lot, outings: own, madeUp, points });
  }
  const counted = matches.filter((match) => isFinished(match) && !match.uncounted);

  return {
    tallies,
    rounds: [...new Set(counted.map((match) => match.round))],
    rules,
    direction,
    formatScore: isInThirds(measure) ? formatThirds : (score) => String(score).replace('-', '−'),
  };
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
    ...played.map((tier) => ({ ...tier, reason: tier.reason ?? why('played') })),
    ...rankedTiers(tallies.filter(isAbsent), ledger),
  ];
}

function rankedTiers(tallies: readonly Tally[], ledger: Ledger): DecidedTier[] {
  const byPoints = tiersBy(tallies, (tally) => tally.points);
  let tiers = byPoints.map((tied, index): DecidedTier => {
    const next = byPoints[index + 1]?.[0];
    const reason = next ? why('points', { next: toTwoDecimals(next.points) }) : null;
    return { tied, reason, decidedBy: null };
  });
  for (const name of ledger.rules.tiebreaks) {
    tiers = tiers.flatMap((tier) => {
      if (tier.tied.length === 1) return [tier];
      return STRATEGIES[name]
        .split(tier.tied, ledger)
        .map((part) => (part.reason ? { ...part, decidedBy: name } : { ...tier, tied: part.tied }));
    });
  }
  return tiers;
}

type Figures = Omit<StandingsRow, 'entrant' | 'rank' | 'penalty' | 'decidedBy' | 'reason'>;

function figuresOf(tally: Tally, ledger: Ledger): Figures {
  const won = countOf(tally, 'won');
  const drawn = countOf(tally, 'drawn');
  const lost = countOf(tally, 'lost');
  const tiebreaks: Partial<Record<Tiebreak, number>> = {};
  for (const name of ledger.rules.tiebreaks) {
    const { value } = STRATEGIES[name];
    if (value) tiebreaks[name] = value(tally, ledger);
  }
  return {
    played: won + drawn + lost,
    toPlay: countOf(tally, 'to-play'),
    won,
    drawn,
    lost,
    points: tally.points,
    madeUp: { rests: tally.madeUp.rests, points: settled(tally.madeUp.points) },
    for: scored(tally),
    against: conceded(tally),
    tiebreaks,
  };
}
