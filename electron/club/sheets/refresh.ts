import { statementOf } from '#db/prepared';
import type { MatchState } from '#db/schema/sheets';
import { measureOf } from '#engine/games/rules';
import { chunks } from '#engine/lists';
import { featsOf } from '#engine/sheet/game';
import { likeTheFirst, scoreMatch, type ScoredMatch } from '#engine/sheet/match';
import { gameIdOf, type Measure } from '#engine/vocabulary';
import type { ClubData } from '../club';
import { readSheets, SHEETS_AT_ONCE, type StoredSheet } from './stored';

/** What the cache holds of a match. */
export interface MatchSummary extends Pick<ScoredMatch, 'places' | 'scores' | 'runningScores'> {
  readonly state: MatchState;
  readonly gamesWon: readonly number[] | null;
  readonly games?: ScoredMatch['games'];
  readonly reached?: number;
}

const NO_RESULT = { places: null, scores: null, runningScores: null, gamesWon: null };
/** A match whose rules cannot be read has no scores, so its measure is never used. */
const ANY_MEASURE: Measure = 'thirty-four';

export function summaryOf({ kind, terms, sides, games, damaged }: StoredSheet): MatchSummary {
  if (kind !== 'contest') {
    return { ...NO_RESULT, state: 'finished', places: kind === 'bye' ? sides.map(() => 1) : null };
  }
  if (sides.some((side) => side.forfeited)) {
    const places = sides.map((side) => (side.forfeited ? sides.length : 1));
    return { ...NO_RESULT, state: 'finished', places };
  }
  return damaged || !terms ? { ...NO_RESULT, state: 'damaged' } : scoreMatch(games, terms);
}

/** Rebuilds the cached result of each match from its stored facts. */
export function refreshMatches(club: ClubData, matchIds: readonly number[]): void {
  if (matchIds.length === 0) return;
  const sqlite = club.db.$client;
  // An upsert takes half as long as INSERT OR REPLACE, which an import of thousands feels.
  const cacheMatch = statementOf(
    sqlite,
    `
    INSERT INTO cached_matches (match_id, state, game, measure, date, current_game)
    VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET
      state = excluded.state, game = excluded.game, measure = excluded.measure, date = excluded.date,
      current_game = excluded.current_game`,
  );
  const cacheSide = statementOf(
    sqlite,
    `
    INSERT INTO cached_sides
      (side_id, place, score, running_score, games_won, declarations, whitewashes)
    VALUES (?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET
      place = excluded.place, score = excluded.score, running_score = excluded.running_score,
      games_won = excluded.games_won, declarations = excluded.declarations,
      whitewashes = excluded.whitewashes`,
  );

  for (const batch of chunks(matchIds, SHEETS_AT_ONCE)) {
    for (const stored of readSheets(club, batch)) {
      const { state, places, scores, runningScores, gamesWon, games, reached } = summaryOf(stored);
      const rules = stored.terms?.rules;
      const [game, measure] = rules ? [gameIdOf(rules), measureOf(rules)] : [null, ANY_MEASURE];
      cacheMatch.run(stored.matchId, state, game, measure, stored.date, reached ?? 1);
      const counted =
        games && stored.terms ? likeTheFirst(games.slice(0, reached), stored.terms) : [];

      for (const [side, { id }] of stored.sides.entries()) {
        const known = [places, scores, runningScores].map((values) => values?.[side] ?? null);
        const { declarations, whitewashes } = featsOf(counted, side);
        cacheSide.run(id, ...known, gamesWon?.[side] ?? 0, declarations, whitewashes);
      }
    }
  }
}
