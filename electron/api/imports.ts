import { z } from 'zod';
import { importSource, previewImport } from '#club/exchange/importing/import';
import {
  loadSourceFile,
  readSource,
  type Source,
  type SourceFile,
} from '#club/exchange/reading/source';
import { transact } from '#club/transaction';
import {
  IMPORT_KINDS,
  IMPORT_LIMITS,
  ROLES_OF,
  type ImportKind,
} from '#engine/exchange/vocabulary';
import { gameIdSchema } from '#engine/games/rules';
import { refuse } from '#engine/refusal';
import { TIEBREAKS } from '#engine/tournament/vocabulary';
import { action } from './command';
import type { Host } from './host';
import { isoDate, nothing, rowId, typed } from './inputs';

const MOST_NAME_CHOICES = 1000;
const LIST_EXTENSIONS = ['csv', 'xlsx', 'tsv', 'txt', 'xls'];

const kind = z.enum(IMPORT_KINDS);
const role = z.enum(Object.values(ROLES_OF).flat());

const importRequest = z.object({
  sourceId: rowId,
  choices: z
    .object({
      sheet: z.int().min(0),
      roles: z.array(role.nullable()).max(IMPORT_LIMITS.columns),
      startsWithHeadings: z.boolean(),
      sameAs: z.array(z.object({ name: typed, personId: rowId })).max(MOST_NAME_CHOICES),
      split: z.array(typed).max(MOST_NAME_CHOICES),
      tournament: typed,
      date: isoDate,
      game: gameIdSchema,
      points: z.object({ win: z.number(), draw: z.number(), loss: z.number() }),
      tiebreaks: z.array(z.enum(TIEBREAKS)).max(TIEBREAKS.length),
      tournamentId: rowId,
      newcomersAreGuests: z.boolean(),
    })
    .partial(),
});

/** The file being previewed stays in this process: a window knows it only by a number. */
const staged = new WeakMap<Host, { readonly sourceId: number; readonly source: Source }>();
let lastSourceId = 0;

export const importCommands = {
  'exchange.pickFile': action(z.object({ kind }), async (host, input) => {
    const name = host.translator().t('exchange.fileKinds.lists');
    const file = await host.pickFile([{ name, extensions: LIST_EXTENSIONS }]);
    return file ? stage(host, await loadSourceFile(file), input.kind) : null;
  }),

  /** A dropped file, or pasted rows. The name is only ever shown, never opened. */
  'exchange.readBytes': action(
    z.object({ kind, name: typed, bytes: z.instanceof(Uint8Array) }),
    (host, input) => stage(host, input, input.kind),
  ),

  'exchange.preview': action(importRequest, (host, { sourceId, choices }) =>
    previewImport(host.club(), { source: stagedSource(host, sourceId), choices }),
  ),

  'exchange.import': action(importRequest, async (host, { sourceId, choices }) => {
    const club = host.club();
    stagedSource(host, sourceId);
    await host.backUp('import');
    if (host.club() !== club) refuse('exchange.source-gone');

    // Looked up again after the wait, so that a double click imports once.
    const source = stagedSource(host, sourceId);
    const onProgress = (done: number, of: number): void =>
      host.announce({ type: 'progress', task: 'import', done, of });
    const report = transact(club, () => importSource(club, { source, choices, onProgress }));
    staged.delete(host);
    return report;
  }),

  'exchange.discard': action(nothing, (host) => void staged.delete(host)),
};

async function stage(host: Host, file: SourceFile, importKind: ImportKind): Promise<number> {
  const source = await readSource(file, importKind);
  staged.set(host, { sourceId: ++lastSourceId, source });
  return lastSourceId;
}

function stagedSource(host: Host, sourceId: number): Source {
  const held = staged.get(host);
  return held?.sourceId === sourceId ? held.source : refuse('exchange.source-gone');
}
