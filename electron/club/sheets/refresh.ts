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
export interface MatchOutcome extends Pick<ScoredMatch, 'places' | 'scores' | 'runningScores'> {
  readonly state: MatchState;
  readonly gamesWon: readonly number[] | null;
  readonly games?: ScoredMatch['games'];
  readonly reached?: number;
}

const NO_RESULT = { places: null, scores: null, runningScores: null, gamesWon: null };
/** A match whose rules cannot be read has no scores, so its measure is never used. */
const ANY_MEASURE: Measure = 'thirty-four';

export function outcomeOf({ kind, terms, sides, games, damaged }: StoredSheet): MatchOutcome {
  if (kind !== 'contest') {
    return { ...NO_RESULT, state: 'finished', places: kind === 'bye' ? sides.map(() => 1) : null };
  }
  if (sides.some((side) => side.forfeited)) {
    const places = sides.map((side) => (side.forfeited ? sides.length : 1));
    return { ...NO_RESULT, state: 'finished', places };
  }
  return damaged || !terms ? { ...NO_RESULT, state: 'damaged' } : scoreMatch(games, terms);
}

const MATCH_COLUMNS = ['match_id', 'state', 'game', 'measure', 'date', 'current_game'];
const SIDE_COLUMNS = [
  'side_id',
  'place',
  'score',
  'running_score',
  'games_won',
  'declarations',
  'whitewashes',
];
const ROWS_AT_ONCE = 64;

/** Rebuilds the cached result of each match from its stored facts. */
export function refreshMatches(club: ClubData, matchIds: readonly number[]): void {
  for (const batch of chunks(matchIds, SHEETS_AT_ONCE)) {
    const matchValues: unknown[] = [];
    const sideValues: unknown[] = [];
    for (const stored of readSheets(club, batch)) {
      const { state, places, scores, runningScores, gamesWon, games, reached } = outcomeOf(stored);
      const rules = stored.terms?.rules;
      const [game, measure] = rules ? [gameIdOf(rules), measureOf(rules)] : [null, ANY_MEASURE];
      matchValues.push(stored.matchId, state, game, measure, stored.date, reached ?? 1);
      const counted =
        games && stored.terms ? likeTheFirst(games.slice(0, reached), stored.terms) : [];

      for (const [side, { id }] of stored.sides.entries()) {
        const known = [places, scores, runningScores].map((values) => values?.[side] ?? null);
        const { declarations, whitewashes } = featsOf(counted, side);
        sideValues.push(id, ...known, gamesWon?.[side] ?? 0, declarations, whitewashes);
      }
    }
    upsert(club, 'cached_matches', MATCH_COLUMNS, matchValues);
    upsert(club, 'cached_sides', SIDE_COLUMNS, sideValues);
  }
}

/**
 * `values` holds row after row, each with its key first. Many rows to a statement, and an upsert in
 * place of INSERT OR REPLACE, each save time that an import of thousands feels.
 */
function upsert({ db }: ClubData, table: string, columns: string[], values: unknown[]): void {
  const row = `(${columns.map(() => '?').join()})`;
  const updates = columns
    .slice(1)
    .map((name) => `${name} = excluded.${name}`)
    .join();
  for (const some of chunks(values, ROWS_AT_ONCE * columns.length)) {
    const rows = Array<string>(some.length / columns.length)
      .fill(row)
      .join();
    const query = `INSERT INTO ${table} (${columns.join()}) VALUES ${rows} ON CONFLICT DO UPDATE SET ${updates}`;
    statementOf(db.$client, query).run(some);
  }
}
