import type { Club } from '#club/club';

/** Every row of every table but the log, which only grows. */
export function contentsOf(club: Club) {
  const sqlite = club.db.$client;
  const tables = sqlite
    .prepare<[], string>(
      `SELECT name FROM sqlite_schema
       WHERE type = 'table' AND name NOT IN ('change_log', 'log_names', 'sqlite_sequence') ORDER BY name`,
    )
    .pluck()
    .all();
  return Object.fromEntries(
    tables.map((table) => [table, sqlite.prepare(`SELECT * FROM "${table}" ORDER BY 1`).all()]),
  );
}
