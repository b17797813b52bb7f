import { z } from 'zod';
import { readLog } from '#club/history/log';
import { redo, undo } from '#club/history/undo';
import { writeIfBrief } from '#club/transaction';
import { required, type Message } from '#engine/refusal';
import { writeApart } from './apart';
import { action, query } from './command';
import type { Host } from './host';
import { nothing, rowId } from './inputs';

function reverse(host: Host, job: 'undo' | 'redo'): Message | Promise<Message> {
  const club = host.club();
  const [here, steps] = job === 'undo' ? [undo, club.history.done] : [redo, club.history.undone];
  const brief = writeIfBrief(club, () => here(club));
  return brief ? brief.result : writeApart(host, job, required(steps.at(-1)));
}

export const historyCommands = {
  'history.undo': action(nothing, (host) => reverse(host, 'undo')),
  'history.redo': action(nothing, (host) => reverse(host, 'redo')),
  'history.log': query(
    z.object({ tournamentId: rowId.optional(), limit: z.int().min(1).max(10_000) }),
    readLog,
  ),
};
