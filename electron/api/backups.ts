import { z } from 'zod';
import { backupsOnOffer, restore } from '#club/backups/restoring';
import { defaultClubFolder } from './club';
import { action, hostQuery } from './command';
import { nothing, typed } from './inputs';

export const backupCommands = {
  'backups.list': hostQuery(nothing, (host) => backupsOnOffer(host.session)),
  'backups.restore': action(z.object({ id: typed }), (host, { id }) =>
    restore(host.session, id, defaultClubFolder(host)),
  ),
};
