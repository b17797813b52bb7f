// One game's ratings, by the Plackett-Luce model of Weng and Lin: each player is an estimate and its
// uncertainty. The figures are the openskill library's, which takes thirty times as long over them.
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

interface Player {
  mu: number;
  variance: number;
  matches: number;
  /** Each day on which they played, and `mu` at its end. */
  readonly dates: (string | null)[];
  readonly mus: number[];
}

interface Team {
  readonly place: number;
  readonly players: readonly Player[];
  readonly mu: number;
  readonly variance: number;
}

const NEWCOMER = { mu: 25, variance: (25 / 3) ** 2 };
/** τ²: what is added before each match, since people change. */
const DRIFT = (25 / 300) ** 2;
/** β², with β twice the usual figure, since the cards decide so much. */
const LUCK = NEWCOMER.variance;
/** κ: the least share of the variance that one match may leave. */
const LEAST_KEPT = 1e-4;
const POINTS_PER_MU = 20;
/** Reached after about fifteen matches in pairs. */
const SETTLED_VARIANCE = 0.855 ** 2 * NEWCOMER.variance;

export class RatingBook {
  private readonly players = new Map<number, Player>();

  /** Give it the matches in the order of play. */
  rate({ date, sides }: RatedMatch): void {
    const seats = sides.reduce((most, { members }) => Math.max(most, members.length), 0);
    const teams = sides.map((side) => this.teamOf(side, seats));
    const spread = Math.sqrt(teams.reduce((total, { variance }) => total + variance + LUCK, 0));
    const strengths = teams.map(({ mu }) => Math.exp(mu / spread));

    teams.forEach((team, own) => {
      const { gain, certainty } = surpriseOf(teams, strengths, own);
      const shrinking = (certainty * Math.sqrt(team.variance)) / spread ** 3;
      for (const player of team.players) {
        player.mu += (player.variance * gain) / spread;
        player.variance *= Math.max(1 - player.variance * shrinking, LEAST_KEPT);
        if (player.matches++ === 0 || player.dates[player.dates.length - 1] !== date)
          player.dates.push(date);
        player.mus[player.dates.length - 1] = player.mu;
      }
    });
  }

  /** The highest first, and all who are provisional after the others. */
  table(): PlayerRating[] {
    const rows = [...this.players].map(([personId, { mu, variance, matches }]) => ({
      personId,
      rating: shown(mu),
      provisional: variance > SETTLED_VARIANCE,
      matches,
    }));
    return rows.sort(
      (a, b) => +a.provisional - +b.provisional || b.rating - a.rating || a.personId - b.personId,
    );
  }

  /** The rating at the end of each day on which they played. */
  historyOf(personId: number): RatingPoint[] {
    const { dates = [], mus = [] } = this.players.get(personId) ?? {};
    return mus.map((mu, day) => ({ date: dates[day] ?? null, rating: shown(mu) }));
  }

  /** A guest's seat is taken by a newcomer, so that a side is never weaker for having fewer names. */
  private teamOf({ place, members }: RatedSide, seats: number): Team {
    const players = members.map((personId) => this.player(personId));
    let mu = (seats - players.length) * NEWCOMER.mu;
    let variance = (seats - players.length) * (NEWCOMER.variance + DRIFT);
    for (const player of players) {
      player.variance += DRIFT;
      mu += player.mu;
      variance += player.variance;
    }
    return { place, players, mu, variance };
  }

  private player(personId: number): Player {
    const known = this.players.get(personId);
    if (known) return known;
    const player = { mu: NEWCOMER.mu, variance: NEWCOMER.variance, matches: 0, dates: [], mus: [] };
    this.players.set(personId, player);
    return player;
  }
}

/** Each place down to the team's own was a contest among all who came no higher. */
function surpriseOf(
  teams: readonly Team[],
  strengths: readonly number[],
  own: number,
): { gain: number; certainty: number } {
  const ownPlace = teams[own]?.place ?? 0;
  let gain = 0;
  let certainty = 0;
  for (let at = 0; at < teams.length; at++) {
    const place = teams[at]?.place ?? 0;
    if (place > ownPlace) continue;
    let field = 0;
    let level = 0;
    for (let other = 0; other < teams.length; other++) {
      const theirs = teams[other]?.place ?? 0;
      if (theirs >= place) field += strengths[other] ?? 0;
      if (theirs === place) level++;
    }
    const chance = (strengths[own] ?? 0) / field;
    gain += (Number(at === own) - chance) / level;
    certainty += (chance * (1 - chance)) / level;
  }
  return { gain, certainty };
}

function shown(mu: number): number {
  return Math.round(STARTING_RATING + (mu - NEWCOMER.mu) * POINTS_PER_MU);
}
