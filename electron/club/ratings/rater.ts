import { compareGames, type GameId } from '#engine/games/rules';
import { RatingBook, type PlayerRating, type RatingPoint } from '#engine/league/ratings';
import { readRatedMatches } from './rated-matches';

export interface RatingsRequest {
  readonly file: string;
  /** Differs whenever the file may have changed. */
  readonly revision: number;
  /** Whose history is wanted. */
  readonly personId?: number;
}

export interface GameRatings {
  readonly game: GameId;
  readonly table: readonly PlayerRating[];
  readonly history: readonly RatingPoint[];
}

/** The ratings of the open club as it now is. */
export type Ratings = (personId?: number) => Promise<GameRatings[]>;

/** Ratings are never stored. This keeps them between requests, to rate only what has changed. */
export class Rater {
  private readonly books = new Map<GameId, RatingBook>();
  private known: RatingsRequest | undefined;

  answer(request: RatingsRequest): GameRatings[] {
    const { file, revision, personId } = request;
    if (this.known?.file !== file || this.known.revision !== revision) {
      const matches = readRatedMatches(file);
      for (const game of matches.keys()) {
        if (!this.books.has(game)) this.books.set(game, new RatingBook());
      }
      for (const [game, book] of this.books) book.update(matches.get(game) ?? []);
      this.known = request;
    }
    const books = [...this.books].sort(([a], [b]) => compareGames(a, b));
    return books.map(([game, book]) => ({
      game,
      table: book.table(),
      history: personId === undefined ? [] : book.historyOf(personId),
    }));
  }
}
