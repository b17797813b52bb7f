import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { today } from '#club/club';
import { detailsOf } from '#club/club-file';
import type { Report } from '#club/exchange/reports/report';
import { seasonReport } from '#club/exchange/reports/season';
import { tournamentReport } from '#club/exchange/reports/tournament';
import { exportClub } from '#club/exchange/whole-club/export-club';
import { toChatText, WRITERS } from '#club/exchange/writing/formats';
import { writeOut } from '#club/exchange/writing/write-out';
import { fileNameFor } from '#club/names';
import { FILE_FORMATS, IMPORT_LIMITS } from '#engine/exchange/vocabulary';
import { action } from './command';
import type { Host } from './host';
import { nothing, rowId, typed } from './inputs';

const cell = z.union([
  typed,
  z.number(),
  z.null(),
  z.object({ thirds: z.int() }),
  z.object({ dropped: z.number() }),
]);

const table = z.object({
  title: typed,
  headings: z.array(typed).max(IMPORT_LIMITS.columns).readonly(),
  rows: z
    .array(z.array(cell).max(IMPORT_LIMITS.columns).readonly())
    .max(IMPORT_LIMITS.rows)
    .readonly(),
});

const event = z.object({ kind: z.enum(['tournament', 'season']), id: rowId });
const subject = z.union([event, z.object({ kind: z.literal('table'), table })]);

export type ExportedEvent = z.output<typeof event>;

const EVENT_REPORTS = { tournament: tournamentReport, season: seasonReport };

/** So that a window can ask to see it without naming a path. */
const lastWritten = new WeakMap<Host, string>();

export const exportCommands = {
  /** Gives the name of the file, or null if the user cancelled. */
  'exchange.save': action(
    z.object({ subject, format: z.enum(FILE_FORMATS) }),
    async (host, input) => {
      const { format } = input;
      const words = host.translator();
      const report = reportOf(host, input.subject);
      const kind = { name: words.t(`exchange.fileKinds.${format}`), extensions: [format] };
      const file = await host.pickSavePath(fileNameFor(report.title, format), [kind]);
      if (!file) return null;

      writeOut(file, await WRITERS[format](report, words));
      return path.basename(file);
    },
  ),

  'exchange.copyText': action(event, (host, input) =>
    host.copyText(toChatText(reportOf(host, input))),
  ),

  'exchange.exportClub': action(nothing, async (host) => {
    const parent = await host.pickFolder();
    if (!parent) return null;
    const club = host.club();
    const folder = unusedFolder(parent, `${today(club)} ${detailsOf(club).name}`);
    const result = await exportClub(club, folder, host.translator(), (done, of) =>
      host.announce({ type: 'progress', task: 'export', done, of }),
    );
    lastWritten.set(host, path.join(folder, 'README.txt'));
    return { ...result, folder };
  }),

  'exchange.revealClub': action(nothing, (host) => {
    const file = lastWritten.get(host);
    if (file) host.reveal(file);
  }),
};

function reportOf(host: Host, what: z.output<typeof subject>): Report {
  const club = host.club();
  if (what.kind !== 'table') return EVENT_REPORTS[what.kind](club, what.id, host.translator());
  const section = { ...what.table, lines: [] };
  return { title: section.title, subtitle: detailsOf(club).name, sections: [section] };
}

function unusedFolder(parent: string, title: string): string {
  const stem = path.join(parent, path.parse(fileNameFor(title, 'folder')).name);
  for (let copy = 1; ; copy++) {
    const folder = copy === 1 ? stem : `${stem} (${copy})`;
    if (!fs.existsSync(folder)) return folder;
  }
}
