import { closeClub, openClub } from '../club-file';
import { Backups } from './backups';

export interface Migration {
  readonly file: string;
  readonly dataFolder: string;
}

export type MigrationRunner = (migration: Migration, signal: AbortSignal) => Promise<void>;

/** Backs up a file of an older format and brings it up to date, as opening it would. */
export function migrateFile({ file, dataFolder }: Migration): void {
  const beforeMigration = (): void => new Backups(dataFolder).takeBeforeMigration(file);
  closeClub(openClub(file, { refusesIfLocked: true, beforeMigration }));
}
