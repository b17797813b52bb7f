/** One game of a match in the open club. Null in its place stands for the record opened last. */
export interface StoredGame {
  readonly matchId: number;
  readonly game: number;
}
