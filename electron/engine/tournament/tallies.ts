// Each entrant's results added up, with a fair share for what was not played.
import { concatenated, mean, sum } from '../lists';
import { THIRDS_PER_POINT } from '../thirds';
import { isCountedInThirds, isInThirds, type Direction, type Measure } from '../vocabulary';
import { bandFor, levelShare, marginsOf, narrowestWin } from './margins';
import { outingsByEntrant, type Outing } from './outings';
import { madeUpRests, NOTHING_MADE_UP, type MadeUp } from './rests';
import { isFinished, unplayedRounds, type EntrantId, type MatchResult } from './results';
import { leadingCriterion, type StandingsRules } from './standings-rules';

export interface StandingsEntrant {
  readonly id: EntrantId;
  /** Taken away from whatever the ranking goes by first. */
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
  /** The stage before, where its results and penalties count on. It may carry one in its turn. */
  readonly carried?: StandingsInput;
}

export interface Totals {
  readonly points: number;
  readonly victoryPoints: number;
  readonly games: number;
  readonly for: number;
  readonly against: number;
}

/** One entrant's results, added up. */
export interface Tally extends Totals {
  readonly entrant: EntrantId;
  readonly lot: number | null;
  readonly penalty: number;
  readonly outings: readonly Outing[];
  /** The rests that are made up by its own average, and the table points that they bring. */
  readonly madeUp: Pick<MadeUp, 'rests' | 'points'>;
  /** Matches without a score that count as its average, and as the worst score made by anyone. */
  readonly estimated: { readonly average: number; readonly worst: number };
}

/** Sums of shared points must compare equal whatever order they were added in. */
export function settled(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}

export function totalsOf(parts: readonly Partial<Totals>[]): Totals {
  const total = (figure: keyof Totals): number =>
    settled(parts.reduce((all, part) => all + (part[figure] ?? 0), 0));
  return {
    points: total('points'),
    victoryPoints: total('victoryPoints'),
    games: total('games'),
    for: total('for'),
    against: total('against'),
  };
}

/** Also of opponents who are not listed. `rounds` are those in which something has been played. */
export function talliesOf(input: StandingsInput): {
  tallies: Map<EntrantId, Tally>;
  rounds: number[];
} {
  const stages = chainOf(input).map(stageOutings);
  const rounds = stages.flatMap((stage) => stage.rounds);
  const lots = new Map(input.entrants.map(({ id, lot }) => [id, lot ?? null]));
  const everyone = new Set([...lots.keys(), ...stages.flatMap((s) => [...s.outings.keys()])]);
  const estimate = estimator(
    concatenated(stages.flatMap((stage) => [...stage.outings.values()])),
    rounds,
    input,
  );

  const tallies = new Map<EntrantId, Tally>();
  for (const entrant of everyone) {
    const outings = concatenated(stages.map((stage) => stage.outings.get(entrant) ?? []));
    const rests = stages.map((stage) => stage.rests?.get(entrant) ?? NOTHING_MADE_UP);
    const penalty = sum(stages.map((stage) => stage.penalties.get(entrant) ?? 0));
    const { extra, ...estimated } = estimate(outings);
    tallies.set(entrant, {
      entrant,
      lot: lots.get(entrant) ?? null,
      penalty,
      outings,
      estimated,
      madeUp: { rests: sum(rests.map((each) => each.rests)), points: totalsOf(rests).points },
      ...totalsOf([...outings, ...rests, ...extra, fine(penalty, input)]),
    });
  }
  return { tallies, rounds };
}

/** The earliest first, with the rounds numbered on from stage to stage. */
function chainOf(input: StandingsInput): StandingsInput[] {
  if (!input.carried) return [input];
  const earlier = chainOf(input.carried);
  const before = earlier
    .flatMap(({ matches }) => matches)
    .reduce((last, { round }) => Math.max(last, round), 0);
  const matches = input.matches.map((match) => ({ ...match, round: match.round + before }));
  return [...earlier, { ...input, matches }];
}

interface StageOutings {
  readonly outings: ReadonlyMap<EntrantId, readonly Outing[]>;
  readonly rests: ReadonlyMap<EntrantId, MadeUp> | undefined;
  readonly penalties: ReadonlyMap<EntrantId, number | undefined>;
  readonly rounds: readonly number[];
}

function stageOutings(input: StandingsInput): StageOutings {
  const { entrants, matches, rules, direction } = input;
  const bare = outingsByEntrant(matches, { ...rules, direction });
  const value = valuer(concatenated([...bare.values()]), input);
  const outings = new Map([...bare].map(([entrant, own]) => [entrant, own.map(value)]));
  const counted = matches.filter((match) => isFinished(match) && !match.uncounted);
  return {
    outings,
    rests: rules.makesUpRests
      ? madeUpRests(outings, unplayedRounds(matches), rounder(input.measure))
      : undefined,
    penalties: new Map(entrants.map(({ id, penalty }) => [id, penalty])),
    rounds: [...new Set(counted.map((match) => match.round))],
  };
}

