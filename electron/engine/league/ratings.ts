// One game's ratings, by the Weng-Lin method: each player is an estimate and its uncertainty.
import { rate, rating, type Rating } from 'openskill';
import { range } from '../lists';
import { required } from '../refusal';
import { STARTING_RATING } from './vocabulary';

export interface RatedSide {
  readonly place: number;
  readonly members: readonly number[];
}

export interface RatedMatch {
  readonly date: string | null;
  readonly sides: readonly RatedSide[];
}

export interface PlayerRating {
  readonly personId: number;
  readonly rating: number;
  /** Too few matches for the number to be trusted yet. */
  readonly provisional: boolean;
  readonly matches: number;
}

export interface RatingPoint {
  readonly date: string | null;
  readonly rating: number;
}

/** A player's rating after the match at this index. */
interface Step extends Rating {
  readonly at: number;
}

const NEWCOMER = rating();
const POINTS_PER_MU = 20;
/** Twice the library's own figure for luck, since the cards decide so much. */
const LUCK = { beta: NEWCOMER.sigma };
/** Reached after about fifteen matches in pairs. */
const SETTLED_SIGMA = 0.855 * NEWCOMER.sigma;

export class RatingBook {
  private matches: readonly RatedMatch[] = [];
  private readonly steps = new Map<number, Step[]>();

  /** Takes every match in order, rates from the first that differs, and says how many that was. */
  update(matches: readonly RatedMatch[]): number {
    const differing = matches.findIndex((match, at) => !isSame(match, this.matches[at]));
    const first = differing < 0 ? matches.length : differing;
    for (const [personId, steps] of this.steps) {
      steps.length = steps.findLastIndex(({ at }) => at < first) + 1;
      if (steps.length === 0) this.steps.delete(personId);
    }
    this.matches = matches;
    for (let at = first; at < matches.length; at++) this.rateMatch(at);
    return matches.length - first;
  }

  /** The highest first, and all who are provisional after the others. */
  table(): PlayerRating[] {
    const rows = [...this.steps].map(([personId, steps]) => {
      const latest = required(steps.at(-1));
      const provisional = latest.sigma > SETTLED_SIGMA;
      return { personId, rating: shown(latest), provisional, matches: steps.length };
    });
    return rows.sort(
      (a, b) => +a.provisional - +b.provisional || b.rating - a.rating || a.personId - b.personId,
    );
  }

  /** The rating at the end of each day on which they played. */
  historyOf(personId: number): RatingPoint[] {
    const steps = this.steps.get(personId) ?? [];
    const byDate = new Map(
      steps.map((step) => [required(this.matches[step.at]).date, shown(step)]),
    );
    return [...byDate].map(([date, value]) => ({ date, rating: value }));
  }

  private rateMatch(at: number): void {
    const { sides } = required(this.matches[at]);
    // A guest's seat is taken by a newcomer, so that a side is never weaker for having fewer names.
    const length = Math.max(...sides.map(({ members }) => members.length));
    const teams = sides.map(({ members }) =>
      range(length).map((seat) => this.current(members[seat])),
    );
    const rated = rate(teams, { ...LUCK, rank: sides.map(({ place }) => place) });

    sides.forEach(({ members }, side) =>
      members.forEach((personId, seat) => {
        const { mu, sigma } = required(rated[side]?.[seat]);
        const steps = this.steps.get(personId) ?? [];
        steps.push({ at, mu, sigma });
        this.steps.set(personId, steps);
      }),
    );
  }

  private current(personId: number | undefined): Rating {
    const latest = personId === undefined ? undefined : this.steps.get(personId)?.at(-1);
    return latest ?? NEWCOMER;
  }
}

function shown({ mu }: Rating): number {
  return Math.round(STARTING_RATING + (mu - NEWCOMER.mu) * POINTS_PER_MU);
}

function isSame(match: RatedMatch, known: RatedMatch | undefined): boolean {
  return known !== undefined && JSON.stringify(match) === JSON.stringify(known);
}
