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
  /** Of their latest match. */
  date: string | null;
  /** The end of each day before that on which they played. */
  readonly earlierDates: (string | null)[];
  readonly earlierRatings: number[];
}

interface Team {
  place: number;
  members: readonly number[];
  mu: number;
  variance: number;
  strength: number;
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
  /** By the person's id. */
  private readonly players: (Player | undefined)[] = [];
  /** Filled afresh for each match. Thirty years pass through here, so nothing is made for one. */
  private readonly teams: Team[] = [];

  /** Give it the matches in the order of play. */
  rate({ date, sides }: RatedMatch): void {
    const teams = this.teamsOf(sides);
    let variance = 0;
    for (const team of teams) variance += team.variance + LUCK;
    const spread = Math.sqrt(variance);
    for (const team of teams) team.strength = Math.exp(team.mu / spread);

    for (const team of teams) {
      const { gain, certainty } = surpriseOf(teams, team);
      const shrinking = (certainty * Math.sqrt(team.variance)) / (variance * spread);
      for (const personId of team.members) {
        const player = this.player(personId);
        if (player.matches++ > 0 && player.date !== date) {
          player.earlierDates.push(player.date);
          player.earlierRatings.push(shown(player.mu));
        }
        player.date = date;
        player.mu += (player.variance * gain) / spread;
        player.variance *= Math.max(1 - player.variance * shrinking, LEAST_KEPT);
      }
    }
  }

  /** The highest first, and all who are provisional after the others. */
  table(): PlayerRating[] {
    const rows = this.players.flatMap((player, personId) =>
      player
        ? {
            personId,
            rating: shown(player.mu),
            provisional: player.variance > SETTLED_VARIANCE,
            matches: player.matches,
          }
        : [],
    );
    return rows.sort(
      (a, b) => +a.provisional - +b.provisional || b.rating - a.rating || a.personId - b.personId,
    );
  }

  /** The rating at the end of each day on which they played. */
  historyOf(personId: number): RatingPoint[] {
    const player = this.players[personId];
    if (!player) return [];
    const dates = [...player.earlierDates, player.date];
    const ratings = [...player.earlierRatings, shown(player.mu)];
    return ratings.map((rating, day) => ({ date: dates[day] ?? null, rating }));
  }

  /** A guest's seat is taken by a newcomer, so that a side is never weaker for having fewer names. */
  private teamsOf(sides: readonly RatedSide[]): Team[] {
    const { teams } = this;
    if (teams.length > sides.length) teams.length = sides.length;
    let seats = 0;
    for (const { members } of sides) seats = Math.max(seats, members.length);
    let at = 0;
    for (const { place, members } of sides) {
      const team = (teams[at++] ??= { place, members, ...NEWCOMER, strength: 1 });
      team.place = place;
      team.members = members;
      team.mu = (seats - members.length) * NEWCOMER.mu;
      team.variance = (seats - members.length) * (NEWCOMER.variance + DRIFT);
      for (const personId of members) {
        const player = this.player(personId);
        player.variance += DRIFT;
        team.mu += player.mu;
        team.variance += player.variance;
      }
    }
    return teams;
  }

  private player(personId: number): Player {
    return (this.players[personId] ??= {
      mu: NEWCOMER.mu,
      variance: NEWCOMER.variance,
      matches: 0,
      date: null,
      earlierDates: [],
      earlierRatings: [],
    });
  }
}

/** Each place down to the team's own was a contest among all who came no higher. */
function surpriseOf(teams: readonly Team[], own: Team): { gain: number; certainty: number } {
  let gain = 0;
  let certainty = 0;
  for (const team of teams) {
    if (team.place > own.place) continue;
    let field = 0;
    let level = 0;
    for (const { place, strength } of teams) {
      if (place >= team.place) field += strength;
      if (place === team.place) level++;
    }
    const chance = own.strength / field;
    gain += (Number(team === own) - chance) / level;
    certainty += (chance * (1 - chance)) / level;
  }
  return { gain, certainty };
}

function shown(mu: number): number {
  return Math.round(STARTING_RATING + (mu - NEWCOMER.mu) * POINTS_PER_MU);
}
