import type { MatchState } from '#db/schema/sheets';
import { chunks } from '#engine/lists';
import { measureOf } from '#engine/rules';
import { featsOf } from '#engine/sheet/feats';
import { scoreMatch, type ScoredMatch } from '#engine/sheet/match';
import type { Measure } from '#engine/vocabulary';
import type { Club } from '../club';
import { readSheets, SHEETS_AT_ONCE, type SheetRecord } from './record';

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

export function summaryOf({ kind, terms, sides, games, damaged }: SheetRecord): MatchSummary {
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
export function refreshMatches(club: Club, matchIds: readonly number[]): void {
  if (matchIds.length === 0) return;
  const sqlite = club.db.$client;
  const cacheMatch = sqlite.prepare(
    'INSERT OR REPLACE INTO cached_matches (match_id, state, measure, date) VALUES (?, ?, ?, ?)',
  );
  const cacheSide = sqlite.prepare(`
    INSERT OR REPLACE INTO cached_sides
      (side_id, place, score, running_score, games_won, declarations, whitewashes)
    VALUES (?, ?, ?, ?, ?, ?, ?)`);

  for (const batch of chunks(matchIds, SHEETS_AT_ONCE)) {
    for (const record of readSheets(club, batch)) {
      const { state, places, scores, runningScores, gamesWon, games, reached } = summaryOf(record);
      const measure = record.terms ? measureOf(record.terms.rules) : ANY_MEASURE;
      cacheMatch.run(record.matchId, state, measure, record.date);

      for (const [side, { id }] of record.sides.entries()) {
        const known = [places, scores, runningScores].map((values) => values?.[side] ?? null);
        const { declarations, whitewashes } = featsOf(games?.slice(0, reached) ?? [], side);
        cacheSide.run(id, ...known, gamesWon?.[side] ?? 0, declarations, whitewashes);
      }
    }
  }
}
