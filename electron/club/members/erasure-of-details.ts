// Taking a person out of the register, in the open club or in a backup of any format.
import type { Database } from 'better-sqlite3';
import { firstDayOf, lastDayOf } from '../date-sql';

export const REGISTER_TABLES = ['member_details', 'dues', 'former_names'];

/**
 * From when their nights count as a member's must stay, or seasons would change. It becomes the day
 * after they last played as a guest, which the results tell anyway, or nothing if they never did.
 * A night with no date counts only for those who have none, so for them some date stays.
 */
const BLUR_JOINING = `
  WITH theirs AS (
    SELECT tournament_id FROM entrants JOIN entrant_people ON entrant_id = entrants.id
    WHERE person_id = :id
    UNION SELECT tournament_id FROM matches JOIN sides ON match_id = matches.id
    JOIN players ON side_id = sides.id WHERE person_id = :id
  ), dates(date) AS (
    SELECT date FROM tournaments WHERE id IN theirs
    UNION SELECT date FROM evenings WHERE tournament_id IN theirs
    UNION SELECT date FROM cached_matches WHERE match_id IN (
      SELECT id FROM matches WHERE tournament_id IN theirs
      UNION SELECT match_id FROM sides JOIN players ON side_id = sides.id WHERE person_id = :id)
  ), days(day) AS (
    SELECT ${firstDayOf('date')} FROM dates UNION SELECT ${lastDayOf('date')} FROM dates)
  UPDATE people SET joined_on = coalesce(
    (SELECT date(max(day), '+1 day') FROM days WHERE day < joined_on),
    (SELECT '1900-01-01' FROM days WHERE day IS NULL))
  WHERE id = :id AND joined_on IS NOT NULL`;

const BLANK_LOG = `
  UPDATE change_log SET params = '{}' WHERE key IN ('members.log.details', 'members.log.dues')
    AND json_valid(subjects) AND subjects ->> 'person' = :id`;

export function eraseDetails(sqlite: Database, id: number): void {
  if (hasColumn(sqlite, 'people', 'joined_on')) sqlite.prepare(BLUR_JOINING).run({ id });
  if (!hasColumn(sqlite, 'dues', 'year')) return;
  for (const table of REGISTER_TABLES) {
    sqlite.prepare(`DELETE FROM ${table} WHERE person_id = :id`).run({ id });
  }
  sqlite.prepare(BLANK_LOG).run({ id });
}

export function hasColumn(sqlite: Database, table: string, column: string): boolean {
  const query = 'SELECT 1 FROM pragma_table_info(?) WHERE name = ?';
  return sqlite.prepare(query).get(table, column) !== undefined;
}
