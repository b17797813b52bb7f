import { z } from 'zod';
import { loadSourceFile, type SourceFile } from '#club/exchange/reading/source';
import { FILE_KINDS, IMPORT_KINDS, IMPORT_LIMITS, ROLES_OF } from '#engine/exchange/vocabulary';
import { gameIdSchema } from '#engine/games/rules';
import { refuse } from '#engine/refusal';
import { LEADING_CRITERIA, TIEBREAKS } from '#engine/tournament/standings-rules';
import { readApart, writeAfterBackup } from './apart';
import { action } from './command';
import type { Host } from './host';
import { isoDate, nothing, rowId, typed } from './inputs';
import type { StagedFile } from './long-jobs';

const MOST_NAME_CHOICES = 1000;
const LIST_EXTENSIONS = ['csv', 'xlsx', 'tsv', 'txt', 'xls'];

const kind = z.enum(IMPORT_KINDS);
const role = z.enum(Object.values(ROLES_OF).flat());

const fileKind = z.enum(FILE_KINDS);
/** With no `kind` it is worked out, and `expected` only settles a doubt. */
const wanted = z.object({ kind: kind.optional(), expected: fileKind.optional() });

const importRequest = z.object({
  sourceId: rowId,
  choices: z
    .object({
      kind: fileKind,
      sheet: z.int().min(0),
      roles: z.array(role.nullable()).max(IMPORT_LIMITS.columns),
      startsWithHeadings: z.boolean(),
      sameAs: z.array(z.object({ name: typed, personId: rowId })).max(MOST_NAME_CHOICES),
      split: z.array(typed).max(MOST_NAME_CHOICES),
      keep: z.array(typed).max(MOST_NAME_CHOICES),
      spellings: z.array(z.object({ name: typed, as: typed })).max(MOST_NAME_CHOICES),
      answers: z
        .array(z.object({ topic: typed, subject: typed.optional(), value: typed }))
        .max(MOST_NAME_CHOICES),
      overwrite: z.boolean(),
      tournament: typed,
      season: typed,
      date: z.union([isoDate, z.string().regex(/^\d{4}$/)]),
      game: gameIdSchema,
      points: z.object({ win: z.number(), draw: z.number(), loss: z.number() }),
      tiebreaks: z.array(z.enum(TIEBREAKS)).max(TIEBREAKS.length),
      rankBy: z.enum(LEADING_CRITERIA),
      knockoutFrom: z.int().min(1),
      tournamentId: rowId,
      newcomersAreGuests: z.boolean(),
    })
    .partial(),
});

/** The file being previewed stays in this process: a window knows it only by a number. */
const staged = new WeakMap<Host, StagedFile>();
const importing = new WeakSet<StagedFile>();
let lastSourceId = 0;

export const importCommands = {
  'exchange.pickFile': action(wanted, async (host, input) => {
    const name = host.translator().t('exchange.fileKinds.lists');
    const file = await host.pickFile([{ name, extensions: LIST_EXTENSIONS }]);
    return file ? stage(host, await loadSourceFile(file), input) : null;
  }),

  /** A dropped file, or pasted rows. The name is only ever shown, never opened. */
  'exchange.readBytes': action(
    wanted.extend({ name: typed, bytes: z.instanceof(Uint8Array) }),
    (host, input) => stage(host, input, input),
  ),

  'exchange.preview': action(importRequest, (host, { sourceId, choices }) =>
    readApart(host, 'previewImport', { staged: stagedFile(host, sourceId), choices }),
  ),

  'exchange.import': action(importRequest, async (host, { sourceId, choices }) => {
    // Put aside, so that a double click imports once, and leaving the screen does not call it off.
    const file = stagedFile(host, sourceId);
    importing.add(file);
    try {
      const report = await writeAfterBackup(host, 'import', { staged: file, choices }, 'import');
      if (staged.get(host) === file) staged.delete(host);
      return report;
    } finally {
      importing.delete(file);
    }
  }),

  'exchange.discard': action(nothing, (host) => void staged.delete(host)),
};

async function stage(
  host: Host,
  file: SourceFile,
  asked: z.output<typeof wanted>,
): Promise<number> {
  const read = { sourceId: ++lastSourceId, file, kind: asked.kind, expected: asked.expected };
  await host.runLong('readSource', read);
  staged.set(host, read);
  return read.sourceId;
}

function stagedFile(host: Host, sourceId: number): StagedFile {
  const held = staged.get(host);
  return held?.sourceId === sourceId && !importing.has(held)
    ? held
    : refuse('exchange.source-gone');
}
