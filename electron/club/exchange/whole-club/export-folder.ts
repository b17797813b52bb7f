import fs from 'node:fs';
import path from 'node:path';
import { fileStemFor, firstFreePath } from '#club/file-names';
import type { DataTable } from '#engine/exchange/vocabulary';
import { toCsv, toCsvLines, type CsvForm } from '../writing/csv';
import { writeOut } from '../writing/write-out';

/** One piece of the work, small enough not to hold up the window. It gives its caveats. */
export interface ExportStep {
  readonly title: string;
  run(): readonly string[];
}

/** The folder that a club is exported into. Paths within it are written with `/`. */
export class ExportFolder {
  private readonly written = new Set<string>();

  constructor(
    private readonly root: string,
    private readonly form: CsvForm,
  ) {}

  get fileCount(): number {
    return this.written.size;
  }

  has(file: string): boolean {
    return this.written.has(file.toLowerCase());
  }

  /** A path that no file of this export has, also where the system ignores case. */
  freePath(folder: string, title: string, extension: string): string {
    return firstFreePath(
      (copy) => `${folder}/${stemOfCopy(title, copy)}.${extension}`,
      (file) => this.has(file),
    );
  }

  write(file: string, content: string | Uint8Array): void {
    this.written.add(file.toLowerCase());
    writeOut(path.join(this.root, file), content);
  }

  writeTable(file: string, table: Pick<DataTable, 'headings' | 'rows'>): void {
    this.write(file, toCsv(table, this.form));
  }

  /** Gives the way to add rows, so that a long table is never whole in memory. */
  beginTable(file: string, headings: readonly string[]): (rows: DataTable['rows']) => void {
    this.writeTable(file, { headings, rows: [] });
    return (rows) => writeOut(path.join(this.root, file), toCsvLines(rows, this.form), 'a');
  }
}

/** A folder in `parent` that does not exist yet. */
export function unusedFolder(parent: string, title: string): string {
  return firstFreePath((copy) => path.join(parent, stemOfCopy(title, copy)), fs.existsSync);
}

function stemOfCopy(title: string, copy: number): string {
  const stem = fileStemFor(title);
  return copy === 1 ? stem : `${stem} (${copy})`;
}
