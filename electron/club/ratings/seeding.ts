// Ratings at the desk. Someone without one is taken to be average.
import type { Club } from '#club/club';
import { drawPartners, seedEntrants } from '#club/tournaments/entries';
import type { TournamentRef } from '#club/tournaments/lookup';
import { readTournament, type StoredEntrant } from '#club/tournaments/stored';
import { changeSettings } from '#club/tournaments/settings';
import type { GameId } from '#engine/games/rules';
import { STARTING_RATING } from '#engine/league/vocabulary';
import { mean } from '#engine/lists';
import { gameIdOf } from '#engine/vocabulary';
import type { GameRatings } from './rater';

export interface RatedTournament extends TournamentRef {
  readonly ratings: readonly GameRatings[];
}

/** Seeds the entrants by their people's average rating, and has the first draw follow the seeds. */
export function seedByRating(club: Club, { tournamentId, ratings }: RatedTournament): void {
  const { rules, entrants } = readTournament(club, tournamentId);
  const ratingOf = ratingsIn(gameIdOf(rules), ratings);
  const strength = ({ people }: StoredEntrant): number =>
    people.length > 0 ? mean(people.map(({ id }) => ratingOf(id))) : STARTING_RATING;

  const order = [...entrants.values()].sort((a, b) => strength(b) - strength(a));
  changeSettings(club, { tournamentId, seeded: true });
  seedEntrants(club, { tournamentId, order: order.map(({ id }) => id) });
}

export function drawBalancedPartners(club: Club, { tournamentId, ratings }: RatedTournament): void {
  const game = gameIdOf(readTournament(club, tournamentId).rules);
  drawPartners(club, { tournamentId, ratingOf: ratingsIn(game, ratings) });
}

function ratingsIn(game: GameId, ratings: readonly GameRatings[]): (personId: number) => number {
  const table = ratings.find((rated) => rated.game === game)?.table ?? [];
  const byPerson = new Map(table.map(({ personId, rating }) => [personId, rating]));
  return (personId) => byPerson.get(personId) ?? STARTING_RATING;
}
