import type { GameId } from '#engine/games/rules';
import { RatingBook, type PlayerRating, type RatingPoint } from '#engine/league/ratings';
import { eachRatedMatch } from './rated-matches';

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

/** The ratings of the open club as it now is, its games in no order. */
export type Ratings = (personId?: number) => Promise<GameRatings[]>;

/** Ratings are never stored. This keeps them between requests, until the file has changed. */
export class Rater {
  private books = new Map<GameId, RatingBook>();
  private known: RatingsRequest | undefined;

  answer(request: RatingsRequest): GameRatings[] {
    const { file, revision, personId } = request;
    if (this.known?.file !== file || this.known.revision !== revision) {
      this.books = rateAll(file);
      this.known = request;
    }
    return [...this.books].map(([game, book]) => ({
      game,
      table: book.table(),
      history: personId === undefined ? [] : book.historyOf(personId),
    }));
  }
}

function rateAll(file: string): Map<GameId, RatingBook> {
  const books = new Map<GameId, RatingBook>();
  eachRatedMatch(file, (game, match) => {
    if (!books.has(game)) books.set(game, new RatingBook());
    books.get(game)?.rate(match);
  });
  return books;
}
