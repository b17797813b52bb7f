import { bestOf } from '../game/totals';
import { mean, range } from '../lists';
import type { Direction } from '../vocabulary';
import {
  entrantsIn,
  isFinished,
  isWalkover,
  wasPlayed,
  type EntrantId,
  type MatchResult,
  type SideResult,
} from './results';
import type { StandingsRules } from './standings-rules';

/** What one match brought one entrant. */
export interface Outing {
  readonly round: number;
  /** `none` for what is not counted, and for a bye that was given up by leaving. */
  readonly result: 'won' | 'drawn' | 'lost' | 'rest' | 'to-play' | 'none';
  /**
   * What the result rests on: a match with its `scores` or with its `result` alone, a win or a draw
   * that was `awarded`, a `forfeit`, or having `left`. Null where there is none.
   */
  readonly basis: 'scores' | 'result' | 'awarded' | 'forfeit' | 'left' | null;
  readonly points: number;
  readonly victoryPoints: number;
  readonly games: number;
  readonly for: number;
  readonly against: number;
  /** Empty where no cards were played. */
  readonly opponents: readonly EntrantId[];
  /** It did not come last alone, or was awarded the win. */
  readonly gained: boolean;
}

type Crediting = StandingsRules & { readonly direction: Direction };
type Credit = Pick<Outing, 'result'> & Partial<Outing>;

const NOBODY: readonly EntrantId[] = [];

/** Written out, since spreading tens of thousands takes several times as long. */
function outingOf(round: number, credit: Credit): Outing {
  return {
    round,
    result: credit.result,
    basis: credit.basis ?? null,
    points: credit.points ?? 0,
    victoryPoints: 0,
    games: credit.games ?? 0,
    for: credit.for ?? 0,
    against: credit.against ?? 0,
    opponents: credit.opponents ?? NOBODY,
    gained: credit.gained ?? false,
  };
}

/** Victory points, and the games of a match not played, are left to `talliesOf`. */
export function outingsByEntrant(
  matches: readonly MatchResult[],
  rules: Crediting,
): Map<EntrantId, Outing[]> {
  const outings = new Map<EntrantId, Outing[]>();
  for (const match of matches) {
    for (const side of match.sides) {
      const outing = outingOf(match.round, creditFor(side, match, rules));
      for (const entrant of side.entrants) {
        const own = outings.get(entrant);
        if (own) own.push(outing);
        else outings.set(entrant, [outing]);
      }
    }
  }
  return outings;
}

/** Won, drawn or lost, be it without cards. */
export function hasResult({ result }: Outing): boolean {
  return result === 'won' || result === 'drawn' || result === 'lost';
}

/** Has played, or been awarded a win or a draw. Forfeits and rests alone are not that. */
export function tookPart(outings: readonly Outing[]): boolean {
  return outings.some(
    ({ opponents, result }) => opponents.length > 0 || result === 'won' || result === 'drawn',
  );
}

export function pointsForWin(rules: StandingsRules): number {
  return rules.placePoints?.[0] ?? rules.points.win;
}

function creditFor(side: SideResult, match: MatchResult, rules: Crediting): Credit {
  if (match.uncounted) return { result: 'none' };
  if (match.kind !== 'contest' && side.forfeited)
    return { result: 'none', basis: match.kind === 'rest' ? null : 'left' };
  if (match.kind === 'rest') return { result: 'rest' };
  if (match.kind === 'excused') {
    const points = rules.placePoints ? mean(rules.placePoints) : rules.points.draw;
    return { result: 'drawn', basis: 'awarded', points };
  }
  if (!isFinished(match)) return { result: 'to-play' };
  if (side.forfeited) {
    const conceded = rules.unplayedScore;
    return {
      result: 'lost',
      basis: side.withdrawn ? 'left' : 'forfeit',
      points: side.withdrawn ? 0 : (rules.placePoints?.at(-1) ?? rules.points.loss),
      ...(conceded && { for: conceded.against, against: conceded.for }),
    };
  }
  if (match.kind === 'bye' || isWalkover(match)) {
    return {
      result: 'won',
      basis: 'awarded',
      points: pointsForWin(rules),
      gained: true,
      ...rules.unplayedScore,
    };
  }
  return creditForPlay(side, match, rules);
}

function creditForPlay(side: SideResult, match: MatchResult, rules: Crediting): Credit {
  const others = match.sides.filter((other) => other !== side && !other.forfeited);
  const ahead = others.filter((other) => Number(other.place) < Number(side.place)).length;
  const level = others.filter((other) => other.place === side.place).length;
  const result = ahead > 0 ? 'lost' : level > 0 ? 'drawn' : 'won';
  const { win, draw, loss } = rules.points;
  return {
    result,
    basis: side.score === null ? 'result' : 'scores',
    games: side.gamesWon ?? Number(result === 'won'),
    points:
      rules.placePoints && match.sides.length > 2
        ? mean(range(level + 1).map((step) => rules.placePoints?.[ahead + step] ?? 0))
        : { won: win, drawn: draw, lost: loss }[result],
    for: side.score ?? 0,
    // At a table of three or more a side is measured against the best of the others.
    against: bestOf(
      others.map((other) => other.score ?? 0),
      rules.direction,
    ),
    opponents: wasPlayed(match) ? entrantsIn(others) : [],
    gained: ahead < others.length,
  };
}
