import { z } from 'zod';
import { backupsOnOffer, restore } from '#club/backups/restoring';
import { dismiss, safetyOf, WARNINGS } from '#club/backups/safety';
import { detailsOf, unusedClubPath } from '#club/club-file';
import { isOnAnotherDisk } from '#club/disk';
import { refuse } from '#engine/refusal';
import { defaultClubFolder } from './club';
import { action, hostQuery } from './command';
import type { Host } from './host';
import { nothing, typed } from './inputs';

/** Null if the user cancelled. A folder on this computer's own disk may or may not be synchronised. */
async function choosePlace(host: Host): Promise<{ isOnOwnDisk: boolean } | null> {
  const chosen = await host.pickFolder();
  if (chosen === undefined) return null;
  const folder = await host.session.secondCopies.choose(chosen);
  return { isOnOwnDisk: !isOnAnotherDisk(folder, host.session.dataFolder) };
}

/** The second copy that was opened becomes a new file on this computer. */
function bringHome(host: Host): Promise<void> {
  const { session } = host;
  return session.exchanging(async () => {
    const { problem } = session;
    if (!problem?.copy) refuse('backups.gone');
    const home = unusedClubPath(defaultClubFolder(host), problem.copy.name);
    await session.secondCopies.bringHome(problem.path, home);
    await session.open(home);
  });
}

export const backupCommands = {
  'backups.list': hostQuery(nothing, (host) => backupsOnOffer(host.session)),
  'backups.restore': action(z.object({ id: typed }), (host, { id }) =>
    restore(host.session, id, defaultClubFolder(host)),
  ),
  'backups.safety': hostQuery(nothing, (host) => safetyOf(host.session, host.preferences)),
  'backups.dismiss': action(z.object({ warning: z.enum(WARNINGS) }), (host, { warning }) =>
    dismiss(host.session, host.preferences, warning),
  ),
  'backups.choosePlace': action(nothing, choosePlace),
  'backups.copyNow': action(nothing, (host) => host.session.secondCopies.copyNow()),
  'backups.stopCopying': action(nothing, (host) => host.session.secondCopies.stop(host.club())),
  'backups.bringHome': action(nothing, bringHome),
  'backups.openFuller': action(nothing, ({ session, preferences }) => {
    const { fullerCopy } = preferences.keepingOf(detailsOf(session.club()).uid);
    return session.open(fullerCopy?.file ?? refuse('backups.gone'));
  }),
  'backups.openInstead': action(
    z.object({ which: z.enum(['later', 'home']) }),
    ({ session }, { which }) =>
      session.open(session.problem?.copy?.[which] ?? refuse('backups.gone')),
  ),
};
