// Drizzle's own migrator turns foreign keys off inside a transaction, where SQLite ignores it,
// so rebuilding a table there empties its children. It also accepts files newer than the app.
import type { Database } from 'better-sqlite3';
import { refuse } from '#engine/refusal';

const files = import.meta.glob<string>('./migrations/*.sql', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The SQL of each format version in turn. A file's `user_version` counts those it has had. */
export const MIGRATIONS: readonly string[] = Object.entries(files)
  .sort(([a], [b]) => a.localeCompare(b))
  .map(([, sql]) => sql);

export function formatVersionOf(sqlite: Database): number {
  return sqlite.pragma('user_version', { simple: true }) as number;
}

export function refuseNewerFormat(version: number, migrations: readonly string[]): void {
  if (version > migrations.length) refuse('file.newer', { version, known: migrations.length });
}

export interface MigrationSteps {
  /** Called before anything changes. */
  readonly backUp?: () => void;
  /** Called in the same transaction, once the tables are up to date. */
  readonly rebuildCaches?: () => void;
}

/** Brings a file up to date, wholly or not at all. */
export function migrate(
  sqlite: Database,
  migrations: readonly string[],
  { backUp, rebuildCaches }: MigrationSteps = {},
): void {
  const version = formatVersionOf(sqlite);
  refuseNewerFormat(version, migrations);
  if (version === migrations.length) return;

  backUp?.();
  sqlite.pragma('foreign_keys = OFF');
  try {
    const upgrade = sqlite.transaction(() => {
      apply(sqlite, migrations, version);
      rebuildCaches?.();
    });
    upgrade.immediate();
  } catch (error) {
    refuse('file.migration-failed', { cause: error instanceof Error ? error.message : '' });
  } finally {
    sqlite.pragma('foreign_keys = ON');
  }
}

function apply(sqlite: Database, migrations: readonly string[], from: number): void {
  for (const sql of migrations.slice(from)) sqlite.exec(sql);

  const orphans = sqlite.pragma('foreign_key_check') as { table: string }[];
  if (orphans[0]) throw new Error(`rows of ${orphans[0].table} would lose their parent`);
  sqlite.pragma(`user_version = ${migrations.length}`);
}
