import { z } from 'zod';
import { readLog } from '#club/history/log';
import { redo, undo } from '#club/history/undo';
import { action, query } from './command';
import { nothing, rowId } from './inputs';

export const historyCommands = {
  'history.undo': action(nothing, (host) => undo(host.club())),
  'history.redo': action(nothing, (host) => redo(host.club())),
  'history.log': query(
    z.object({ tournamentId: rowId.optional(), limit: z.int().min(1).max(10_000) }),
    readLog,
  ),
};
