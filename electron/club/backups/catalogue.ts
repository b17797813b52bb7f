// Each backup is an ordinary club file, with a JSON file beside it that says what it holds.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';

const REASONS = ['opening', 'round', 'import', 'migration', 'restore'] as const;
export type BackupReason = (typeof REASONS)[number];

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
});

export type Backup = z.infer<typeof backupSchema>;

export class Catalogue {
  constructor(readonly folder: string) {}

  /** Newest first. */
  list(): Backup[] {
    const names = fs.existsSync(this.folder) ? fs.readdirSync(this.folder) : [];
    return names
      .filter((name) => name.endsWith('.json'))
      .flatMap((name) => this.read(name) ?? [])
      .filter((backup) => fs.existsSync(this.fileOf(backup.id)))
      .sort((a, b) => b.at.localeCompare(a.at));
  }

  fileOf(id: string): string {
    return path.join(this.folder, `${id}.circolo`);
  }

  add(backup: Backup): void {
    const text = JSON.stringify(backup, null, 2);
    fs.writeFileSync(path.join(this.folder, `${backup.id}.json`), text, { flush: true });
  }

  remove({ id }: Backup): void {
    fs.rmSync(this.fileOf(id), { force: true });
    fs.rmSync(path.join(this.folder, `${id}.json`), { force: true });
  }

  /** Removes what a crash left half copied before `time`. */
  sweep(time: number): void {
    for (const name of fs.readdirSync(this.folder).filter((each) => each.includes('.part'))) {
      const file = path.join(this.folder, name);
      const written = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? time;
      if (written < time) fs.rmSync(file, { force: true });
    }
  }

  private read(name: string): Backup | undefined {
    try {
      return backupSchema.parse(JSON.parse(fs.readFileSync(path.join(this.folder, name), 'utf8')));
    } catch {
      return undefined;
    }
  }
}
