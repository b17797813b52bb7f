// Each backup is a club file, less the pictures that they share, with a JSON file beside it that
// says what it holds.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { draftOf, renameSync } from '#db/disk';

const REASONS = [
  'opening',
  'round',
  'import',
  'migration',
  'restore',
  'replaced',
  'rescue',
  'changes',
] as const;
export type BackupReason = (typeof REASONS)[number];

export const markSchema = z.object({
  uid: z.string(),
  change: z.int(),
  at: z.string(),
  moves: z.number(),
});

const backupSchema = z.object({
  id: z.string().regex(/^[\w-]+$/),
  at: z.iso.datetime(),
  reason: z.enum(REASONS),
  /** Where the club was, for when its own file can no longer be read. */
  clubPath: z.string(),
  uid: z.string(),
  name: z.string(),
  members: z.int(),
  tournaments: z.int(),
  matches: z.int(),
  latestTournament: z.string().nullable(),
  mark: markSchema.optional(),
  /** The order in which backups were made, whatever the clock said. */
  serial: z.int().default(0),
  /** Grows whenever the clock has gone back, so that two days of the same date stay apart. */
  era: z.int().default(0),
  /** It holds entries that its club's file has lost, and is never thinned out. */
  isKept: z.boolean().default(false),
});

export type Backup = z.infer<typeof backupSchema>;

export class Catalogue {
  constructor(readonly folder: string) {}

  /** Last made first. */
  list(): Backup[] {
    const names = fs.existsSync(this.folder) ? fs.readdirSync(this.folder) : [];
    return names
      .filter((name) => name.endsWith('.json'))
      .flatMap((name) => this.read(name) ?? [])
      .filter((backup) => fs.existsSync(this.fileOf(backup.id)))
      .sort((a, b) => b.serial - a.serial || b.at.localeCompare(a.at));
  }

  fileOf(id: string): string {
    return path.join(this.folder, `${id}.circolo`);
  }

  add(backup: Backup): void {
    const text = JSON.stringify(backup, null, 2);
    const draft = draftOf(`${this.fileOf(backup.id)}.json`);
    fs.writeFileSync(draft, text, { flush: true });
    renameSync(draft, path.join(this.folder, `${backup.id}.json`));
  }

  remove({ id }: Backup): void {
    fs.rmSync(this.fileOf(id), { force: true });
    fs.rmSync(path.join(this.folder, `${id}.json`), { force: true });
  }

  private read(name: string): Backup | undefined {
    try {
      return backupSchema.parse(JSON.parse(fs.readFileSync(path.join(this.folder, name), 'utf8')));
    } catch {
      return undefined;
    }
  }
}
