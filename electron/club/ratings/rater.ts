import { RatingBook, type PlayerRating, type RatingPoint } from '#engine/league/ratings';
import { GAMES, type GameName } from '#engine/vocabulary';
import { readRatedMatches } from './rated-matches';

export interface RatingsRequest {
  readonly file: string;
  /** Differs whenever the file may have changed. */
  readonly revision: number;
  /** Whose history is wanted. */
  readonly personId?: number;
}

export interface GameRatings {
  readonly game: GameName;
  readonly table: readonly PlayerRating[];
  readonly history: readonly RatingPoint[];
}

/** The ratings of the open club as it now is. */
export type Ratings = (personId?: number) => Promise<GameRatings[]>;

/** Ratings are never stored. This keeps them between requests, to rate only what has changed. */
export class Rater {
  private readonly books = GAMES.map((game) => ({ game, book: new RatingBook() }));
  private known: RatingsRequest | undefined;

  answer(request: RatingsRequest): GameRatings[] {
    const { file, revision, personId } = request;
    if (this.known?.file !== file || this.known.revision !== revision) {
      const matches = readRatedMatches(file);
      for (const { game, book } of this.books) book.update(matches[game]);
      this.known = request;
    }
    return this.books.map(({ game, book }) => ({
      game,
      table: book.table(),
      history: personId === undefined ? [] : book.historyOf(personId),
    }));
  }
}