function unitOf(measure: Measure): number {
  return isInThirds(measure) ? THIRDS_PER_POINT : 1;
}

/** To a score that could have been made: thirds only where the cards are counted in them. */
function rounder(measure: Measure): (score: number) => number {
  const step = isCountedInThirds(measure) ? 1 : unitOf(measure);
  return (score) => Math.round(score / step) * step;
}

/** Gives an outing its victory points, and the games of a win that was not played for. */
function valuer(all: readonly Outing[], input: StandingsInput): (outing: Outing) => Outing {
  const margins = marginsOf(input.rules);
  const sign = input.direction === 'lower' ? -1 : 1;
  const wins = all.filter(({ result, opponents }) => result === 'won' && opponents.length > 0);
  const usual = (won: readonly Outing[]): number =>
    won.length > 0 ? Math.round(mean(won.map(({ games }) => games))) : 1;
  const byRound = new Map(
    [...Map.groupBy(wins, ({ round }) => round)].map(([round, won]) => [round, usual(won)]),
  );
  const inStage = usual(wins);

  const victoryPoints = ({ result, basis, for: scored, against }: Outing): number => {
    if (result === 'drawn') return levelShare(margins);
    if (result !== 'won' && result !== 'lost') return 0;
    if (
      basis === 'left' ||
      (basis !== 'scores' && basis !== 'result' && !input.rules.unplayedScore)
    )
      return 0;
    // A match of several games can be won with the worse total, which is the narrowest of wins.
    const lead = (sign * (scored - against)) / unitOf(input.measure);
    const margin = result === 'won' ? lead : -lead;
    const band = basis === 'result' ? narrowestWin(margins) : bandFor(margins, margin);
    return result === 'won' ? band.winner : band.loser;
  };

  return (outing) => {
    const toWin = byRound.get(outing.round) ?? inStage;
    const awarded = outing.result === 'won' ? toWin : toWin / 2;
    const games = outing.basis === 'awarded' ? awarded : outing.games;
    const earned = victoryPoints(outing);
    return games === outing.games && earned === 0
      ? outing
      : { ...outing, games, victoryPoints: earned };
  };
}

type Estimate = Tally['estimated'] & { readonly extra: readonly Partial<Totals>[] };

/**
 * A win without cards counts as one's own average match, so that it neither helps nor harms: always
 * in victory points, and in the score where that ranks first. Where the lowest score then wins,
 * staying away would be the best play, so a match missed counts as the worst that anyone has made.
 */
function estimator(
  all: readonly Outing[],
  rounds: readonly number[],
  { rules, direction, measure }: StandingsInput,
): (own: readonly Outing[]) => Estimate {
  const hasScores = ({ basis }: Outing): boolean => basis === 'scores';
  const field = all.filter(hasScores);
  const averageOf = (played: readonly Outing[]): Partial<Totals> => ({
    victoryPoints: mean(played.map((outing) => outing.victoryPoints)),
    for: mean(played.map((outing) => outing.for)),
    against: mean(played.map((outing) => outing.against)),
  });
  const fieldAverage = field.length > 0 ? averageOf(field) : {};
  const worst = field.reduce((most, outing) => Math.max(most, outing.for), 0);
  const level = levelShare(marginsOf(rules));
  const first = leadingCriterion(rules);
  const rounded = rounder(measure);
  const isFixed = rules.unplayedScore !== null;
  const estimatesScores = first === 'scored' && !rules.scoresAsWritten;

  return (own) => {
    const played = own.filter(hasScores);
    const average = played.length > 0 ? averageOf(played) : fieldAverage;
    const count = (holds: (outing: Outing) => boolean): number => own.filter(holds).length;

    const free = isFixed
      ? 0
      : count(({ basis, result }) => basis === 'awarded' && result === 'won');
    const inVictoryPoints = { victoryPoints: free * Math.max(level, average.victoryPoints ?? 0) };
    if (!estimatesScores) {
      return { extra: [inVictoryPoints], average: first === 'victory-points' ? free : 0, worst: 0 };
    }

    const unscored =
      free +
      count(({ basis, result }) => basis === 'result' || (basis === 'awarded' && result !== 'won'));
    const drawnIn = new Set(own.map(({ round }) => round));
    const missed =
      direction === 'lower'
        ? rounds.filter((round) => !drawnIn.has(round)).length +
          count(
            ({ basis, result }) =>
              (basis === 'forfeit' || basis === 'left') && (!isFixed || result === 'none'),
          )
        : 0;
    const inScores = {
      for: rounded(unscored * (average.for ?? 0)) + missed * worst,
      against: rounded(unscored * (average.against ?? 0)),
    };
    return { extra: [inVictoryPoints, inScores], average: unscored, worst: missed };
  };
}

function fine(penalty: number, { rules, measure, direction }: StandingsInput): Partial<Totals> {
  return {
    points: { points: -penalty },
    'victory-points': { victoryPoints: -penalty },
    games: { games: -penalty },
    scored: { for: (direction === 'lower' ? penalty : -penalty) * unitOf(measure) },
  }[leadingCriterion(rules)];
}
