// What the organiser has told the desk, and the table points that follow from it. Only the draw,
// and which matches a withdrawal has cost, are read from the club.
import { mean, range, sum } from '#engine/lists';
import type { Slip } from './slips';

export interface Entered {
  /** The entrants, side by side. */
  readonly sides: string;
  readonly slip?: Slip;
  /** Something is written, and it is not finished. */
  readonly begun?: boolean;
  /** The sides that the organiser declared absent. */
  readonly absent?: number[];
}

export class Model {
  /** By match. An empty sheet that was once filled in keeps its entry. */
  entered = new Map<number, Entered>();
  gone = new Set<number>();
  everLeft = new Set<number>();
  /** Of one point each. */
  penalties: { entrantId: number; stage: number }[] = [];
  /** A bye or an excused round, by "stage round entrant". */
  arranged = new Map<string, string | null>();
  wasSwapped = false;
  paid = new Set<number>();
  reentries = 0;
  declaredWinners: number[] = [];
  honours = '[]';

  copy(): Model {
    const copy = Object.assign(new Model(), this);
    for (const [key, value] of Object.entries(this)) {
      if (value instanceof Map || value instanceof Set) copy[key] = new value.constructor(value);
    }
    return copy;
  }

  note(match, facts: Partial<Entered>) {
    this.entered.set(match.id, { ...this.entered.get(match.id), sides: sidesOf(match), ...facts });
  }

  /** A later stage that is given up with no match played has no say in the places. */
  decides(stage) {
    const contests = stage.rounds
      .flatMap((round) => round.matches)
      .filter((m) => m.kind === 'contest');
    const present = (match) => match.sides.filter(({ forfeited }) => !forfeited).length;
    const isPlayed = (match) => present(match) > 1 && match.state === 'finished';
    return contests.some(isPlayed) || contests.every(({ state }) => state === 'finished');
  }

  /** What each of the stage's matches brought each entrant. */
  credits(tournament, stage) {
    const isBracket = ['knockout', 'double-elimination', 'play-offs'].includes(stage.format.kind);
    return stage.rounds.flatMap(({ matches }) => {
      const contests = matches.filter(({ kind }) => kind === 'contest');
      const isPlayed = (match) => !isForfeited(match) && this.entered.get(match.id)?.slip;
      const counts = isBracket || contests.some(isPlayed) || contests.every(isForfeited);
      return matches.flatMap((match) => {
        const waits = match.kind !== 'contest' || tournament.finished;
        if (!counts && waits) return [];
        return match.sides.flatMap((side) => {
          const credit = this.creditFor(tournament.standingsRules, match, side);
          return credit ? entrantsOn(side).map((entrant) => ({ entrant, counts, ...credit })) : [];
        });
      });
    });
  }

  private creditFor({ points, placePoints }, match, side) {
    const awarded = { points: placePoints?.[0] ?? points.win, tookPart: true, gained: true };
    if (match.kind !== 'contest') {
      if (side.forfeited) return null;
      const drawn = placePoints ? mean(placePoints) : points.draw;
      if (match.kind === 'excused') return { points: drawn, tookPart: true };
      return match.kind === 'bye' ? awarded : { points: 0, rest: true };
    }
    const present = match.sides.filter(({ forfeited }) => !forfeited);
    if (side.forfeited)
      return { points: side.withdrawn ? 0 : (placePoints?.at(-1) ?? points.loss) };
    if (present.length === 1) return awarded;

    const behind = isForfeited(match)
      ? match.sides.map(({ forfeited }) => (forfeited ? Infinity : 0))
      : this.entered.get(match.id)?.slip?.behind;
    if (!behind) return { points: 0, toPlay: true };
    const own = behind[side.position];
    const level = behind.filter((other) => other === own).length;
    const byPlace = placePoints && mean(range(level).map((step) => placePoints[own + step]));
    const byOutcome = own > 0 ? points.loss : level > 1 ? points.draw : points.win;
    return { points: byPlace ?? byOutcome, tookPart: true, gained: own < present.length - 1 };
  }

  /** By entrant, before penalties. Where players rest in turn, an extra rest is an average match. */
  tablePoints(tournament, stage) {
    const byEntrant = [...Map.groupBy(this.credits(tournament, stage), ({ entrant }) => entrant)];
    const restsOf = (own) => own.filter(({ rest }) => rest).length;
    const roundsOf = (own) => own.filter(({ counts }) => counts).length;
    const mostRounds = Math.max(...byEntrant.map(([, own]) => roundsOf(own)));
    const throughout = byEntrant.filter(([, own]) => roundsOf(own) === mostRounds);
    const fewest = Math.min(...throughout.map(([, own]) => restsOf(own)));
    const restsInTurn = ['drawn-partners', 'tables'].includes(stage.format.kind);

    return new Map(
      byEntrant.map(([entrant, own]) => {
        const earned = own.filter(({ rest, toPlay }) => !rest && !toPlay).map((c) => c.points);
        const owed = restsInTurn && earned.length > 0 ? Math.max(0, restsOf(own) - fewest) : 0;
        return [entrant, sum(earned) + (owed && owed * mean(earned))];
      }),
    );
  }
}

export function entrantsOn({ entrantId, partnerId }) {
  return [entrantId, partnerId].filter((id) => id !== null);
}

export function sidesOf(match) {
  return match.sides.map((side) => entrantsOn(side).join('+')).join(' v ');
}

export function isForfeited(match) {
  return match.sides.some(({ forfeited }) => forfeited);
}
