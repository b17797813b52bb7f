import { z } from 'zod';
import type { Club } from '#club/club';
import { CLUB_EXTENSION } from '#club/club-file';
import { ANSWERS } from '#club/merging/differences';
import { refuse } from '#engine/refusal';
import { readApart, writeAfterBackup } from './apart';
import { action } from './command';
import type { Host } from './host';
import { nothing, typed } from './inputs';

/** The file that was last chosen for a club stays in this process: a window never names a path. */
const chosen = new WeakMap<Club, string>();

export const mergingCommands = {
  /** Gives nothing if the user cancels. */
  'merging.pickFile': action(nothing, async (host) => {
    const club = host.club();
    const name = host.translator().t('merging.fileKind');
    const file = await host.pickFile([{ name, extensions: [CLUB_EXTENSION] }]);
    if (!file) return null;
    chosen.set(club, file);
    return readApart(host, 'previewMerge', { file: chosenFile(host) });
  }),

  'merging.preview': action(nothing, (host) =>
    readApart(host, 'previewMerge', { file: chosenFile(host) }),
  ),

  'merging.merge': action(
    z.object({ version: typed.optional(), answers: z.record(typed, z.enum(ANSWERS)).default({}) }),
    (host, input) => writeAfterBackup(host, 'merge', { ...input, file: chosenFile(host) }, 'merge'),
  ),
};

function chosenFile(host: Host): string {
  return chosen.get(host.club()) ?? refuse('merging.no-file');
}
