import path from 'node:path';
import { z } from 'zod';
import { today } from '#club/club';
import { detailsOf } from '#club/club-file';
import { unusedFolder } from '#club/exchange/whole-club/export-folder';
import { isBriefExport } from '#club/exchange/writing/brief';
import { CSV_FORMS, SEMICOLONS, type CsvForm } from '#club/exchange/writing/csv';
import { writeOut } from '#club/exchange/writing/write-out';
import { fileNameFor } from '#club/file-names';
import { EVENT_KINDS, FILE_FORMATS, IMPORT_LIMITS } from '#engine/exchange/vocabulary';
import { readApart, readHere } from './apart';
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

const event = z.object({ kind: z.enum(EVENT_KINDS), id: rowId });
const subject = z.union([event, z.object({ kind: z.literal('table'), table })]);

/** Asks for CSV as the Excel of the user's language reads it. */
const localCsv = z.boolean().optional();

export type ExportedEvent = z.output<typeof event>;

/** So that a window can ask to see it without naming a path. */
const lastWritten = new WeakMap<Host, string>();

export const exportCommands = {
  /** Gives the name of the file, or null if the user cancelled. */
  'exchange.save': action(
    z.object({ subject, format: z.enum(FILE_FORMATS), localCsv }),
    async (host, input) => {
      const { subject, format } = input;
      const { t, language } = host.translator();
      const request = { subject, format, language, form: csvFormOf(host, input) };
      const read = isBriefExport(host.club(), subject) ? readHere : readApart;
      const { title, content } = await read(host, 'exportedFile', request);
      const kind = { name: t(`exchange.fileKinds.${format}`), extensions: [format] };
      const file = await host.pickSavePath(fileNameFor(title, format), [kind]);
      if (!file) return null;

      writeOut(file, content);
      return path.basename(file);
    },
  ),

  'exchange.copyText': action(event, async (host, input) => {
    const { language } = host.translator();
    const read = isBriefExport(host.club(), input) ? readHere : readApart;
    host.copyText(await read(host, 'chatText', { ...input, language }));
  }),

  'exchange.exportClub': action(z.object({ localCsv }).optional(), async (host, input) => {
    const parent = await host.pickFolder();
    if (!parent) return null;
    const club = host.club();
    const folder = unusedFolder(parent, `${today(club)} ${detailsOf(club).name}`);
    const request = { folder, form: csvFormOf(host, input), language: host.translator().language };
    const result = await readApart(host, 'exportClub', request, 'export');
    lastWritten.set(host, path.join(folder, 'README.txt'));
    return { ...result, folder };
  }),

  'exchange.revealClub': action(nothing, (host) => {
    const file = lastWritten.get(host);
    if (file) host.reveal(file);
  }),
};

function csvFormOf(host: Host, input?: { localCsv?: boolean }): CsvForm {
  return input?.localCsv ? CSV_FORMS[host.translator().language] : SEMICOLONS;
}
